package photos

import (
	"context"

	"wardrobe/catalog"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// addDrafts runs in the transaction that ends the photo.
func (j *job) addDrafts(ctx context.Context, s *store.Store, entry pipeline.Entry) (added []wardrobe.Garment, err error) {
	var garments []wardrobe.Garment
	var sightings map[string]wardrobe.Sighting
	if entry.Sighting.Signature != nil {
		if garments, err = s.Garments(ctx, ""); err != nil {
			return nil, err
		}
		if sightings, err = s.Sightings(ctx); err != nil {
			return nil, err
		}
		sightings[j.Key] = entry.Sighting
	}
	for i, g := range entry.Drafts {
		g.Photo, g.File = j.Key, j.File
		if catalog.SameGarment(&g, garments, sightings) != nil {
			g.Doubt(wardrobe.FieldPhoto)
		}
		if g, err = s.AddGarment(ctx, g); err != nil {
			return nil, err
		}
		if err := s.SetDraftNotes(ctx, g.ID, j.draftNotes(entry, i)); err != nil {
			return nil, err
		}
		added = append(added, g)
	}
	return added, nil
}

// fallbackReason says why the recognizer stood in for the model; zero if it did not.
func fallbackReason(entry pipeline.Entry) wardrobe.Message {
	if entry.StoodIn.IsZero() {
		return wardrobe.Message{}
	}
	return wardrobe.Msg("photos.stood_in", "cause", entry.StoodIn)
}

// draftNotes returns what a person should know in reviewing the entry's draft of that index.
func (j *job) draftNotes(entry pipeline.Entry, draft int) (notes []wardrobe.Message) {
	if note := fallbackReason(entry); !note.IsZero() {
		notes = append(notes, note)
	}
	if j.seen.damage != nil {
		notes = append(notes, wardrobe.Msg("photos.seen_by_embedded"))
	}
	for _, f := range entry.Findings[draft] {
		notes = append(notes, f.Fact())
	}
	return notes
}

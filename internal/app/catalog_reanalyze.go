package app

import (
	"context"
	"errors"

	"wardrobe/catalog"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Reanalyze looks at garments' photos again, with one call for each photo. It
// never changes what a person set, and a confirmed garment that does change is a
// draft again. It returns the garments that it looked at, together with an
// error for those it could not; a failed call leaves its garment as it was.
func (c *Closet) Reanalyze(ctx context.Context, ids []string) ([]wardrobe.Garment, error) {
	vision := c.app.Settings().Models.Vision
	if err := c.app.checkBudget(vision); err != nil {
		return nil, err
	}
	garments, refused := c.eachGarment(ctx, ids, func(_ *store.Store, g wardrobe.Garment) (wardrobe.Garment, error) {
		if g.Photo == "" {
			return g, wardrobe.Errorf(wardrobe.Conflict, "%s has no photo to look at", g.ID)
		}
		return g, nil
	})
	byPhoto := map[string][]string{}
	for _, g := range garments {
		byPhoto[g.Photo] = append(byPhoto[g.Photo], g.ID)
	}
	calls := catalog.NewBatch(c.model(vision, ""))
	var done []wardrobe.Garment
	for _, g := range garments {
		if sharing := byPhoto[g.Photo]; sharing[0] == g.ID && ctx.Err() == nil {
			revised, err := c.lookAgain(ctx, calls, g, sharing)
			done, refused = append(done, revised...), errors.Join(refused, err)
		}
	}
	return done, refused
}

// lookAgain revises the garments with the given ids, which share g's photo.
func (c *Closet) lookAgain(ctx context.Context, calls *catalog.Batch, g wardrobe.Garment, ids []string) (revised []wardrobe.Garment, err error) {
	var refused error
	run := pipeline.Cataloguing{
		Batch: calls,
		Decode: func(ctx context.Context) (catalog.Sight, error) {
			path, err := c.PhotoPath(g.Photo, Display)
			if err != nil {
				return catalog.Sight{}, err
			}
			picture, err := c.app.decode(ctx, path)
			if err != nil {
				return catalog.Sight{}, err
			}
			return catalog.Look(picture, g.File, calls != nil)
		},
		Hold: func(ctx context.Context, entry pipeline.Entry) error {
			revised, refused = c.revise(context.WithoutCancel(ctx), ids, entry)
			return nil
		},
	}
	if err := run.Run(ctx, &pipeline.Progress{Strict: true}); err != nil {
		return nil, wardrobe.Errorf(wardrobe.Unavailable, "%s stays as it was: %w", wardrobe.JoinWords(ids, "and"), err)
	}
	return revised, refused
}

// revise reads each garment afresh, since a person may have edited it during the call.
func (c *Closet) revise(ctx context.Context, ids []string, entry pipeline.Entry) ([]wardrobe.Garment, error) {
	return c.eachGarment(ctx, ids, func(s *store.Store, g wardrobe.Garment) (wardrobe.Garment, error) {
		known, err := s.Photo(ctx, g.Photo)
		if err != nil {
			return g, err
		}
		alone := len(known.Garments) == 1
		if !alone && len(entry.Drafts) == 1 && entry.Drafts[0].Source == wardrobe.SourceRecognizer {
			return g, wardrobe.Errorf(wardrobe.Conflict, "%s shares its photo with other garments, which only a vision model can tell apart", g.ID)
		}
		i := catalog.Match(g, entry.Drafts, alone)
		if i < 0 {
			return g, wardrobe.Errorf(wardrobe.Conflict, "%s stays as it was: nothing like it was seen in its photo", g.ID)
		}
		if g, err = catalog.Revise(g, entry.Drafts[i]); err != nil {
			return g, err
		}
		return g, errors.Join(s.UpdateGarment(ctx, g), s.SetDraftNote(ctx, g.ID, draftNote(entry)),
			s.EndPhoto(ctx, g.Photo, wardrobe.UploadDone, entry.Findings))
	})
}

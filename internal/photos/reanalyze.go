package photos

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"wardrobe/catalog"
	"wardrobe/catalog/recognize"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Reanalyzed is what looking again did.
type Reanalyzed struct {
	// Garments are those that were looked at, changed or not.
	Garments []wardrobe.Garment
	// Damage is why the installed recognizer could not be used, or nil.
	Damage error
}

// Reanalyze looks at garments' photos again, with one call for each photo if a
// vision model is named, and makes their cut-outs anew. It never changes what a
// person set. The error is for the garments that it could not look at; a failed
// call leaves its garment as it was.
func (l *Library) Reanalyze(ctx context.Context, ids []string, progress Progress) (Reanalyzed, error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return Reanalyzed{}, err
	}
	var garments []wardrobe.Garment
	var refused error
	for _, id := range ids {
		if g, err := photographed(ctx, s, id); err != nil {
			refused = errors.Join(refused, err)
		} else {
			garments = append(garments, g)
		}
	}
	jobs := jobsFor(garments)
	for _, j := range jobs {
		j.named = j.GarmentIDs
	}
	result, err := l.reanalyze(ctx, jobs, progress)
	return result, errors.Join(refused, err)
}

// ReanalyzeAll is Reanalyze for every garment that has a photo. Where the recognizer
// describes, what a vision model described gets its cut-out and keeps its description.
func (l *Library) ReanalyzeAll(ctx context.Context, progress Progress) (Reanalyzed, error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return Reanalyzed{}, err
	}
	garments, err := s.Garments(ctx, "")
	if err != nil {
		return Reanalyzed{}, err
	}
	return l.reanalyze(ctx, jobsFor(garments), progress)
}

// Outdated returns the garments whose photo the pretrained recognizer has not seen, and is not about to.
func (l *Library) Outdated(ctx context.Context) ([]wardrobe.Garment, error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return nil, err
	}
	pictures, err := s.Pictures(ctx)
	if err != nil {
		return nil, err
	}
	waiting, err := s.WaitingUploads(ctx)
	if err != nil {
		return nil, err
	}
	queued := map[string]bool{}
	for _, u := range waiting {
		queued[u.Key] = true
	}
	garments, err := s.Garments(ctx, "")
	return slices.DeleteFunc(garments, func(g wardrobe.Garment) bool {
		return g.Photo == "" || queued[g.Photo] || pictures.Of(g.Photo).SeenBy == string(recognize.ByPretrained)
	}), err
}

// QueueOutdated has Run look again at the photos of Outdated, as ReanalyzeAll does
// but with no call to a model. They are listed with the uploads.
func (l *Library) QueueOutdated(ctx context.Context) error {
	garments, err := l.Outdated(ctx)
	if err != nil || len(garments) == 0 {
		return err
	}
	s, err := l.prepare(ctx)
	if err != nil {
		return err
	}
	defer l.service.wakeUp()
	return s.Atomically(ctx, func(s *store.Store) error {
		for _, j := range jobsFor(garments) {
			waiting, err := s.WaitingUpload(ctx, j.Key)
			if err == nil && waiting == 0 {
				err = s.AddUpload(ctx, j.Upload.Upload, "")
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// jobsFor returns one job for each photo of the garments.
func jobsFor(garments []wardrobe.Garment) (jobs []*job) {
	byPhoto := map[string]*job{}
	for _, g := range garments {
		if g.Photo == "" {
			continue
		}
		j := byPhoto[g.Photo]
		if j == nil {
			j = &job{Upload: store.Upload{Upload: wardrobe.Upload{Key: g.Photo, File: g.File, State: wardrobe.UploadWaiting, Again: true}}}
			byPhoto[g.Photo], jobs = j, append(jobs, j)
		}
		j.GarmentIDs = append(j.GarmentIDs, g.ID)
	}
	return jobs
}

func (l *Library) reanalyze(ctx context.Context, jobs []*job, progress Progress) (result Reanalyzed, err error) {
	if err := l.closet.CheckBudget(l.closet.Settings.Models.Vision); err != nil || len(jobs) == 0 {
		return result, err
	}
	err = l.runNow(ctx, jobs, len(jobs), RetakeNone, progress)
	for _, j := range jobs {
		result.Garments = append(result.Garments, j.drafts...)
		result.Damage = cmp.Or(result.Damage, j.seen.damage)
		if j.failure != nil {
			err = errors.Join(err, wardrobe.Unavailable.Err("photos.unchanged", "ids", j.GarmentIDs, "count", len(j.GarmentIDs), "cause", j.failure))
		}
		err = errors.Join(err, j.refused)
	}
	return result, err
}

// lookAgain revises the garments that have the job's photo.
func (j *job) lookAgain(ctx context.Context) error {
	run := pipeline.Cataloguing{Decode: j.sight, Batch: j.vision(), Hold: func(ctx context.Context, entry pipeline.Entry) error {
		ctx = context.WithoutCancel(ctx)
		return j.store.Atomically(ctx, func(s *store.Store) error { return j.reviseAll(ctx, s, entry) })
	}}
	err := run.Run(ctx, &pipeline.Progress{Strict: true})
	if err == nil {
		j.State = wardrobe.UploadDone
	}
	return err
}

// reviseAll reads the garments afresh, since a person may have edited them meanwhile.
func (j *job) reviseAll(ctx context.Context, s *store.Store, entry pipeline.Entry) error {
	known, err := s.Photo(ctx, j.Key)
	if err != nil {
		return err
	}
	for _, g := range known.Garments {
		named := slices.Contains(j.named, g.ID)
		if j.named != nil && !named {
			continue
		}
		i, refusal := j.match(g, entry.Drafts, len(known.Garments) == 1)
		if refusal != nil && named {
			j.refused = errors.Join(j.refused, refusal)
			continue
		}
		if refusal == nil && (named || j.vision() != nil || g.Source != wardrobe.SourceModel) {
			if g, err = catalog.Revise(g, entry.Drafts[i]); err != nil {
				return err
			}
			if err := errors.Join(s.UpdateGarment(ctx, g), s.SetDraftNotes(ctx, g.ID, j.draftNotes(entry, i))); err != nil {
				return err
			}
		}
		j.drafts = append(j.drafts, g)
	}
	return s.EndPhoto(ctx, j.Key, wardrobe.UploadDone, slices.Concat(entry.Findings...))
}

// match returns the index of the fresh draft that describes g, or why none does.
func (j *job) match(g wardrobe.Garment, drafts []wardrobe.Garment, alone bool) (int, error) {
	recognized := j.vision() == nil
	switch {
	case recognized && !alone:
		return 0, wardrobe.Conflict.Err("photos.shared", "id", g.ID)
	case recognized && j.seen.worse:
		return 0, wardrobe.Conflict.Err("photos.would_be_worse", "id", g.ID)
	}
	// The recognizer's draft of a photo in which the model saw nothing is not what was asked for.
	i := catalog.Match(g, drafts, alone)
	if i < 0 || drafts[i].Category == "" || !recognized && drafts[i].Source != wardrobe.SourceModel {
		return 0, wardrobe.Conflict.Err("photos.nothing_like_it", "id", g.ID)
	}
	return i, nil
}

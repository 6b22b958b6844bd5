package photos

import (
	"context"
	"image"

	"wardrobe/catalog"
	"wardrobe/catalog/photo"
	"wardrobe/catalog/recognize"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// recognition is what the recognizer found in one photo.
type recognition struct {
	sight catalog.Sight
	// damage is why the installed recognizer could not be used, or nil.
	damage error
	// worse says that only the embedded recognizer answered for a photo that the pretrained one has seen.
	worse bool
}

// recognize runs the recognizer on a photo, turned as its owner has it, and stores the
// cut-out and the sighting. What the pretrained recognizer found is never replaced
// by what the embedded one finds.
func (l *Library) recognize(ctx context.Context, s *store.Store, key, file string, picture *image.RGBA, forModel bool) (recognition, error) {
	before, err := s.Picture(ctx, key)
	if err != nil {
		return recognition{}, err
	}
	picture = photo.Turn(picture, before.Turns)
	seen, err := l.service.Recognizer.Recognize(ctx, picture)
	if err != nil {
		return recognition{}, err
	}
	result := recognition{damage: seen.Damage, worse: seen.By != recognize.ByPretrained && before.SeenBy == string(recognize.ByPretrained)}
	if result.sight, err = catalog.See(picture, file, seen, forModel); err != nil {
		return result, err
	}
	found := before
	if !result.worse {
		found.SeenBy, found.CutoutGood, found.Cutout, found.Aspect = string(seen.By), seen.CutoutGood, "", 0
		if seen.Cutout != nil {
			if found.Cutout, found.Aspect, err = l.saveCutout(seen.Cutout); err != nil {
				return result, err
			}
		}
	}
	return result, s.Atomically(ctx, func(s *store.Store) error {
		if err := l.saveFound(ctx, s, found); err != nil || result.worse {
			return err
		}
		return s.SaveSighting(ctx, key, result.sight.Sighting())
	})
}

// saveFound keeps the choices that the owner made while the recognizer ran.
func (l *Library) saveFound(ctx context.Context, s *store.Store, found wardrobe.Picture) error {
	now, err := s.Picture(ctx, found.Photo)
	if err == nil && now.Turns != found.Turns {
		found, err = l.turned(ctx, found, now.Turns-found.Turns)
	}
	if err != nil {
		return err
	}
	found.Chosen = now.Chosen
	return s.SavePicture(ctx, found)
}

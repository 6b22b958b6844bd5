package photos

import (
	"cmp"
	"context"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Adjustment is a change to how a garment's photo is shown. The zero value changes nothing.
type Adjustment struct {
	// Show is the view that the owner wants.
	Show wardrobe.View
	// Degrees turns it clockwise, or counterclockwise if negative, by a multiple of 90.
	Degrees int
}

// Check refuses an unknown view or angle.
func (a Adjustment) Check() error {
	switch {
	case a.Show != "" && a.Show != wardrobe.ViewPhoto && a.Show != wardrobe.ViewCutout:
		return wardrobe.WithField("show", wardrobe.Invalid.Err("photos.bad_view", "view", a.Show))
	case a.Degrees%90 != 0:
		return wardrobe.WithField("rotate", wardrobe.Invalid.Err("photos.bad_turn", "degrees", a.Degrees))
	}
	return nil
}

// The values of Shown.Cutout.
const (
	CutoutNone = "none"
	CutoutPoor = "poor"
	CutoutGood = "good"
)

// Shown says how a garment's photo is shown.
type Shown struct {
	ID     string        `json:"id"`
	Show   wardrobe.View `json:"show" jsonschema:"enum=cutout,enum=photo"`
	Cutout string        `json:"cutout" jsonschema:"enum=none,enum=poor,enum=good"`
	// Rotation is in degrees clockwise: 0, 90, 180 or 270.
	Rotation int `json:"rotation"`
}

func cutoutQuality(p wardrobe.Picture) string {
	switch {
	case p.Cutout == "":
		return CutoutNone
	case !p.CutoutGood || p.Shared:
		return CutoutPoor
	}
	return CutoutGood
}

// Adjust changes how a garment's photo is shown, and returns that. The photo's own files stay as they are.
func (l *Library) Adjust(ctx context.Context, garmentID string, change Adjustment) (Shown, error) {
	if err := change.Check(); err != nil {
		return Shown{}, err
	}
	s, err := l.closet.Open(ctx)
	if err != nil {
		return Shown{}, err
	}
	g, err := photographed(ctx, s, garmentID)
	if err == nil && change != (Adjustment{}) {
		err = s.Atomically(ctx, func(s *store.Store) error { return l.adjust(ctx, s, g, change) })
	}
	if err != nil {
		return Shown{}, err
	}
	p, err := s.Picture(ctx, g.Photo)
	return Shown{g.ID, p.View(), cutoutQuality(p), 90 * p.Turns}, err
}

func (l *Library) adjust(ctx context.Context, s *store.Store, g wardrobe.Garment, change Adjustment) error {
	p, err := s.Picture(ctx, g.Photo)
	if err != nil {
		return err
	}
	if change.Show == wardrobe.ViewCutout && p.Cutout == "" {
		return wardrobe.Conflict.Err("photos.no_cutout", "id", g.ID)
	}
	p.Chosen = cmp.Or(change.Show, p.Chosen)
	if change.Degrees%360 != 0 {
		if p, err = l.turned(ctx, p, change.Degrees/90); err != nil {
			return err
		}
	}
	return s.SavePicture(ctx, p)
}

// Cutout returns the key of a garment's cut-out. It is a NotFound error if there is
// none, or only a poor one that the owner has not chosen.
func (l *Library) Cutout(ctx context.Context, garmentID string) (key string, err error) {
	s, err := l.closet.Open(ctx)
	if err != nil {
		return "", err
	}
	g, err := garment(ctx, s, garmentID)
	if err != nil {
		return "", err
	}
	p, err := s.Picture(ctx, g.Photo)
	if err == nil && cutoutQuality(p) != CutoutGood && p.View() != wardrobe.ViewCutout {
		return "", wardrobe.NotFound.Err("photos.no_cutout", "id", g.ID)
	}
	return p.Cutout, err
}

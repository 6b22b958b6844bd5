package apptest

import (
	"context"
	"image"
	"image/draw"

	"wardrobe/catalog/recognize"
)

// Recognizer stands in for the pretrained one. It is sure of jeans, and cuts out what is darker than a pale floor.
type Recognizer struct {
	// Poor marks its cut-outs as likely wrong.
	Poor bool
	// Damage, if set, makes the embedded recognizer answer in its place.
	Damage error
}

// UseRecognizer replaces the app's recognizer until it restarts. No photo may be under way.
func (r *Rig) UseRecognizer(with Recognizer) { r.App.Photos().Recognizer = with }

// Recognize implements recognize.Recognizer.
func (r Recognizer) Recognize(ctx context.Context, picture image.Image) (recognize.Result, error) {
	seen, err := recognize.Embedded{}.Recognize(ctx, picture)
	if seen.Damage = r.Damage; r.Damage != nil {
		return seen, err
	}
	seen.By, seen.Subject, seen.Type, seen.Category, seen.Pattern = recognize.ByPretrained, recognize.Garment, "jeans", "bottom", "solid"
	seen.CategorySure, seen.TypeSure, seen.ColorSure, seen.PatternSure = true, true, true, true
	seen.Cutout, seen.CutoutGood = darkPart(picture), !r.Poor
	return seen, err
}

func darkPart(picture image.Image) *image.NRGBA {
	all := picture.Bounds()
	mask := image.NewAlpha(all)
	var box image.Rectangle
	for y := all.Min.Y; y < all.Max.Y; y++ {
		for x := all.Min.X; x < all.Max.X; x++ {
			if _, green, _, _ := picture.At(x, y).RGBA(); green < 0x8000 {
				mask.Pix[mask.PixOffset(x, y)], box = 0xff, box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if box.Empty() {
		return nil
	}
	cutout := image.NewNRGBA(box.Sub(box.Min))
	draw.DrawMask(cutout, cutout.Rect, picture, box.Min, mask, box.Min, draw.Src)
	return cutout
}

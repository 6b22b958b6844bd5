// Package catalog is the cataloguing agent: it turns a photo into drafts, by
// one call to a vision model or with the built-in recognizer, and marks what is
// likely to be wrong.
package catalog

import (
	"image"

	"wardrobe/catalog/photo"
	"wardrobe/catalog/recognize"
	"wardrobe/guards"
)

// modelSide is enough to show a fabric, and a few hundred tokens to most models.
const modelSide = 768

// Sight is all that cataloguing needs of a photo. It is small, so that many can
// wait for a model at once.
type Sight struct {
	file string
	jpeg []byte
	seen recognize.Result
}

// Look runs the recognizer on an upright picture, from a file of the given base
// name. Only a Sight made forModel can be described by one.
func Look(picture *image.RGBA, file string, forModel bool) (s Sight, err error) {
	s = Sight{file: file, seen: recognize.Recognize(picture)}
	if forModel {
		s.jpeg, err = photo.JPEG(picture, modelSide)
	}
	return s, err
}

// Opinion returns what the recognizer is sure of.
func (s Sight) Opinion() guards.Opinion {
	var o guards.Opinion
	if s.seen.CategorySure {
		o.Category = s.seen.Category
	}
	if s.seen.ColorSure && len(s.seen.Colors) > 0 {
		o.Color = s.seen.Colors[0]
	}
	return o
}

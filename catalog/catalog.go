// Package catalog is the cataloguing agent: it turns a photo into drafts, by
// one call to a vision model or with the built-in recognizer, and marks what is
// likely to be wrong.
package catalog

import (
	"image"

	"wardrobe/catalog/photo"
	"wardrobe/catalog/recognize"
	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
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

// See takes what a recognizer saw in an upright picture, from a file of the
// given base name. Only a Sight made forModel can be described by one.
func See(picture *image.RGBA, file string, seen recognize.Result, forModel bool) (s Sight, err error) {
	seen.Cutout = nil
	s = Sight{file: file, seen: seen}
	if forModel {
		s.jpeg, err = photo.JPEG(picture, modelSide)
	}
	return s, err
}

// Look is See with the embedded recognizer.
func Look(picture *image.RGBA, file string, forModel bool) (s Sight, err error) {
	return See(picture, file, recognize.Recognize(picture), forModel)
}

// Sighting returns what review needs to know of the photo.
func (s Sight) Sighting() wardrobe.Sighting {
	sighting := wardrobe.Sighting{Signature: s.seen.Signature, Guesses: map[wardrobe.Field][]string{}}
	switch s.seen.Subject {
	case recognize.Unfamiliar:
		sighting.Subject = wardrobe.SubjectUnfamiliar
	case recognize.NotClothes:
		sighting.Subject = wardrobe.SubjectNotClothes
	case recognize.Garment:
	}
	for field, guesses := range s.seen.Guesses {
		for _, guess := range guesses {
			sighting.Guesses[field] = append(sighting.Guesses[field], guess.Value)
		}
	}
	return sighting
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

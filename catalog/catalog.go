// Package catalog is the cataloguing agent: it turns a photo into drafts, by
// one call to a vision model or with the built-in recognizer, and marks what is
// likely to be wrong.
package catalog

import (
	"image"
	"slices"

	"wardrobe/catalog/photo"
	"wardrobe/catalog/recognize"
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
//
// Deprecated: Use See.
func Look(picture *image.RGBA, file string, forModel bool) (s Sight, err error) {
	return See(picture, file, recognize.Recognize(picture), forModel)
}

// Sighting returns what review needs to know of the photo. The first guess for a field is the recognizer's answer.
func (s Sight) Sighting() wardrobe.Sighting {
	sighting := wardrobe.Sighting{Signature: s.seen.Signature, Guesses: map[wardrobe.Field][]string{}}
	switch s.seen.Subject {
	case recognize.Unfamiliar:
		sighting.Subject = wardrobe.SubjectUnfamiliar
	case recognize.NotClothes:
		sighting.Subject = wardrobe.SubjectNotClothes
	case recognize.Garment:
	}
	add := func(f wardrobe.Field, value string) {
		if value != "" && !slices.Contains(sighting.Guesses[f], value) {
			sighting.Guesses[f] = append(sighting.Guesses[f], value)
		}
	}
	own := s.recognized()
	for _, f := range append(rankedFields(), wardrobe.FieldMaterial) {
		add(f, answerOf(&own, f))
		for _, guess := range s.seen.Guesses[f] {
			add(f, guess.Value)
		}
	}
	return sighting
}

package recognize

import (
	"context"
	"image"
	"math"
	"slices"

	"wardrobe/internal/wardrobe"
)

// AnyLayer is the type of what looks as much like a jacket as like a long-sleeved top.
const AnyLayer = "layer"

// Embedded is the recognizer that is part of the program: two small networks that
// tell sixteen types and the colors, and draw no cut-out.
type Embedded struct{}

// Recognize never fails.
func (Embedded) Recognize(_ context.Context, picture image.Image) (Result, error) {
	return Recognize(picture), nil
}

// Recognize is Embedded.Recognize.
func Recognize(img image.Image) Result {
	size := img.Bounds().Size()
	m, picture := builtIn(), squeeze(img)
	s := m.look(picture, float64(max(size.X, 1))/float64(max(size.Y, 1)))
	chances := s.logits
	softmax(chances, m.Calibration.Temperature)

	result := m.decide(chances)
	var share float32
	result.Colors, share = colors(m.vote(s))
	result.ColorSure = share >= m.Calibration.Color
	if m.Classes[argmax(chances)].Type == "" || featureless(picture) {
		result.CategorySure, result.TypeSure, result.ColorSure = false, false, false
	}
	result.By = ByEmbedded
	return result
}

// leastHedge is how much likelier to be right a mid layer must be than the likeliest category, to replace it.
const leastHedge = 0.25

// decide picks the likeliest category, then the likeliest type within it.
func (m *model) decide(chances []float32) Result {
	categories := wardrobe.Categories()
	own, right := make([]float32, len(categories)), map[wardrobe.Category]float32{}
	for i, c := range m.Classes {
		for rank, category := range c.Categories {
			right[category] += chances[i]
			if rank == 0 {
				own[slices.Index(categories, category)] += chances[i]
			}
		}
	}
	category := categories[argmax(own)]
	// Cardigans and fleeces have no class of their own, and split the vote between jackets and tops.
	if right[wardrobe.Mid] > right[category]+leastHedge {
		return Result{Type: AnyLayer, Category: wardrobe.Mid}
	}

	result := Result{Category: category, CategorySure: right[category] >= m.Calibration.Category}
	best := float32(-1)
	for i, c := range m.Classes {
		if slices.Index(c.Categories, category) == 0 && chances[i] > best {
			result.Type, best = c.Type, chances[i]
		}
	}
	result.TypeSure = result.CategorySure && !standsForSeveral(result.Type) && best >= m.Calibration.Type
	return result
}

// standsForSeveral reports whether a class holds types that dress a person
// differently: jeans and sweatpants are both trousers to the embedded network.
func standsForSeveral(class string) bool {
	return slices.Contains([]string{"shoes", "jacket", "trousers", "long-sleeve top", "top", "hat", "blazer"}, class)
}

// leastContrast is the standard deviation, in the liveliest channel, below which a picture holds no shape.
const leastContrast = 0.01

// featureless reports whether a picture is blank, or is fine noise that averages out to blank.
func featureless(picture grid) bool {
	coarse := picture.view(whole(1), 8, gray)
	mean, variance := coarse.mean().values, make([]float32, 3)
	for i, v := range coarse.values {
		variance[i%3] += (v - mean[i%3]) * (v - mean[i%3]) / float32(coarse.side*coarse.side)
	}
	return math.Sqrt(float64(slices.Max(variance))) < leastContrast
}

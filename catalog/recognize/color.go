package recognize

import (
	"cmp"
	"slices"

	"github.com/lucasb-eyer/go-colorful"
)

const (
	maxColors = 3
	// A further color must cover leastShare of the garment and lie leastDistance
	// (CIEDE2000, over 100) from the others, or it may be a fold or a shadow.
	leastShare    = 0.2
	leastDistance = 0.25
)

// A tally is the part of a garment that voted for one color of the palette.
type tally struct {
	name  string
	share float32
	// sum adds up the voters' red, green and blue, each times its vote.
	sum [3]float32
}

func (t tally) distance(other tally) float64 {
	mean := func(t tally) colorful.Color {
		return colorful.Color{R: float64(t.sum[0] / t.share), G: float64(t.sum[1] / t.share), B: float64(t.sum[2] / t.share)}
	}
	return mean(t).DistanceCIEDE2000(mean(other))
}

// vote asks each pixel of the garment for its color, as training/embedded/colors.py does.
func (m *model) vote(s sight) []tally {
	tallies := make([]tally, len(m.Colors))
	for i, name := range m.Colors {
		tallies[i].name = name
	}
	garment := make([]float32, 3)
	for i, share := range s.shares.values {
		addScaled(garment, s.pixels.values[3*i:], share)
	}
	activations := [][]float32{slices.Concat(make([]float32, 5), describe(garment, 0.5), describe(s.pixels.mean().values, 0.25))}
	for _, l := range m.Namer {
		activations = append(activations, make([]float32, l.Outputs))
	}
	for i, share := range s.shares.values {
		pixel := s.pixels.values[3*i:]
		copy(activations[0], describe(pixel, 1))
		for c, chance := range m.name(activations) {
			tallies[c].share += share * chance
			addScaled(tallies[c].sum[:], pixel, share*chance)
		}
	}
	return tallies
}

// name returns the chance of each color. It is given the namer's input, followed by room for each layer's output.
func (m *model) name(activations [][]float32) []float32 {
	for i, l := range m.Namer {
		if i > 0 {
			rectify(activations[i])
		}
		l.multiply(activations[i+1], activations[i])
	}
	chances := activations[len(m.Namer)]
	softmax(chances, 1)
	return chances
}

// describe returns brightness and two opponent hues, and the hues again relative to brightness, all times scale.
func describe(rgb []float32, scale float32) []float32 {
	light, warm, sunny := (rgb[0]+rgb[1]+rgb[2])/3, scale*(rgb[0]-rgb[1]), scale*((rgb[0]+rgb[1])/2-rgb[2])
	dim := light + 0.15
	return []float32{scale * (4*light - 2), 6 * warm, 6 * sunny, 4 * warm / dim, 4 * sunny / dim}
}

// colors returns the garment's colors, main one first, and the main one's share of the vote.
func colors(tallies []tally) (names []string, share float32) {
	main := slices.MaxFunc(tallies, byShare)
	return distinctColors(main, tallies), main.share
}

func byShare(a, b tally) int { return cmp.Compare(a.share, b.share) }

// distinctColors returns main, then the colors with a large share that differ plainly from those before them.
func distinctColors(main tally, tallies []tally) []string {
	slices.SortStableFunc(tallies, func(a, b tally) int { return byShare(b, a) })
	kept, names := []tally{main}, []string{main.name}
	for _, t := range tallies {
		near := func(k tally) bool { return t.distance(k) < leastDistance }
		if len(kept) < maxColors && t.share >= leastShare && !slices.ContainsFunc(kept, near) {
			kept, names = append(kept, t), append(names, t.name)
		}
	}
	return names
}

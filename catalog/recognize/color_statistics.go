package recognize

import (
	"cmp"
	"math"
	"slices"
)

// This file follows training/pretrained/color_statistics.py step for step.

// A sharedPixel is a pixel and the part that it has in the garment.
type sharedPixel struct {
	rgb   []float32
	share float32
}

// colorStatistics describes the garment's colors from its darkest part to its brightest, then
// the whole photo's, which tell the light, then how the garment's are spread.
func colorStatistics(pixels []sharedPixel) []float32 {
	slices.SortStableFunc(pixels, func(a, b sharedPixel) int {
		return cmp.Compare(a.rgb[0]+a.rgb[1]+a.rgb[2], b.rgb[0]+b.rgb[1]+b.rgb[2])
	})
	even := slices.Clone(pixels)
	for i := range even {
		even[i].share = 1 / float32(len(even))
	}
	return slices.Concat(describeParts(pixels, 0, 0.1, 0.3, 0.5, 0.7, 0.9, 1), describeParts(even, 0, 0.05, 0.5, 0.85, 0.97, 1), colorSpread(pixels))
}

// describeParts describes the mean color of the sorted pixels between each two cuts of their shares.
func describeParts(pixels []sharedPixel, cuts ...float32) (values []float32) {
	for i, high := range cuts[1:] {
		low, mean, before := cuts[i], make([]float32, 3), float32(0)
		for _, p := range pixels {
			addScaled(mean, p.rgb, max(min(before+p.share, high)-max(before, low), 0)/(high-low))
			before += p.share
		}
		values = append(values, describe(mean, 1)...)
	}
	return values
}

// colorSpread divides each pixel's share among the nearest points of a grid of colors.
func colorSpread(pixels []sharedPixel) []float32 {
	const points = 4
	counts := make([]float32, points*points*points)
	for i := range counts {
		for _, p := range pixels {
			share := p.share
			for c, point := range [...]int{i / points / points, i / points % points, i % points} {
				distance := p.rgb[c]*(points-1) - float32(point)
				share *= max(1-max(distance, -distance), 0)
			}
			counts[i] += share
		}
		counts[i] = 2 * float32(math.Sqrt(float64(counts[i])))
	}
	return counts
}

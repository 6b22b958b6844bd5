package vit

import "math"

// addPosition adds to token the position embedding of the patch at x, y in a grid of columns × rows.
// The learned square is resized as PyTorch's bicubic interpolation does, without aligning corners.
func (m *Model) addPosition(token []float32, x, y, columns, rows int) {
	grid, width := m.config.Grid, m.config.Width
	learned := m.positions[len(m.classToken):]
	for _, down := range cubicTaps(y, rows, grid) {
		for _, across := range cubicTaps(x, columns, grid) {
			weight := float32(down.weight * across.weight)
			if weight == 0 {
				continue
			}
			for i, value := range learned[(down.index*grid+across.index)*width:][:len(token)] {
				token[i] += weight * value
			}
		}
	}
}

type tap struct {
	index  int
	weight float64
}

// cubicTaps returns the four of sources samples that make up one of targets samples.
func cubicTaps(target, targets, sources int) (taps [4]tap) {
	center := (float64(target)+0.5)*float64(sources)/float64(targets) - 0.5
	for i := range taps {
		index := int(math.Floor(center)) - 1 + i
		taps[i] = tap{min(max(index, 0), sources-1), cubic(math.Abs(center - float64(index)))}
	}
	return taps
}

// cubic is Keys's convolution kernel, for distances up to 2.
func cubic(distance float64) float64 {
	const a = -0.75
	if distance <= 1 {
		return ((a+2)*distance-(a+3))*distance*distance + 1
	}
	return a * (((distance-5)*distance+8)*distance - 4)
}

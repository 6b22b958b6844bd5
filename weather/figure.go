package weather

import "math"

// The bounds of believable weather, a little past the world's records.
const (
	minTempC, maxTempC   = -90, 60
	minFeelsC, maxFeelsC = -130, 90
	maxWindKPH           = 410
	maxRainMM            = 2000
)

// inRange is false for NaN.
func inRange(n, least, most float64) bool { return n >= least && n <= most }

// within returns n if it lies in the range, and nil otherwise.
func within(n *float64, least, most float64) *float64 {
	if n == nil || !inRange(*n, least, most) {
		return nil
	}
	return n
}

// tenths rounds a figure to 0.1. Adding zero turns -0 into 0.
func tenths(n *float64) *float64 {
	if n == nil {
		return nil
	}
	return new(math.Round(*n*10)/10 + 0)
}

// lower returns the lower of the figures that are known.
func lower(a, b *float64) *float64 {
	if a == nil || b != nil && *b < *a {
		return b
	}
	return a
}

// higher returns the higher of the figures that are known.
func higher(a, b *float64) *float64 {
	if a == nil || b != nil && *b > *a {
		return b
	}
	return a
}

// sum adds the figures that are known.
func sum(a, b *float64) *float64 {
	if a == nil || b == nil {
		return higher(a, b)
	}
	return new(*a + *b)
}

func positive(n *float64) bool { return n != nil && *n > 0 }

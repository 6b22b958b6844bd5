package wardrobe

import "math"

// Wilson returns the 95% Wilson interval for a rate of passed in total. With
// no trials it is the whole range, 0 to 1.
func Wilson(passed, total int) (low, high float64) {
	if total == 0 {
		return 0, 1
	}
	const z = 1.959964
	n := float64(total)
	p := float64(passed) / n
	center, margin := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return max((center-margin)/scale, 0), min((center+margin)/scale, 1)
}

package wardrobe

// A Curve runs through points in rising order, and is flat past its ends.
type Curve [][2]float64

// At returns the curve's value at x.
func (c Curve) At(x float64) float64 {
	for i, p := range c {
		if x > p[0] {
			continue
		}
		if i == 0 {
			return p[1]
		}
		before := c[i-1]
		return before[1] + (p[1]-before[1])*(x-before[0])/(p[0]-before[0])
	}
	return c[len(c)-1][1]
}

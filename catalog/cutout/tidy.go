package cutout

import "slices"

const (
	// certain is the logit of a pixel about which there is no doubt. Tidied logits stay within it.
	certain = 4
	// leastPiece is the share of the largest piece from which another is kept, such as a second shoe.
	leastPiece = 0.25
	// leastHole is the share of the garment from which a hole is real, such as that inside a bag's handle.
	leastHole = 0.01
)

// tidy removes specks and fills small holes.
func tidy(logits grid) grid {
	out := newGrid(logits.width, logits.height, 1)
	for i, v := range logits.values {
		out.values[i] = min(max(v, -certain), certain)
	}
	pieces := out.regions(true)
	for _, piece := range pieces {
		if float64(len(piece)) < leastPiece*float64(len(pieces[0])) {
			out.fill(piece, -certain)
		}
	}
	area := out.area()
	for _, hole := range out.regions(false) {
		if float64(len(hole)) < leastHole*float64(area) && !slices.ContainsFunc(hole, out.onBorder) {
			out.fill(hole, certain)
		}
	}
	return out
}

// regions returns the connected cells of the garment, or of the background, largest first.
func (g grid) regions(garment bool) (regions [][]int) {
	taken := make([]bool, g.cells())
	var region []int
	take := func(x, y int) {
		if i := y*g.width + x; x >= 0 && x < g.width && y >= 0 && y < g.height && !taken[i] && g.values[i] > 0 == garment {
			taken[i], region = true, append(region, i)
		}
	}
	for start := range taken {
		region = nil
		take(start%g.width, start/g.width)
		for next := 0; next < len(region); next++ { //nolint:intrange // take adds to the region meanwhile
			x, y := region[next]%g.width, region[next]/g.width
			take(x-1, y)
			take(x+1, y)
			take(x, y-1)
			take(x, y+1)
		}
		if region != nil {
			regions = append(regions, region)
		}
	}
	slices.SortFunc(regions, func(a, b []int) int { return len(b) - len(a) })
	return regions
}

func (g grid) fill(cells []int, value float32) {
	for _, i := range cells {
		g.values[i] = value
	}
}

func (g grid) onBorder(i int) bool {
	x, y := i%g.width, i/g.width
	return x == 0 || y == 0 || x == g.width-1 || y == g.height-1
}

// smooth averages each logit with its neighbors, so that the edge shows no steps when enlarged.
func smooth(logits grid) grid {
	out := newGrid(logits.width, logits.height, 1)
	shares := [...]float32{0.06, 0.24, 0.4, 0.24, 0.06}
	for i := range out.values {
		for dy, down := range shares {
			for dx, across := range shares {
				out.values[i] += down * across * logits.at(i%out.width+dx-2, i/out.width+dy-2)[0]
			}
		}
	}
	return out
}

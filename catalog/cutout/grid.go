package cutout

import (
	"image"
	"math"
)

// A grid is a rectangle of cells, row by row, each with depth values.
type grid struct {
	width, height, depth int
	values               []float32
}

func newGrid(width, height, depth int) grid {
	return grid{width, height, depth, make([]float32, width*height*depth)}
}

func (g grid) cells() int { return g.width * g.height }

func (g grid) cell(i int) []float32 { return g.values[i*g.depth:][:g.depth] }

// at returns a cell. Beyond the grid, it returns the nearest one.
func (g grid) at(x, y int) []float32 {
	return g.cell(min(max(y, 0), g.height-1)*g.width + min(max(x, 0), g.width-1))
}

// sample interpolates the first value of the cells. The middle of the first cell is at 0.5, 0.5.
func (g grid) sample(x, y float64) float32 {
	left, top := math.Floor(x-0.5), math.Floor(y-0.5)
	across, down := float32(x-0.5-left), float32(y-0.5-top)
	row := func(y int) float32 { return (1-across)*g.at(int(left), y)[0] + across*g.at(int(left)+1, y)[0] }
	return (1-down)*row(int(top)) + down*row(int(top)+1)
}

// area counts the positive values.
func (g grid) area() (count int) {
	for _, v := range g.values {
		if v > 0 {
			count++
		}
	}
	return count
}

// bounds returns the smallest rectangle that holds the positive cells of a grid of depth 1.
func (g grid) bounds() (box image.Rectangle) {
	for i, v := range g.values {
		if x, y := i%g.width, i/g.width; v > 0 {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box
}

// sumsNear returns for each cell the sum of the cells that are at most radius away in each direction.
func (g grid) sumsNear(radius int) grid {
	return g.rowSumsTransposed(radius).rowSumsTransposed(radius)
}

func (g grid) rowSumsTransposed(radius int) grid {
	out, totals := newGrid(g.height, g.width, g.depth), make([]float64, g.width+1)
	for y := range g.height {
		for c := range g.depth {
			for x := range g.width {
				totals[x+1] = totals[x] + float64(g.values[(y*g.width+x)*g.depth+c])
			}
			for x := range g.width {
				out.values[(x*g.height+y)*g.depth+c] = float32(totals[min(x+radius+1, g.width)] - totals[max(x-radius, 0)])
			}
		}
	}
	return out
}

func sigmoid(logit float32) float32 { return float32(1 / (1 + math.Exp(-float64(logit)))) }

package recognize

import (
	"image"
	"image/draw"
	"math"
)

// This file follows training/embedded/picture.py step for step.

const (
	// pictureSide is the side of the square that every photo is first squeezed into.
	pictureSide = 128
	// gray lies beyond a picture's edge.
	gray = 0.5
)

// A grid is a square of cells, row by row, each with the same number of values.
type grid struct {
	side, depth int
	values      []float32
}

func newGrid(side, depth int) grid { return grid{side, depth, make([]float32, side*side*depth)} }

func (g grid) at(x, y int) []float32 { return g.values[(y*g.side+x)*g.depth:][:g.depth] }

func (g grid) row(y int) []float32 { return g.values[y*g.side*g.depth:][:g.side*g.depth] }

func (g grid) mirrored() grid {
	out := newGrid(g.side, g.depth)
	for y := range g.side {
		for x := range g.side {
			copy(out.at(x, y), g.at(g.side-1-x, y))
		}
	}
	return out
}

// mean returns the average cell, as a grid of one.
func (g grid) mean() grid {
	out := newGrid(1, g.depth)
	for i := 0; i < len(g.values); i += g.depth {
		addScaled(out.values, g.values[i:], 1/float32(g.side*g.side))
	}
	return out
}

// addScaled adds factor times the start of values to sum.
func addScaled(sum, values []float32, factor float32) {
	for i, v := range values[:len(sum)] {
		sum[i] += factor * v
	}
}

// A span is a stretch of one axis of a picture, in fractions of that axis.
type span struct{ center, length float64 }

// A window is a part of a picture. It may reach past the edges.
type window struct{ x, y span }

// whole returns the smallest window that holds the whole picture and is square
// in the photo, whose width over its height is aspect.
func whole(aspect float64) window {
	return window{span{0.5, max(1, 1/aspect)}, span{0.5, max(1, aspect)}}
}

// inverse returns where the whole picture lies as seen from inside w.
func (w window) inverse() window {
	invert := func(s span) span { return span{0.5 + (0.5-s.center)/s.length, 1 / s.length} }
	return window{invert(w.x), invert(w.y)}
}

// around returns a window, square in the photo, around the garment that a mask of w shows.
func (w window) around(mask grid, aspect float64) window {
	columns, rows := make([]float64, mask.side), make([]float64, mask.side)
	for i, v := range mask.values {
		columns[i%mask.side] += float64(mass(v))
		rows[i/mask.side] += float64(mass(v))
	}
	x, y := extent(columns), extent(rows)
	size := max(1.2*x.length*w.x.length*aspect, 1.2*y.length*w.y.length, 0.3*w.y.length)
	return window{
		span{w.x.center + (x.center-0.5)*w.x.length, size / aspect},
		span{w.y.center + (y.center-0.5)*w.y.length, size},
	}
}

// mass is the weight of a cell of a mask. It favors the garment's inside over its rim, and is never zero.
func mass(chance float32) float32 { return chance*chance*chance*chance + 1e-6 }

// extent returns the span that holds all but 1% of the masses at each end.
func extent(masses []float64) span {
	var total float64
	for _, m := range masses {
		total += m
	}
	reach := func(left float64) float64 {
		i := 0
		for ; i < len(masses)-1 && masses[i] < left; i++ {
			left -= masses[i]
		}
		return (float64(i) + left/masses[i]) / float64(len(masses))
	}
	low, high := reach(0.01*total), reach(0.99*total)
	return span{(low + high) / 2, high - low}
}

// A tap is the share that one source pixel has in one target pixel.
type tap struct {
	source, target int
	share          float32
}

// taps resamples a span of an axis by area averaging. They come in the order of their sources.
func (s span) taps(sources, targets int) []tap {
	var taps []tap
	step := s.length * float64(sources) / float64(targets)
	for target := range targets {
		from := (s.center-s.length/2)*float64(sources) + float64(target)*step
		for source := max(0, math.Floor(from)); source < min(float64(sources), from+step); source++ {
			overlap := min(from+step, source+1) - max(from, source)
			taps = append(taps, tap{int(source), target, float32(overlap / step)})
		}
	}
	return taps
}

// view resamples a window of g to a new side. What lies outside g has the value beyond.
func (g grid) view(w window, side int, beyond float32) grid {
	out := newGrid(side, g.depth)
	for i := range out.values {
		out.values[i] = beyond
	}
	columns := w.x.taps(g.side, side)
	for _, y := range w.y.taps(g.side, side) {
		for _, x := range columns {
			cell := out.at(x.target, y.target)
			for c, v := range g.at(x.source, y.source) {
				cell[c] += (v - beyond) * x.share * y.share
			}
		}
	}
	return out
}

// squeeze lays an image on white and averages it into a picture: red, green
// and blue from 0 to 1. It holds one row of the image at a time.
func squeeze(img image.Image) grid {
	bounds, all := img.Bounds(), span{0.5, 1}
	out, columns := newGrid(pictureSide, 3), all.taps(bounds.Dx(), pictureSide)
	line, narrow := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1)), make([]float32, pictureSide*3)
	for _, y := range all.taps(bounds.Dy(), pictureSide) {
		draw.Draw(line, line.Rect, img, bounds.Min.Add(image.Pt(0, y.source)), draw.Src)
		clear(narrow)
		for _, x := range columns {
			pixel, cell := line.Pix[x.source*4:][:4], narrow[x.target*3:][:3]
			white := 255 - int(pixel[3])
			cell[0] += x.share * float32(int(pixel[0])+white)
			cell[1] += x.share * float32(int(pixel[1])+white)
			cell[2] += x.share * float32(int(pixel[2])+white)
		}
		addScaled(out.row(y.target), narrow, y.share/255)
	}
	return out
}

package cutout

// apply runs a linear layer on each cell.
func (g grid) apply(name string) grid {
	return grid{g.width, g.height, layers()[name].Outputs(), layers().Apply(name, g.values)}
}

// convolve runs a layer on the 3 × 3 cells around each cell, which lie step apart.
func (g grid) convolve(name string, step int) grid {
	layer := layers()[name]
	out := newGrid(g.width, g.height, layer.Outputs())
	// A few rows at a time stay in the processor's cache.
	const stripRows = 8
	strip := make([]float32, 0, stripRows*g.width*layer.Inputs())
	for top := 0; top < g.height; top += stripRows {
		from, to := top*g.width, min(top+stripRows, g.height)*g.width
		strip = strip[:0]
		for i := from; i < to; i++ {
			x, y := i%g.width, i/g.width
			for dy := -step; dy <= step; dy += step {
				for dx := -step; dx <= step; dx += step {
					strip = append(strip, g.at(x+dx, y+dy)...)
				}
			}
		}
		layer.Multiply(out.values[from*out.depth:to*out.depth], strip)
	}
	return out
}

// rectified sets negative values to zero, in place.
func (g grid) rectified() grid {
	for i, v := range g.values {
		g.values[i] = max(v, 0)
	}
	return g
}

func (g grid) add(other grid) {
	for i, v := range other.values {
		g.values[i] += v
	}
}

// extended returns a grid whose cells have more values after their own.
func (g grid) extended(more func(i int) []float32) grid {
	var values []float32
	for i := range g.cells() {
		values = append(append(values, g.cell(i)...), more(i)...)
	}
	return grid{g.width, g.height, len(values) / g.cells(), values}
}

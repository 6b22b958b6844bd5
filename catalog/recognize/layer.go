package recognize

import (
	"math"
	"slices"
)

// A layer is a convolution, padded with zeros. A dense layer is one of size 1.
type layer struct {
	Outputs, Inputs, Size, Stride int
	// kernels are ordered by output, y, x and input.
	kernels, biases []float32
}

func (l *layer) apply(in grid) grid {
	out := newGrid(in.side/l.Stride, l.Outputs)
	patch := make([]float32, l.Size*l.Size*l.Inputs)
	for y := range out.side {
		for x := range out.side {
			l.gather(patch, in, x*l.Stride-l.Size/2, y*l.Stride-l.Size/2)
			l.multiply(out.at(x, y), patch)
		}
	}
	return out
}

// gather copies the cells under a kernel into patch.
func (l *layer) gather(patch []float32, in grid, left, top int) {
	clear(patch)
	for y := max(top, 0); y < min(top+l.Size, in.side); y++ {
		for x := max(left, 0); x < min(left+l.Size, in.side); x++ {
			copy(patch[((y-top)*l.Size+x-left)*l.Inputs:], in.at(x, y))
		}
	}
}

// multiply applies every kernel to one patch. Nearly all the time is spent
// here, so it keeps four independent sums going, which a processor overlaps.
func (l *layer) multiply(out, patch []float32) {
	n, o := len(patch), 0
	kernel := func(o int) []float32 { return l.kernels[o*n:][:n] }
	copy(out, l.biases)
	for ; o+4 <= len(out); o += 4 {
		a, b, c, d := dot4(patch, kernel(o), kernel(o+1), kernel(o+2), kernel(o+3))
		out[o], out[o+1], out[o+2], out[o+3] = out[o]+a, out[o+1]+b, out[o+2]+c, out[o+3]+d
	}
	for ; o < len(out); o++ {
		for i, k := range kernel(o) {
			out[o] += k * patch[i]
		}
	}
}

func dot4(patch, p, q, r, s []float32) (a, b, c, d float32) {
	p, q, r, s = p[:len(patch)], q[:len(patch)], r[:len(patch)], s[:len(patch)]
	for i, v := range patch {
		a += v * p[i]
		b += v * q[i]
		c += v * r[i]
		d += v * s[i]
	}
	return a, b, c, d
}

func rectify(values []float32) {
	for i, v := range values {
		values[i] = max(v, 0)
	}
}

// softmax turns logits into probabilities, in place.
func softmax(values []float32, temperature float32) {
	highest := slices.Max(values)
	var total float32
	for i, v := range values {
		values[i] = exp((v - highest) / temperature)
		total += values[i]
	}
	for i := range values {
		values[i] /= total
	}
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// argmax returns the index of the first of the highest values.
func argmax(values []float32) int { return slices.Index(values, slices.Max(values)) }

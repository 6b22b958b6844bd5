package vit

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/x448/float16"
)

func forEachKernel(t *testing.T, test func(*testing.T, kernel)) {
	for _, k := range kernels() {
		t.Run(k.name, func(t *testing.T) { test(t, k) })
	}
}

// randomValues are exact in half precision.
func randomValues(r *rand.Rand, length int) []float32 {
	values := make([]float32, length)
	for i := range values {
		values[i] = float16.Fromfloat32(float32(r.NormFloat64())).Float32()
	}
	return values
}

func plainProduct(in, weights, bias []float32, inputs, outputs int) []float32 {
	var out []float32
	for row := range slices.Chunk(in, inputs) {
		for o := range outputs {
			sum := 0.0
			if bias != nil {
				sum = float64(bias[o])
			}
			for i, value := range row {
				sum += float64(value) * float64(weights[o*inputs+i])
			}
			out = append(out, float32(sum))
		}
	}
	return out
}

func inHalfPrecision(m *Matrix) *Matrix {
	half := &Matrix{inputs: m.inputs, outputs: m.outputs, bias: m.bias}
	for _, weight := range m.floats {
		half.halves = append(half.halves, float16.Fromfloat32(weight).Bits())
	}
	return half
}

// relativeError is the length of the difference over the length of want. It is infinite for a NaN.
func relativeError(got, want []float32) float64 {
	if len(got) != len(want) {
		return math.Inf(1)
	}
	var difference, size float64
	for i := range want {
		difference += math.Pow(float64(got[i]-want[i]), 2)
		size += math.Pow(float64(want[i]), 2)
	}
	if math.IsNaN(difference) {
		return math.Inf(1)
	}
	return math.Sqrt(difference / size)
}

func TestProductsOfAnyShapeWriteOnlyTheirOwnValues(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k kernel) {
		r := rand.New(rand.NewPCG(1, 2))
		for trial := range 60 {
			rows, inputs, outputs := 1+r.IntN(32), 1+r.IntN(600), 1+r.IntN(70)
			in, weights, bias := randomValues(r, rows*inputs), randomValues(r, inputs*outputs), randomValues(r, outputs)
			if trial%3 == 0 {
				bias = nil
			}
			m := NewMatrix(weights, bias, inputs, outputs)
			if trial%2 == 0 {
				m = inHalfPrecision(m)
			}
			const untouched = 12345
			all := newView(rows+2*tileRows, outputs)
			for i := range all.values {
				all.values[i] = untouched
			}
			out := all.rowRange(0, rows)
			k.multiply(out, view{in, rows, inputs, inputs}, m)
			if e := relativeError(out.compact(), plainProduct(in, weights, bias, inputs, outputs)); e > 1e-5 {
				t.Errorf("%d × %d × %d is off by %g", rows, inputs, outputs, e)
			}
			if written := slices.DeleteFunc(all.values, func(v float32) bool { return v == untouched }); len(written) != rows*outputs {
				t.Errorf("%d × %d × %d wrote %d values", rows, inputs, outputs, len(written))
			}
		}
	})
}

func TestEveryFiniteHalfIsWidenedExactly(t *testing.T) {
	m := &Matrix{inputs: 1}
	var want []float32
	for bits := range 1 << 16 {
		if half := float16.Frombits(uint16(bits)); half.IsFinite() {
			m.halves, want = append(m.halves, half.Bits()), append(want, half.Float32())
		}
	}
	m.outputs = len(want)
	forEachKernel(t, func(t *testing.T, k kernel) {
		out := newView(1, m.outputs)
		k.multiply(out, view{[]float32{1}, 1, 1, 1}, m)
		if !slices.Equal(out.row(0), want) {
			t.Error("some values changed")
		}
	})
}

func TestGELUFollowsItsFormula(t *testing.T) {
	formulas := map[bool]func(float64) float64{
		false: func(x float64) float64 { return x / 2 * (1 + math.Erf(x/math.Sqrt2)) },
		true:  func(x float64) float64 { return x / 2 * (1 + math.Tanh(math.Sqrt(2/math.Pi)*(x+0.044715*x*x*x))) },
	}
	inputs := []float32{-1e6, -300, 300, 1e6}
	for i := -1200; i <= 1200; i++ {
		inputs = append(inputs, float32(i)/100)
	}
	forEachKernel(t, func(t *testing.T, k kernel) {
		for approximate, formula := range formulas {
			got := slices.Clone(inputs)
			k.gelu(view{got, 1, len(got), len(got)}, approximate)
			for i, x := range inputs {
				if want := formula(float64(x)); !(math.Abs(float64(got[i])-want) <= 1e-6*max(1, want)) {
					t.Fatalf("gelu(%g, approximate %t) = %g, want %g", x, approximate, got[i], want)
				}
			}
		}
	})
}

func TestSoftmaxTakesScoresOfAnySize(t *testing.T) {
	forEachKernel(t, func(t *testing.T, k kernel) {
		for _, offset := range []float32{0, -5000, 5000} {
			got := slices.Repeat([]float32{offset - 900}, 11)
			got[2], got[10] = offset, offset+2
			k.softmax(view{got, 1, len(got), len(got)}, 0.5)
			want := make([]float32, len(got))
			want[2], want[10] = 1/(1+math.E), math.E/(1+math.E)
			if relativeError(got, want) > 1e-6 {
				t.Errorf("around %g: %v", offset, got)
			}
		}
	})
}

func TestMatrixMultipliesAnyNumberOfRows(t *testing.T) {
	const inputs, outputs = 27, 19
	r := rand.New(rand.NewPCG(3, 4))
	weights, bias := randomValues(r, inputs*outputs), randomValues(r, outputs)
	m := NewMatrix(weights, bias, inputs, outputs)
	m.Multiply(nil, nil)
	for _, rows := range []int{1, 25, 103, 1000} {
		in, out := randomValues(r, rows*inputs), make([]float32, rows*outputs)
		m.Multiply(out, in)
		if e := relativeError(out, plainProduct(in, weights, bias, inputs, outputs)); e > 1e-5 {
			t.Errorf("%d rows are off by %g", rows, e)
		}
	}
}

//go:build unix

package vit

import (
	"fmt"
	"math/rand/v2"
	"syscall"
	"testing"
)

// Time benchmarks the model on the reference's picture, on each kernel that the processor can run.
func (r Reference) Time(b *testing.B, m *Model) {
	pixels := Picture(r.Width, r.Height)
	for _, k := range kernels() {
		b.Run(k.name, func(b *testing.B) {
			model := *m
			model.kernel = k
			run := func() {
				if _, err := model.Run(b.Context(), pixels, r.Width, r.Height); err != nil {
					b.Fatal(err)
				}
			}
			run() // brings the weights into memory
			b.ReportAllocs()
			defer reportProcessorTime(b)()
			for b.Loop() {
				run()
			}
		})
	}
}

// BenchmarkMatrix has the shapes of a head over patches, and of convolutions over a picture's pixels.
func BenchmarkMatrix(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, shape := range [][3]int{{588, 384, 64}, {40_000, 144, 16}, {40_000, 150, 24}, {40_000, 144, 1}} {
		rows, inputs, outputs := shape[0], shape[1], shape[2]
		b.Run(fmt.Sprintf("%dx%dx%d", rows, inputs, outputs), func(b *testing.B) {
			m := NewMatrix(randomValues(r, inputs*outputs), randomValues(r, outputs), inputs, outputs)
			in, out := randomValues(r, rows*inputs), make([]float32, rows*outputs)
			defer reportProcessorTime(b)()
			for b.Loop() {
				m.Multiply(out, in)
			}
		})
	}
}

// reportProcessorTime reports the time used until stop is called, which other work on the machine changes little.
func reportProcessorTime(b *testing.B) (stop func()) {
	used := func() int64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	before := used()
	return func() { b.ReportMetric(float64(used()-before)/1e6/float64(b.N), "cpu-ms/op") }
}

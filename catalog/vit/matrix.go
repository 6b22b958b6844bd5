package vit

import (
	"context"
	"fmt"
	"slices"
)

// The kernel's layout: see kernel.h.
const (
	panelWidth = 16
	tileRows   = 6
)

// Matrix is the weights and bias of a linear layer, packed for the kernel. It is safe for concurrent use.
type Matrix struct {
	inputs, outputs int
	// One of these holds the weights.
	floats []float32
	halves []uint16
	bias   []float32
}

// NewMatrix packs weights that are laid out as PyTorch's Linear has them: one row of inputs for
// each output. bias has a value for each output, or is nil. It panics if the lengths disagree.
func NewMatrix(weights, bias []float32, inputs, outputs int) *Matrix {
	if inputs < 1 || outputs < 1 || len(weights) != inputs*outputs || bias != nil && len(bias) != outputs {
		panic(fmt.Sprintf("vit: %d weights and %d biases for %d inputs and %d outputs", len(weights), len(bias), inputs, outputs))
	}
	m := &Matrix{bias: slices.Clone(bias)}
	m.packTransposed(view{weights, outputs, inputs, inputs})
	return m
}

// Inputs is the length of a row that the matrix takes.
func (m *Matrix) Inputs() int { return m.inputs }

// Outputs is the length of a row that the matrix gives.
func (m *Matrix) Outputs() int { return m.outputs }

// Multiply applies the layer to each row of in, and writes as many rows to out, on all cores if
// there are many. The two must not overlap. It panics unless both hold the same number of whole rows.
func (m *Matrix) Multiply(out, in []float32) {
	rows := len(in) / m.inputs
	if len(in) != rows*m.inputs || len(out) != rows*m.outputs {
		panic(fmt.Sprintf("vit: %d values in and %d out, for rows of %d and %d", len(in), len(out), m.inputs, m.outputs))
	}
	if rows == 0 {
		return
	}
	source, target := view{in, rows, m.inputs, m.inputs}, view{out, rows, m.outputs, m.outputs}
	overRows(context.Background(), workerCount(), rows, func(_, from, to int) {
		fastest().multiply(target.rowRange(from, to), source.rowRange(from, to), m)
	})
}

// pack sets the weights from v, which has a row for each input.
func (m *Matrix) pack(v view) {
	m.resize(v.rows, v.columns)
	for input := range v.rows {
		row := v.row(input)
		for first := 0; first < len(row); first += panelWidth {
			copy(m.floats[first*m.inputs+input*panelWidth:][:panelWidth], row[first:])
		}
	}
}

// packTransposed sets the weights from v, which has a row for each output.
func (m *Matrix) packTransposed(v view) {
	m.resize(v.columns, v.rows)
	for output := range v.rows {
		lane := output % panelWidth
		column := m.floats[(output-lane)*m.inputs+lane:]
		for input, weight := range v.row(output) {
			column[input*panelWidth] = weight
		}
	}
}

func (m *Matrix) resize(inputs, outputs int) {
	if m.inputs != inputs || m.outputs != outputs {
		m.inputs, m.outputs, m.floats = inputs, outputs, make([]float32, packedLength(inputs, outputs))
	}
}

func packedLength(inputs, outputs int) int { return inputs * roundUp(outputs, panelWidth) }

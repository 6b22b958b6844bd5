package vit

import (
	"errors"
	"fmt"
	"io"
	"unsafe"

	"github.com/x448/float16"
)

// alignment is a cache line. Each part of a packed file is padded to it.
const alignment = 64

// Convert reads a float32 checkpoint in the safetensors format, and writes the packed weights that
// Load takes. It reads only the header and the tensors that it needs, one layer's at a time. The
// same checkpoint always gives the same bytes.
func Convert(w io.Writer, config Config, safetensors io.ReaderAt) error {
	source, err := openCheckpoint(safetensors)
	if err != nil {
		return err
	}
	c := converter{source: source, w: w}
	assemble(config, &c)
	return c.err
}

// Load returns the model whose weights Convert wrote. The model uses packed in place, so that must
// stay unchanged for as long as the model is used. Load checks its length, not its content.
func Load(config Config, packed []byte) (*Model, error) {
	if uintptr(unsafe.Pointer(unsafe.SliceData(packed)))%unsafe.Alignof(float32(0)) != 0 {
		return nil, errors.New("packed weights are not aligned in memory")
	}
	l := loader{packed: packed}
	m := assemble(config, &l)
	if l.used != len(packed) {
		return nil, fmt.Errorf("packed weights have %d bytes, not %d", len(packed), l.used)
	}
	m.kernel = fastest()
	return m, nil
}

// converter writes each part as it is asked for, and keeps none. It stops at the first error.
type converter struct {
	source checkpoint
	w      io.Writer
	err    error
}

func (c *converter) vector(name string, length int) []float32 {
	c.write(asBytes(c.read(length, "", name)))
	return nil
}

func (c *converter) matrix(inputs, outputs int, prefixes ...string) *Matrix {
	weights := c.read(inputs*outputs, "weight", prefixes...)
	if c.err != nil {
		return nil
	}
	floats := NewMatrix(weights, nil, inputs, outputs).floats
	halves := make([]float16.Float16, len(floats))
	for i, weight := range floats {
		if halves[i] = float16.Fromfloat32(weight); !halves[i].IsFinite() {
			c.err = fmt.Errorf("%sweight holds %g, which half precision cannot", prefixes[0], weight)
			return nil
		}
	}
	c.write(asBytes(halves))
	c.write(asBytes(c.read(outputs, "bias", prefixes...)))
	return nil
}

// read joins tensors of equal size, length values in all.
func (c *converter) read(length int, suffix string, prefixes ...string) []float32 {
	if c.err != nil {
		return nil
	}
	values, each := make([]float32, length), length/len(prefixes)
	for i, prefix := range prefixes {
		if c.err = c.source.read(values[i*each:][:each], prefix+suffix); c.err != nil {
			return nil
		}
	}
	return values
}

func (c *converter) write(part []byte) {
	for _, data := range [][]byte{part, make([]byte, roundUp(len(part), alignment)-len(part))} {
		if c.err == nil {
			_, c.err = c.w.Write(data)
		}
	}
}

// loader hands out successive parts of a packed file. Past its end it only counts.
type loader struct {
	packed []byte
	used   int
}

func (l *loader) vector(_ string, length int) []float32 { return take[float32](l, length) }

func (l *loader) matrix(inputs, outputs int, _ ...string) *Matrix {
	halves := take[uint16](l, packedLength(inputs, outputs))
	return &Matrix{inputs: inputs, outputs: outputs, halves: halves, bias: take[float32](l, outputs)}
}

func take[T float32 | uint16](l *loader, length int) []T {
	start := l.used
	l.used += roundUp(length*int(unsafe.Sizeof(T(0))), alignment)
	if l.used > len(l.packed) {
		return nil
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&l.packed[start])), length)
}

// asBytes is the memory of values. The files are little-endian, as x86-64 and arm64 are.
func asBytes[T float32 | float16.Float16](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(T(0))))
}

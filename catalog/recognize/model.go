package recognize

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"wardrobe/internal/wardrobe"
)

// weightsFile is written by training/embedded/export.py: a model as one line of JSON, then
// each layer's kernels and biases as little-endian 16-bit floats.
//
//go:embed weights.bin
var weightsFile []byte

var builtIn = sync.OnceValue(func() *model {
	m, err := parseModel(weightsFile)
	if err != nil {
		panic(fmt.Errorf("recognize: embedded weights: %w", err))
	}
	return m
})

// A model is the two trained networks and what their outputs mean. It never changes once parsed.
type model struct {
	// Side is the width of what the network sees, in pixels.
	Side    int
	Classes []class
	Colors  []string
	// Calibration holds the divisor of the logits, and the least probability at which each answer is sure.
	Calibration struct{ Temperature, Category, Type, Color float32 }
	// Each stage halves the picture with its first layer; its other layers are residual.
	Stages [][]*layer
	// Masks read the garment's outline from each stage but the first.
	Masks []*layer
	Head  *layer
	Namer []*layer
}

// A class is one output of the network. The class for a picture of no garment is the zero value.
type class struct {
	Type string
	// Categories are those that count as right for it, the type's own first.
	Categories []wardrobe.Category
}

func parseModel(file []byte) (*model, error) {
	header, data, _ := bytes.Cut(file, []byte("\n"))
	var m model
	if err := json.Unmarshal(header, &m); err != nil {
		return nil, err
	}
	values := make([]float32, len(data)/2)
	for i := range values {
		values[i] = fromHalf(binary.LittleEndian.Uint16(data[2*i:]))
	}
	for _, l := range slices.Concat(slices.Concat(m.Stages...), m.Masks, []*layer{m.Head}, m.Namer) {
		n := l.Outputs * l.Size * l.Size * l.Inputs
		if len(values) < n+l.Outputs {
			return nil, errors.New("fewer values than the layers need")
		}
		l.kernels, l.biases, values = values[:n], values[n:n+l.Outputs], values[n+l.Outputs:]
	}
	if len(values) > 0 {
		return nil, errors.New("more values than the layers need")
	}
	return &m, nil
}

// fromHalf widens a finite IEEE 754 half-precision number.
func fromHalf(bits uint16) float32 {
	return math.Float32frombits(uint32(bits&0x8000)<<16|uint32(bits&0x7fff)<<13) * 0x1p112
}

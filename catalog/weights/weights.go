// Package weights reads the small layers that we train on top of the pretrained models.
package weights

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"

	"wardrobe/catalog/vit"
)

// Layers are linear layers by name. A convolution's inputs run over y, then x, then channels.
type Layers map[string]*vit.Matrix

// Read parses what training/pretrained/weights.py writes: a line of JSON, which is also
// decoded into header, then each layer's weights and biases as little-endian float32.
func Read(file []byte, header any) (Layers, error) {
	line, data, _ := bytes.Cut(file, []byte("\n"))
	var shapes struct {
		Layers []struct {
			Name            string
			Inputs, Outputs int
		}
	}
	for _, target := range []any{&shapes, header} {
		if err := json.Unmarshal(line, target); err != nil {
			return nil, fmt.Errorf("read the weights' header: %w", err)
		}
	}
	layers, rest := Layers{}, bytes.NewReader(data)
	for _, shape := range shapes.Layers {
		count := shape.Inputs * shape.Outputs
		values := make([]float32, count+shape.Outputs)
		if err := binary.Read(rest, binary.LittleEndian, values); err != nil {
			return nil, fmt.Errorf("read layer %s: %w", shape.Name, err)
		}
		layers[shape.Name] = vit.NewMatrix(values[:count], values[count:], shape.Inputs, shape.Outputs)
	}
	if rest.Len() > 0 {
		return nil, fmt.Errorf("%d bytes follow the last layer", rest.Len())
	}
	return layers, nil
}

// Apply runs the named layer on each row of in.
func (l Layers) Apply(name string, in []float32) []float32 {
	layer := l[name]
	out := make([]float32, len(in)/layer.Inputs()*layer.Outputs())
	layer.Multiply(out, in)
	return out
}

// Normalized returns values with a mean of 0 and a variance of 1, as PyTorch's layer_norm does.
func Normalized(values []float32) []float32 {
	var sum, squares float64
	for _, v := range values {
		sum, squares = sum+float64(v), squares+float64(v)*float64(v)
	}
	mean := sum / float64(len(values))
	scale := 1 / math.Sqrt(squares/float64(len(values))-mean*mean+1e-5)
	out := make([]float32, len(values))
	for i, v := range values {
		out[i] = float32((float64(v) - mean) * scale)
	}
	return out
}

package weights

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

func file(t *testing.T, values ...float32) []byte {
	t.Helper()
	header := []byte(`{"layers":[{"name":"sum","inputs":2,"outputs":1}],"note":"hello"}` + "\n")
	data, err := binary.Append(header, binary.LittleEndian, values)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestReadsLayersAndTheHeader(t *testing.T) {
	var header struct{ Note string }
	layers, err := Read(file(t, 2, 3, 100), &header)
	if err != nil {
		t.Fatal(err)
	}
	if got := layers.Apply("sum", []float32{1, 1, 0, 2}); !slices.Equal(got, []float32{105, 106}) || header.Note != "hello" {
		t.Errorf("got %v and %+v", got, header)
	}
}

func TestRefusesAFileThatDoesNotFitItsHeader(t *testing.T) {
	for name, data := range map[string][]byte{"empty": nil, "short": file(t, 2, 3), "long": file(t, 2, 3, 4, 5)} {
		if _, err := Read(data, new(struct{})); err == nil {
			t.Errorf("the %s file was read", name)
		}
	}
}

func TestNormalized(t *testing.T) {
	if got := Normalized([]float32{10, 14}); math.Abs(float64(got[0]+1))+math.Abs(float64(got[1]-1)) > 1e-4 {
		t.Errorf("got %v", got)
	}
}

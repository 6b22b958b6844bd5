package vit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// The models and the outputs in testdata are written by training/vit_reference.py.
var tinyModels = map[string]Config{
	"tiny-siglip": {Family: SigLIP, PatchSize: 3, Grid: 5, Width: 22, MLPWidth: 66, Layers: 2, Heads: 2},
	"tiny-dinov2": {Family: DINOv2, PatchSize: 3, Grid: 5, Width: 22, MLPWidth: 66, Layers: 2, Heads: 2},
}

// Picture is the one that the reference outputs were computed for.
func Picture(width, height int) []float32 {
	var pixels []float32
	for y := range height {
		for x := range width {
			for c := range channels {
				waves := math.Sin(0.05*float64(x*(c+1))) * math.Cos(0.031*float64(y)+float64(c))
				pixels = append(pixels, float32(0.7*waves+0.3*float64((x/9+y/5)%2)))
			}
		}
	}
	return pixels
}

func testdata(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name + ".safetensors")
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func packTiny(t *testing.T, name string) []byte {
	t.Helper()
	var packed bytes.Buffer
	if err := Convert(&packed, tinyModels[name], bytes.NewReader(testdata(t, name))); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func loadTiny(t *testing.T, name string) *Model {
	t.Helper()
	m, err := Load(tinyModels[name], packTiny(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Reference describes outputs of PyTorch in testdata, which hold one in Step of the patches.
type Reference struct {
	File          string
	Width, Height int
	Layers        []int
	Step          int
	Tolerance     float64
}

// Check compares the model with the reference, on each kernel that the processor can run.
func (r Reference) Check(t *testing.T, m *Model) {
	stored, err := openCheckpoint(bytes.NewReader(testdata(t, r.File)))
	if err != nil {
		t.Fatal(err)
	}
	forEachKernel(t, func(t *testing.T, k kernel) {
		model := *m
		model.kernel = k
		out, err := model.Run(t.Context(), Picture(r.Width, r.Height), r.Width, r.Height, r.Layers...)
		if err != nil {
			t.Fatal(err)
		}
		outputs := map[string][]float32{"pooled": out.Pooled, "patches": out.Patches}
		for i, n := range r.Layers {
			outputs[fmt.Sprint("layer", n)] = out.Layers[i]
		}
		for name, all := range outputs {
			var got []float32
			for patches := range slices.Chunk(all, r.Step*m.config.Width) {
				got = append(got, patches[:m.config.Width]...)
			}
			want := make([]float32, len(got))
			if err := stored.read(want, fmt.Sprintf("%dx%d.%s", r.Width, r.Height, name)); err != nil {
				t.Fatal(err)
			}
			e := relativeError(got, want)
			t.Logf("%s differs by %.1e", name, e)
			if e > r.Tolerance {
				t.Errorf("%s is beyond the tolerance of %g", name, r.Tolerance)
			}
		}
	})
}

func TestTinyModelsMatchPyTorch(t *testing.T) {
	for name := range tinyModels {
		// The learned grid, a smaller one and a larger one.
		for _, size := range [][2]int{{15, 15}, {6, 12}, {39, 27}} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				Reference{name, size[0], size[1], []int{1, 0}, 1, 1e-5}.Check(t, loadTiny(t, name))
			})
		}
	}
}

func TestOutputIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name := range tinyModels {
		m := loadTiny(t, name)
		var first Output
		for _, cores := range []int{1, 2, 3, 64} {
			runtime.GOMAXPROCS(cores)
			out, err := m.Run(t.Context(), Picture(63, 45), 63, 45, 2)
			if err != nil {
				t.Fatal(err)
			}
			if cores == 1 {
				first = out
			} else if !reflect.DeepEqual(out, first) {
				t.Errorf("%s differs on %d cores", name, cores)
			}
		}
	}
}

func TestRunStopsWhenCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	done := 0
	parallel(ctx, 1, 10, func(_, _ int) { done++; cancel() })
	if done != 1 {
		t.Errorf("%d tasks ran", done)
	}
	if _, err := loadTiny(t, "tiny-siglip").Run(ctx, Picture(15, 15), 15, 15); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestRunRefusesWhatDoesNotFit(t *testing.T) {
	m := loadTiny(t, "tiny-dinov2")
	for _, c := range []struct {
		values, width, height, layer int
		want                         string
	}{
		{0, 0, 0, 0, "not whole patches"},
		{7 * 6 * 3, 7, 6, 0, "not whole patches"},
		{6 * 6, 6, 6, 0, "not a picture"},
		{6 * 6 * 3, 6, 6, 3, "no hidden state 3"},
		{6 * 6 * 3, 6, 6, -1, "no hidden state -1"},
	} {
		_, err := m.Run(t.Context(), make([]float32, c.values), c.width, c.height, c.layer)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestLoadRefusesWeightsOfAnotherLength(t *testing.T) {
	packed := packTiny(t, "tiny-siglip")
	for _, wrong := range [][]byte{nil, packed[:len(packed)-1], append(slices.Clone(packed), 0), packTiny(t, "tiny-dinov2")} {
		if _, err := Load(tinyModels["tiny-siglip"], wrong); err == nil {
			t.Errorf("loaded %d bytes in place of %d", len(wrong), len(packed))
		}
	}
}

func TestConvertRefusesAnotherCheckpoint(t *testing.T) {
	right := testdata(t, "tiny-siglip")
	stored, err := openCheckpoint(bytes.NewReader(right))
	if err != nil {
		t.Fatal(err)
	}
	tooLarge := slices.Clone(right)
	copy(tooLarge[stored.dataStart+stored.tensors["vision_model.head.mlp.fc1.weight"].Offsets[0]:], asBytes([]float32{1e6}))
	for name, wrong := range map[string][]byte{
		"empty":              nil,
		"a web page":         []byte("<!doctype html><title>Sign in</title>"),
		"cut short":          right[:len(right)-100],
		"another family":     testdata(t, "tiny-dinov2"),
		"a weight too large": tooLarge,
	} {
		if err := Convert(io.Discard, tinyModels["tiny-siglip"], bytes.NewReader(wrong)); err == nil {
			t.Errorf("converted %s", name)
		}
	}
}

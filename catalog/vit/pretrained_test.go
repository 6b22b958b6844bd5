//go:build unix

package vit_test

import (
	"testing"

	"wardrobe/catalog/pretrained"
	"wardrobe/catalog/pretrained/pretrainedtest"
	"wardrobe/catalog/vit"
)

// realModels have the pictures of training/vit_reference.py. The tolerance is for weights in half precision.
var realModels = map[*pretrained.Model]vit.Reference{
	pretrained.SigLIP: {File: "siglip-outputs", Width: 224, Height: 224, Layers: []int{3, 6}, Step: 47, Tolerance: 5e-3},
	pretrained.DINOv2: {File: "dinov2-outputs", Width: 294, Height: 392, Layers: []int{3, 6}, Step: 47, Tolerance: 5e-3},
}

func TestRealModelsMatchPyTorch(t *testing.T) {
	for model, reference := range realModels {
		t.Run(model.Name, func(t *testing.T) {
			err := pretrained.UseOne(t.Context(), pretrainedtest.Dir(t, model), model, func(m *vit.Model) error {
				reference.Check(t, m)
				return nil
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

// BenchmarkRun is the counterpart of `python training/vit_reference.py time`. Compare -cpu N with --threads N.
func BenchmarkRun(b *testing.B) {
	for model, reference := range realModels {
		b.Run(model.Name, func(b *testing.B) {
			err := pretrained.UseOne(b.Context(), pretrainedtest.Dir(b, model), model, func(m *vit.Model) error {
				reference.Time(b, m)
				return nil
			})
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

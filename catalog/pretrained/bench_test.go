package pretrained_test

import (
	"testing"

	"wardrobe/catalog/pretrained"
	"wardrobe/catalog/pretrained/pretrainedtest"
	"wardrobe/catalog/vit"
)

// BenchmarkVerify is what the first use in a process pays for checking the files.
func BenchmarkVerify(b *testing.B) {
	for dir := pretrainedtest.Dir(b); b.Loop(); {
		if status := pretrained.Verify(dir); status.State != pretrained.Installed {
			b.Fatal(status)
		}
	}
}

// BenchmarkUse maps both models, runs each on one patch, which touches every weight, and gives them back.
func BenchmarkUse(b *testing.B) {
	for dir := pretrainedtest.Dir(b); b.Loop(); {
		err := pretrained.Use(b.Context(), dir, func(siglip, dino *vit.Model) error {
			for _, m := range []*vit.Model{siglip, dino} {
				side := m.Config().PatchSize
				if _, err := m.Run(b.Context(), make([]float32, 3*side*side), side, side); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			b.Fatal(err)
		}
	}
}

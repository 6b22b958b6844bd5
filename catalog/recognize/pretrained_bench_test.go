package recognize

import (
	"testing"

	"wardrobe/catalog/cutout"
	"wardrobe/catalog/pretrained/pretrainedtest"
)

// The picture has the size that a 12 MP photo is decoded to.
func BenchmarkPretrained(b *testing.B) {
	recognizer, picture := In(pretrainedtest.Dir(b)), cutout.Scale(tShirt(b), 1008, 1344)
	for b.Loop() {
		if result, err := recognizer.Recognize(b.Context(), picture); err != nil || result.By != ByPretrained {
			b.Fatal(err, result.Damage)
		}
	}
}

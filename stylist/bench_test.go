package stylist

import (
	"fmt"
	"testing"

	"wardrobe/internal/wardrobe"
)

// BenchmarkBuiltIn times all that the stylist does in a run with no model.
func BenchmarkBuiltIn(b *testing.B) {
	days := []struct {
		name, occasion string
		forecast       wardrobe.Forecast
	}{{"mild", "work", dry(13, 19)}, {"wet", "errands", rainy(8, 12)}, {"frozen", "dinner", dry(-15, -8)}}
	for _, size := range []int{150, 1500} {
		for _, day := range days {
			b.Run(fmt.Sprintf("%d/%s", size, day.name), func(b *testing.B) {
				brief := briefFor(largeCloset(size), day.forecast, day.occasion)
				b.ReportAllocs()
				for b.Loop() {
					s := mustNew(b, brief)
					s.Shortlist()
					if err := s.Verify(s.Fill(Selection{}).Outfits); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

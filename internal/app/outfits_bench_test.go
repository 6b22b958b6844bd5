package app_test

import (
	"fmt"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/seed"
)

// BenchmarkBuilder times what the builder asks of a running server, with a year of wears logged: the check
// of five garments, the matches for the fullest slot, and finishing from one garment. Each reads the closet anew.
func BenchmarkBuilder(b *testing.B) {
	for _, size := range []int{150, 1500} {
		r := apptest.New(b)
		r.Fill(size)
		logYears(b, r, size, 1)
		req, outfit := day(6, 11, 80), outfitOfDay(seed.Garments(), 7, size)
		b.Run(fmt.Sprint(size, "/check"), func(b *testing.B) {
			for b.Loop() {
				sure(r.Closet.CheckOutfit(b.Context(), req, byIDs(outfit...)))(b)
			}
		})
		b.Run(fmt.Sprint(size, "/match"), func(b *testing.B) {
			for b.Loop() {
				sure(r.Closet.MatchOutfit(b.Context(), req, outfit, "top", ""))(b)
			}
		})
		b.Run(fmt.Sprint(size, "/finish"), func(b *testing.B) {
			for b.Loop() {
				sure(r.Closet.FinishOutfit(b.Context(), req, outfit[:1]))(b)
			}
		})
	}
}

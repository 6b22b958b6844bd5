package app_test

import (
	"fmt"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
)

// BenchmarkShopping times the questions that count outfits. A coat and a belt go with the most.
func BenchmarkShopping(b *testing.B) {
	for _, size := range []int{150, 1500} {
		r := apptest.New(b)
		r.Fill(size - 4)
		ids := r.Add("white shirt", "beige trench coat", "black ankle boots", "brown belt")
		run := func(name string, ask func() error) {
			b.Run(fmt.Sprintf("%d/%s", size, name), func(b *testing.B) {
				for b.Loop() {
					if err := ask(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
		for i, name := range []string{"shirt", "coat", "boots", "belt"} {
			run("pairs/"+name, func() error { _, err := r.Closet.Pairs(b.Context(), ids[i]); return err })
		}
		for _, name := range []string{"sweater", "raincoat", "gown"} {
			run("consider/"+name, func() error {
				_, err := r.Closet.Consider(b.Context(), app.Prospect{Fields: wardrobe.Edits{wardrobe.FieldName: "navy " + name}})
				return err
			})
		}
		run("insights", func() error { _, err := r.Closet.Insights(b.Context(), app.DefaultInsightDays); return err })
		run("let-go", func() error { _, err := r.Closet.LetGo(b.Context()); return err })
	}
}

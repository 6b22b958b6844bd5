package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
)

// fill imports n garments: the sample's types, in turn, in every color.
func fill(b *testing.B, r *apptest.Rig, n int) {
	sample, palette := seed.Garments(), wardrobe.Palette()
	rows := []string{"name,type,colors,warmth,formality"}
	for i := range n {
		g := sample[i%len(sample)]
		color := palette[(i+i/len(sample))%len(palette)]
		rows = append(rows, fmt.Sprintf("%s %s %d,%s,%s,%d,%d", color, g.Type, i, g.Type, color, g.Warmth, g.Formality))
	}
	result, err := r.Closet.Import(b.Context(), strings.NewReader(strings.Join(rows, "\n")), app.ImportOptions{Confirm: true})
	if err != nil || len(result.Added) != n {
		b.Fatalf("imported %d of %d: %v", len(result.Added), n, err)
	}
}

// BenchmarkRecommend times three outfits from the built-in stylist, stored
// durably, over the scenarios in turn. A cold one also opens and reads the
// closet, as the command does; a warm one is what a server does.
func BenchmarkRecommend(b *testing.B) {
	for _, size := range []int{150, 1500} {
		for _, start := range []string{"warm", "cold"} {
			b.Run(fmt.Sprint(size, "/", start), func(b *testing.B) {
				r := apptest.New(b)
				fill(b, r, size)
				scenarios := seed.Scenarios()
				var times []time.Duration
				for b.Loop() {
					if start == "cold" {
						r.Restart()
					}
					req := app.Request{Count: 3, When: app.When{Scenario: scenarios[len(times)%len(scenarios)].Name}}
					began := time.Now()
					if report, err := r.Closet.Recommend(b.Context(), req); err != nil || len(report.Outfits) != 3 {
						b.Fatalf("%d outfits: %v", len(report.Outfits), err)
					}
					times = append(times, time.Since(began))
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			})
		}
	}
}

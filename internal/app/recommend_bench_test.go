package app_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
)

// logYears logs an outfit for each day of the years before the rig's today, with
// a weekly wash and an opinion. All but the last wear go straight to the store.
func logYears(b *testing.B, r *apptest.Rig, size, years int) {
	sample := seed.Garments()
	ctx, today := b.Context(), r.App.Today()
	s, err := store.Open(ctx, filepath.Join(r.App.Settings().Data, "closets", r.Closet.Name()), r.Now)
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	err = s.Atomically(ctx, func(s *store.Store) (err error) {
		for ago := 365 * years; ago > 1 && err == nil; ago-- {
			date, ids := today.AddDays(-ago), outfitOfDay(sample, ago, size)
			if _, err = s.AddWear(ctx, date, ids); ago%7 == 6 {
				verdict := []wardrobe.Verdict{wardrobe.Liked, wardrobe.TurnedDown}[ago%2]
				err = errors.Join(err, s.AddWash(ctx, "", date), s.AddOpinion(ctx, wardrobe.Opinion{Date: date, Verdict: verdict, GarmentIDs: ids}))
			}
		}
		return err
	})
	if _, _, last := r.Closet.Wear(ctx, app.OutfitChoice{GarmentIDs: outfitOfDay(sample, 1, size)}, "yesterday"); err != nil || last != nil {
		b.Fatal(err, last)
	}
}

// outfitOfDay picks a top, a layer, a bottom, a coat and shoes from a closet that Fill made.
func outfitOfDay(sample []wardrobe.Garment, day, size int) []string {
	var ids []string
	for n, category := range []wardrobe.Category{wardrobe.Top, wardrobe.Mid, wardrobe.Bottom, wardrobe.Outer, wardrobe.Shoes} {
		random := rand.New(rand.NewPCG(uint64(day), uint64(n)))
		i := random.IntN(size)
		for sample[i%len(sample)].Category != category {
			i = random.IntN(size)
		}
		ids = append(ids, fmt.Sprint("g", i+1))
	}
	return ids
}

// BenchmarkRecommend times three outfits from the built-in stylist, stored
// durably, over the scenarios in turn. A cold one also opens and reads the
// closet, as the command does; a warm one is what a server does. Each is timed
// with no wear log, and with ten years of one.
func BenchmarkRecommend(b *testing.B) {
	for _, size := range []int{150, 1500} {
		for _, start := range []string{"warm", "cold"} {
			for _, years := range []int{0, 10} {
				b.Run(fmt.Sprint(size, "/", start, "/", years, "y"), func(b *testing.B) {
					r := apptest.New(b)
					if r.Fill(size); years > 0 {
						logYears(b, r, size, years)
					}
					timeRecommend(b, r, start == "cold")
				})
			}
		}
	}
}

func timeRecommend(b *testing.B, r *apptest.Rig, cold bool) {
	scenarios := seed.Scenarios()
	var times []time.Duration
	for b.Loop() {
		if cold {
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
}

package stylist

import (
	"math"
	"slices"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

func censusDays() (days []wardrobe.Brief) {
	for _, f := range []wardrobe.Forecast{dry(24, 31), dry(18, 25), dry(13, 18), dry(1, 6), dry(-7, -1), rainy(12, 16)} {
		for _, occasion := range []string{"casual", "work", "date", "formal", "sport"} {
			days = append(days, briefFor(nil, f, occasion))
		}
	}
	return days
}

func TestTheGuardsWarnOfNoOutfitThatACensusCounts(t *testing.T) {
	for name, closet := range map[string]func(testing.TB) []wardrobe.Garment{
		"sample": func(testing.TB) []wardrobe.Garment { return sampleCloset() }, "real": realCloset,
	} {
		t.Run(name, func(t *testing.T) {
			c, seen := NewCensus(closet(t), nil, censusDays(), 0), 0
			for day := range c.days {
				table := c.table(day)
				table.walk(table.scope(nil), func(o *outfits) step {
					if seen++; seen%23 != 0 {
						return nextOutfit
					}
					for coat := range o.outers.all {
						look := table.accessorize([]*option{o.base.option, o.bottom.option, o.mid.option, table.entries[outer][coat].option, o.shoes.option}, nil)
						result := table.day.Check(wardrobe.Proposal{GarmentIDs: look.IDs()}, guards.Round{SkipRationale: true})
						if result.Drop != nil || len(result.Warnings) > 0 {
							t.Fatalf("%s, %v: %v %+v", c.days[day].Occasion.Name, look.IDs(), result.Drop, result.Warnings)
						}
					}
					return nextOutfit
				})
			}
			if seen < 5000 {
				t.Errorf("only %d outfits", seen)
			}
		})
	}
}

func TestOutfitsAreCountedByClothesAndShoes(t *testing.T) {
	closet := closetOf(t, "white t-shirt", "gray t-shirt", "navy t-shirt", "blue jeans", "beige chinos", "white sneakers", "brown loafers",
		"gray cardigan", "black cotton sweater", "navy peacoat")
	c := NewCensus(closet, nil, censusDays(), 0)
	// The sweater is the top of its outfits, whichever T-shirt is under it.
	for id, want := range map[string]int{"g1": 2 * 2, "g4": 4 * 2, "g6": 4 * 2, "g9": 2 * 2} {
		if got := c.Tally(id); got.Outfits != want || c.Estimated {
			t.Errorf("%s makes %d outfits, want %d", id, got.Outfits, want)
		}
	}
	if got := c.Tally("g1").Partners; got["g4"] != 2 || got["g6"] != 2 || got["g8"] != 4 || got["g2"] != 0 {
		t.Errorf("the white T-shirt's partners: %v", got)
	}
}

func TestAnExtraIsWornOnlyWhenItIsNamed(t *testing.T) {
	closet := closetOf(t, "white t-shirt", "blue jeans", "black jeans", "beige chinos")
	c := NewCensus(closet[:2], closet[2:], []wardrobe.Brief{briefFor(nil, dry(18, 25), "casual")}, 0)
	if got := []int{c.Clothes(0), c.Clothes(0, "g3"), c.Clothes(0, "g3", "g4"), c.Tally("g4").Outfits}; !slices.Equal(got, []int{1, 2, 3, 1}) {
		t.Errorf("%v", got)
	}
}

func TestASampleCountsNearlyAsTheWholeWould(t *testing.T) {
	// Copies of a closet make that many times the tops, and that many times the bottoms for each.
	const copies = 8
	one := slices.DeleteFunc(sampleCloset(), func(g wardrobe.Garment) bool { return g.Set != "" })
	many := numbered(slices.Repeat(one, copies))
	whole, sampled := NewCensus(one, nil, censusDays(), 0), NewCensus(many, nil, censusDays(), 0)
	if whole.Estimated || !sampled.Estimated {
		t.Fatalf("estimated: %v and %v", whole.Estimated, sampled.Estimated)
	}
	for day := range whole.days {
		if exact := float64(whole.Clothes(day)); exact >= 30 {
			if ratio := float64(sampled.Clothes(day)) / (exact * copies * copies); math.Abs(ratio-1) > 0.25 {
				t.Errorf("day %d has %.2f of the clothes expected", day, ratio)
			}
		}
	}
	seen := map[string]bool{}
	for sample := range Samples(many) {
		for _, g := range NewCensus(many, nil, nil, sample).Garments() {
			seen[g.ID] = true
		}
	}
	if len(seen) != len(many) {
		t.Errorf("the samples hold %d of %d garments", len(seen), len(many))
	}
}

// Package taste learns what a person likes from what they wear and how they rate outfits.
package taste

import (
	"maps"
	"math"
	"slices"

	"wardrobe/internal/wardrobe"
)

const (
	warmthStepC     = 1.5
	maxWarmthShiftC = 6
	maxRatings      = 300
	maxOutfitsKept  = 20
)

// Learn works out a person's taste. Opinions come oldest first.
func Learn(garments []wardrobe.Garment, wears []wardrobe.Wear, opinions []wardrobe.Opinion) wardrobe.Taste {
	var taste wardrobe.Taste
	l := newLearner(garments)
	for _, o := range opinions {
		switch o.Verdict {
		case wardrobe.FeltCold:
			taste.ColderByC = min(taste.ColderByC+warmthStepC, maxWarmthShiftC)
		case wardrobe.FeltWarm:
			taste.ColderByC = max(taste.ColderByC-warmthStepC, -maxWarmthShiftC)
		case wardrobe.Liked:
			l.rate(o.GarmentIDs, 1)
			taste.TurnedDown = slices.DeleteFunc(taste.TurnedDown, func(ids []string) bool { return wardrobe.SameGarments(ids, o.GarmentIDs) })
		case wardrobe.Skipped:
			l.rate(o.GarmentIDs, -0.4)
		case wardrobe.TurnedDown:
			l.rate(o.GarmentIDs, -1)
			taste.TurnedDown = append(taste.TurnedDown, o.GarmentIDs)
		}
	}
	l.ratings = l.ratings[max(0, len(l.ratings)-maxRatings):]
	for _, wear := range wears {
		l.rate(wear.GarmentIDs, 0)
	}
	taste.TurnedDown = newestFirst(taste.TurnedDown)
	l.fit()
	taste.Colors, taste.Types, taste.Garments = l.leanings(byColor), l.leanings(byType), l.leanings(byGarment)
	for color, lift := range l.colorsWorn(wears) {
		taste.Colors[color] = hundredths(taste.Colors[color] + lift)
	}
	maps.DeleteFunc(taste.Colors, func(_ string, leaning float64) bool { return leaning == 0 })
	return taste
}

func newestFirst(outfits [][]string) [][]string {
	slices.Reverse(outfits)
	return outfits[:min(len(outfits), maxOutfitsKept)]
}

// aspect is a way to describe a garment. Its value is the ridge penalty: how many
// neutral outfits one is taken to have been in already. Color needs the least evidence.
type aspect float64

const (
	byColor   aspect = 2
	byGarment aspect = 8
	byType    aspect = 12
)

type feature struct {
	aspect aspect
	name   string
}

// rating is 1 for an outfit liked and -1 for one turned down. One that was worn
// is 0, which counts against blaming its garments for other outfits.
type rating struct {
	features []feature
	value    float64
}

// learner shares out the ratings of whole outfits among their colors, types and
// garments, by ridge regression.
type learner struct {
	garments []wardrobe.Garment
	byID     map[string]*wardrobe.Garment
	ratings  []rating
	weights  map[feature]float64
}

func newLearner(garments []wardrobe.Garment) *learner {
	return &learner{garments: garments, byID: wardrobe.ByID(garments), weights: map[feature]float64{}}
}

func (l *learner) rate(ids []string, value float64) {
	r := rating{value: value}
	add := func(f feature) {
		if f.name != "" && !slices.Contains(r.features, f) {
			r.features = append(r.features, f)
		}
	}
	for _, id := range ids {
		if g := l.byID[id]; g != nil {
			add(feature{byColor, mainColor(g)})
			add(feature{byType, g.Type})
			add(feature{byGarment, g.ID})
		}
	}
	l.ratings = append(l.ratings, r)
}

func mainColor(g *wardrobe.Garment) string {
	if len(g.Colors) == 0 {
		return ""
	}
	return g.Colors[0]
}

// fit runs coordinate descent, in a fixed order so that the result repeats.
func (l *learner) fit() {
	const sweeps = 20
	var features []feature
	outfits, residuals := map[feature][]int{}, make([]float64, len(l.ratings))
	for i, r := range l.ratings {
		residuals[i] = r.value
		for _, f := range r.features {
			if outfits[f] == nil {
				features = append(features, f)
			}
			outfits[f] = append(outfits[f], i)
		}
	}
	for range sweeps {
		for _, f := range features {
			in, slope := outfits[f], -float64(f.aspect)*l.weights[f]
			for _, i := range in {
				slope += residuals[i]
			}
			step := slope / (float64(len(in)) + float64(f.aspect))
			l.weights[f] += step
			for _, i := range in {
				residuals[i] -= step
			}
		}
	}
}

// leanings returns the weights of one aspect, without those too small to matter.
func (l *learner) leanings(of aspect) map[string]float64 {
	leanings := map[string]float64{}
	for f, weight := range l.weights {
		if f.aspect == of && math.Abs(weight) >= 0.03 {
			leanings[f.name] = hundredths(weight)
		}
	}
	return leanings
}

// colorsWorn leans toward colors that are worn more than their share of the
// closet, category by category. A color that goes unworn is not marked down, so that rotation can still suggest it.
func (l *learner) colorsWorn(wears []wardrobe.Wear) map[string]float64 {
	const prior = 3
	worn, wornOf, owned := map[string]float64{}, map[wardrobe.Category]float64{}, map[wardrobe.Category]float64{}
	for _, wear := range wears {
		for _, id := range wear.GarmentIDs {
			if g := l.byID[id]; g != nil && g.Category != wardrobe.Outer && g.Category != wardrobe.Shoes && g.Category != wardrobe.Accessory {
				worn[mainColor(g)]++
				wornOf[g.Category]++
			}
		}
	}
	for i := range l.garments {
		owned[l.garments[i].Category]++
	}
	expected := map[string]float64{}
	for i := range l.garments {
		g := &l.garments[i]
		expected[mainColor(g)] += wornOf[g.Category] / owned[g.Category]
	}
	lifts := map[string]float64{}
	for color, n := range worn {
		if ratio := (n + prior) / (expected[color] + prior); color != "" && ratio > 1.2 {
			lifts[color] = min(0.3*math.Log(ratio), 0.25)
		}
	}
	return lifts
}

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }

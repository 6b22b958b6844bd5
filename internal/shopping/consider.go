package shopping

import (
	"cmp"
	"math"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

const (
	// A kind of day is short of clothes if it comes on so many days a year, and has fewer dresses and pairs of a top and a bottom than this.
	oftenFromDays, enoughClothes = 7, 3
	// A garment with fewer wears a year, or fewer outfits, is not called a good buy.
	enoughWears, enoughOutfits = 4, 4
	mostGaps                   = 3
)

// Consider returns what a garment would add to the closet. Of a suit it takes all the pieces, the jacket first.
func (c *Closet) Consider(pieces []wardrobe.Garment) wardrobe.Consideration {
	t := c.try(pieces[0], pieces[1:])
	result := wardrobe.Consideration{Pairings: t.pairings(c.daysByWeather()), ClimateKnown: c.climateKnown()}
	if len(pieces) > 1 {
		result.Pieces = pieces
	}
	var duplicate bool
	result.Similar, duplicate = similar(pieces[0], describe(c.others(pieces)))
	gaps := closedBy(pieces, c.gaps(YearDays))
	if !t.rare {
		often := c.frequencies(t.settings)
		result.WearsPerYear = t.wearsPerYear(often)
		if result.ClimateKnown {
			gaps = append(gaps, t.shortagesEased(often, wardrobe.IDsOf(pieces))...)
		}
	} else if t.Outfits > 0 {
		result.WearsPerYear = 1
	}
	for _, gap := range gaps[:min(len(gaps), mostGaps)] {
		result.Gaps = append(result.Gaps, remark(gap))
	}
	if price := wardrobe.PriceOf(pieces); price != nil && result.WearsPerYear > 0 {
		result.CostPerWear = new(math.Round(100**price/float64(wardrobe.CostPerWearYears*result.WearsPerYear)) / 100)
	}
	result.Verdict = verdictOn(&result, duplicate, t.suited)
	return result
}

func verdictOn(c *wardrobe.Consideration, duplicate, suited bool) wardrobe.BuyVerdict {
	switch {
	case duplicate:
		return wardrobe.OwnedAlready
	case !suited:
		return wardrobe.NeverSuggested
	case len(c.Gaps) > 0:
		return wardrobe.FillsAGap
	case c.Outfits == 0:
		return wardrobe.GoesWithNothing
	case c.WearsPerYear < enoughWears:
		return wardrobe.SeldomWorn
	case c.Outfits < enoughOutfits && c.Garment.Category != wardrobe.Dress && len(c.Pieces) == 0:
		return wardrobe.GoesWithLittle
	}
	return wardrobe.GoesWell
}

// wearsPerYear estimates a garment's wears, assuming that it shares the days it suits evenly with its alternatives.
// A patterned or festive one takes every other turn, unless it is a top or a dress.
func (t *trial) wearsPerYear(often []frequency) int {
	// However few the rivals, clothes that are washed after a wear or two are not worn more often than this.
	const mostWearsPerWashedWear = 52
	g := &t.pieces[0]
	var wears float64
	for _, day := range t.Days {
		wears += often[day].daysAYear * t.Share(g.ID, day)
	}
	if g.Category != wardrobe.Top && g.Category != wardrobe.Dress && lexicon.FactsOf(g).Has(lexicon.Patterned|lexicon.Festive) {
		wears /= 2
	}
	return int(math.Round(min(wears, mostWearsPerWashedWear*float64(g.WearsPerWash()))))
}

// shortagesEased names the kinds of day that are short of clothes, and that the new garments give more. The most frequent come first.
func (t *trial) shortagesEased(often []frequency, added []string) (eased []wardrobe.Message) {
	owned := slices.DeleteFunc(wardrobe.IDsOf(t.pieces), func(id string) bool { return slices.Contains(added, id) })
	days := slices.SortedStableFunc(slices.Values(t.Days), func(a, b int) int { return cmp.Compare(often[b].daysAYear, often[a].daysAYear) })
	var rainyDays float64
	for _, day := range days {
		if t.noRainCover && t.settings[day].weather == wardrobe.RainyWeather {
			rainyDays += often[day].daysAYear // they are short of one thing, whatever the occasion
			continue
		}
		if !often[day].lived || often[day].daysAYear < oftenFromDays {
			continue
		}
		if before := t.Clothes(day, owned...); before < enoughClothes && t.Clothes(day, wardrobe.IDsOf(t.pieces)...) > before {
			eased = append(eased, shortage(&t.settings[day], often[day], before))
		}
	}
	if rainyDays >= oftenFromDays {
		eased = slices.Insert(eased, 0, wardrobe.Msg("shopping.no_rain_cover", "a_year", roughly(rainyDays)))
	}
	return eased
}

func roughly(days float64) int {
	const roundTo = 5
	return roundTo * int(math.Round(days/roundTo))
}

func shortage(s *setting, often frequency, clothes int) wardrobe.Message {
	days := roughly(often.daysAYear)
	if clothes == 0 {
		return wardrobe.Msg("shopping.nothing_for", "days", s.days(), "a_year", days)
	}
	return wardrobe.Msg("shopping.little_for", "days", s.days(), "a_year", days, "count", clothes)
}

// closedBy returns the messages of those gaps that the garments would close.
func closedBy(garments []wardrobe.Garment, gaps []gap) (closed []wardrobe.Message) {
	for i := range gaps {
		if gaps[i].closedBy(garments) {
			closed = append(closed, wardrobe.Message{Code: gaps[i].Code, Args: gaps[i].Args})
		}
	}
	return closed
}

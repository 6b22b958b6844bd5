package guards

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// NeedsRainCover reports whether the day calls for a waterproof outer layer.
// Warm rain brings only advice.
func (c *Checker) NeedsRainCover() bool {
	return c.air.Wet && c.brief.Forecast.LowC < wardrobe.HotFromLowC
}

// NeedsWindCover reports whether the day calls for a windproof outer layer.
// Mild wind brings only advice.
func (c *Checker) NeedsWindCover() bool {
	return c.brief.Constraints.Windproof && c.brief.Forecast.LowC < wardrobe.MildFromLowC && !c.air.Sheltered
}

// UmbrellaWeather reports whether it will rain, and an umbrella can be held.
func (c *Checker) UmbrellaWeather() bool {
	// An umbrella is hard to use from the upper half of Beaufort 5, and in any brisk wind on open ground.
	const failsFromKPH = 35
	f := &c.brief.Forecast
	if c.code.Kind == wardrobe.Outdoors && c.brief.Constraints.Windproof {
		return false
	}
	return c.air.Wet && !c.air.Snow && !c.cycling && (f.WindKPH == nil || *f.WindKPH < failsFromKPH)
}

// findUmbrellaWillDo reports whether polished clothes are better under an umbrella than under an
// everyday rain jacket: the day needs no coat, or there is a smart one that suits it.
func (c *Checker) findUmbrellaWillDo() bool {
	if !c.code.Is(wardrobe.Polished) || !c.UmbrellaWeather() {
		return false
	}
	return c.brief.Forecast.HighC >= wardrobe.CoatWelcomeBelowHighC ||
		slices.ContainsFunc(c.pieces, func(p Piece) bool { return isSmartCoat(p.Garment) && c.SuitsWeather(&p) })
}

func isSmartCoat(g *wardrobe.Garment) bool {
	const smartFormality = 4
	return g.Category == wardrobe.Outer && (g.Formality >= smartFormality || g.TypeInfo().Name == "raincoat")
}

// isRainCover reports whether a garment is a waterproof outer layer on a day that needs one.
func (c *Checker) isRainCover(p *Piece) bool {
	return p.Category == wardrobe.Outer && p.Waterproof && c.NeedsRainCover()
}

// KeepsDry reports whether an outer layer, or nil for none, will do as the day's rain cover.
// A thin shell will not on a frozen day, nor will a ski jacket in a warm shower.
func (c *Checker) KeepsDry(p *Piece) bool {
	const mostExtraWarmth = 2
	return p != nil && p.Waterproof && (c.brief.Forecast.HighC >= wardrobe.FreezingC || p.Warmth >= wardrobe.ColdWarmth) &&
		p.Warmth <= c.brief.Constraints.WarmthMax+mostExtraWarmth
}

// waterproof warns of a wet day with no waterproof outer layer.
func (c *Checker) waterproof(t *trial) []objection {
	if !c.NeedsRainCover() {
		return nil
	}
	if outer := t.look.First(wardrobe.Outer); outer != nil && outer.Waterproof && !c.KeepsDry(outer) {
		var cause wardrobe.Cause
		if outer.Pinned {
			cause = wardrobe.CauseRequest
		} else if !c.offers(func(p *Piece) bool { return p.Category == wardrobe.Outer && c.KeepsDry(p) }) {
			cause = wardrobe.CauseCloset
		}
		return warn(cause, wardrobe.Msg("guard.wrong_warmth", "garment", outer, "too_warm", outer.Warmth > c.brief.Constraints.WarmthMax,
			"temperatures", c.Temperatures(), "assumed", outer.Assumes(wardrobe.FieldWarmth), "pinned", outer.Pinned, "by_rule", false), outer)
	}
	return c.cover(t, wardrobe.FieldWaterproof, wardrobe.Msg("guard.need_rain", "snow", c.air.Snow), func(p *Piece) bool { return p.Waterproof })
}

// windproof warns of a cool, windy day with no windproof outer layer.
func (c *Checker) windproof(t *trial) []objection {
	if !c.NeedsWindCover() {
		return nil
	}
	return c.cover(t, wardrobe.FieldWindproof, wardrobe.Msg("guard.need_wind"), func(p *Piece) bool { return p.Windproof })
}

// cover warns when the outer layer lacks a quality, which is named by its field.
func (c *Checker) cover(t *trial, quality wardrobe.Field, need wardrobe.Message, has want) []objection {
	gives := func(p *Piece) bool { return p.Category == wardrobe.Outer && has(p) }
	outer := t.look.First(wardrobe.Outer)
	lacking := func(cause wardrobe.Cause) []objection {
		return warn(cause, wardrobe.Msg("guard.cover_lacking", "need", need, "garment", outer, "quality", quality, "pinned", cause == wardrobe.CauseRequest), outer)
	}
	rain := quality == wardrobe.FieldWaterproof
	suits := func(p *Piece) bool { return gives(p) && c.Tolerates(p) && (!rain || c.KeepsDry(p)) }
	switch {
	case outer != nil && gives(outer):
		return nil
	case c.umbrellaWillDo && c.offers(suits) && !c.offers(func(p *Piece) bool { return suits(p) && !c.Fit(p).Forbidden }):
		return warn(wardrobe.CauseCloset, wardrobe.Msg("guard.cover_too_plain", "need", need, "occasion", OccasionMessage(c.brief.Occasion)))
	case c.offers(suits):
		if outer == nil {
			return warn("", wardrobe.Msg("guard.cover_missing", "need", need))
		}
		return lacking("")
	case c.offers(gives):
		return warn(wardrobe.CauseCloset, wardrobe.Msg("guard.cover_unsuitable", "need", need, "quality", quality, "temperatures", c.Temperatures()))
	}
	gap := c.findGap(gives)
	if gap.cause == wardrobe.CauseRequest && outer != nil && outer.Pinned {
		return lacking(gap.cause)
	}
	if coat := c.likeliest(quality); gap.nearest == nil && coat != nil {
		statement := wardrobe.Msg("guard.none_marked", "need", need, "quality", quality)
		question := warn(gap.cause, wardrobe.Msg("guard.cover_question", "statement", statement, "garment", coat), coat)
		question[0].question = quality
		return question
	}
	return gap.warn(wardrobe.Msg("guard.cover_unavailable", "need", need, "reason", gap.reason))
}

// likeliest returns the outer layer most worth asking about, among those that
// are only assumed to lack a quality, or nil.
func (c *Checker) likeliest(quality wardrobe.Field) *Piece {
	for _, sign := range [...]lexicon.Facts{lexicon.ShedsRain, lexicon.Synthetic, 0} {
		for _, p := range c.usable {
			if p.Category == wardrobe.Outer && p.Assumes(quality) && (sign == 0 || p.Facts().Has(sign)) {
				return p
			}
		}
	}
	return nil
}

package guards

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Grounding names the guard whose warning means that the rationale must not be shown.
const Grounding = "grounding"

// grounding warns of a rationale that claims what the garments or the forecast lack.
func (c *Checker) grounding(t *trial) []objection {
	const mostNamed = 3
	if t.SkipRationale {
		return nil
	}
	if strings.TrimSpace(t.Rationale) == "" {
		return warn("", wardrobe.Msg("guard.no_rationale"))
	}
	rationale := lexicon.NewRationale(t.Rationale, c.ownPhrases(t.look))
	untrue := rationale.UntrueOf(t.look.Items())
	for i := range untrue {
		untrue[i] = strconv.Quote(untrue[i])
	}
	if untrue = append(untrue, c.othersNamed(t)...); len(untrue) > 0 {
		return warn("", wardrobe.Msg("guard.untrue_of_outfit", "claims", untrue[:min(len(untrue), mostNamed)]))
	}
	if untrue = c.untrueWeather(rationale); len(untrue) > 0 {
		return warn("", wardrobe.Msg("guard.untrue_of_forecast", "claims", untrue[:min(len(untrue), mostNamed)]))
	}
	return nil
}

// othersNamed returns the ids in a rationale of garments that are not in its outfit.
func (c *Checker) othersNamed(t *trial) (ids []string) {
	for _, word := range lexicon.Words(strings.NewReplacer("'", " ", "’", " ").Replace(t.Rationale)) {
		if c.Piece(word) != nil && strings.ContainsFunc(word, unicode.IsDigit) && !slices.Contains(t.GarmentIDs, word) && !slices.Contains(ids, word) {
			ids = append(ids, word)
		}
	}
	return ids
}

// ownPhrases returns the person's own words, such as a "white wedding" or a "coat-check ticket tee".
func (c *Checker) ownPhrases(look Look) []string {
	occasion := c.brief.Occasion.Name
	phrases := []string{"“" + occasion + "”"}
	if strings.Contains(occasion, " ") {
		phrases = append(phrases, occasion)
	}
	for _, w := range look {
		phrases = append(phrases, "the "+words.Label(w.Garment))
	}
	return phrases
}

// untrueWeather quotes what a rationale says of the weather that the forecast does not have.
func (c *Checker) untrueWeather(rationale lexicon.Rationale) (untrue []string) {
	for _, claim := range rationale.Weather() {
		mayBeOnGround := claim.Falls == "snow" && c.brief.Forecast.LowC <= wardrobe.FreezingC
		if claim.Falls != "" && c.surelyDry() && !mayBeOnGround {
			untrue = append(untrue, strconv.Quote(claim.Falls))
		}
		if i := slices.IndexFunc(claim.Figures[:], func(figure string) bool { return !c.isPlausible(figure, claim.Scale) }); i >= 0 {
			untrue = append(untrue, strconv.Quote(claim.Figures[i]+"°"+strings.ToUpper(claim.Scale)))
		}
	}
	return slices.Compact(untrue)
}

// surelyDry holds if the forecast rules rain out, and the person has not spoken of any.
func (c *Checker) surelyDry() bool {
	f := &c.brief.Forecast
	switch {
	case c.brief.Constraints.Waterproof, f.Snow, f.RainPct == nil && f.RainMM == nil,
		f.RainPct != nil && *f.RainPct >= wardrobe.RainPossibleFromPct, f.RainMM != nil && *f.RainMM > 0:
		return false
	}
	return !lexicon.MentionsRain(c.brief.Note + " " + c.brief.Occasion.Name)
}

// isPlausible reports whether a thermometer, or the person, might give that figure
// today. With no scale, "c" or "f", either will do. What is no number passes.
func (c *Checker) isPlausible(figure, scale string) bool {
	const slackC = 2
	n, err := strconv.ParseFloat(figure, 64)
	if err != nil || strings.ContainsFunc(c.brief.Note+c.brief.Occasion.Name, unicode.IsDigit) {
		return true
	}
	f := &c.brief.Forecast
	feelsLow, feelsHigh := f.Feels()
	within := func(units wardrobe.Units) bool {
		degrees := int(math.Round(n))
		return degrees >= units.Degrees(min(f.LowC, feelsLow)-slackC) && degrees <= units.Degrees(max(f.HighC, feelsHigh)+slackC)
	}
	return scale != "f" && within(wardrobe.Metric) || scale != "c" && within(wardrobe.US)
}

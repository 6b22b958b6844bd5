package guards

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"wardrobe/internal/wardrobe"
)

// hedges are words that may make a sentence about other weather than today's
// outdoors. One of them is enough for the sentence to pass.
const hedges = "no not never none nothing without if unless case should would could may might chance risk unlikely even but though although yet " +
	"than too save leave usually made built designed meant rated dry clear sunny break safe skip tomorrow yesterday last tonight overnight " +
	"indoor indoors inside room office restaurant heated heating conditioned conditioning wash " +
	"swing swings spread difference change changes drop drops rise jump variation warmer cooler colder below above"

// The patterns catch only the plainest ways to state today's weather: "for the
// rain" at the end of a phrase, "at 12 °C", "today's 8 to 14 degrees".
var (
	rainClaim = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:(?:for|against|from|in|out|off|keeps?) the|today's) (rain|snow|showers|drizzle)(?:$|[,.;!]| (?:and|today|outside|off|out)\b)`)
	})
	tempClaim = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:at|for|today's|high of|low of|it is|it's) (?:(-?[\d.]+) ?(?:to|-|–) ?)?(-?[\d.]+) ?(?:°|degrees) ?([cf]\b)?`)
	})
)

// untrueWeather quotes what a readable rationale says of the weather that
// the forecast does not have. It errs toward silence, as claimsIn does.
func (c *Checker) untrueWeather(rationale string) []string {
	var untrue []string
	plain := strings.ReplaceAll(strings.ReplaceAll(rationale, "−", "-"), "! ", ". ")
	for sentence := range strings.SplitSeq(plain, ". ") {
		if claims := c.untrueIn(sentence); len(claims) > 0 && !hedged(sentence) {
			untrue = append(untrue, claims...)
		}
	}
	return slices.Compact(untrue)
}

// untrueIn looks for a telling word before it tries a pattern, which is far slower.
func (c *Checker) untrueIn(sentence string) (untrue []string) {
	if holdsAny(sentence, "rain", "snow", "showers", "drizzle") && c.surelyDry() {
		if m := rainClaim().FindStringSubmatch(sentence); m != nil && !c.mayBeOnGround(m[1]) {
			untrue = append(untrue, strconv.Quote(m[1]))
		}
	}
	if !holdsAny(sentence, "°", "degrees") {
		return untrue
	}
	for _, m := range tempClaim().FindAllStringSubmatch(sentence, -1) {
		if low, high, scale := m[1], m[2], m[3]; !c.isPlausible(high, scale) {
			untrue = append(untrue, strconv.Quote(high+"°"+strings.ToUpper(scale)))
		} else if !c.isPlausible(low, scale) {
			untrue = append(untrue, strconv.Quote(low+"°"+strings.ToUpper(scale)))
		}
	}
	return untrue
}

func hedged(sentence string) bool {
	// "Keeps you dry" does not say that the day is.
	sentence = strings.NewReplacer("you dry", "you", "feet dry", "feet").Replace(sentence)
	return slices.ContainsFunc(wordsOf(sentence), func(word string) bool { return oneOf(word, hedges) })
}

func holdsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// surelyDry holds if the forecast rules rain out, and the person has not spoken of any.
func (c *Checker) surelyDry() bool {
	f := &c.brief.Forecast
	switch {
	case c.brief.Constraints.Waterproof, f.Snow, f.RainPct == nil && f.RainMM == nil,
		f.RainPct != nil && *f.RainPct >= wardrobe.RainPossibleFromPct, f.RainMM != nil && *f.RainMM > 0:
		return false
	}
	said := strings.ToLower(c.brief.Note + " " + c.brief.Occasion.Name)
	return !holdsAny(said, "rain", "snow", "shower", "drizzl", "storm", "wet")
}

// mayBeOnGround reports whether what fell on an earlier day could still be on the ground.
func (c *Checker) mayBeOnGround(fallen string) bool {
	return fallen == "snow" && c.brief.Forecast.LowC <= wardrobe.FreezingC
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

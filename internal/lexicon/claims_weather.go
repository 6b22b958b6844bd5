package lexicon

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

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

// A WeatherClaim says that something falls today, or that it is some temperature.
type WeatherClaim struct {
	// Falls is "rain", "snow", "showers" or "drizzle". It is empty for a temperature.
	Falls string
	// Figures are a temperature's high and low as written, and Scale is "c", "f" or empty.
	Figures [2]string
	Scale   string
}

// Weather returns what the rationale plainly says of today's weather.
func (r Rationale) Weather() (claims []WeatherClaim) {
	for sentence := range strings.SplitSeq(strings.NewReplacer("−", "-", "! ", ". ").Replace(r.text), ". ") {
		// "Keeps you dry" does not say that the day is.
		if !MentionsRain(sentence) && !containsAny(sentence, "°", "degrees") ||
			anyListed(Words(strings.NewReplacer("you dry", "you", "feet dry", "feet").Replace(sentence)), "hedges") {
			continue
		}
		if m := rainClaim().FindStringSubmatch(sentence); m != nil {
			claims = append(claims, WeatherClaim{Falls: m[1]})
		}
		for _, m := range tempClaim().FindAllStringSubmatch(sentence, -1) {
			claims = append(claims, WeatherClaim{Figures: [2]string{m[2], m[1]}, Scale: m[3]})
		}
	}
	return claims
}

// MentionsRain reports whether text may speak of rain or snow.
func MentionsRain(text string) bool {
	return containsAny(strings.ToLower(text), "rain", "snow", "shower", "drizzl", "storm", "wet")
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

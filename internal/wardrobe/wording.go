package wardrobe

import (
	"fmt"
	"strings"
)

// Summary gives the day's figures in a line: "8 to 12 °C, 90% chance of rain, wind up to 40 km/h".
func (f *Forecast) Summary(u Units) string {
	temps := u.TempRange(f.LowC, f.HighC)
	if feels := u.TempRange(f.Feels()); feels != temps {
		temps += " (feels like " + feels + ")"
	}
	wind := "wind unknown"
	if f.WindKPH != nil {
		wind = "wind up to " + u.Speed(*f.WindKPH)
	}
	return temps + ", " + f.rainSummary(u) + ", " + wind
}

// rainSummary says what is known of the day's rain or snow.
func (f *Forecast) rainSummary(u Units) string {
	what := "rain"
	if f.Snow {
		what = "snow"
	}
	falls := f.RainMM != nil && *f.RainMM > 0
	switch {
	case f.RainPct != nil && falls:
		return fmt.Sprintf("%.0f%% chance of %s (%s)", *f.RainPct, what, u.Depth(*f.RainMM))
	case f.RainPct != nil:
		return fmt.Sprintf("%.0f%% chance of %s", *f.RainPct, what)
	case falls:
		return fmt.Sprintf("%s (%s)", what, u.Depth(*f.RainMM))
	case f.RainMM != nil:
		return "dry"
	}
	return "rain unknown"
}

// Summary says what the day calls for: "clothes for cold to mild weather and a waterproof layer".
func (c *Constraints) Summary() string {
	warmth := WarmthWord(c.WarmthMax)
	if c.WarmthMax != c.WarmthMin {
		warmth += " to " + WarmthWord(c.WarmthMin)
	}
	needs := []string{"clothes for " + warmth + " weather"}
	if c.Waterproof {
		needs = append(needs, "a waterproof layer")
	}
	if c.Windproof {
		needs = append(needs, "something that stops the wind")
	}
	return JoinWords(needs, "and")
}

// Summary gives the totals in a line: "2 model calls, 1.4 s, 2408 tokens in and 320 out, $0.0004".
func (u Usage) Summary() string {
	if u.Calls == 0 {
		return "no model calls"
	}
	return CountOf(u.Calls, "model call") + ", " + u.Figures()
}

// Figures is Summary without the number of calls.
func (u Usage) Figures() string {
	tokens := "tokens not reported"
	if u.PromptTokens != nil && u.CompletionTokens != nil {
		tokens = fmt.Sprintf("%d tokens in and %d out", *u.PromptTokens, *u.CompletionTokens)
	}
	cost := "cost unknown"
	if u.CostUSD != nil {
		cost = Dollars(*u.CostUSD)
	}
	return Elapsed(float64(u.DurationMS)) + ", " + tokens + ", " + cost
}

// Explanation says why the stage fell back or halted, or nothing if it did neither.
func (s StageResult) Explanation() string {
	cause := strings.TrimSuffix(s.Note, ".") + "."
	switch {
	case s.Status == RunHalted:
		return "Halted at the " + s.Name + " stage: " + cause
	case s.Status != RunFallback:
		return ""
	case s.Name == StageConstraints:
		return "The rules read the weather instead of the model: " + cause
	}
	return "The built-in stylist stood in: " + cause
}

// CountOf writes "1 outfit" or "3 outfits", for nouns whose plural adds an s.
func CountOf(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Dollars writes a cost with enough digits that a small one does not read as free.
func Dollars(usd float64) string {
	switch {
	case usd == 0 || usd >= 0.1:
		return fmt.Sprintf("$%.2f", usd)
	case usd >= 0.001:
		return fmt.Sprintf("$%.4f", usd)
	}
	return fmt.Sprintf("$%.6f", usd)
}

// Elapsed writes milliseconds as "812 ms" or "1.4 s".
func Elapsed(ms float64) string {
	if ms < 1000 {
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f s", ms/1000)
}

// JoinWords lists words as a sentence does: "a, b and c" for the conjunction "and".
func JoinWords[S ~[]T, T ~string](words S, conjunction string) string {
	var b strings.Builder
	for i, word := range words {
		switch {
		case i == 0:
		case i == len(words)-1:
			b.WriteString(" " + conjunction + " ")
		default:
			b.WriteString(", ")
		}
		b.WriteString(string(word))
	}
	return b.String()
}

package words

import (
	"fmt"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// Temp writes a temperature: "7 °C".
func (w Writer) Temp(celsius float64) string {
	return fmt.Sprint(w.Units.Degrees(celsius), " ", w.degreeSign())
}

func (w Writer) degreeSign() string {
	if w.Units == wardrobe.US {
		return "°F"
	}
	return "°C"
}

// TempRange writes "7 to 12 °C", or one temperature if both round alike.
func (w Writer) TempRange(lowC, highC float64) string {
	if w.Units.Degrees(lowC) == w.Units.Degrees(highC) {
		return w.Temp(highC)
	}
	return Text("common.range", "low", w.Units.Degrees(lowC), "high", w.Temp(highC))
}

// Speed writes a wind speed: "25 km/h".
func (w Writer) Speed(kph float64) string {
	if w.Units == wardrobe.US {
		return fmt.Sprintf("%.0f mph", kph/wardrobe.KPHPerMPH)
	}
	return fmt.Sprintf("%.0f km/h", kph)
}

// Depth writes an amount of rain: "2.9 mm".
func (w Writer) Depth(mm float64) string {
	if w.Units == wardrobe.US {
		return fmt.Sprintf("%.2f in", mm/wardrobe.MMPerInch)
	}
	return fmt.Sprintf("%.1f mm", mm)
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

// Warmth names the weather that a warmth from 1 to 5 suits: "hot" to "freezing".
func Warmth(warmth int) string { return Text(fmt.Sprint("common.warmth_", min(max(warmth, 1), 5))) }

// Forecast gives the day's figures in a line: "8 to 12 °C, 90% chance of rain, wind up to 40 km/h".
func (w Writer) Forecast(f *wardrobe.Forecast) string {
	temps, feels := w.TempRange(f.LowC, f.HighC), w.TempRange(f.Feels())
	rain := wardrobe.Msg("common.rain_unknown")
	falls := f.RainMM != nil && *f.RainMM > 0
	switch {
	case f.RainPct != nil:
		rain = wardrobe.Msg("common.rain_chance", "pct", f.RainPct, "snow", f.Snow, "falls", falls, "rain_mm", f.RainMM)
	case f.RainMM != nil:
		rain = wardrobe.Msg("common.rain_amount", "snow", f.Snow, "falls", falls, "rain_mm", f.RainMM)
	}
	return w.Text("common.forecast", "temps", temps, "feels", feels, "rain", rain, "wind_kph", f.WindKPH)
}

// Constraints says what the day calls for: "clothes for cold to mild weather and a waterproof layer".
func Constraints(c *wardrobe.Constraints) string {
	needs := []string{Text("common.needs_warmth", "from", Warmth(c.WarmthMax), "to", Warmth(c.WarmthMin))}
	if c.Waterproof {
		needs = append(needs, Text("common.needs_waterproof"))
	}
	if c.Windproof {
		needs = append(needs, Text("common.needs_windproof"))
	}
	return List(needs)
}

// Usage gives the totals in a line: "2 model calls, 1.4 s, 2408 tokens in and 320 out, $0.0004".
func Usage(u wardrobe.Usage) string {
	if u.Calls == 0 {
		return Text("common.no_calls")
	}
	return Text("common.usage", "count", u.Calls, "figures", UsageFigures(u))
}

// UsageFigures is Usage without the number of calls.
func UsageFigures(u wardrobe.Usage) string {
	in, out := Tokens(u)
	return Text("common.usage_figures", "ms", u.DurationMS, "counted", u.Known.Counted > 0 || u.PromptTokens != nil && u.CompletionTokens != nil,
		"tokens_in", in, "tokens_out", out, "priced", u.CostUSD != nil || u.Known.Priced > 0, "cost", Cost(u), "missing", Unpriced(u))
}

// Tokens writes the tokens that were sent and received: "2408", "at least 1204" or "unknown".
func Tokens(u wardrobe.Usage) (in, out string) {
	return total(u.PromptTokens, u.Known.PromptTokens, u.Known.Counted, strconv.Itoa),
		total(u.CompletionTokens, u.Known.CompletionTokens, u.Known.Counted, strconv.Itoa)
}

// Cost writes what the calls cost: "$0.0004", "at least $0.0002" or "unknown".
func Cost(u wardrobe.Usage) string { return total(u.CostUSD, u.Known.CostUSD, u.Known.Priced, Dollars) }

// Unpriced says how many calls a partly known Cost leaves out. It is empty for any other.
func Unpriced(u wardrobe.Usage) string {
	if u.CostUSD != nil || u.Known.Priced == 0 {
		return ""
	}
	return Text("common.unpriced", "count", u.Calls-u.Known.Priced)
}

func total[T any](whole *T, part T, callsInPart int, write func(T) string) string {
	switch {
	case whole != nil:
		return write(*whole)
	case callsInPart > 0:
		return Text("common.at_least", "figure", write(part))
	}
	return Text("common.unknown_total")
}

// Stage says why a stage fell back or halted, or nothing if it did neither.
func Stage(s wardrobe.StageResult) string {
	switch {
	case s.Status == wardrobe.RunHalted:
		return Text("common.stage_halted", "stage", s.Name, "note", s.Note)
	case s.Status != wardrobe.RunFallback:
		return ""
	case s.Name == wardrobe.StageConstraints:
		return Text("common.stage_rules_stood_in", "note", s.Note)
	}
	return Text("common.stage_stylist_stood_in", "note", s.Note)
}

package weather

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
)

//go:embed prompt.txt
var systemPrompt string

const (
	maxReasonLength = 400
	maxReplyTokens  = 700
)

// modelReply is the schema weather_constraints.
type modelReply struct {
	WarmthMin  int    `json:"warmth_min" validate:"min=1,max=5" jsonschema:"minimum=1,maximum=5"`
	WarmthMax  int    `json:"warmth_max" validate:"min=1,max=5" jsonschema:"minimum=1,maximum=5"`
	Waterproof bool   `json:"waterproof"`
	Windproof  bool   `json:"windproof"`
	Reason     string `json:"reason"`
}

// Validate is called by llm.Ask, so that such a reply is recorded as invalid.
func (r modelReply) Validate() error {
	if r.WarmthMin > r.WarmthMax {
		return fmt.Errorf("warmth_min (%d) is above warmth_max (%d)", r.WarmthMin, r.WarmthMax)
	}
	return nil
}

// Refine returns the rules' constraints, adjusted by one call to the model if
// there is one and the day is ambiguous. What the model may not change is put
// back, with a finding. With an error, which is llm.Ask's, it still returns the
// rules' whole answer.
func Refine(ctx context.Context, m *llm.Model, f wardrobe.Forecast, u wardrobe.Units) (wardrobe.Constraints, []wardrobe.Finding, error) {
	rules := Rules(f, u)
	if m == nil || !rules.Ambiguous {
		return rules, nil, nil
	}
	open := guards.OpenFlags{Waterproof: rainVerdict(&f).ambiguous(), Windproof: windVerdict(&f).ambiguous()}
	reply, err := llm.Ask[modelReply](ctx, m, llm.Request{
		Agent:     wardrobe.AgentWeather,
		Schema:    "weather_constraints",
		System:    systemPrompt,
		User:      describeDay(&f, u) + describeRules(rules, open),
		MaxTokens: maxReplyTokens,
	})
	if err != nil {
		return rules, nil, err
	}
	asked := rules
	asked.WarmthMin, asked.WarmthMax = reply.WarmthMin, reply.WarmthMax
	asked.Waterproof, asked.Windproof = reply.Waterproof, reply.Windproof
	c, findings := guards.WeatherOverride(rules, asked, open)
	c.Changed = c != rules
	c.Source = wardrobe.SourceModel
	c.Reason = plainText(reply.Reason, maxReasonLength)
	// An overruled model's reason argues for an answer that does not stand.
	if len(findings) > 0 || c.Reason == "" {
		c.Reason = reason(&f, c, u)
	}
	return c, findings, nil
}

// describeDay gives figures only: the model is not told where the person is.
func describeDay(f *wardrobe.Forecast, u wardrobe.Units) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Temperature: %s\n", u.TempRange(f.LowC, f.HighC))
	if f.FeelsLowC != nil && f.FeelsHighC != nil {
		fmt.Fprintf(&b, "Feels like: %s\n", u.TempRange(f.Feels()))
	}
	if u == wardrobe.US {
		fmt.Fprintf(&b, "For the warmth scale only, it feels like %s\n", wardrobe.Metric.TempRange(f.Feels()))
	}
	fmt.Fprintf(&b, "Chance of rain: %s\nAmount of rain: %s\nWind: %s\n",
		orUnknown(f.RainPct, percent), orUnknown(f.RainMM, u.Depth), orUnknown(f.WindKPH, u.Speed))
	if f.Snow {
		b.WriteString("What falls is snow.\n")
	}
	if len(f.Hourly) > 0 {
		b.WriteString("\nBy the hour:\n")
	}
	for i := range f.Hourly {
		b.WriteString(describeReading(&f.Hourly[i], u))
	}
	return b.String()
}

func describeReading(r *wardrobe.Reading, u wardrobe.Units) string {
	line := r.Time.Format("15:04 ") + orUnknown(r.TempC, u.Temp)
	add := func(label string, n *float64, write func(float64) string) {
		if n != nil {
			line += ", " + label + " " + write(*n)
		}
	}
	add("feels", r.FeelsC, u.Temp)
	add("chance of rain", r.RainPct, percent)
	if positive(r.RainMM) {
		add("rain", r.RainMM, u.Depth)
	}
	add("wind", r.WindKPH, u.Speed)
	return line + "\n"
}

func orUnknown(n *float64, write func(float64) string) string {
	if n == nil {
		return "unknown"
	}
	return write(*n)
}

func describeRules(rules wardrobe.Constraints, open guards.OpenFlags) string {
	state := map[bool]string{true: "yours to decide", false: "fixed"}
	return fmt.Sprintf("\nThe rules' answer:\nwarmth_min: %d\nwarmth_max: %d\nwaterproof: %t (%s)\nwindproof: %t (%s)\n",
		rules.WarmthMin, rules.WarmthMax, rules.Waterproof, state[open.Waterproof], rules.Windproof, state[open.Windproof])
}

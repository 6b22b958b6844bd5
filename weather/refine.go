package weather

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"github.com/invopop/jsonschema"

	"wardrobe/guards"
	"wardrobe/internal/claims"
	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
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
		return wardrobe.Unreadable.Err("weather.warmth_reversed", "min", r.WarmthMin, "max", r.WarmthMax)
	}
	return nil
}

// Assessment is what a day asks of an outfit, and what was found on the way.
type Assessment struct {
	Constraints wardrobe.Constraints `json:"constraints"`
	Findings    []wardrobe.Finding   `json:"findings"`
	// ReasonCodes has the sentences of the constraints' reason, unless a model wrote it.
	ReasonCodes []wardrobe.Message `json:"reason_codes"`
}

// Refine is Assess without the reason's codes.
func Refine(ctx context.Context, m *llm.Model, f wardrobe.Forecast, u wardrobe.Units) (wardrobe.Constraints, []wardrobe.Finding, error) {
	a, err := Assess(ctx, m, f, u)
	return a.Constraints, a.Findings, err
}

// Assess returns the rules' constraints, adjusted by one call to the model if
// there is one and the day is ambiguous. What the model may not change is put
// back, with a finding. With an error, which is llm.Ask's, it still returns the
// rules' whole answer.
func Assess(ctx context.Context, m *llm.Model, f wardrobe.Forecast, u wardrobe.Units) (Assessment, error) {
	rules, w := Rules(f, u), words.Writer{Units: u}
	a := Assessment{Constraints: rules, ReasonCodes: Reasons(&f, rules)}
	if m == nil || !rules.Ambiguous {
		return a, nil
	}
	open := guards.OpenFlags{Waterproof: rainLevel(&f).ambiguous(), Windproof: windLevel(&f).ambiguous()}
	reply, err := llm.Ask[modelReply](ctx, m, llm.Request{
		Agent:     wardrobe.AgentWeather,
		Schema:    "weather_constraints",
		System:    systemPrompt,
		User:      describeDay(&f, w) + describeRules(rules, open),
		MaxTokens: maxReplyTokens,
		Allow:     func(schema *jsonschema.Schema) { allow(schema, rules, open) },
		Translate: finishReason,
	})
	if err != nil {
		return a, err
	}
	asked := rules
	asked.WarmthMin, asked.WarmthMax = reply.WarmthMin, reply.WarmthMax
	asked.Waterproof, asked.Windproof = reply.Waterproof, reply.Windproof
	c, findings := guards.WeatherOverride(rules, asked, open)
	c.Changed = c != rules
	c.Source = wardrobe.SourceModel
	c.Reason, _ = claims.Evidence{Brief: &wardrobe.Brief{Forecast: f, Constraints: c}}.Sift(plainText(reply.Reason, maxReasonLength))
	a.ReasonCodes = nil
	// An overruled model's reason argues for an answer that does not stand.
	if len(findings) > 0 || c.Reason == "" {
		a.ReasonCodes = Reasons(&f, c)
		c.Reason = w.Paragraph(a.ReasonCodes)
	}
	a.Constraints, a.Findings = c, findings
	return a, nil
}

// describeDay gives figures only: the model is not told where the person is.
func describeDay(f *wardrobe.Forecast, w words.Writer) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Temperature: %s\n", w.TempRange(f.LowC, f.HighC))
	if f.FeelsLowC != nil && f.FeelsHighC != nil {
		fmt.Fprintf(&b, "Feels like: %s\n", w.TempRange(f.Feels()))
	}
	if w.Units == wardrobe.US {
		fmt.Fprintf(&b, "For the warmth scale only, it feels like %s\n", words.Writer{}.TempRange(f.Feels()))
	}
	fmt.Fprintf(&b, "Chance of rain: %s\nAmount of rain: %s\nWind: %s\n",
		orUnknown(f.RainPct, percent), orUnknown(f.RainMM, w.Depth), orUnknown(f.WindKPH, w.Speed))
	if f.Snow {
		b.WriteString("What falls is snow.\n")
	}
	if len(f.Hourly) > 0 {
		b.WriteString("\nBy the hour:\n")
	}
	for i := range f.Hourly {
		b.WriteString(describeReading(&f.Hourly[i], w))
	}
	return b.String()
}

func describeReading(r *wardrobe.Reading, w words.Writer) string {
	line := r.Time.Format("15:04 ") + orUnknown(r.TempC, w.Temp)
	add := func(label string, n *float64, write func(float64) string) {
		if n != nil {
			line += ", " + label + " " + write(*n)
		}
	}
	add("feels", r.FeelsC, w.Temp)
	add("chance of rain", r.RainPct, percent)
	if positive(r.RainMM) {
		add("rain", r.RainMM, w.Depth)
	}
	add("wind", r.WindKPH, w.Speed)
	return line + "\n"
}

func percent(n float64) string { return fmt.Sprintf("%g%%", *tenths(&n)) }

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

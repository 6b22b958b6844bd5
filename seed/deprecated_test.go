package seed_test

import (
	"fmt"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
)

func TestMethodsOfTheFirstReleaseStillWork(t *testing.T) {
	tee, tank := seed.Garments()[0], seed.Garments()[2]
	edited, editErr := tee.Edit(wardrobe.Edits{wardrobe.FieldWarmth: "4"})
	borrowed, borrowErr := tee.Borrow(&tank, wardrobe.FieldWarmth)
	routine := wardrobe.Routine{Occasions: map[string]string{"thursday": "work"}}
	day := wardrobe.PlanDay{WashFirst: true, Advice: []string{"Take a hat."}}
	plan := wardrobe.Plan{Days: []wardrobe.PlanDay{day, {Advice: day.Advice}}}
	usage := wardrobe.Usage{Calls: 2, DurationMS: 1400, PromptTokens: new(2408), CompletionTokens: new(320), CostUSD: new(0.5)}
	for want, got := range map[string]any{
		"white T-shirt":                     tee.Label(),
		"White t-shirt":                     tee.PlainName(),
		"true":                              fmt.Sprint(tank.Traits()) == fmt.Sprint([]wardrobe.Trait{wardrobe.Sleeveless}),
		"4 <nil> 1 <nil>":                   fmt.Sprint(edited.Warmth, editErr, borrowed.Warmth, borrowErr),
		"work":                              routine.Occasion("2026-03-05", "").Kind,
		"10 <nil>":                          fmt.Sprint(wardrobe.US.ParseTemp("50")),
		"18 <nil>":                          fmt.Sprint(wardrobe.Metric.ParseSpeed("5 m/s")),
		"50 °F":                             wardrobe.US.Temp(10),
		"1 to 4 °C":                         wardrobe.Metric.TempRange(1, 4),
		"10 mph":                            wardrobe.US.Speed(16),
		"1.00 in":                           wardrobe.US.Depth(25.4),
		"never shorts, for work":            wardrobe.Rule{Kind: wardrobe.Never, Subjects: []string{"shorts"}, Occasions: []string{"work"}}.String(),
		"[Take a hat.]":                     plan.SharedNotes(),
		"[Do the laundry before this day.]": day.Notes("Take a hat."),
		"clothes for mild weather":          (&wardrobe.Constraints{WarmthMin: 3, WarmthMax: 3}).Summary(),
		"Halted at the forecast stage: no network.":               wardrobe.StageResult{Name: "forecast", Status: wardrobe.RunHalted, Note: "no network"}.Explanation(),
		"2 model calls, 1.4 s, 2408 tokens in and 320 out, $0.50": usage.Summary(),
		"1.4 s, 2408 tokens in and 320 out, $0.50":                usage.Figures(),
		"50 to 68 °F, 90% chance of rain, wind up to 10 mph":      (&wardrobe.Forecast{LowC: 10, HighC: 20, RainPct: new(90.0), WindKPH: new(16.0)}).Summary(wardrobe.US),
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %q, want %q", fmt.Sprint(got), want)
		}
	}
}

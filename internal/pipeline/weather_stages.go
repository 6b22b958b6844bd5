package pipeline

import (
	"context"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// forecastStage halts on failure: weather is never invented.
func forecastStage() Step[Recommendation] {
	return Stage[Recommendation, *Recommendation, Day]{
		Name:   wardrobe.StageForecast,
		Input:  whole[Recommendation],
		Run:    func(ctx context.Context, r *Recommendation) (Day, error) { return r.Day(ctx) },
		Check:  func(_ *Recommendation, day Day) error { return weather.CheckForecast(day.Forecast) },
		Output: func(r *Recommendation, day Day) { r.day = &day },
	}.Step()
}

type weatherInput struct {
	model    *llm.Model
	forecast wardrobe.Forecast
	units    wardrobe.Units
	fixed    *wardrobe.Constraints
}

// reading is the weather agent's answer.
type reading struct {
	Constraints wardrobe.Constraints `json:"constraints"`
	Findings    []wardrobe.Finding   `json:"findings"`
}

// constraintsStage falls back to the rules.
func constraintsStage() Step[Recommendation] {
	return Stage[Recommendation, weatherInput, reading]{
		Name: wardrobe.StageConstraints,
		Input: func(r *Recommendation) (weatherInput, error) {
			return weatherInput{r.WeatherModel, r.day.Forecast, r.Brief.Units, r.Constraints}, nil
		},
		Run: func(ctx context.Context, in weatherInput) (out reading, err error) {
			if in.fixed != nil {
				return reading{Constraints: *in.fixed}, nil
			}
			out.Constraints, out.Findings, err = weather.Refine(ctx, in.model, in.forecast, in.units)
			return out, err
		},
		Check: func(_ weatherInput, out reading) error { return weather.CheckConstraints(out.Constraints) },
		Fallback: func(_ context.Context, in weatherInput, _ reading) (reading, error) {
			return reading{Constraints: weather.Rules(in.forecast, in.units)}, nil
		},
		Output: func(r *Recommendation, out reading) { r.reading = &out },
	}.Step()
}

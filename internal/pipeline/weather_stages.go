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

// constraintsStage falls back to the rules.
func constraintsStage() Step[Recommendation] {
	return Stage[Recommendation, weatherInput, weather.Assessment]{
		Name: wardrobe.StageConstraints,
		Input: func(r *Recommendation) (weatherInput, error) {
			return weatherInput{r.WeatherModel, r.day.Forecast, r.Brief.Units, r.Constraints}, nil
		},
		Run: func(ctx context.Context, in weatherInput) (weather.Assessment, error) {
			if in.fixed != nil {
				return weather.Assessment{Constraints: *in.fixed}, nil
			}
			return weather.Assess(ctx, in.model, in.forecast, in.units)
		},
		Check: func(_ weatherInput, out weather.Assessment) error { return weather.CheckConstraints(out.Constraints) },
		Fallback: func(ctx context.Context, in weatherInput, _ weather.Assessment) (weather.Assessment, error) {
			return weather.Assess(ctx, nil, in.forecast, in.units)
		},
		Output: func(r *Recommendation, out weather.Assessment) { r.assessment = &out },
	}.Step()
}

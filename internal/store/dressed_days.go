package store

import (
	"context"

	"wardrobe/internal/wardrobe"
)

// DressedDay is what a run was asked to dress for. Of the forecast and the
// constraints it has only what the guards read.
type DressedDay struct {
	Date        wardrobe.Date
	Occasion    string
	Forecast    wardrobe.Forecast
	Constraints wardrobe.Constraints
}

// DressedDays returns the different days that runs were for, from one date
// through another. A scenario is no real day, and is left out.
func (s *Store) DressedDays(ctx context.Context, from, to wardrobe.Date) ([]DressedDay, error) {
	fields := func(d *DressedDay) []any {
		c := &d.Constraints
		return []any{&d.Date, &d.Occasion, &d.Forecast.LowC, &d.Forecast.HighC, &c.WarmthMin, &c.WarmthMax, &c.Waterproof, &c.Windproof}
	}
	const within = "date BETWEEN ?1 AND ?2"
	return selectAll(ctx, s, fields,
		"SELECT "+dayColumns+" FROM pruned_days WHERE "+within+" UNION "+daysOfRuns(within)+" ORDER BY date", from, to)
}

const dayColumns = "date, occasion, low_c, high_c, warmth_min, warmth_max, waterproof, windproof"

// daysOfRuns selects dayColumns for the stored runs that meet a condition.
func daysOfRuns(where string) string {
	return `SELECT date, occasion, f ->> 'low_c', f ->> 'high_c',
			c ->> 'warmth_min', c ->> 'warmth_max', c ->> 'waterproof', c ->> 'windproof'
		FROM (SELECT date, occasion, CAST(f.output AS TEXT) -> 'forecast' AS f, CAST(c.output AS TEXT) -> 'constraints' AS c FROM runs
			JOIN checkpoints f ON f.run_id = runs.id AND f.stage = '` + wardrobe.StageForecast + `' AND f.status = 'ok'
			JOIN checkpoints c ON c.run_id = runs.id AND c.stage = '` + wardrobe.StageConstraints + `' AND c.status IN ('ok', 'fallback')
			WHERE ` + where + `)
		WHERE f ->> 'source' <> 'scenario'`
}

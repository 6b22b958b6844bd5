package store

import (
	"fmt"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestThePlansOfOlderFormatsBecomeDays(t *testing.T) {
	// To the fixture's week are added a newer one that replaced its first day, and a trip with a garment that is gone.
	const morePlans = `
		INSERT INTO plans SELECT 2, 'week', first, first, place, json_set(json_remove(content, '$.days[1]', '$.days[0].outfit.items[2]'),
			'$.days[0].kept', json('true'), '$.days[0].occasion', 'work', '$.note', 'no jeans', '$.with', json('["g5"]'),
			'$.refused', json('{"2026-03-04":[["g1","g2"]]}')) FROM plans WHERE id = 1;
		INSERT INTO plans SELECT 3, 'trip', last, last, 'Rome, Italy', json_set(json_remove(content, '$.days[0]'),
			'$.days[0].forecast.place', 'Rome, Italy', '$.days[0].forecast.hours', '10-22', '$.days[0].outfit.items[0].garment.id', 'g90',
			'$.garments[0].id', 'g90', '$.garments[0].name', 'Lost shirt',
			'$.checklist', json('[{"garment_id":"g90","packed":false},{"garment_id":"g3","packed":true}]')) FROM plans WHERE id = 1`
	for format := 1; format <= 2; format++ {
		ctx := t.Context()
		dir, old := closetOf(t, format)
		_, err := old.db.ExecContext(ctx, morePlans)
		must(t, err)
		was, err := old.selectStrings(ctx, `SELECT '[[' || group_concat(item.value ->> '$.garment.id', ' ') || ']]'
			FROM plans, json_each(content, '$.days') day, json_each(day.value, '$.outfit.items') item GROUP BY plans.id, day.key ORDER BY plans.id, day.key`)
		must(t, err, old.Close())
		s := open(t, dir)
		first, err1 := s.Plan(ctx, wardrobe.WeekPlan, "p1")
		second, err2 := s.Plan(ctx, wardrobe.WeekPlan, "")
		trip, err3 := s.Plan(ctx, wardrobe.Trip, "")
		ofFirst, err4 := s.DaysOf(ctx, &first)
		home, err5 := s.HomeDays(ctx, first.First, first.Last)
		days, err6 := s.Days(ctx, first.First, first.Last)
		gone, err7 := s.GarmentsOnRecord(ctx)
		must(t, err1, err2, err3, err4, err5, err6, err7)
		monday, away := days[0], days[1]
		for what, pair := range map[string][2]any{
			"outfits":     {[]any{ofFirst[0].Outfits, home[1].Outfits, monday.Outfits, away.Outfits}, was},
			"the day":     {[]any{monday.PlanID, monday.Kept, monday.Occasion, monday.Refused, monday.Weather.HighC, monday.WeatherGiven}, "[p2 true work [[g1 g2]] 19 true]"},
			"the trip's":  {[]any{away.PlanID, away.Away, away.Place, away.Hours, away.WeatherGiven}, "[p3 true Rome, Italy 10-22 false]"},
			"the plans":   {[]any{second.Note, second.With, trip.Packed, first.UpdatedAt.IsZero()}, "[no jeans [g5] [g3] false]"},
			"the garment": {[]any{gone[len(gone)-1].ID, gone[len(gone)-1].Name}, "[g90 Lost shirt]"},
		} {
			if got, want := fmt.Sprint(pair[0]), fmt.Sprint(pair[1]); got != want {
				t.Errorf("format %d, %s: got %s, want %s", format, what, got, want)
			}
		}
	}
}

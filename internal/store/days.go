package store

import (
	"context"
	"slices"

	"wardrobe/internal/wardrobe"
)

// storedDayColumns and dayFields list the same things in the same order.
const storedDayColumns = `date, place, zone, hours, occasion, second_occasion, own_details, outfits, bring, bring_for,
	refused, remarks, kept, wash_first, weather, weather_given`

func dayFields(d *wardrobe.Day) []any {
	return []any{
		&d.Date, &d.Place, &d.Zone, &d.Hours, &d.Occasion, &d.SecondOccasion, &d.OwnDetails, jsonColumn{&d.Outfits}, jsonColumn{&d.Bring},
		jsonColumn{&d.BringFor}, jsonColumn{&d.Refused}, jsonColumn{&d.Remarks}, &d.Kept, &d.WashFirst, jsonColumn{&d.Weather}, &d.WeatherGiven,
	}
}

// dayLayer is the layer to which a day is written: its trip's, or 0 at home.
func dayLayer(d *wardrobe.Day) int64 {
	if d.Away {
		return planRow(d.PlanID)
	}
	return 0
}

// Days returns the calendar from one date through another, oldest first. A date of
// which nothing is stored is not there.
func (s *Store) Days(ctx context.Context, from, to wardrobe.Date) ([]wardrobe.Day, error) {
	return s.selectDays(ctx, from, to, "kind = 'trip'", "")
}

// DaysOf is Days for the range of a plan, which need not be stored yet. A trip has its own
// days even where a newer one covers them. A week gives way only to a trip that names a place.
func (s *Store) DaysOf(ctx context.Context, p *Plan) ([]wardrobe.Day, error) {
	if p.Kind == wardrobe.Trip {
		return s.selectDays(ctx, p.First, p.Last, "kind = 'trip'", p.ID)
	}
	return s.selectDays(ctx, p.First, p.Last, "kind = 'trip' AND days.place <> ''", p.ID)
}

// HomeDays is Days as they would be with no trip.
func (s *Store) HomeDays(ctx context.Context, from, to wardrobe.Date) ([]wardrobe.Day, error) {
	return s.selectDays(ctx, from, to, "FALSE", "")
}

// selectDays takes for each date the row in a plan's layer, else the newest that meets
// the condition, else the one at home.
func (s *Store) selectDays(ctx context.Context, from, to wardrobe.Date, covers, planID string) ([]wardrobe.Day, error) {
	fields := func(d *wardrobe.Day) []any { return append(dayFields(d), &d.PlanID, &d.Away, &d.Note, &d.Photo) }
	days, err := selectAll(ctx, s, fields, `SELECT `+storedDayColumns+`, coalesce('p' || plan_id, ''), away, coalesce(note, ''), coalesce(photo, '')
		FROM (SELECT days.*, kind IS 'trip' AS away FROM days LEFT JOIN plans ON plans.id = plan_id
			WHERE date BETWEEN ?1 AND ?2 AND (layer IN (0, ?3) OR `+covers+`))
		LEFT JOIN day_notes USING (date) ORDER BY date, layer = ?3 AND layer <> 0 DESC, layer DESC`, from, to, planRow(planID))
	return slices.CompactFunc(days, func(a, b wardrobe.Day) bool { return a.Date == b.Date }), err
}

// Day returns the calendar's day of a date, which is blank if nothing is stored of it.
func (s *Store) Day(ctx context.Context, date wardrobe.Date) (wardrobe.Day, error) {
	days, err := s.Days(ctx, date, date)
	if len(days) == 0 {
		return wardrobe.Day{Date: date}, err
	}
	return days[0], err
}

// SaveDay stores all of a day but its note and photo: in its trip if it is away, and otherwise at home.
func (s *Store) SaveDay(ctx context.Context, d *wardrobe.Day) error {
	return s.Atomically(ctx, func(s *Store) error {
		// A week of an older format holds in its own layer the days that a newer week had replaced.
		if _, err := s.exec(ctx, "DELETE FROM days WHERE date = ? AND layer = nullif(?, 0)", d.Date, planRow(d.PlanID)); err != nil {
			return err
		}
		args := append(dayFields(d), dayLayer(d))
		_, err := s.exec(ctx, "INSERT OR REPLACE INTO days ("+storedDayColumns+", layer, plan_id) VALUES ("+placeholders(len(args))+", nullif(?, 0))",
			append(args, planRow(d.PlanID))...)
		return err
	})
}

// SaveWeather stores a day's newer forecast, unless its place or hours have changed since it was read.
func (s *Store) SaveWeather(ctx context.Context, d *wardrobe.Day) error {
	_, err := s.exec(ctx, "UPDATE days SET weather = ? WHERE date = ? AND layer = ? AND place = ? AND hours = ? AND NOT weather_given",
		jsonColumn{d.Weather}, d.Date, dayLayer(d), d.Place, d.Hours)
	return err
}

// SaveDayNote stores a day's note and photo.
func (s *Store) SaveDayNote(ctx context.Context, d *wardrobe.Day) error {
	return s.execEach(ctx, []string{
		"INSERT OR REPLACE INTO day_notes VALUES (?1, ?2, ?3)",
		"INSERT OR IGNORE INTO days (date, layer) SELECT ?1, 0 WHERE ?2 || ?3 <> ''",
	}, d.Date, d.Note, d.Photo)
}

// LatestRunOn returns the id of the newest finished run for a date, or "".
func (s *Store) LatestRunOn(ctx context.Context, date wardrobe.Date) (string, error) {
	ids, err := s.selectStrings(ctx, "SELECT coalesce('r' || max(id), '') FROM runs WHERE date = ? AND status = 'ok'", date)
	if err != nil {
		return "", err
	}
	return ids[0], nil
}

// onADay is the condition that a row of garments is named by the wear log or the calendar.
const onADay = `(id IN (SELECT garment_id FROM wear_garments) OR 'g' || id IN (
	SELECT atom FROM days, json_tree(json_array(json(outfits), json(bring))) WHERE atom NOTNULL))`

// GarmentsOnRecord returns the deleted garments whose rows are kept, with the status Deleted.
func (s *Store) GarmentsOnRecord(ctx context.Context) ([]wardrobe.Garment, error) {
	deleted, err := selectAll(ctx, s, storedGarmentFields, "SELECT "+garmentColumns+", 'g' || id FROM garments WHERE deleted_at NOTNULL")
	for i := range deleted {
		deleted[i].Status = wardrobe.Deleted
	}
	return deleted, err
}

package store

import (
	"context"
	"strconv"
	"time"

	"wardrobe/internal/wardrobe"
)

// Plan is a range of days that were planned together, with what was asked of them all.
// The outfits are in the days.
type Plan struct {
	wardrobe.PlanSummary `json:"-"`
	With                 []string `json:"with"`
	Without              []string `json:"without"`
	Note                 string   `json:"note"`
	Tag                  string   `json:"tag"`
	WashEvery            int      `json:"wash_every"`
	// Packed has the ids that are ticked. One stays when it leaves the list, and is ticked if it comes back.
	Packed    []string  `json:"packed"`
	UpdatedAt time.Time `json:"updated_at"`
}

// Length returns the number of its days.
func (p *Plan) Length() int { return p.Last.DaysSince(p.First) + 1 }

func planRow(id string) int64 { return rowID("p", id) }

// SavePlan stores a plan over the one with its id, or gives it an id if it has none. Days
// that only it holds, and that are outside its range, are deleted.
func (s *Store) SavePlan(ctx context.Context, p *Plan) error {
	p.UpdatedAt = s.now().UTC()
	return s.Atomically(ctx, func(s *Store) error {
		row, err := s.exec(ctx, `INSERT INTO plans (id, kind, first, last, place, content) VALUES (nullif(?, 0), ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
			SET first = excluded.first, last = excluded.last, place = excluded.place, content = excluded.content`,
			planRow(p.ID), p.Kind, p.First, p.Last, p.Place, jsonColumn{p})
		if err != nil {
			return err
		}
		if p.ID == "" {
			p.ID = "p" + strconv.FormatInt(row, 10)
		}
		_, err = s.exec(ctx, "DELETE FROM days WHERE layer = ? AND date NOT BETWEEN ? AND ?", planRow(p.ID), p.First, p.Last)
		return err
	})
}

// selectPlans lists the newest first.
func (s *Store) selectPlans(ctx context.Context, where string, args ...any) ([]Plan, error) {
	return selectAll(ctx, s, func(p *Plan) []any { return []any{&p.ID, &p.Kind, &p.First, &p.Last, &p.Place, jsonColumn{p}} },
		"SELECT 'p' || id, kind, first, last, place, content FROM plans WHERE "+where+" ORDER BY id DESC", args...)
}

// Plan returns the plan of a kind with that id, or for "" the newest. If there
// is none, the error is NotFound.
func (s *Store) Plan(ctx context.Context, kind wardrobe.PlanKind, id string) (Plan, error) {
	found, err := s.selectPlans(ctx, "id = (SELECT max(id) FROM plans WHERE kind = ? AND (id = ? OR ? = ''))", kind, planRow(id), id)
	switch {
	case err != nil:
		return Plan{}, err
	case len(found) > 0:
		return found[0], nil
	case id == "":
		return Plan{}, wardrobe.NotFound.Err("store.no_plans", "trip", kind == wardrobe.Trip)
	}
	return Plan{}, wardrobe.NotFound.Err("store.no_plan", "trip", kind == wardrobe.Trip, "id", id)
}

// PlansWithin returns the plans of both kinds that have a day in a range, the newest first.
func (s *Store) PlansWithin(ctx context.Context, from, to wardrobe.Date) ([]Plan, error) {
	return s.selectPlans(ctx, "last >= ? AND first <= ?", from, to)
}

// Plans lists the plans of a kind, the newest first.
func (s *Store) Plans(ctx context.Context, kind wardrobe.PlanKind) ([]wardrobe.PlanSummary, error) {
	return selectAll(ctx, s, func(p *wardrobe.PlanSummary) []any { return []any{&p.ID, &p.Kind, &p.First, &p.Last, &p.Place} },
		"SELECT 'p' || id, kind, first, last, place FROM plans WHERE kind = ? ORDER BY id DESC", kind)
}

// DeletePlan deletes a plan, and the days that only it holds. Days at home stay.
func (s *Store) DeletePlan(ctx context.Context, id string) error {
	return s.execEach(ctx, []string{"DELETE FROM days WHERE layer = nullif(?, 0)", "DELETE FROM plans WHERE id = ?"}, planRow(id))
}

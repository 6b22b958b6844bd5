package store

import (
	"context"
	"encoding/json"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// Plan is a stored plan, with what is needed to plan one of its days again.
type Plan struct {
	wardrobe.Plan
	With    []string `json:"with"`
	Without []string `json:"without"`
	Note    string   `json:"note"`
	// Refused has, by day, the garment ids of the outfits that were turned down.
	Refused map[wardrobe.Date][][]string `json:"refused"`
}

func planRow(id string) int64 { return rowID("p", id) }

// SavePlan stores a plan over the one with its id, or gives it an id if it has none.
func (s *Store) SavePlan(ctx context.Context, p *Plan) error {
	p.UpdatedAt = s.now().UTC()
	content, err := json.Marshal(p)
	if err != nil {
		return err
	}
	sum := p.Summary()
	row, err := s.exec(ctx, "INSERT OR REPLACE INTO plans (id, kind, first, last, place, content) VALUES (nullif(?, 0), ?, ?, ?, ?, ?)",
		planRow(p.ID), sum.Kind, sum.First, sum.Last, sum.Place, string(content))
	if err == nil {
		p.ID = "p" + strconv.FormatInt(row, 10)
	}
	return err
}

// Plan returns the plan of a kind with that id, or for "" the newest. If there
// is none, the error is NotFound.
func (s *Store) Plan(ctx context.Context, kind wardrobe.PlanKind, id string) (plan Plan, err error) {
	type row struct{ id, content string }
	found, err := selectAll(ctx, s, func(r *row) []any { return []any{&r.id, &r.content} },
		"SELECT 'p' || id, content FROM plans WHERE kind = ? AND (id = ? OR ? = '') ORDER BY id DESC LIMIT 1", kind, planRow(id), id)
	switch {
	case err != nil:
		return plan, err
	case len(found) == 0 && id == "":
		return plan, wardrobe.NotFound.Err("store.no_plans", "trip", kind == wardrobe.Trip)
	case len(found) == 0:
		return plan, wardrobe.NotFound.Err("store.no_plan", "trip", kind == wardrobe.Trip, "id", id)
	}
	err = json.Unmarshal([]byte(found[0].content), &plan)
	plan.ID = found[0].id
	return plan, err
}

// Plans lists the plans of a kind, the newest first.
func (s *Store) Plans(ctx context.Context, kind wardrobe.PlanKind) ([]wardrobe.PlanSummary, error) {
	return selectAll(ctx, s, func(p *wardrobe.PlanSummary) []any { return []any{&p.ID, &p.Kind, &p.First, &p.Last, &p.Place} },
		"SELECT 'p' || id, kind, first, last, place FROM plans WHERE kind = ? ORDER BY id DESC", kind)
}

// DeletePlan deletes a plan.
func (s *Store) DeletePlan(ctx context.Context, id string) error {
	_, err := s.exec(ctx, "DELETE FROM plans WHERE id = ?", planRow(id))
	return err
}

package store

import (
	"context"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// Rules returns the standing rules, in id order.
func (s *Store) Rules(ctx context.Context) ([]wardrobe.Rule, error) {
	return selectAll(ctx, s, func(r *wardrobe.Rule) []any { return []any{&r.ID, &r.Kind, joined(&r.Subjects), joined(&r.Occasions)} },
		"SELECT 's' || id, kind, subjects, occasions FROM rules ORDER BY id")
}

// AddRule stores a rule, and returns it with its new id.
func (s *Store) AddRule(ctx context.Context, rule wardrobe.Rule) (wardrobe.Rule, error) {
	row, err := s.exec(ctx, "INSERT INTO rules (kind, subjects, occasions) VALUES (?, ?, ?)",
		rule.Kind, joined(&rule.Subjects), joined(&rule.Occasions))
	rule.ID = "s" + strconv.FormatInt(row, 10)
	return rule, err
}

// DeleteRule removes a rule.
func (s *Store) DeleteRule(ctx context.Context, id string) error {
	_, err := s.exec(ctx, "DELETE FROM rules WHERE id = ?", rowID("s", id))
	return err
}

// SetRuleSubjects stores the subjects of the rule with that id.
func (s *Store) SetRuleSubjects(ctx context.Context, id string, subjects wardrobe.List[string]) error {
	_, err := s.exec(ctx, "UPDATE rules SET subjects = ? WHERE id = ?", joined(&subjects), rowID("s", id))
	return err
}

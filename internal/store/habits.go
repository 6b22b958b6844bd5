package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// Habits returns the routine, and the taste as it was last learned.
func (s *Store) Habits(ctx context.Context) (routine wardrobe.Routine, taste wardrobe.Taste, err error) {
	var routineJSON, tasteJSON []byte
	if err = s.conn().QueryRowContext(ctx, "SELECT routine, taste FROM habits").Scan(&routineJSON, &tasteJSON); err == nil {
		err = errors.Join(json.Unmarshal(routineJSON, &routine), json.Unmarshal(tasteJSON, &taste))
	}
	if err != nil {
		return routine, taste, fmt.Errorf("cannot read the closet: %w", err)
	}
	return routine, taste, nil
}

// SaveRoutine replaces the routine.
func (s *Store) SaveRoutine(ctx context.Context, routine wardrobe.Routine) error {
	return s.saveJSON(ctx, "UPDATE habits SET routine = ?", routine)
}

// SaveTaste replaces the learned taste.
func (s *Store) SaveTaste(ctx context.Context, taste wardrobe.Taste) error {
	return s.saveJSON(ctx, "UPDATE habits SET taste = ?", taste)
}

func (s *Store) saveJSON(ctx context.Context, query string, value any) error {
	text, err := json.Marshal(value)
	if err == nil {
		_, err = s.exec(ctx, query, string(text))
	}
	return err
}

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

package store

import (
	"context"
	"encoding/json"
	"errors"

	"wardrobe/internal/wardrobe"
)

// Habits returns the routine, and the taste as it was last learned.
func (s *Store) Habits(ctx context.Context) (routine wardrobe.Routine, taste wardrobe.Taste, err error) {
	var routineJSON, tasteJSON []byte
	if err = s.conn().QueryRowContext(ctx, "SELECT routine, taste FROM habits").Scan(&routineJSON, &tasteJSON); err == nil {
		err = errors.Join(json.Unmarshal(routineJSON, &routine), json.Unmarshal(tasteJSON, &taste))
	}
	if err != nil {
		return routine, taste, cannotRead(err)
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

package app_test

import (
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
)

func TestAnEmptyChangeOfRoutineMakesNoCloset(t *testing.T) {
	r := apptest.New(t)
	if _, err := r.Closet.ChangeRoutine(t.Context(), app.RoutineChange{}); err != nil || r.Closet.Exists() {
		t.Errorf("the closet exists: %t (%v)", r.Closet.Exists(), err)
	}
}

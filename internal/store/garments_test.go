package store

import (
	"reflect"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestAGarmentOfAnEarlierFormatTakesTheNewFieldsAndUndo(t *testing.T) {
	for _, format := range []int{1, 2} {
		dir, _ := closetOf(t, format)
		s := open(t, dir)
		old, err := s.Garment(t.Context(), "g1")
		must(t, err)
		if len(old.Tags) > 0 || old.Size+old.Care+old.Location != "" || old.PackedAway || old.RetiredAs != "" || old.RetiredOn != nil || old.SoldFor != nil {
			t.Errorf("format %d opens as %+v", format, old)
		}
		sold := old
		sold.Tags, sold.Size, sold.Care, sold.Location, sold.PackedAway = []string{"a", "b"}, "M", "Cold", "Attic", true
		sold.Status, sold.RetiredAs, sold.RetiredOn, sold.SoldFor = wardrobe.Retired, wardrobe.Sold, new(wardrobe.Date("2026-03-01")), new(12.5)
		ctx, change := Undoable(t.Context())
		must(t, s.UpdateGarment(ctx, sold))
		if got, _ := s.Garment(t.Context(), "g1"); !reflect.DeepEqual(got, sold) {
			t.Errorf("format %d stores %+v", format, got)
		}
		_, err = s.Undo(t.Context(), change.ID())
		if got, _ := s.Garment(t.Context(), "g1"); err != nil || !reflect.DeepEqual(got, old) {
			t.Errorf("format %d is undone to %+v, %v", format, got, err)
		}
	}
}

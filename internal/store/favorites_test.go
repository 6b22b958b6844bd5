package store

import (
	"fmt"
	"testing"
)

func TestAFavoriteOfAnEarlierFormatTakesTagsAndOccasions(t *testing.T) {
	for _, format := range []int{1, 2} {
		dir, old := closetOf(t, format)
		must(t, old.Close())
		s := open(t, dir)
		favorites, err := s.Favorites(t.Context())
		if must(t, err); fmt.Sprint(favorites) != "[{f1 first day [g1 g2 g3] [] []}]" {
			t.Fatalf("format %d has %v", format, favorites)
		}
		favorites[0].Tags, favorites[0].Occasions = []string{"spring"}, []string{"work", "dinner"}
		_, err = s.SaveFavorite(t.Context(), favorites[0])
		must(t, err)
		favorites, err = s.Favorites(t.Context())
		if must(t, err); fmt.Sprint(favorites) != "[{f1 first day [g1 g2 g3] [spring] [work dinner]}]" {
			t.Errorf("format %d, after a change, has %v", format, favorites)
		}
	}
}

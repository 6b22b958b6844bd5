package lexicon_test

import (
	"testing"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func TestADateHasAPlausibleYear(t *testing.T) {
	for text, want := range map[string]wardrobe.Date{"2026-3-5": "2026-03-05", "1955-01-31": "1955-01-31", "0026-03-05": "", "0202-03-05": "", "9026-03-05": ""} {
		if got, err := lexicon.ParseDate(text); got != want || (err != nil) != (want == "") {
			t.Errorf("ParseDate(%q) = %q, %v", text, got, err)
		}
	}
}

package report

import (
	"strings"
	"testing"

	"charm.land/lipgloss/v2"

	"wardrobe/internal/wardrobe"
)

func TestATableWrapsBetweenWordsToFitTheScreen(t *testing.T) {
	const whole = "forecast  failed  the server could not be reached\nmodel     ok\n"
	for screen, want := range map[int]string{
		0:  whole,
		49: whole,
		36: "forecast  failed  the server could\n                  not be reached\nmodel     ok\n",
		20: whole, // only a broken word would fit
	} {
		var out strings.Builder
		(&Terminal{out: &out, screen: screen}).Table(nil, [][]string{{"forecast", "failed", "the server could not be reached"}, {"model", "ok"}})
		if out.String() != want {
			t.Errorf("in %d columns:\n%s\nwant\n%s", screen, &out, want)
		}
	}
}

func TestAFlagIsNotCutInTwo(t *testing.T) {
	if got := wrap("like --low 8 --high 14", 16); got != "like --low 8\n--high 14" {
		t.Errorf("got %q", got)
	}
}

func TestGarmentsFitEightyColumns(t *testing.T) {
	garments := []wardrobe.Garment{{
		ID: "g123", Name: "Dotted short-sleeve blouse", Type: "long-sleeve top", Category: wardrobe.Top, Colors: []string{"burgundy", "white"},
		Warmth: 5, Formality: 3, Status: wardrobe.Draft, Occasions: []string{"casual", "errands", "outdoors"},
	}}
	for _, color := range []bool{false, true} {
		var out strings.Builder
		(&Terminal{out: &out, color: color, screen: 80}).Garments(garments)
		if text := out.String(); lipgloss.Width(text) > 80 || !strings.Contains(text, "outdoors") || strings.Contains(text, "burgundy") == color {
			t.Errorf("with color %v:\n%s", color, text)
		}
	}
}

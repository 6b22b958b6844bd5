package stylist

import "testing"

func TestATrenchCoatStandsInForARaincoat(t *testing.T) {
	closet := closetOf(t, "green sweater", "blue jeans", "black boots", "beige wool coat", "beige trench coat")
	for _, low := range []float64{6, 8, 11} {
		if first := builtIn(t, briefFor(closet, rainy(low, low+6), "casual")).Outfits[0]; !has(first, "trench coat") {
			t.Errorf("in rain from %v °C: %s", low, describe(first))
		}
	}
}

func TestAHoodieIsNotWornToWorkForVariety(t *testing.T) {
	closet := closetOf(t, "gray merino sweater", "navy polo", "green hoodie", "navy blazer", "khaki chinos", "navy chinos",
		"navy wool overcoat", "brown leather boots")
	for _, outfit := range builtIn(t, briefFor(closet, dry(2, 8), "work")).Outfits {
		if has(outfit, "hoodie") {
			t.Error(describe(outfit))
		}
	}
}

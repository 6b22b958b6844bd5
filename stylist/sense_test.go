package stylist

import (
	"strings"
	"testing"
)

func TestNoUmbrellaOnADayThatNeverThaws(t *testing.T) {
	closet := closetOf(t, "Gray wool sweater", "Blue jeans", "Navy wool peacoat", "Black boots", "Navy umbrella")
	for high, want := range map[float64]bool{-5: false, 3: true} {
		sel := builtIn(t, briefFor(closet, rainy(-6, high), "casual"))
		if advised := strings.Contains(strings.Join(sel.Advice, " "), "umbrella"); advised != want || has(sel.Outfits[0], "umbrella") != want {
			t.Errorf("with a high of %v: %s, and the advice %q", high, describe(sel.Outfits[0]), sel.Advice)
		}
	}
}

func TestAScarfMayEchoAColor(t *testing.T) {
	closet := closetOf(t, "Green wool sweater", "Blue jeans", "Gray wool peacoat", "Black boots", "Green scarf", "Purple scarf")
	for day := range 10 {
		brief := briefFor(closet, dry(-4, 1), "casual")
		brief.Date = brief.Date.AddDays(day)
		if outfit := builtIn(t, brief).Outfits[0]; !has(outfit, "green scarf") {
			t.Errorf("%s: %s", brief.Date, describe(outfit))
		}
	}
}

func TestLayersAreSpokenOfAsTheyAreWorn(t *testing.T) {
	for _, c := range []struct {
		low, high      float64
		occasion, pins string
		says           string
	}{
		{9, 22, "casual", "g3", "from 9 °C to 22 °C, so the yellow rain jacket is for the cooler hours"},
		{4, 9, "hike", "g3 g5", "Layer the green fleece under the yellow rain jacket for 4 to 9 °C."},
	} {
		closet := closetOf(t, "Red flannel shirt", "Olive hiking pants", "Yellow rain jacket", "Brown hiking boots", "Green fleece")
		pins := strings.Fields(c.pins)
		brief := briefFor(closet[:3+len(pins)], dry(c.low, c.high), c.occasion)
		brief.Pinned = pins
		if got := builtIn(t, brief).Outfits[0].Rationale; !strings.Contains(got, c.says) {
			t.Errorf("got %q, want %q", got, c.says)
		}
	}
}

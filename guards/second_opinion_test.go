package guards_test

import (
	"fmt"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

func TestSecondOpinion(t *testing.T) {
	draft := wardrobe.Garment{Category: wardrobe.Mid, Colors: []string{"navy", "white"}}
	for seen, want := range map[guards.Opinion]string{
		{}:                                       "[]",
		{Category: wardrobe.Top, Color: "blue"}:  "[]",
		{Category: wardrobe.Mid, Color: "white"}: "[]",
		{Category: wardrobe.Bottom}:              "[category]",
		{Color: "red"}:                           "[colors]",
		{Category: wardrobe.Shoes, Color: "red"}: "[category colors]",
	} {
		got, findings := guards.SecondOpinion(draft, seen)
		if fmt.Sprint(got.Uncertain) != want || len(findings) != len(got.Uncertain) || got.Category != draft.Category {
			t.Errorf("%+v: got %v and %v, want %s", seen, got.Uncertain, findings, want)
		}
	}
}

package eval

import (
	"os"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words/wordstest"
)

func TestAKeyFollowsTheWeatherButNotItsUnitsOrWording(t *testing.T) {
	key := func(units wardrobe.Units, highC float64, rationale string) string {
		c := caseRecord{Case: Case{Occasion: "work", Forecast: wardrobe.Forecast{LowC: 4, HighC: highC}}}
		e := (&record{Units: units}).exhibit(&c, wardrobe.Proposal{Rationale: rationale})
		e.Outfits[0].RationaleCodes = []wardrobe.Message{wardrobe.Msg("common.wash_first")}
		return e.key()
	}
	want := key(wardrobe.Metric, 9, "Warm at 9 °C.")
	if key(wardrobe.Metric, 15, "Warm at 9 °C.") == want {
		t.Error("other weather has the same key")
	}
	wordstest.Nonsense(t)
	if got := key(wardrobe.US, 9, "Warm at 48 °F."); got != want {
		t.Errorf("the key is %s in other units and words, want %s", got, want)
	}
}

func TestAnswersGivenToTheFirstReleaseCountInAnyWording(t *testing.T) {
	lab := Lab{App: apptest.New(t).App}
	if err := os.CopyFS(lab.path(), os.DirFS("testdata/first-release")); err != nil {
		t.Fatal(err)
	}
	wordstest.Nonsense(t)
	if pair := must(lab.NextPair("default"))(t); pair != nil {
		t.Errorf("the pair is offered again: %+v", pair)
	}
	const rated = "2025ffd39e3207f9"
	for range 2 {
		if item := must(lab.NextItem("default"))(t); item.Left != 1 {
			t.Errorf("%d outfits are left to rate, want 1", item.Left)
		}
		if err := lab.Rate("default", rated, Rating{2, 2}); err != nil {
			t.Fatal(err)
		}
	}
	if n := must(lab.Summary("default"))(t).Ratings; n != 1 {
		t.Errorf("%d ratings after rating one outfit again, want 1", n)
	}
}

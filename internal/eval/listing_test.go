package eval

import (
	"net/http"
	"testing"

	"wardrobe/internal/llm/llmtest"
)

func TestTheListNamesEachEvalsWeakestScorer(t *testing.T) {
	rig, lab := scripted(t, nil)
	must(lab.Run(t.Context(), once()))(t)
	// A sound outfit with one id too many passes most scorers, and is always dropped.
	rig.Model.Script("outfits", proposed(outfit("g6 g25 g52 g999")))
	must(lab.Run(t.Context(), once()))(t)
	rig.Model.Script("outfits", llmtest.Status(http.StatusBadRequest, "no"))
	if _, err := lab.Run(t.Context(), once()); err == nil {
		t.Fatal("an eval of a model that never answered succeeded")
	}
	rows := Listing(must(lab.List(""))(t)).Rows
	for i, want := range []string{"nothing scored", "known_ids 0/12", "all passed"} {
		if got := rows[i][4]; got != want {
			t.Errorf("%s reads %q, want %q", rows[i][0], got, want)
		}
	}
}

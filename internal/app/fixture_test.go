package app_test

import (
	"fmt"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

// The ids of smallCloset.
const (
	oxford, tee, blouse   = "g1", "g2", "g3"
	jeans, chinos, cords  = "g4", "g5", "g6"
	dress, sneakers, boot = "g7", "g8", "g9"
	raincoat, parka       = "g10", "g11"
)

func smallCloset(t *testing.T, env ...map[string]string) *apptest.Rig {
	r := apptest.New(t, env...)
	r.Add("white oxford shirt", "gray long sleeve t-shirt", "blue flannel shirt",
		"blue jeans", "beige chinos", "brown corduroys",
		"green long sleeve maxi dress", "white sneakers", "brown chelsea boots",
		"yellow raincoat", "black parka")
	return r
}

// day is a request for three outfits in typed weather.
func day(lowC, highC, rainPct float64) app.Request {
	forecast := wardrobe.Forecast{LowC: lowC, HighC: highC, RainPct: &rainPct, WindKPH: new(5.0), Source: "typed"}
	return app.Request{Count: 3, When: app.When{Forecast: &forecast}}
}

func mildDay() app.Request { return day(14, 17, 0) }

func ids(ids ...string) []string { return ids }

// outfits is a model's reply that proposes the given outfits.
func outfits(all ...[]string) llmtest.Reply {
	proposals := wardrobe.List[wardrobe.Proposal]{}
	for _, ids := range all {
		proposals = append(proposals, wardrobe.Proposal{GarmentIDs: ids, Rationale: "An easy choice."})
	}
	return llmtest.JSON(map[string]any{"outfits": proposals})
}

// Three outfits that are sound on a mild, dry day.
var (
	good1 = ids(oxford, jeans, sneakers)
	good2 = ids(tee, chinos, boot)
	good3 = ids(blouse, cords, boot)
)

func recommend(t *testing.T, r *apptest.Rig, req app.Request) wardrobe.Report {
	t.Helper()
	report, err := r.Closet.Recommend(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func sources(report wardrobe.Report) (all []wardrobe.Source) {
	for _, o := range report.Outfits {
		all = append(all, o.Source)
	}
	return all
}

// findings gives "guard/cause/attempt" for each finding of one severity.
func findings(report wardrobe.Report, severity wardrobe.Severity) (all []string) {
	for _, f := range report.Findings {
		if f.Severity == severity {
			all = append(all, fmt.Sprintf("%s/%s/%d", f.Guard, f.Cause, f.Attempt))
		}
	}
	return all
}

// calls gives "agent/outcome/attempts" for each call.
func calls(report wardrobe.Report) (all []string) {
	for _, c := range report.Calls {
		all = append(all, fmt.Sprintf("%s/%s/%d", c.Agent, c.Outcome, c.Attempts))
	}
	return all
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if g, w := fmt.Sprint(got), fmt.Sprint(want); g != w {
		t.Errorf("%s = %s, want %s", what, g, w)
	}
}

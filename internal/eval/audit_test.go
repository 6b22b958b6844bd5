package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

func TestTheAuditTellsJudgesApart(t *testing.T) {
	probes := must(Lab{App: apptest.New(t).App}.probes(t.Context()))(t)
	keen := llmtest.Func(func(r *llmtest.Request) llmtest.Reply {
		return scored(indicator(slices.ContainsFunc(probes, func(p probe) bool { return p.fault == "" && p.exhibit.prompt() == r.User })))
	})
	dice := rand.New(rand.NewPCG(1, 2))
	for name, test := range map[string]struct {
		judge llmtest.Reply
		want  string
	}{
		"keen":       {keen, "trusted"},
		"always 0.9": {scored(0.9), "no_better_than_chance"},
		"always 0":   {scored(0), "no_better_than_chance"},
		"random":     {llmtest.Func(func(*llmtest.Request) llmtest.Reply { return scored(dice.Float64()) }), "no_better_than_chance"},
		"babbling":   {llmtest.Text("Nice."), "too_few_scored"},
	} {
		rig := apptest.New(t, apptest.WithModel())
		judges(rig, test.judge)
		audit, err := Lab{App: rig.App}.Audit(t.Context())
		wantRequests(t, rig, 0, 24)
		if (err != nil) != (name == "babbling") || audit.Calls != 48 {
			t.Errorf("%s: %d calls, %v", name, audit.Calls, err)
		}
		for _, j := range audit.Judges {
			if j.Verdict != test.want || name == "always 0.9" && (j.Caught != 0 || j.Planted != 12 || j.FailedSound != 0 || j.Sound != 12) {
				t.Errorf("%s: got %+v, want %s", name, j, test.want)
			}
		}
	}
}

// The guards are a second opinion on the answer key.
func TestPlantedFaultsAreRealAndSoundOutfitsAreSound(t *testing.T) {
	lab := Lab{App: apptest.New(t).App}
	closet, probes := must(lab.closet(t.Context(), ""))(t), must(lab.probes(t.Context()))(t)
	for i, p := range probes {
		day := wrongClothing()[i*len(wrongClothing())/len(probes)]
		c := Case{Occasion: day.occasion, Forecast: wardrobe.Forecast{LowC: day.lowC, HighC: day.highC, RainPct: &day.rainPct}}
		c.Constraints = weather.Rules(c.Forecast, wardrobe.Metric)
		o := p.exhibit.Outfits[0]
		_, findings := guards.NewChecker(new(c.brief(closet))).Survey(wardrobe.Proposal{GarmentIDs: o.GarmentIDs(), Rationale: o.Rationale}, guards.Round{})
		otherJudges := func(f wardrobe.Finding) bool {
			return (f.Guard == guards.Grounding) != (p.judge == faithfulness) || f.Guard == "incomplete"
		}
		if (len(findings) > 0) != (p.fault != "") || slices.ContainsFunc(findings, otherJudges) {
			t.Errorf("with the fault %q, the guards find %v in:\n%s", p.fault, findings, p.exhibit.prompt())
		}
	}
}

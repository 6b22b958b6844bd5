package eval

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

// dollarACall prices the scripted server's usage at one dollar.
const dollarACall = llmtest.ModelName + "=10000/0"

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func scored(score float64) llmtest.Reply {
	return llmtest.JSON(judgment{Score: score, Reason: "Because."})
}

func proposed(outfits ...wardrobe.Proposal) llmtest.Reply {
	return llmtest.JSON(map[string]wardrobe.List[wardrobe.Proposal]{"outfits": outfits})
}

func outfit(ids string) wardrobe.Proposal {
	return wardrobe.Proposal{GarmentIDs: strings.Fields(ids), Rationale: "Easy."}
}

// scripted has a stylist that gives the built-in one's outfits in reverse, through
// change, and judges that pass everything.
func scripted(t *testing.T, change func([]wardrobe.Proposal) []wardrobe.Proposal, env ...map[string]string) (*apptest.Rig, Lab) {
	t.Helper()
	rig := apptest.New(t, append(env, apptest.WithModel())...)
	lab := Lab{App: rig.App}
	r := must(prepare(t.Context(), must(lab.closet(t.Context(), ""))(t), must(builtInCases())(t)))(t)
	rig.Model.Script("outfits", llmtest.Func(func(request *llmtest.Request) llmtest.Reply {
		for _, c := range r.Cases {
			if regexp.MustCompile(fmt.Sprintf(`(?s)%q.*warmth %d to %d`, c.Occasion, c.Constraints.WarmthMin, c.Constraints.WarmthMax)).MatchString(request.User) {
				var outfits []wardrobe.Proposal
				for i := range c.BuiltIn.Shown {
					outfits = append(outfits, outfit(strings.Join(c.BuiltIn.Shown[2-i].GarmentIDs, " ")))
				}
				if change != nil {
					outfits = change(outfits)
				}
				return proposed(outfits...)
			}
		}
		return llmtest.Text("no such case")
	}))
	judges(rig, scored(0.9))
	return rig, lab
}

func judges(rig *apptest.Rig, replies ...llmtest.Reply) {
	for _, judge := range judgeNames() {
		rig.Model.Script("judge_"+judge, replies...)
	}
}

func once() Options { return Options{Trials: 1, Samples: 1} }

func wantRequests(t *testing.T, rig *apptest.Rig, stylist, eachJudge int) {
	t.Helper()
	for schema, want := range map[string]int{"outfits": stylist, "judge_suitability": eachJudge, "judge_faithfulness": eachJudge} {
		if got := len(rig.Model.Requests(schema)); got != want {
			t.Errorf("the server got %d requests for %s, want %d", got, schema, want)
		}
	}
}

// wantScores takes "name stage" to "passed/total".
func wantScores(t *testing.T, res Result, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	for _, s := range res.Scorers {
		got[s.Name+" "+s.Stage] = fmt.Sprintf("%d/%d", s.Passed, s.Total)
	}
	for key := range want {
		if got[key] != want[key] {
			t.Errorf("%s is %s, want %s", key, got[key], want[key])
		}
	}
}

func wantText(t *testing.T, got any, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if text := fmt.Sprint(got); !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

package pages_test

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/eval"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

const evalsPath = "/c/default/evals"

// measured returns a site whose stylist proposes every top with every bottom of dressed, and whose judges give 0.83.
func measured(t *testing.T) *webtest.Site {
	t.Helper()
	site := dressed(t, apptest.WithModel())
	site.Model.Script("outfits", proposing([]string{"g2", "g4", "g6"}, []string{"g1", "g999"}, []string{"g1", "g3", "g5"}))
	for _, judge := range []string{"judge_suitability", "judge_faithfulness"} {
		site.Model.Script(judge, llmtest.JSON(map[string]any{"score": 0.83, "reason": "The judge's own words."}))
	}
	return site
}

func modelRequests(site *webtest.Site) (n int) {
	for _, schema := range []string{"outfits", "judge_suitability", "judge_faithfulness"} {
		n += len(site.Model.Requests(schema))
	}
	return n
}

func keyOn(page *webtest.Reply) []string { return captured(page, `name="key" value="(\w+)"`) }

func TestEvalOfTheBuiltInStylist(t *testing.T) {
	site := webtest.New(t)
	site.Get("/c/default/runs").Want(200, evalsPath)
	site.Get(evalsPath).Want(200, "No evals yet", "free")
	site.Get(evalsPath + "/e1").Want(404).Lacks("`wardrobe")
	site.PostForm(evalsPath, nil).Follow().Want(200, "Built-in stylist", "Weather cover", "excused", "judges were not run").Lacks(" --", "`wardrobe")
	site.Get(evalsPath).Want(200, evalsPath+"/e1")
}

func TestRatingIsBlindAndReadingIsFree(t *testing.T) {
	site := measured(t)
	site.Get(evalsPath+"/pairs").Want(200, "Make the pairs")
	if n := modelRequests(site); n != 0 {
		t.Fatalf("the offer made %d calls", n)
	}
	pair := site.PostForm(evalsPath+"/pairs/new", nil).Follow().Want(200, "Wear A", "Wear B").Lacks(modelReason, llmtest.ModelName, "built-in")
	paid := modelRequests(site)
	site.PostForm(evalsPath+"/pairs/new", nil).Want(303)
	site.Get(evalsPath + "/pairs?skip=" + keyOn(pair)[0]).Lacks(`name="key" value="` + keyOn(pair)[0])
	site.PostForm(evalsPath+"/pairs", url.Values{"key": keyOn(pair), "choice": {"same"}}).Follow().Lacks(keyOn(pair)[0])

	answers := url.Values{"key": keyOn(site.Get(evalsPath+"/rate").Want(200, modelReason)), "suitability": {"4"}}
	site.PostForm(evalsPath+"/rate", answers).Want(400, "both questions", `value="4" checked`)
	answers.Set("faithfulness", "2")
	site.PostForm(evalsPath+"/rate", answers).Follow().Lacks(answers.Get("key"))
	site.Get(evalsPath+"/verdict").Want(200, "Too few to tell", "1 tie", "2 calls")
	site.Get(evalsPath+"/e1").Want(200, "Outfits dropped", "Costs", "weakest: Known ids")
	if n := modelRequests(site); n != paid {
		t.Errorf("reading and rating made %d calls", n-paid)
	}

	site.PostForm(evalsPath+"/verdict", nil).Follow().Want(200, "1 of 1", "0 of 1").Lacks("Ask the judges")
	if n := modelRequests(site); n != paid+2 {
		t.Errorf("the judges made %d calls, want 2", n-paid)
	}
}

func TestJudgedOutfitsAreRatedWithoutTheirScores(t *testing.T) {
	site := measured(t)
	if _, err := (eval.Lab{App: site.App}).Run(t.Context(), eval.Options{Closet: "default", Trials: 2, Samples: 2}); err != nil {
		t.Fatal(err)
	}
	site.Get(evalsPath+"/e1").Want(200, "<td>0.83</td>", "judged itself").Lacks("WARDROBE_")
	site.Get(evalsPath+"/rate").Want(200, modelReason).Lacks("0.83", "own words", llmtest.ModelName)
}

func TestBrowserImportsAndRates(t *testing.T) {
	t.Parallel()
	serve := func(t *testing.T) string {
		t.Helper()
		return measured(t).URL
	}
	browsertest.Each(t, serve, func(t *testing.T, b *browsertest.Browser) {
		t.Helper()
		sheet := filepath.Join(t.TempDir(), "mine.csv")
		if err := os.WriteFile(sheet, []byte(aSheet), 0o600); err != nil {
			t.Fatal(err)
		}
		b.Open("/c/other/import")
		b.Check("import-empty")
		b.Upload("#field-file", sheet)
		b.Follow("#sheet button")
		b.Check("import-preview")
		b.Fill("#column-3", "bought-dmy")
		b.Follow(".sheet-columns + .cluster button")
		b.Follow(`[value="confirmed"]`)
		b.Want(".rows", "Wool peacoat")
		b.Check("import-done")
		b.Open("/c/other/import")
		b.Click("#restore summary")
		b.Check("import-full")

		b.Open(evalsPath)
		b.Check("evals-empty")
		b.Open(evalsPath + "/pairs")
		b.Follow(".empty button")
		b.Check("evals-pair")
		b.Follow(`[value="a"]`)
		b.Open(evalsPath + "/rate")
		b.Click(`[name="suitability"][value="4"]`)
		b.Click(`[name="faithfulness"][value="5"]`)
		b.Check("evals-rate")
		b.Follow("form .primary")
		b.Open(evalsPath + "/verdict")
		b.Follow("form .primary")
		b.Check("evals-verdict")
		b.Follow(".back")
		b.Check("evals")
		b.Follow("form button")
		b.Check("eval")
	})
}

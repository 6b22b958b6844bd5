package app_test

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func TestTheBuiltInOutfitLeadsWhenEachOfTheModelsHasAWarning(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	req := mildDay()
	req.Count = 2
	r.Model.Script("outfits", outfits(ids(oxford, jeans), ids(tee, chinos)), outfits(ids(oxford, jeans), good2))
	got := recommend(t, r, req)
	if got.Alternative == nil || got.Alternative.Source != wardrobe.SourceRules || len(got.Alternative.Warnings) > 0 {
		t.Fatalf("got %+v", got.Alternative)
	}
	equal(t, "calls", calls(got), []string{"stylist/ok/1"})
	equal(t, "sources", sources(got), []wardrobe.Source{wardrobe.SourceModel, wardrobe.SourceModel})
	stored, err := r.Closet.Report(t.Context(), got.ID, false)
	if err != nil {
		t.Fatal(err)
	}
	if text := report.Markdown(stored, words.Writer{}); !regexp.MustCompile(`(?s)Best choice: outfit 3.*Outfit 1.*Outfit 2`).MatchString(text) {
		t.Errorf("got\n%s", text)
	}
	_, message := report.Message(stored, words.Writer{})
	for _, item := range got.Alternative.Items {
		if first, _, _ := strings.Cut(message, "\n"); !strings.Contains(first, item.Garment.Name) {
			t.Errorf("%s is not in %q", item.Garment.Name, first)
		}
	}

	if got := recommend(t, r, req); got.Alternative != nil {
		t.Errorf("beside an outfit with no warning: %+v", got.Alternative)
	}
	req.BuiltIn = true
	if got := recommend(t, r, req); got.Alternative != nil {
		t.Errorf("with no model: %+v", got.Alternative)
	}
}

func TestAModelChoosesTheDressCodeOnlyOfUnknownWords(t *testing.T) {
	r := apptest.New(t, apptest.WithModel())
	r.Seed()
	req := mildDay()
	req.Count, req.BuiltIn = 1, true
	casual := recommend(t, r, req).Outfits[0].GarmentIDs()
	req.BuiltIn = false
	r.Model.Script("outfits", llmtest.JSON(map[string]any{
		"dress_code": wardrobe.CodeBusiness, "outfits": []wardrobe.Proposal{{GarmentIDs: casual, Rationale: "An easy choice."}},
	}))
	for i, occasion := range []string{"zxqv blorft", "casual"} {
		req.Occasion = occasion
		got, unknown := recommend(t, r, req), i == 0
		fields, _ := r.Model.Requests("outfits")[i].Schema()["properties"].(map[string]any)
		equal(t, occasion+": asked", fields["dress_code"] != nil, unknown)
		equal(t, occasion+": casual clothes are bettered", got.Alternative != nil, unknown)
		equal(t, occasion+": calls", calls(got), []string{"stylist/ok/1"})
	}
}

func TestTheWeatherModelIsPaidOnceForAForecast(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	anything := llmtest.Anything(rand.New(rand.NewPCG(1, 2)).IntN, "")
	r.Model.Script("outfits", anything)
	r.Model.Script("weather_constraints", anything)
	for i, lowC := range []float64{2, 4, 6, 8, 10, 12} {
		for _, occasion := range []string{"casual", "work"} {
			req := day(lowC, lowC+5, 40)
			req.Occasion = occasion
			got := recommend(t, r, req)
			equal(t, "source", got.Constraints.Source, wardrobe.SourceModel)
			equal(t, "overruled", strings.Contains(strings.Join(findings(got, wardrobe.Warn), " "), "weather_override"), false)
			r.Restart()
		}
		asked := r.Model.Requests("weather_constraints")
		equal(t, "weather calls", len(asked), i+1)
		equal(t, "faults", asked[i].Faults(), nil)
	}
}

func TestTheCaseOfAnOccasionIsNotPaidFor(t *testing.T) {
	r := smallCloset(t, apptest.WithModel())
	r.Model.Script("outfits", outfits(good1, good2, good3))
	for _, occasion := range []string{"casual", "Casual", " CASUAL "} {
		req := mildDay()
		req.Occasion = occasion
		s, err := r.Closet.Suggest(t.Context(), req)
		if err == nil {
			err = s.AskModel(t.Context(), false)
		}
		if err != nil {
			t.Fatal(err)
		}
		s.AwaitModel(t.Context())
	}
	equal(t, "calls", len(r.Model.Requests("outfits")), 1)
}

func TestTheDoctorJudgesAModelByItsAnswer(t *testing.T) {
	for name, test := range map[string]struct {
		list   llmtest.Reply
		answer llmtest.Reply
		status string
	}{
		"a good Anthropic key": {llmtest.Status(401, `{"error":{"message":"Invalid bearer token"}}`), sensibleWeather(), app.CheckOK},
		"a bad key":            {llmtest.Status(401, ""), llmtest.Status(401, ""), app.CheckFailed},
		"an embedding model":   {listed(), llmtest.Status(400, `{"error":"this model does not support chat"}`), app.CheckFailed},
		"no credit":            {listed(), llmtest.NoQuota(), app.CheckFailed},
		"prose":                {listed(), llmtest.Text("It is cold."), app.CheckFailed},
	} {
		chat := llmtest.NewServer(t)
		chat.Script("weather_constraints", test.answer)
		address, _ := url.Parse(strings.TrimSuffix(chat.URL, "/v1"))
		mux := http.NewServeMux()
		mux.Handle("/", httputil.NewSingleHostReverseProxy(address))
		mux.HandleFunc("/v1/models", func(w http.ResponseWriter, _ *http.Request) { test.list(w, nil) })
		server := httptest.NewServer(mux)
		t.Cleanup(server.Close)
		r := apptest.New(t, apptest.WithModel(), map[string]string{"OPENAI_BASE_URL": server.URL + "/v1", "OPENAI_API_KEY": "sk-ant-test-key"})
		equal(t, name, checksNamed(t, r, "model")[0].Status, test.status)
		equal(t, name+": calls", len(chat.Requests("weather_constraints")), 1)
	}
}

func listed() llmtest.Reply { return llmtest.Status(200, `{"data":[{"id":"`+llmtest.ModelName+`"}]}`) }

func sensibleWeather() llmtest.Reply {
	return llmtest.Text(`{"warmth_min":3,"warmth_max":4,"waterproof":true,"windproof":true,"reason":""}`)
}

func TestARealSmallModelGivesOutfitsThatStand(t *testing.T) {
	weights := os.Getenv("WARDROBE_TEST_LANGUAGE_MODEL")
	if weights == "" {
		t.Skip("needs a GGUF file in WARDROBE_TEST_LANGUAGE_MODEL")
	}
	r := smallCloset(t, apptest.WithModel(), map[string]string{"OPENAI_BASE_URL": llmtest.StartLlamaWith(t, weights), "WARDROBE_MODEL_TIMEOUT": "8m"})
	req := mildDay()
	req.Count, req.Strict = 2, true
	got := recommend(t, r, req)
	equal(t, "calls", calls(got), []string{"stylist/ok/1"})
	equal(t, "sources", sources(got), []wardrobe.Source{wardrobe.SourceModel, wardrobe.SourceModel})
	equal(t, "drops", findings(got, wardrobe.Drop), nil)
}

package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
	"wardrobe/web/webtest"
)

func TestRecommendFromEachKindOfWeather(t *testing.T) {
	c := newClient(t)
	c.Seed()
	c.Weather.SetAll(weathertest.Weather{LowC: 9, HighC: 13, WindKPH: 5})
	for _, tc := range []struct {
		body    string
		outfits int
		want    string
	}{
		{`{"scenario":"rainy-errands"}`, 3, `"occasion":"errands"`},
		{`{"forecast":{"low_c":0,"high_c":0,"rain_pct":null},"count":1}`, 1, `"rain_pct":null`},
		{`{"place":"53.8,-1.55","date":"tomorrow","hours":"8-9,17-18","occasion":"work","count":2}`, 2, `"date":"2026-03-06"`},
		{`{"scenario":"mild-office","count":null,"with":["g1"],"without":["g2"],"note":"lots of walking"}`, 3, `"id":"g1"`},
	} {
		var report wardrobe.Report
		made := c.do("POST recommendations", tc.body).Want(201, tc.want)
		if made.Decode(&report); len(report.Outfits) != tc.outfits {
			t.Errorf("%s gave %d outfits", tc.body, len(report.Outfits))
		}
		c.checked(made.Follow()).Want(200, made.Body)
	}
	c.do("GET recommendations?limit=1").Want(200, `"id":"r4"`).Lacks(`"id":"r3"`)
	c.do("GET stats").Want(200, `"runs":4`)
}

func TestScenarioFillsOnlyTheSampleCloset(t *testing.T) {
	c := newClient(t)
	c.do("POST recommendations", `{"scenario":"swing-day"}`).Want(409, "is empty")
	c.do("POST /api/v1/closets/sample/recommendations", `{"scenario":"swing-day"}`).Want(201)
	c.do("GET /api/v1/closets").Want(200, "sample").Lacks("default")
}

func TestHaltedRunIsNamedAndResumed(t *testing.T) {
	c := newClient(t, apptest.WithModel(), map[string]string{"OPENAI_API_KEY": "sk-very-secret-key"})
	c.Add("White tee", "Blue jeans", "White sneakers")
	c.Model.Script("outfits",
		llmtest.Status(401, `{"error":{"message":"Incorrect API key provided: sk-very-secret-key"}}`),
		llmtest.Text(`{"outfits":[{"garment_ids":["g999"],"rationale":"Made up."}]}`),
		llmtest.Text(`{"outfits":[{"garment_ids":["g1","g2","g3"],"rationale":"Easy."}]}`))
	halted := c.do("POST recommendations", `{"scenario":"hot-weekend","count":1,"strict":true}`).Want(502, `"run":"r1"`).Lacks("sk-very-secret-key")
	c.checked(halted.Follow()).Want(200, `"status":"halted"`).Lacks(`"prompt"`)
	c.do("POST recommendations/r1/resume").Want(200, `"id":"r1","status":"ok"`, `"guard":"unknown_id"`)
	c.do("GET recommendations/r1?prompts=true").Want(200, `"prompt"`).Lacks("sk-very-secret-key")
	c.do("POST recommendations", `{"scenario":"hot-weekend","no_model":true}`).Want(201, `"calls":[]`)
	c.do("GET stats").Want(200, `"agent":"stylist"`)

	c.Weather.SetOff(true)
	c.do("POST recommendations", `{"place":"53.8,-1.55"}`).Want(502, `"run":"r3"`)
	c.do("GET recommendations/r3").Want(200, `"forecast":null`)
	c.do("GET recommendations").Want(200, `"date":null`)
}

func TestFiftyClientsAtOnce(t *testing.T) {
	const clients = 50
	s := webtest.New(t, map[string]string{"WARDROBE_PASSWORD": "open sesame"})
	s.Header.Set("Authorization", "Bearer open sesame")
	send := func(method, path, body string, want int) {
		req, _ := http.NewRequestWithContext(t.Context(), method, s.URL+"/api/v1/closets/sample/"+path, strings.NewReader(body))
		req.Header = s.Header.Clone()
		resp, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Error(err)
			return
		}
		defer resp.Body.Close()
		if resp.StatusCode != want {
			t.Errorf("%s %s gave %d", method, path, resp.StatusCode)
		}
	}
	var all sync.WaitGroup
	for i := range clients {
		all.Go(func() {
			send("POST", "recommendations", `{"scenario":"rainy-errands"}`, 201)
			send("POST", "garments", `{"name":"White tee","status":"draft"}`, 201)
			send("PATCH", "garments/g1", fmt.Sprintf(`{"quantity":%d}`, i+1), 200)
			send("GET", "garments", "", 200)
		})
	}
	all.Wait()
	s.Get("/api/v1/closets").Want(200, `"drafts":50`)
	s.Get("/api/v1/closets/sample/stats").Want(200, `"runs":50,"halted":0`)
}

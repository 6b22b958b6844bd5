package api

import (
	"cmp"
	"net/http"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func recommendationRoutes() []route {
	const all, one = inCloset + "/recommendations", inCloset + "/recommendations/{id}"
	return []route{
		handleJSON(route{
			id: "recommend", method: http.MethodPost, path: all, status: http.StatusCreated, summary: "Suggest outfits for a day",
			about: "The weather is that of `place`, `scenario` or `forecast`, or else of the saved home. If the run halts, the problem's `run` names it.",
		}, recommend),
		handle(route{
			id: "listRuns", method: http.MethodGet, path: all, summary: "List runs, the newest first", query: []parameter{limitParameter()},
		}, listRuns),
		handle(route{
			id: "getReport", method: http.MethodGet, path: one, summary: "Read a run's report",
			query: []parameter{{"prompts", false, "Include each call's prompt and raw reply."}},
		}, func(c *call) (wardrobe.Report, error) { return c.closet.Report(c.Context(), c.id(), c.flag("prompts")) }),
		handleJSON(route{
			id: "resumeRun", method: http.MethodPost, path: one + "/resume", summary: "Finish a halted run",
			about: "Only the call that failed is repeated. A finished run is returned as it is.",
		}, resumeRun),
		handle(route{
			id: "getStats", method: http.MethodGet, path: inCloset + "/stats", summary: "Total what the checks did and what the models cost",
		}, func(c *call) (wardrobe.Stats, error) { return c.closet.Stats(c.Context()) }),
	}
}

// dayRequest is the part of a request that says which day's weather to dress for.
type dayRequest struct {
	Date     string         `json:"date,omitempty" jsonschema_description:"Like 2026-03-05, or today or tomorrow."`
	Hours    string         `json:"hours,omitempty" jsonschema_description:"The hours out, like 8-20, 8-9,17-18 or 22-2."`
	Zone     string         `json:"tz,omitempty" jsonschema_description:"An IANA time zone; the place's unless set."`
	Place    string         `json:"place,omitempty" jsonschema_description:"A name, or latitude,longitude."`
	Scenario string         `json:"scenario,omitempty" jsonschema_description:"A made-up day, like rainy-errands. It fills the closet named sample if that is empty."`
	Forecast *typedForecast `json:"forecast,omitempty"`
}

type typedForecast struct {
	LowC    *float64 `json:"low_c"`
	HighC   *float64 `json:"high_c"`
	RainPct *float64 `json:"rain_pct,omitempty"`
	RainMM  *float64 `json:"rain_mm,omitempty"`
	WindKPH *float64 `json:"wind_kph,omitempty"`
	checked *wardrobe.Forecast
}

// UnmarshalJSON implements json.Unmarshaler. It refuses figures that are missing or impossible.
func (f *typedForecast) UnmarshalJSON(content []byte) error {
	type fields typedForecast
	if err := unmarshal(content, (*fields)(f)); err != nil {
		return err
	}
	if f.LowC == nil || f.HighC == nil {
		return wrongField("forecast", "api.incomplete_forecast")
	}
	when, err := app.When{}.WithFigures(wardrobe.Forecast{LowC: *f.LowC, HighC: *f.HighC, RainPct: f.RainPct, RainMM: f.RainMM, WindKPH: f.WindKPH})
	if err != nil {
		return wrongFigure{err}
	}
	f.checked = when.Forecast
	return nil
}

func (f *typedForecast) forecast() *wardrobe.Forecast { return cmp.Or(f, &typedForecast{}).checked }

func (d dayRequest) when() app.When {
	return app.When{Date: wardrobe.Date(d.Date), Hours: d.Hours, Zone: d.Zone, Place: d.Place, Scenario: d.Scenario, Forecast: d.Forecast.forecast()}
}

type recommendationRequest struct {
	dayRequest
	Occasion  string   `json:"occasion,omitempty" jsonschema_description:"casual unless set; work, dinner, formal, errands, outdoors, sport, or free words."`
	DressCode string   `json:"dress_code,omitempty" jsonschema_description:"The name of a dress code, in place of the one that the occasion's words give."`
	Count     *int     `json:"count,omitempty" jsonschema:"minimum=1,maximum=10,default=3"`
	With      []string `json:"with,omitempty" jsonschema_description:"Ids of garments that every outfit must hold."`
	Without   []string `json:"without,omitempty" jsonschema_description:"Ids of garments to leave out."`
	Tag       string   `json:"tag,omitempty" jsonschema_description:"Use only the garments with this tag, and those in with."`
	Note      string   `json:"note,omitempty"`
	Strict    bool     `json:"strict,omitempty" jsonschema_description:"Halt where a built-in agent would stand in for a model that failed."`
	NoModel   bool     `json:"no_model,omitempty" jsonschema_description:"Use only the built-in agents."`
}

func recommend(c *call, body recommendationRequest) (wardrobe.Report, error) {
	req := app.Request{
		When: body.when(), Occasion: body.Occasion, Count: *cmp.Or(body.Count, new(app.DefaultCount)), With: body.With, Without: body.Without, Tag: body.Tag,
		DressCode: body.DressCode, Note: body.Note, Strict: body.Strict, BuiltIn: body.NoModel,
	}
	return c.runReply(c.closet.Recommend(c.Context(), req))
}

// runReply sets the Location of a run. If the run halted, its id is added to the problem.
func (c *call) runReply(report wardrobe.Report, err error) (wardrobe.Report, error) {
	if report.ID == "" {
		return report, err
	}
	c.setLocation("recommendations/" + report.ID)
	if err == nil {
		return report, nil
	}
	return report, haltedRun{err, report.ID}
}

type runList struct {
	Runs wardrobe.List[wardrobe.RunSummary] `json:"runs"`
}

func listRuns(c *call) (runList, error) {
	limit, err := c.limit()
	if err != nil {
		return runList{}, err
	}
	runs, err := c.closet.Runs(c.Context(), limit)
	return runList{runs}, err
}

type resumeRequest struct {
	Strict *bool `json:"strict,omitempty" jsonschema_description:"As the run began unless set."`
}

func resumeRun(c *call, body resumeRequest) (wardrobe.Report, error) {
	return c.runReply(c.closet.Resume(c.Context(), c.id(), body.Strict))
}

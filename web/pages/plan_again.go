package pages

import (
	"net/url"
	"strconv"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// dayField names the control that holds a date's occasion when a plan is made again.
func dayField(date wardrobe.Date) string { return "on-" + string(date) }

// showAgainForm shows the form as the plan and its days now stand.
func (p planPages) showAgainForm(v *visit) error {
	req, err := v.closet.RequestOf(v.ctx, p.kind, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	plan, err := v.closet.Plan(v.ctx, p.kind, req.Replaces)
	if err != nil {
		return err
	}
	f := newForm(url.Values{
		"replaces": {req.Replaces}, "date": {string(req.Date)}, "days": {strconv.Itoa(req.Days)}, "last": {string(plan.Summary().Last)},
		"place": {req.Place}, "hours": {req.Hours}, "note": {req.Note}, "tag": {req.Tag}, "wash": {""},
	})
	if req.WashEvery > 0 {
		f.Set("wash", strconv.Itoa(req.WashEvery))
	}
	for i := range plan.Days {
		if d := &plan.Days[i]; d.Date >= v.app.Today() && d.Away == (p.kind == wardrobe.Trip) {
			f.Add("listed", string(d.Date))
			f.Set(dayField(d.Date), d.Occasion)
		}
	}
	return p.ask(v, f, nil)
}

// again adds to a request what the form does not ask of a plan that it replaces, and the days' occasions.
func (p planPages) again(v *visit, f *form, req *app.PlanRequest) error {
	before, err := v.closet.RequestOf(v.ctx, p.kind, f.Get("replaces"))
	if err != nil {
		return err
	}
	req.Replaces, req.With, req.Without = before.Replaces, before.With, before.Without
	if p.kind == wardrobe.WeekPlan {
		req.Place = before.Place
	}
	if req.Place == before.Place {
		req.Zone = before.Zone
	}
	if req.Place != "" {
		req.Forecast = nil // only what is expected
	}
	for i := range min(req.Days, wardrobe.MaxPlanDays) {
		date := req.Date.AddDays(i)
		if occasion := strings.TrimSpace(f.Get(dayField(date))); occasion != "" {
			req.Occasions = append(req.Occasions, string(date)+"="+occasion)
		}
	}
	return nil
}

func (f planForm) isAgain() bool { return f.Get("replaces") != "" }

// including adds the value of a field to its options, if it is none of them.
func (f planForm) including(name, code string, options ...option) []option {
	n, err := strconv.Atoi(f.Get(name))
	for _, o := range options {
		if err != nil || o.Value == f.Get(name) {
			return options
		}
	}
	return append(options, option{f.Get(name), count(n, code)})
}

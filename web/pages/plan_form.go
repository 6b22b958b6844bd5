package pages

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// planForm asks for a week plan or a packing list.
type planForm struct {
	*form
	subject planPages
	routine wardrobe.Routine
	// question asks for the weather, where there is no forecast.
	question string
	tags     []string
}

// specialDays numbers the rows in which a day of a trip gets an occasion of its own.
func specialDays() []string { return []string{"1", "2"} }

func (p planPages) showForm(v *visit) error {
	f := newForm(url.Values{"date": {cmp.Or(v.r.FormValue("date"), string(v.app.Today()))}, "days": {strconv.Itoa(app.DefaultPlanDays)}})
	if p.kind == wardrobe.Trip {
		f = newForm(url.Values{"occasion": {wardrobe.Casual}, "wash": {""}})
	}
	return p.ask(v, f, nil)
}

// ask shows the form, with the reason for cause unless that is nil.
func (p planPages) ask(v *visit, f *form, cause error) error {
	routine, err := v.closet.Routine(v.ctx)
	if err != nil {
		return err
	}
	view, title := planForm{form: f, subject: p, routine: routine}, p.text("page.new_")
	if view.tags, err = v.closet.Tags(v.ctx); err != nil {
		return err
	}
	if p.kind == wardrobe.WeekPlan && !view.isAgain() && v.app.Settings().Home == nil && v.closet.Name() != app.SampleCloset {
		view.question = words.Text("form.no_home")
	}
	if missing, ok := errors.AsType[*app.NoForecastError](cause); ok {
		view.question = words.Text("form.no_forecast", "date", missing.Date)
		return v.showStatus(http.StatusUnprocessableEntity, title, planFormPage(view))
	}
	return v.showAgain(f, cause, title, planFormPage(view))
}

func (p planPages) create(v *visit, f *form) error {
	read, useCase := v.weekRequest, v.closet.PlanWeek
	if p.kind == wardrobe.Trip {
		read, useCase = v.tripRequest, v.closet.Pack
	}
	req, err := read(f)
	if err == nil && f.Get("replaces") != "" {
		err = p.again(v, f, &req)
	}
	if err != nil {
		return p.ask(v, f, err)
	}
	plan, err := useCase(v.ctx, req)
	if err != nil {
		return p.ask(v, f, err)
	}
	return v.redirect(p.path + "/" + plan.ID)
}

// planRequest reads what both forms have.
func (v *visit) planRequest(f *form) (req app.PlanRequest, err error) {
	text := func(name string) string { return strings.TrimSpace(f.Get(name)) }
	req.Note, req.Place, req.Hours, req.Tag = f.Get("note"), text("place"), text("hours"), text("tag")
	if req.Date, err = v.app.ParseComingDay(cmp.Or(text("date"), "today")); err != nil {
		return req, err
	}
	req.Expected, err = app.TypedWeather{Low: text("low"), High: text("high"), Rain: text("rain"), Wind: text("wind")}.Forecast(v.units())
	return req, err
}

func (v *visit) weekRequest(f *form) (app.PlanRequest, error) {
	req, err := v.planRequest(f)
	if err != nil {
		return req, err
	}
	if req.Days, err = strconv.Atoi(cmp.Or(f.Get("days"), strconv.Itoa(app.DefaultPlanDays))); err != nil {
		return req, wrongField("days", "form.no_days")
	}
	for i := range min(req.Days, len(wardrobe.Weekdays())) {
		if weekday := strings.ToLower(req.Date.AddDays(i).At(0, time.UTC).Weekday().String()); f.Get(weekday) != "" {
			req.Occasions = append(req.Occasions, weekday+"="+f.Get(weekday))
		}
	}
	if v.app.Settings().Home == nil && (f.Get("replaces") == "" || req.Expected != nil) {
		req.Forecast, err = v.weatherWithoutHome(req.Expected)
	}
	return req, err
}

func (v *visit) weatherWithoutHome(typed *wardrobe.Forecast) (*wardrobe.Forecast, error) {
	switch {
	case typed != nil:
		return typed, nil
	case v.closet.Name() != app.SampleCloset:
		return nil, wardrobe.Invalid.Err("form.no_temperatures")
	}
	return app.ScenarioForecast(sampleScenario)
}

func (v *visit) tripRequest(f *form) (app.PlanRequest, error) {
	req, err := v.planRequest(f)
	if err != nil {
		return req, err
	}
	last, err := lexicon.ParseDate(f.Get("last"))
	var wrong error
	switch {
	case req.Place == "" && f.Get("replaces") == "":
		wrong = wrongField("place", "form.no_place")
	case err != nil || last < req.Date:
		wrong = wrongField("last", "form.bad_last_day")
	}
	if req.WashEvery, err = strconv.Atoi(cmp.Or(f.Get("wash"), "0")); err != nil {
		wrong = errors.Join(wrong, wrongField("wash_every", "form.not_an_option"))
	}
	if wrong != nil {
		return req, wrong
	}
	special, err := specialOccasions(f, req.Date, last)
	req.Days, req.Occasions = last.DaysSince(req.Date)+1, slices.Concat(f.Values["occasion"], special)
	return req, err
}

func specialOccasions(f *form, first, last wardrobe.Date) (occasions []string, wrong error) {
	for _, n := range specialDays() {
		day, occasion := f.Get("day"+n), strings.TrimSpace(f.Get("for"+n))
		switch date, err := lexicon.ParseDate(day); {
		case day+occasion == "":
		case err != nil || date < first || date > last:
			wrong = errors.Join(wrong, wrongField("day"+n, "form.day_outside_trip"))
		case occasion == "":
			wrong = errors.Join(wrong, wrongField("for"+n, "form.no_occasion"))
		default:
			occasions = append(occasions, string(date)+"="+occasion)
		}
	}
	return occasions, wrong
}

// filled reports whether any of the fields holds something.
func (f planForm) filled(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return f.Get(name) != "" })
}

// weekdayOptions begins with the weekday's usual occasion, under which a kept day keeps its own.
func (f planForm) weekdayOptions(weekday string) []option {
	usual := cmp.Or(f.routine.Occasions[weekday], wardrobe.Casual)
	others := slices.DeleteFunc(occasionsWith(f.Get(weekday)), func(o option) bool { return o.Value == usual })
	return append([]option{{"", valueName(usual)}}, others...)
}

package pages

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// modelWait is how long one request for the model's outfits is held open.
const modelWait = 20 * time.Second

func (s *site) registerToday() {
	s.handle("GET /", showToday)
	s.handle("GET /today", showToday)
	s.handle("GET /today/adjust", showAdjust)
	s.handle("GET /today/model", showModelAnswer)
	s.handle("POST /today/model", askModel)
}

// todayView is all that Today shows.
type todayView struct {
	*app.Suggestions
	query    query
	model    app.ModelAnswer
	garments []wardrobe.Garment
	day      dayRecord
	planned  *plannedOutfit
	reading  app.OccasionReading
	// modelRefusal says why the model cannot be asked, if that is so.
	modelRefusal string
}

func showToday(v *visit) error {
	garments, err := v.closet.Garments(v.ctx, "")
	if err != nil {
		return err
	}
	if lacking(garments) != "" {
		return v.show(words.Text("page.welcome"), startPage(v.startView(garments)))
	}
	q := v.query()
	suggestions, err := v.suggest(q)
	if err != nil {
		return v.showTodayError(q, garments, err)
	}
	v.rememberTyped(q, suggestions.Report.Date)
	view := todayView{Suggestions: suggestions, query: q, garments: garments}
	if v.mayCallModel() {
		if err := suggestions.AskModel(v.ctx, false); isRefusal(err) {
			view.modelRefusal = v.sentence(err)
		} else if err != nil {
			return err
		}
	}
	if err := view.loadProgress(v); err != nil {
		return err
	}
	if view.reading, err = v.closet.ReadOccasion(v.ctx, view.Report.Occasion); err != nil {
		return err
	}
	if view.planned, err = v.plannedFor(q, view.Report); err != nil {
		return err
	}
	return v.show(dayName(view.Report.Date, v.app.Today()), todayPage(view))
}

// loadProgress loads the model's answer, and the day's wears and opinions.
func (t *todayView) loadProgress(v *visit) (err error) {
	if t.model, err = t.ModelAnswer(v.ctx); err != nil {
		return err
	}
	t.day, err = v.todayRecord(t.query, t.Report.Date)
	return err
}

// showTodayError answers a request that gave no outfits with the form in which it can be corrected.
func (v *visit) showTodayError(q query, garments []wardrobe.Garment, cause error) error {
	f := newForm(url.Values(q))
	if wardrobe.KindOf(cause) != wardrobe.Unavailable {
		return v.showAgain(f, cause, words.Text("page.adjust"), adjustPage(f, garments))
	}
	if remembered, ok := v.withRemembered(q); ok {
		return v.redirect(remembered.at("/"))
	}
	if v.app.Settings().Home != nil || q.get("place") != "" {
		f.Problem = v.sentence(cause)
	}
	planned, err := v.plannedFor(q, wardrobe.Report{})
	if err != nil {
		return err
	}
	return v.showStatus(http.StatusOK, words.Text("label.page_today"), aboveForm(planned, noWeatherPage(f, v.settingsForm())))
}

func showAdjust(v *visit) error {
	garments, err := v.closet.Garments(v.ctx, "")
	if err != nil {
		return err
	}
	q := v.query()
	if date, err := v.app.ParseComingDay(q.get("date")); err == nil {
		q = q.set("date", string(date))
	}
	return v.show(words.Text("page.adjust"), adjustPage(newForm(url.Values(q)), garments))
}

// showModelAnswer waits a while for the model, and gives the script the parts of Today that depend on it.
func showModelAnswer(v *visit) error {
	view := todayView{query: v.query()}
	var err error
	if view.Suggestions, err = v.suggest(view.query); err != nil {
		return err
	}
	waiting, cancel := context.WithTimeout(v.ctx, modelWait)
	defer cancel()
	view.AwaitModel(waiting)
	if err := view.loadProgress(v); err != nil {
		return err
	}
	return v.fragment(modelParts(view))
}

// askModel asks for the first time, or again after a failure.
func askModel(v *visit) error {
	q := v.query()
	suggestions, err := v.suggest(q)
	if err != nil {
		return err
	}
	answer, err := suggestions.ModelAnswer(v.ctx)
	if err != nil {
		return err
	}
	if err := suggestions.AskModel(v.ctx, !answer.Failure().IsZero()); err != nil {
		return err
	}
	return v.redirect(q.at("/") + "#model")
}

// occasions returns the usual ones, after the current one if that is in the person's own words.
func (t todayView) occasions() []string {
	if usual := wardrobe.Occasions(); !slices.Contains(usual, t.Report.Occasion) {
		return append([]string{t.Report.Occasion}, usual...)
	}
	return wardrobe.Occasions()
}

// hasUsualDressCode reports whether the chosen occasion's chip says enough, so that its dress code can follow the outfits.
func (t todayView) hasUsualDressCode() bool {
	return slices.Contains(wardrobe.Occasions(), t.Report.Occasion) && t.query.get("dress_code") == ""
}

// weatherReport leaves out the advice that the dress code is a guess, since Today asks instead.
func (t todayView) weatherReport() wardrobe.Report {
	r := t.Report
	r.Advice, r.AdviceCodes = nil, slices.DeleteFunc(slices.Clone(wardrobe.Messages(r.AdviceCodes, r.Advice)), app.IsUnsureAdvice)
	return r
}

// requestChip is a pin, an exclusion or a note, with the query that removes it.
type requestChip struct {
	icon, text string
	without    query
}

func (t todayView) requestChips() (chips []requestChip) {
	for _, g := range t.garments {
		if slices.Contains(t.query["with"], g.ID) {
			chips = append(chips, requestChip{"pin", g.Name, t.query.remove("with", g.ID)})
		}
		if slices.Contains(t.query["without"], g.ID) {
			chips = append(chips, requestChip{"minus", words.Text("page.left_out", "name", g.Name), t.query.remove("without", g.ID)})
		}
	}
	if tag := t.query.get("tag"); tag != "" {
		chips = append(chips, requestChip{"hanger", words.Text("page.capsule", "tag", tag), t.query.set("tag")})
	}
	if note := t.query.get("note"); note != "" {
		chips = append(chips, requestChip{"edit", note, t.query.set("note")})
	}
	return chips
}

// chosenGarments returns the ids under name in f that are confirmed garments, as options.
func chosenGarments(f *form, name string, garments []wardrobe.Garment) (options []option) {
	for i := range garments {
		if g := &garments[i]; g.Status == wardrobe.Confirmed && f.chosen(name, g.ID) {
			options = append(options, option{g.ID, g.Name})
		}
	}
	return options
}

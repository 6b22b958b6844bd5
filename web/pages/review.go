package pages

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerReview() {
	r := &reviewer{}
	s.handle("GET /review", showReview)
	s.handle("GET /review/{id}", showDraft)
	s.handle("POST /review/{id}", r.acceptDraft)
	s.handle("POST /review/decide", r.decideEach(chosenDecision))
	s.handle("POST /review/accept", r.decideEach(always(app.Accept)))
	s.handle("POST /review/reject", r.decideEach(always(app.Reject)))
	s.handle("POST /review/answer", r.decideEach(sharedAnswer))
	s.handle("POST /review/undo", r.undo)
}

// reviewer remembers drafts as they were before the latest decisions, for Undo.
type reviewer struct{ decisions undoLog[[]wardrobe.Garment] }

func showReview(v *visit) error {
	round, err := v.reviewRound()
	if err != nil {
		return err
	}
	uploads, err := v.uploadsView()
	if err != nil {
		return err
	}
	round.waiting = uploads.waiting
	return v.show(words.Text("review.title"), reviewPage(round))
}

// A decider reads from a form what becomes of one draft.
type decider func(*form, *wardrobe.Garment) app.Decision

func chosenDecision(f *form, g *wardrobe.Garment) app.Decision {
	return app.Decision{Answers: answersIn(f, g), Outcome: app.Outcome(f.Get(outcomeControl(g.ID)))}
}

func always(outcome app.Outcome) decider {
	return func(*form, *wardrobe.Garment) app.Decision { return app.Decision{Outcome: outcome} }
}

// sharedAnswer gives every draft the value "answer" for "field". An empty answer approves the value that each has.
func sharedAnswer(f *form, g *wardrobe.Garment) app.Decision {
	field := wardrobe.Field(f.Get("field"))
	return app.Decision{Answers: wardrobe.Edits{field: cmp.Or(strings.TrimSpace(f.Get("answer")), g.Text(field))}, Outcome: app.AcceptIfSure}
}

// decideEach acts on the drafts that a form lists, and not on any that came since it was shown.
func (r *reviewer) decideEach(decide decider) func(*visit) error {
	return withForm(func(v *visit, f *form) error {
		drafts, err := v.closet.Garments(v.ctx, wardrobe.Draft)
		if err != nil {
			return err
		}
		next := v.back("/review")
		drafts = slices.DeleteFunc(drafts, func(g wardrobe.Garment) bool { return !f.chosen("id", g.ID) })
		if len(drafts) == 0 {
			return v.done(next, words.Text("review.none_waiting"))
		}
		decisions := map[string]app.Decision{}
		for i := range drafts {
			decisions[drafts[i].ID] = decide(f, &drafts[i])
		}
		done, err := v.closet.Decide(v.ctx, decisions)
		if err != nil && len(done.Accepted)+len(done.Rejected)+len(done.Left) == 0 {
			return v.refuse(next, err)
		}
		return r.decided(v, next, v.decidedText(done, err), drafts, cmp.Or(f.Get("undone"), next))
	})
}

// decidedText says what was done, and why the first refused draft was left.
func (v *visit) decidedText(done app.Decided, refusal error) string {
	sentence := func(code string, garments []wardrobe.Garment) string {
		if len(garments) == 0 {
			return ""
		}
		return v.changeNotice(code, garments, nil)
	}
	return joinText(" ", sentence("review.accepted", done.Accepted), sentence("review.rejected", done.Rejected),
		sentence("review.left", done.Left), v.sentence(splitErrors(refusal)[0]))
}

// decided leads to next, with an Undo that restores the drafts and leads to back.
func (r *reviewer) decided(v *visit, next, message string, drafts []wardrobe.Garment, back string) error {
	token := r.decisions.keep(v.closet.Name(), slices.Clone(drafts))
	return v.undoable(next, message, "/review/undo", url.Values{"decision": {token}, "back": {back}})
}

func (r *reviewer) undo(v *visit) error {
	drafts, ok := r.decisions.take(v.closet.Name(), v.r.FormValue("decision"))
	if !ok {
		return v.done("/review", words.Text("review.cannot_undo"))
	}
	if err := v.closet.RestoreDraft(v.ctx, drafts...); err != nil {
		return err
	}
	return v.done(v.back("/review"), words.Text("flash.undone"))
}

// draftView is the page of one draft among those that wait.
type draftView struct {
	garmentForm
	review app.Review
	drafts []wardrobe.Garment
	// place is the draft's index in drafts, or -1 if it is a draft no longer.
	place int
}

func (v *visit) draftView() (view draftView, err error) {
	if view.drafts, err = v.closet.Garments(v.ctx, wardrobe.Draft); err != nil {
		return view, err
	}
	view.place = slices.IndexFunc(view.drafts, func(g wardrobe.Garment) bool { return g.ID == v.r.PathValue("id") })
	if view.place < 0 {
		return view, nil
	}
	view.garmentForm = formFor(view.drafts[view.place])
	reviews, err := v.closet.Reviews(v.ctx, view.garment)
	if err == nil {
		view.review = reviews[0]
	}
	return view, err
}

// path returns that of the draft so many steps on. Past either end it is the overview's.
func (d draftView) path(steps int) string {
	if i := d.place + steps; i >= 0 && i < len(d.drafts) {
		return "/review/" + d.drafts[i].ID
	}
	return "/review"
}

// questions leaves out that of the name, which has a field of its own on this page.
func (d draftView) questions() []app.Question {
	return slices.DeleteFunc(slices.Clone(d.review.Asked), func(q app.Question) bool { return q.Field == wardrobe.FieldName })
}

func showDraft(v *visit) error {
	view, err := v.draftView()
	if err != nil {
		return err
	}
	if view.place < 0 {
		return v.redirect("/review")
	}
	return v.show(words.Text("review.title"), draftPage(view))
}

func (r *reviewer) acceptDraft(v *visit) error {
	view, err := v.draftView()
	if err != nil {
		return err
	}
	if view.place < 0 {
		return v.done("/review", words.Text("review.none_waiting"))
	}
	if view.form, err = v.form(); err != nil {
		return err
	}
	// A value in the full form outranks the answer to a question.
	edits := answersIn(view.form, &view.garment)
	maps.Copy(edits, view.edits())
	g, err := v.closet.Revise(v.ctx, view.garment.ID, edits, wardrobe.Confirmed)
	if wardrobe.KindOf(err) == wardrobe.Conflict {
		err = wardrobe.Conflict.Err("review.needs_type")
	}
	if err != nil {
		return v.showAgain(view.form, view.markFields(err), words.Text("review.title"), draftPage(view))
	}
	message := v.decidedText(app.Decided{Accepted: []wardrobe.Garment{g}}, nil)
	return r.decided(v, view.path(1), message, []wardrobe.Garment{view.garment}, view.path(0))
}

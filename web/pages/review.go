package pages

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerReview() {
	s.handle("GET /review", showReview)
	s.handle("GET /review/{id}", showDraft)
	s.handle("POST /review/{id}", recorded(acceptDraft))
	s.handle("POST /review/decide", decideEach(chosenDecision))
	s.handle("POST /review/accept", decideEach(always(app.Accept)))
	s.handle("POST /review/reject", decideEach(always(app.Reject)))
	s.handle("POST /review/answer", decideEach(sharedAnswer))
}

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

// decideEach acts on the drafts that a form lists, and not on any that came or changed since it was shown.
func decideEach(decide decider) func(*visit) error {
	return recorded(withForm(func(v *visit, f *form) error {
		next := v.back("/review")
		here := next
		if isPlainPath(f.Get("undone")) {
			here = f.Get("undone")
		}
		if chosen, err := v.chosen(f); err == nil && wardrobe.CountDrafts(chosen) == 0 {
			return v.done(next, words.Text("review.none_waiting"))
		}
		asSeen, changed := v.chosenAsSeen(f)
		if changed != nil && (!isRefusal(changed) || len(asSeen) == 0) {
			return v.refuse(here, changed)
		}
		decisions := map[string]app.Decision{}
		for i := range asSeen {
			if g := &asSeen[i]; g.Status == wardrobe.Draft {
				decisions[g.ID] = decide(f, g)
			}
		}
		done, err := v.closet.Decide(v.ctx, decisions)
		if err != nil && len(done.Accepted)+len(done.Rejected)+len(done.Left) == 0 {
			return v.refuse(next, err)
		}
		return v.doneWithUndoAt(next, v.decidedText(done, cmp.Or(err, changed)), here)
	}))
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

func acceptDraft(v *visit) error {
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
	if _, err := v.chosenAsSeen(view.form); err != nil {
		return v.refuse(view.path(0), err)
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
	return v.doneWithUndoAt(view.path(1), message, view.path(0))
}

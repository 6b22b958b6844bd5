package pages

import (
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
	s.handle("POST /review/accept", r.acceptSelection)
	s.handle("POST /review/answer", r.answer)
	s.handle("POST /review/undo", r.undo)
	s.handle("POST /review/reject", onSelection((*app.Closet).Reject, "flash.rejected", "/garments/undelete"))
}

// reviewer remembers drafts as they were before the latest decisions, for Undo.
type reviewer struct{ decisions undoLog[[]wardrobe.Garment] }

func showReview(v *visit) error {
	drafts, err := v.closet.Garments(v.ctx, wardrobe.Draft)
	if err != nil {
		return err
	}
	uploads, err := v.uploadsView()
	if err != nil {
		return err
	}
	return v.show("Review", reviewPage(drafts, uploads.waiting))
}

// draftView is the page of one draft among those that wait.
type draftView struct {
	garmentForm
	drafts []wardrobe.Garment
	place  int
	note   string
}

// draftView has a place below 0 if the garment is a draft no longer.
func (v *visit) draftView() (view draftView, err error) {
	if view.drafts, err = v.closet.Garments(v.ctx, wardrobe.Draft); err != nil {
		return view, err
	}
	view.place = slices.IndexFunc(view.drafts, func(g wardrobe.Garment) bool { return g.ID == v.r.PathValue("id") })
	if view.place < 0 {
		return view, nil
	}
	view.garmentForm = formFor(view.drafts[view.place])
	notes, err := v.closet.DraftNotes(v.ctx)
	view.note = strings.Join(words.Writer{Surface: words.Page}.SayAll(notes[view.garment.ID]), " ")
	return view, err
}

// path is that of the draft so many steps on. Past either end it is the overview's.
func (d draftView) path(steps int) string {
	if i := d.place + steps; i >= 0 && i < len(d.drafts) {
		return "/review/" + d.drafts[i].ID
	}
	return "/review"
}

// fields returns those to check first, and the rest. The likely types stand for
// the type and all that follows from it.
func (d draftView) fields() (first, rest []wardrobe.Field) {
	choice := len(app.LikelyTypes(d.garment)) > 0
	for _, name := range append([]wardrobe.Field{wardrobe.FieldName}, mainFields()...) {
		if d.garment.Doubts(name) && (!choice || name == wardrobe.FieldColors) {
			first = append(first, name)
		} else {
			rest = append(rest, name)
		}
	}
	return first, rest
}

func showDraft(v *visit) error {
	view, err := v.draftView()
	if err != nil {
		return err
	}
	if view.place < 0 {
		return v.redirect("/review")
	}
	return v.show("Review", draftPage(view))
}

func (r *reviewer) acceptDraft(v *visit) error {
	view, err := v.draftView()
	if err != nil {
		return err
	}
	if view.place < 0 {
		return v.done("/review", "That one has been reviewed already.")
	}
	if view.form, err = v.form(); err != nil {
		return err
	}
	g, err := v.closet.Revise(v.ctx, view.garment.ID, view.edits(), wardrobe.Confirmed)
	if wardrobe.KindOf(err) == wardrobe.Conflict {
		err = wardrobe.Errorf(wardrobe.Conflict, "choose what kind of garment it is first")
	}
	if err != nil {
		return v.showAgain(view.form, view.markFields(err), "Review", draftPage(view))
	}
	return r.decided(v, view.path(1), "Accepted “"+g.Name+"”.", []wardrobe.Garment{view.garment}, view.path(0))
}

func (r *reviewer) acceptSelection(v *visit) error {
	return r.decide(v, func(_ *form, ids []string) ([]wardrobe.Garment, error) { return v.closet.Confirm(v.ctx, ids) })
}

func (r *reviewer) answer(v *visit) error {
	return r.decide(v, func(f *form, ids []string) ([]wardrobe.Garment, error) {
		return v.closet.SettleDoubt(v.ctx, ids, wardrobe.Field(f.Get("field")), strings.TrimSpace(f.Get("answer")))
	})
}

// decide acts on the drafts that a form selected, and not on any that came since it was shown.
func (r *reviewer) decide(v *visit, act func(*form, []string) ([]wardrobe.Garment, error)) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	drafts, err := v.closet.Garments(v.ctx, wardrobe.Draft)
	if err != nil {
		return err
	}
	back := v.back("/review")
	drafts = slices.DeleteFunc(drafts, func(g wardrobe.Garment) bool { return !f.chosen("id", g.ID) })
	if len(drafts) == 0 {
		return v.done(back, words.Text("flash.nothing_selected"))
	}
	changed, err := act(f, idsOf(drafts))
	if len(changed) == 0 {
		return err
	}
	return r.decided(v, back, v.decisionInWords(changed, err), drafts, back)
}

func (v *visit) decisionInWords(changed []wardrobe.Garment, refusal error) string {
	accepted := slices.DeleteFunc(slices.Clone(changed), func(g wardrobe.Garment) bool { return g.Status == wardrobe.Draft })
	switch left := len(changed) - len(accepted); {
	case left == 0:
		return v.changeNotice("flash.accepted", accepted, refusal)
	case len(accepted) == 0:
		return "Noted. There is more to ask about " + wardrobe.CountOf(left, "garment") + "."
	default:
		return v.changeNotice("flash.accepted", accepted, refusal) + " There is more to ask about " + wardrobe.CountOf(left, "other") + "."
	}
}

// decided leads to next, with an Undo that restores the drafts and leads to back.
func (r *reviewer) decided(v *visit, next, message string, drafts []wardrobe.Garment, back string) error {
	token := r.decisions.keep(v.closet.Name(), slices.Clone(drafts))
	return v.undoable(next, message, "/review/undo", url.Values{"decision": {token}, "back": {back}})
}

func (r *reviewer) undo(v *visit) error {
	drafts, ok := r.decisions.take(v.closet.Name(), v.r.FormValue("decision"))
	if !ok {
		return v.done("/review", "That can no longer be undone. You can still edit it in the closet.")
	}
	for _, draft := range drafts {
		if err := v.closet.RestoreDraft(v.ctx, draft); err != nil {
			return err
		}
	}
	return v.done(v.back("/review"), "Undone.")
}

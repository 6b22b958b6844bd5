package pages

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// An action changes garments, and returns those that it changed with an error for the others.
type action func(v *visit, f *form, ids []string) ([]wardrobe.Garment, error)

// idsOnly makes an action of a use case that takes only ids.
func idsOnly(act func(*app.Closet, context.Context, []string) ([]wardrobe.Garment, error)) action {
	return func(v *visit, _ *form, ids []string) ([]wardrobe.Garment, error) { return act(v.closet, v.ctx, ids) }
}

func retire(v *visit, f *form, ids []string) ([]wardrobe.Garment, error) {
	return v.closet.RetireAs(v.ctx, ids, garmentForm{form: f}.edits())
}

func packAway(away bool) action {
	return func(v *visit, _ *form, ids []string) ([]wardrobe.Garment, error) {
		return v.closet.Edit(v.ctx, ids, wardrobe.Edits{wardrobe.FieldPackedAway: strconv.FormatBool(away)})
	}
}

// idsAsSeen is chosenAsSeen for an action that refuses unknown ids itself.
func (v *visit) idsAsSeen(f *form) ([]string, error) {
	if !f.Has(sawControl) {
		return f.Values["id"], nil
	}
	asSeen, err := v.chosenAsSeen(f)
	return wardrobe.IDsOf(asSeen), err
}

// onSelection makes a handler that acts on the garments of a form's "id" fields, with Undo.
// code is as for changeNotice.
func onSelection(act action, code string) func(*visit) error {
	return recorded(withForm(func(v *visit, f *form) error {
		back := v.back("/garments")
		if !f.Has("id") {
			return v.done(back, words.Text("flash.nothing_selected"))
		}
		ids, stale := v.idsAsSeen(f)
		if len(ids) == 0 {
			return v.refuse(back, stale)
		}
		beside, at := v.placesIn(back, ids)
		changed, err := act(v, f, ids)
		if len(changed) == 0 {
			return v.refuse(at, err)
		}
		return v.doneWithUndoAt(beside, v.changeNotice(code, changed, cmp.Or(err, stale)), at)
	}))
}

// placesIn returns a list of the closet anchored beside the first of the garments, which
// may be about to leave it, and anchored at that one. Any other path is returned as it is.
func (v *visit) placesIn(list string, ids []string) (beside, at string) {
	address, err := url.Parse(list)
	if err != nil || address.Path != "/garments" || address.Fragment != "" {
		return list, list
	}
	found, err := v.closet.Search(v.ctx, closetQuery{address.Query()}.search())
	first := slices.IndexFunc(found.Garments, func(g wardrobe.Garment) bool { return slices.Contains(ids, g.ID) })
	switch {
	case err != nil || first < 0:
		return list, list
	case first%closetPageSize == 0:
		return list, list + "#" + found.Garments[first].ID
	}
	return list + "#" + found.Garments[first-1].ID, list + "#" + found.Garments[first].ID
}

// changeNotice says what was done, and why the first of any other garments was refused.
// The message of code is given the count, and the name of the first garment.
func (v *visit) changeNotice(code string, changed []wardrobe.Garment, refusal error) string {
	return joinText(" ", words.Text(code, "count", len(changed), "name", changed[0].Name), v.sentence(splitErrors(refusal)[0]))
}

// selectionView is the form that edits several garments at once.
type selectionView struct {
	garmentForm
	garments []wardrobe.Garment
	back     string
}

func (v *visit) selectionView() (selectionView, error) {
	f, err := v.form()
	if err != nil {
		return selectionView{}, err
	}
	garments, err := v.chosen(f)
	garments = slices.DeleteFunc(garments, func(g wardrobe.Garment) bool { return g.Status == wardrobe.Deleted })
	return selectionView{garmentForm{form: f, blank: words.Text("form.as_is"), several: true}, garments, v.back("/garments")}, err
}

func (s selectionView) allRetired() bool {
	return !slices.ContainsFunc(s.garments, func(g wardrobe.Garment) bool { return g.Status != wardrobe.Retired })
}

func showSelection(v *visit) error {
	view, err := v.selectionView()
	if err != nil {
		return err
	}
	if len(view.garments) == 0 {
		return v.done(view.back, words.Text("flash.nothing_selected"))
	}
	return v.show(words.Text("page.edit_together"), selectionPage(view))
}

func saveSelection(v *visit) error {
	view, err := v.selectionView()
	if err != nil {
		return err
	}
	edits := view.edits()
	tags := app.Retagging{Add: []string{edits[wardrobe.FieldTags]}, Remove: view.Values[untagControl]}
	delete(edits, wardrobe.FieldTags)
	if len(edits) == 0 && tags.IsZero() || len(view.garments) == 0 {
		return v.done(view.back, words.Text("flash.unchanged"))
	}
	ids, err := v.idsAsSeen(view.form)
	if err != nil {
		return v.showAgain(view.form, wardrobe.Conflict.Err("form.changed_since"), words.Text("page.edit_together"), selectionPage(view))
	}
	_, at := v.placesIn(view.back, ids)
	changed, err := v.closet.EditAndRetag(v.ctx, ids, edits, tags)
	if len(changed) == 0 {
		return v.showAgain(view.form, view.markFields(err), words.Text("page.edit_together"), selectionPage(view))
	}
	return v.doneWithUndo(at, joinText(" ", v.changeNotice("flash.garments_saved", changed, err), answerNotice(changed, edits)))
}

// answerNotice repeats the answer to a question about one coat, so that a wrong tap is noticed.
func answerNotice(changed []wardrobe.Garment, edits wardrobe.Edits) string {
	switch {
	case len(changed) != 1:
	case edits[wardrobe.FieldWaterproof] != "":
		return words.Text("flash.waterproof", "yes", changed[0].Waterproof)
	case edits[wardrobe.FieldWindproof] != "":
		return words.Text("flash.windproof", "yes", changed[0].Windproof)
	}
	return ""
}

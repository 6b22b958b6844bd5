package pages

import (
	"mime/multipart"
	"net/url"
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func newGarmentForm(f *form) garmentForm {
	return garmentForm{form: f, blank: words.Text("form.automatic")}
}

func showNewGarment(v *visit) error {
	var added []wardrobe.Garment
	for _, id := range v.r.URL.Query()["added"] {
		if g, err := v.closet.Garment(v.ctx, id); err == nil {
			added = append(added, g)
		}
	}
	return v.show(words.Text("page.add_garment"), newGarmentPage(newGarmentForm(newForm(nil)), added))
}

func addGarment(v *visit, typed *form) error {
	f := newGarmentForm(typed)
	added, err := v.closet.AddPieces(v.ctx, f.edits(), "")
	if err != nil {
		return v.showAgain(typed, f.markFields(err), words.Text("page.add_garment"), newGarmentPage(f, nil))
	}
	if g := added[0]; g.Status == wardrobe.Draft {
		return v.done("/review/"+g.ID, words.Text("flash.added_draft"))
	}
	query := url.Values{}
	for _, g := range added {
		query.Add("added", g.ID)
	}
	return v.redirect("/garments/new?" + query.Encode())
}

// garmentView is the page of one garment.
type garmentView struct {
	garmentForm
	use wardrobe.Use
	// back is the path of the list that led here.
	back string
}

func (v *visit) garmentView() (garmentView, error) {
	g, err := v.closet.Garment(v.ctx, v.r.PathValue("id"))
	if err != nil {
		return garmentView{}, err
	}
	uses, err := v.closet.Uses(v.ctx)
	view := garmentView{formFor(g), uses[g.ID], "/garments"}
	// The body may be a photo, which v.back would read whole.
	if back := v.r.URL.Query().Get("back"); isPlainPath(back) {
		view.back = back
	}
	return view, err
}

// path returns that of the page, or with a suffix that of one of its actions.
func (g garmentView) path(suffix string) string {
	return "/garments/" + g.garment.ID + suffix + returningTo(g.back)
}

func (g garmentView) history() string {
	var last string
	if g.use.LastWorn != nil {
		last = words.Text("page.last_worn", "date", g.use.LastWorn)
	}
	return joinText(" · ", g.garment.Brand, timesWorn(g.use), last)
}

func timesWorn(use wardrobe.Use) string {
	if use.Wears == 0 {
		return words.Text("page.not_worn")
	}
	return count(use.Wears, "page.times_worn")
}

func showGarment(v *visit) error {
	view, err := v.garmentView()
	if err != nil {
		return err
	}
	if view.garment.Status == wardrobe.Draft {
		return v.redirect("/review/" + view.garment.ID)
	}
	return v.show(view.garment.Name, garmentPage(view))
}

func saveGarment(v *visit) error {
	view, err := v.garmentView()
	if err != nil {
		return err
	}
	if view.form, err = v.form(); err != nil {
		return err
	}
	g, err := v.closet.Revise(v.ctx, view.garment.ID, view.edits(), "")
	if err != nil {
		return v.showAgain(view.form, view.markFields(err), view.garment.Name, garmentPage(view))
	}
	return v.done(view.back+"#"+g.ID, v.changeNotice("flash.garments_saved", []wardrobe.Garment{g}, nil))
}

func replacePhoto(v *visit) error {
	view, err := v.garmentView()
	if err != nil {
		return err
	}
	err = v.eachPhoto(func(file *multipart.Part) error {
		_, err := v.closet.Photos().Set(v.ctx, view.garment.ID, file.FileName(), file)
		return err
	})
	if err != nil {
		return v.showAgain(view.form, err, view.garment.Name, garmentPage(view))
	}
	return v.done(view.path(""), words.Text("flash.photo_saved"))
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
	garments, err := v.closet.Garments(v.ctx, "")
	garments = slices.DeleteFunc(garments, func(g wardrobe.Garment) bool { return !f.chosen("id", g.ID) })
	return selectionView{garmentForm{form: f, blank: words.Text("form.as_is")}, garments, v.back("/garments")}, err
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
	if len(edits) == 0 || len(view.garments) == 0 {
		return v.done(view.back, words.Text("flash.unchanged"))
	}
	changed, err := v.closet.Edit(v.ctx, view.Values["id"], edits)
	if len(changed) == 0 {
		return v.showAgain(view.form, view.markFields(err), words.Text("page.edit_together"), selectionPage(view))
	}
	return v.done(view.back, joinText(" ", v.changeNotice("flash.garments_saved", changed, err), answerNotice(changed, edits)))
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

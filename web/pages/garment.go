package pages

import (
	"cmp"
	"mime/multipart"
	"net/url"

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
	joined, err := v.closet.SetJoined(v.ctx, added, f.edits())
	if err != nil {
		return err
	}
	if g := added[0]; g.Status == wardrobe.Draft {
		return v.done("/review/"+g.ID, joinText(" ", words.Text("flash.added_draft"), v.words().Say(joined)))
	}
	if !joined.IsZero() {
		v.setFlash(flash{Message: v.words().Say(joined)})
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
	var size string
	if g.garment.Size != "" {
		size = words.Text("page.garment_size", "size", g.garment.Size)
	}
	if g.garment.Status == wardrobe.Wishlist {
		return joinText(" · ", g.garment.Brand, size)
	}
	return joinText(" · ", g.garment.Brand, size, g.garment.Location, timesWorn(g.use), last)
}

// actionFields are those of a button that acts on a garment as it is shown, and leads to back.
func actionFields(g wardrobe.Garment, back string) url.Values {
	fields := sawGarments(g)
	fields["id"], fields["back"] = []string{g.ID}, []string{back}
	return fields
}

func timesWorn(use wardrobe.Use) string {
	if use.Wears == 0 {
		return words.Text("page.not_worn")
	}
	return count(use.Wears, "page.times_worn")
}

// showDeleted is the page of a garment that is no longer there. If that cannot be restored, it returns missing.
func (v *visit) showDeleted(missing error) error {
	found, err := v.chosen(newForm(url.Values{"id": {v.r.PathValue("id")}}))
	if err != nil || len(found) == 0 {
		return cmp.Or(err, missing)
	}
	return v.show(found[0].Name, deletedGarmentPage(found[0], v.back("/garments")))
}

func showGarment(v *visit) error {
	view, err := v.garmentView()
	if wardrobe.KindOf(err) == wardrobe.NotFound {
		return v.showDeleted(err)
	}
	if err != nil {
		return err
	}
	if view.garment.Status == wardrobe.Draft {
		return v.redirect("/review/" + view.garment.ID)
	}
	if v.copying() {
		return v.show(view.garment.Name, garmentCopyPage(&view.garment))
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
	edits := view.edits()
	if err := view.checkOvertaken(); err != nil {
		return v.showAgain(view.form, err, view.garment.Name, garmentPage(view))
	}
	g, err := v.closet.Revise(v.ctx, view.garment.ID, edits, "")
	if err != nil {
		return v.showAgain(view.form, view.markFields(err), view.garment.Name, garmentPage(view))
	}
	joined, err := v.closet.SetJoined(v.ctx, []wardrobe.Garment{g}, edits)
	if err != nil {
		return err
	}
	return v.doneWithUndo(view.back+"#"+g.ID, joinText(" ", v.changeNotice("flash.garments_saved", []wardrobe.Garment{g}, nil), v.words().Say(joined)))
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
	return v.doneWithUndo(view.path(""), words.Text("flash.photo_saved"))
}

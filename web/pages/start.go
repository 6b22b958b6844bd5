package pages

import (
	"net/http"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// maxTyped is how many garments the first page takes at once.
const maxTyped = 200

func (s *site) registerStart() {
	s.handle("POST /start/sample", trySample)
	s.handle("POST /start/garments", withForm(addTypedGarments))
}

// startView is the page of a closet that cannot make an outfit yet.
type startView struct {
	typed, settings *form
	// lacking is the code of what an outfit still needs.
	lacking   string
	confirmed []wardrobe.Garment
	drafts    int
}

func (v *visit) startView(garments []wardrobe.Garment) startView {
	view := startView{typed: newForm(nil), settings: v.settingsForm(), lacking: lacking(garments)}
	for _, g := range garments {
		switch g.Status {
		case wardrobe.Confirmed:
			view.confirmed = append(view.confirmed, g)
		case wardrobe.Draft:
			view.drafts++
		}
	}
	return view
}

// lacking returns the code of what the garments need before they make an outfit, or "".
func lacking(garments []wardrobe.Garment) string {
	has := map[wardrobe.Category]bool{}
	for i := range garments {
		if garments[i].Status == wardrobe.Confirmed {
			has[garments[i].Category] = true
		}
	}
	switch {
	case has[wardrobe.Dress], has[wardrobe.Top] && has[wardrobe.Bottom]:
		return ""
	case has[wardrobe.Top]:
		return "page.lacks_bottom"
	case has[wardrobe.Bottom]:
		return "page.lacks_top"
	}
	return "page.lacks_outfit"
}

// showcase makes garments to draw from their names.
func showcase(names ...string) (garments []wardrobe.Garment) {
	for _, name := range names {
		if g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name}); err == nil {
			garments = append(garments, g)
		}
	}
	return garments
}

func trySample(v *visit) error {
	sample, err := v.app.Closet(app.SampleCloset)
	if err != nil {
		return err
	}
	if _, err := sample.Seed(v.ctx); err != nil {
		return err
	}
	http.Redirect(v.w, v.r, closetLink(app.SampleCloset, "/"), http.StatusSeeOther)
	return nil
}

func addTypedGarments(v *visit, f *form) error {
	names, refusal := typedNames(f.Get("garments"))
	if refusal != nil {
		garments, err := v.closet.Garments(v.ctx, "")
		if err != nil {
			return err
		}
		view := v.startView(garments)
		view.typed = f
		return v.showAgain(f, refusal, words.Text("page.welcome"), startPage(view))
	}
	var added []wardrobe.Garment
	for _, name := range names {
		pieces, err := v.closet.AddPieces(v.ctx, wardrobe.Edits{wardrobe.FieldName: name}, "")
		if err != nil {
			return err
		}
		added = append(added, pieces...)
	}
	return v.done("/", words.Text("flash.typed_added", "added", len(added), "drafts", wardrobe.CountDrafts(added)))
}

// typedNames reads a garment from each line, or from between the commas of a
// single line. It checks them all, so that none is added if one is refused.
func typedNames(text string) ([]string, error) {
	names := strings.Split(strings.TrimSpace(text), "\n")
	if len(names) == 1 {
		names = strings.Split(names[0], ",")
	}
	for i, name := range names {
		names[i] = strings.Trim(name, "-*•, \t\r")
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	if len(names) == 0 || len(names) > maxTyped {
		return nil, wrongField("garments", "form.typed_count", "most", maxTyped)
	}
	for i, name := range names {
		if _, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name}); err != nil {
			return nil, wrongField("garments", "form.typed_garment", "number", i+1, "cause", err)
		}
	}
	return names, nil
}

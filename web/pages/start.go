package pages

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// maxTyped is how many garments the first page takes at once.
const maxTyped = 200

func (s *site) registerStart() {
	s.handle("POST /start/sample", trySample)
	s.handle("POST /start/garments", addTypedGarments)
}

// startView is the page of a closet that cannot make an outfit yet.
type startView struct {
	typed, settings *form
	// lacking is what an outfit still needs.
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

// lacking names what the garments need before they make an outfit; "" if nothing.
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
		return "pants, a skirt or a dress"
	case has[wardrobe.Bottom]:
		return "a top or a dress"
	}
	return "a top and a bottom, or a dress"
}

// showcase is the clothes drawn on the first page.
func showcase() (garments []wardrobe.Garment) {
	for _, name := range []string{"Beige trench coat", "Navy striped long sleeve tee", "Green midi dress", "Blue jeans", "Brown chelsea boots"} {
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

func addTypedGarments(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	names, refusal := typedNames(f.Get("garments"))
	if refusal != nil {
		garments, err := v.closet.Garments(v.ctx, "")
		if err != nil {
			return err
		}
		view := v.startView(garments)
		view.typed = f
		return v.showAgain(f, refusal, "Welcome", startPage(view))
	}
	drafts := 0
	for _, name := range names {
		g, err := v.closet.Add(v.ctx, wardrobe.Edits{wardrobe.FieldName: name})
		if err != nil {
			return err
		}
		if g.Status == wardrobe.Draft {
			drafts++
		}
	}
	message := "Added " + wardrobe.CountOf(len(names), "garment") + "."
	if drafts > 0 {
		message += fmt.Sprintf(" Review will ask what kind %d of them might be.", drafts)
	}
	return v.done("/", message)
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
		return nil, wardrobe.Errorf(wardrobe.Invalid, "type from 1 to %d garments, one on each line", maxTyped)
	}
	for i, name := range names {
		if _, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name}); err != nil {
			return nil, fmt.Errorf("garment %d: %w", i+1, err)
		}
	}
	return names, nil
}

package pages

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerStart() {
	s.handle("POST /start/sample", trySample)
	s.handle("POST /start/garments", withForm(saveStart))
}

// startView is the page of a closet that cannot make an outfit yet.
type startView struct {
	typed, settings *form
	// nextStep is the code of what to do for a first outfit.
	nextStep  string
	confirmed []wardrobe.Garment
	drafts    int
	// saved says what was just saved, where the page is shown with no redirect.
	saved string
}

func (v *visit) startView(garments []wardrobe.Garment) startView {
	view := startView{typed: newForm(nil), settings: v.settingsForm(), nextStep: lacking(garments)}
	for _, g := range garments {
		switch g.Status {
		case wardrobe.Confirmed:
			view.confirmed = append(view.confirmed, g)
		case wardrobe.Draft:
			view.drafts++
		}
	}
	if lackingAmong(garments, wardrobe.Confirmed, wardrobe.Draft) == "" {
		view.nextStep = "page.review_first"
	}
	return view
}

// lacking returns the code of what the confirmed garments need before they make an outfit, or "".
func lacking(garments []wardrobe.Garment) string { return lackingAmong(garments, wardrobe.Confirmed) }

func lackingAmong(garments []wardrobe.Garment, statuses ...wardrobe.Status) string {
	has := map[wardrobe.Category]bool{}
	for i := range garments {
		if slices.Contains(statuses, garments[i].Status) {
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

// saveStart takes the whole first page, which is one form so that neither of its buttons loses what is typed beside the other.
func saveStart(v *visit, sent *form) error {
	settings, saved, err := v.applySettings(sent)
	if err != nil {
		return err
	}
	typed := strings.TrimSpace(sent.Get("garments")) != ""
	switch {
	case len(settings.Errors) > 0, typed && sent.Has("only_home"):
	case !typed && (saved != "" || sent.Has("only_home")):
		return v.done("/", cmp.Or(saved, words.Text("flash.saved")))
	default:
		var added string
		if added, err = v.addTyped(sent.Get("garments")); err == nil {
			return v.done("/", strings.TrimSpace(added+" "+saved))
		}
	}
	garments, readErr := v.closet.Garments(v.ctx, "")
	if readErr != nil {
		return readErr
	}
	view := v.startView(garments)
	view.typed, view.settings, view.saved = sent, settings, saved
	if len(settings.Errors) > 0 {
		return v.showStatus(http.StatusBadRequest, words.Text("page.welcome"), startPage(view))
	} else if err != nil {
		return v.showAgain(sent, err, words.Text("page.welcome"), startPage(view))
	}
	return v.show(words.Text("page.welcome"), startPage(view))
}

// addTyped imports a typed list, all of it or none, and says what came of it.
func (v *visit) addTyped(list string) (message string, err error) {
	if strings.TrimSpace(list) == "" {
		return "", wrongField("garments", "form.typed_none")
	}
	opts := app.ImportOptions{Confirm: true, Restore: true, DryRun: true}
	result, err := v.closet.Import(v.ctx, strings.NewReader(list), opts)
	if err != nil {
		return "", wardrobe.WithField("garments", err)
	} else if len(result.Rejected) > 0 {
		return "", wrongField("garments", "form.typed_line", "number", result.Rejected[0].Number, "cause", result.Rejected[0].Message)
	}
	opts.DryRun = false
	if result, err = v.closet.Import(v.ctx, strings.NewReader(list), opts); err != nil {
		return "", err
	} else if result.ID == "" && result.Unchanged == 0 {
		return "", wrongField("garments", "form.typed_none")
	} else if result.ID == "" {
		return words.Text("sheet.typed_known"), nil
	}
	return words.Text("flash.typed_added", "added", len(result.Added)+len(result.Restored), "drafts", wardrobe.CountDrafts(result.Added)), nil
}

package pages

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const (
	dressCodesPath = "/rules/codes"
	teachPath      = dressCodesPath + "/teach"
	forgetPath     = dressCodesPath + "/forget"
	adjustCodePath = dressCodesPath + "/adjust"
)

func (s *site) registerDressCodes() {
	s.handle("GET "+dressCodesPath, func(v *visit) error { return v.showDressCodes(newForm(nil), nil) })
	s.handle("POST "+teachPath, withForm(teachWords))
	s.handle("POST "+forgetPath, withForm(forgetWords))
	s.handle("GET "+adjustCodePath, showAdjustment)
	s.handle("POST "+adjustCodePath, withForm(saveAdjustment))
}

// showDressCodes shows the page, with the refusal of its form if there is one.
func (v *visit) showDressCodes(f *form, refusal error) error {
	codes, err := v.closet.DressCodes(v.ctx)
	if err != nil {
		return err
	}
	if refusal != nil {
		return v.showAgain(f, refusal, words.Text("occasion.title"), dressCodesPage(f, codes))
	}
	return v.show(words.Text("occasion.title"), dressCodesPage(f, codes))
}

func teachWords(v *visit, f *form) error {
	code, err := v.closet.Teach(v.ctx, f.Get("words"), f.Get("dress_code"))
	if err != nil {
		return v.showDressCodes(f, err)
	}
	return v.done(v.back(dressCodesPath), words.Text("occasion.taught", "words", f.Get("words"), "name", code.Name))
}

func forgetWords(v *visit, f *form) error {
	code, err := v.closet.Forget(v.ctx, f.Get("words"))
	if err != nil {
		return v.refuse(dressCodesPath, err)
	}
	return v.undoable(dressCodesPath, words.Text("occasion.forgotten", "words", f.Get("words")),
		teachPath, url.Values{"words": {f.Get("words")}, "dress_code": {code.Name}})
}

func adjustCodeLink(name string) string { return query{"code": {name}}.at(adjustCodePath) }

func showAdjustment(v *visit) error {
	code, err := v.closet.DressCode(v.ctx, v.r.FormValue("code"))
	if err != nil {
		return v.refuse(dressCodesPath, err)
	}
	a := code.Adjustment
	f := newForm(url.Values{"code": {code.Name}, "allow": {strings.Join(a.Allow, ", ")}, "forbid": {strings.Join(a.Forbid, ", ")}})
	if a.Formality != nil {
		f.Set("formality", strconv.Itoa(*a.Formality))
	}
	return v.show(valueName(code.Name), adjustmentPage(f))
}

func saveAdjustment(v *visit, f *form) error {
	formality, err := strconv.Atoi(cmp.Or(f.Get("formality"), "0"))
	if err != nil {
		err = wardrobe.WithField("formality", wardrobe.Invalid.Err("occasion.bad_formality", "formality", f.Get("formality")))
	} else {
		_, err = v.closet.AdjustDressCode(v.ctx, f.Get("code"), wardrobe.Adjustment{
			Formality: &formality, Allow: strings.Split(f.Get("allow"), ","), Forbid: strings.Split(f.Get("forbid"), ","),
		})
	}
	if err != nil {
		return v.showAgain(f, err, valueName(f.Get("code")), adjustmentPage(f))
	}
	return v.done(dressCodesPath, words.Text("flash.saved"))
}

func codeFormalities() []option {
	return slices.Concat([]option{{"", words.Text("occasion.usual_formality")}}, fieldOptions(wardrobe.FieldFormality))
}

// otherCodes returns the dress codes but the one taken, those likeliest to be wanted first.
func otherCodes(taken string) []string {
	near := wardrobe.Occasion{Code: taken}.DressCode().Near
	return slices.Concat(near, codesBut(append([]string{taken}, near...)...))
}

// likelyCodes returns a guess, and then the commonest answers to what unknown words call for.
func likelyCodes(guess string) []string {
	common := []string{wardrobe.CodeCasual, wardrobe.CodeBusinessCasual, wardrobe.CodeDinner, wardrobe.CodeOutdoors, wardrobe.CodeGym}
	return append([]string{guess}, slices.DeleteFunc(common, func(name string) bool { return name == guess })...)
}

// codesBut returns the names of the other dress codes, in alphabetical order.
func codesBut(shown ...string) []string {
	return slices.DeleteFunc(slices.Sorted(slices.Values(wardrobe.DressCodeNames())), func(name string) bool { return slices.Contains(shown, name) })
}

// occasionNames returns the usual occasions, and then the other dress codes.
func occasionNames() []string {
	usual := wardrobe.Occasions()
	return append(usual, slices.DeleteFunc(wardrobe.DressCodeNames(), func(name string) bool { return slices.Contains(usual, name) })...)
}

// codeHint names the dress code of an occasion, unless the occasion is that name.
func codeHint(occasion string, taken *wardrobe.CodeTaken) string {
	if taken == nil || taken.Name == occasion || taken.Name == "" {
		return ""
	}
	return words.Text("occasion.hint", "name", taken.Name, "understood", taken.Understood)
}

// needsTeaching reports whether the page should ask what a reading's words mean.
func needsTeaching(r app.OccasionReading) bool { return !r.DressCode.Understood && r.CanBeTaught() }

package pages

import (
	"net/url"
	"slices"
	"strconv"

	"wardrobe/internal/eval"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// skipQuery returns the query that skips the form's skipped keys and these.
func skipQuery(f *form, keys ...string) string {
	skip := slices.Concat(f.Values["skip"], keys)
	if len(skip) == 0 {
		return ""
	}
	return "?" + url.Values{"skip": skip}.Encode()
}

func showItemToRate(v *visit) error {
	f := newForm(url.Values{"skip": v.r.URL.Query()["skip"]})
	item, err := v.lab().NextItem(v.closet.Name(), f.Values["skip"]...)
	if err != nil {
		return err
	}
	return v.show(words.Text("page.rate_outfits"), ratingPage(item, f))
}

func saveRating(v *visit, f *form) error {
	answer := func(name string) int {
		n, _ := strconv.Atoi(f.Get(name)) // Rate refuses a zero
		return n
	}
	refusal := v.lab().Rate(v.closet.Name(), f.Get("key"), eval.Rating{Suitability: answer("suitability"), Faithfulness: answer("faithfulness")})
	if refusal == nil {
		return v.redirect("/evals/rate" + skipQuery(f))
	}
	item, err := v.lab().NextItem(v.closet.Name(), f.Values["skip"]...)
	if err != nil {
		return err
	}
	if item == nil || item.Key != f.Get("key") {
		return refusal
	}
	return v.showAgain(f, refusal, words.Text("page.rate_outfits"), ratingPage(item, f))
}

func ratingScale() (options []option) {
	for n := 1; n <= eval.TopRating; n++ {
		options = append(options, option{strconv.Itoa(n), strconv.Itoa(n)})
	}
	return options
}

// showPair shows no running tally, which would tell whose outfit the last choice was.
func showPair(v *visit) error {
	f := newForm(url.Values{"skip": v.r.URL.Query()["skip"]})
	pair, err := v.lab().NextPair(v.closet.Name(), f.Values["skip"]...)
	if err != nil {
		return err
	}
	if pair != nil {
		return v.show(words.Text("page.blind_pairs"), blindPairPage(pair, f))
	}
	canMake, err := v.lab().CanMakePairs(v.ctx, v.closet.Name())
	if err != nil {
		return err
	}
	return v.show(words.Text("page.blind_pairs"), noPairsPage(v.app.Settings().Models.Stylist, canMake))
}

func savePairChoice(v *visit, f *form) error {
	if err := v.lab().Choose(v.closet.Name(), f.Get("key"), eval.Choice(f.Get("choice"))); err != nil {
		return err
	}
	return v.redirect("/evals/pairs" + skipQuery(f))
}

// makePairs calls no model if the closet already has its pairs.
func makePairs(v *visit) error {
	can, err := v.lab().CanMakePairs(v.ctx, v.closet.Name())
	if can && err == nil {
		err = v.lab().MakePairs(v.ctx, v.closet.Name())
	}
	if err != nil {
		return err
	}
	return v.redirect("/evals/pairs")
}

func showVerdict(v *visit) error {
	summary, err := v.lab().Summary(v.closet.Name())
	if err != nil {
		return err
	}
	return v.show(words.Text("page.verdict"), verdictPage(summary))
}

func judgeRatings(v *visit) error {
	err := v.lab().JudgeRatings(v.ctx, v.closet.Name())
	switch {
	case err == nil:
		return v.redirect("/evals/verdict")
	case wardrobe.KindOf(err) == wardrobe.Unavailable:
		return v.done("/evals/verdict", v.sentence(err))
	}
	return err
}

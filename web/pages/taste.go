package pages

import (
	"math"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const tastePath = "/rules/taste"

func (s *site) registerTaste() {
	s.handle("GET "+tastePath, showTaste)
	s.handle("POST "+tastePath+"/reset", resetTaste)
	s.handle("POST "+tastePath+"/opinions", withForm(giveOpinion))
	s.handle("POST "+tastePath+"/opinions/withdraw", withForm(withdrawOpinion))
}

func showTaste(v *visit) error {
	taste, err := v.closet.Taste(v.ctx)
	if err != nil {
		return err
	}
	return v.show(words.Text("page.taste"), tastePage(taste))
}

func resetTaste(v *visit) error {
	if err := v.closet.ResetTaste(v.ctx); err != nil {
		return err
	}
	return v.done(tastePath, words.Text("flash.taste_reset"))
}

func giveOpinion(v *visit, f *form) error {
	verdict, back := wardrobe.Verdict(f.Get("verdict")), v.back(tastePath)
	taste, err := v.closet.GiveOpinion(v.ctx, verdict, parseOutfit(f), wardrobe.Date(f.Get("date")))
	switch {
	case err != nil:
		return v.refuse(back, err)
	case verdict == wardrobe.Liked:
		return v.done(back, words.Text("flash.liked"))
	case verdict == wardrobe.TurnedDown:
		return v.done(back, words.Text("flash.turned_down"))
	}
	return v.done(back, words.Text("flash.warmth_noted", "shift", warmthShift(taste, v.units())))
}

func withdrawOpinion(v *visit, f *form) error {
	if _, err := v.closet.WithdrawOpinion(v.ctx, f.Values["garment"], wardrobe.Date(f.Get("date"))); err != nil {
		return v.refuse(v.back(tastePath), err)
	}
	return v.done(v.back(tastePath), words.Text("flash.withdrawn"))
}

func warmthShift(taste app.LearnedTaste, units wardrobe.Units) string {
	if taste.ColderByC == 0 {
		return words.Text("page.no_warmth_shift")
	}
	by := math.Abs(taste.ColderByC)
	if units == wardrobe.US {
		by = math.Round(by * 9 / 5)
	}
	degrees, _ := unitNames(units)
	return words.Text("page.warmth_shift", "by", by, "unit", degrees, "colder", taste.ColderByC > 0)
}

func warmthTitle(taste app.LearnedTaste) string {
	switch {
	case taste.ColderByC > 0:
		return words.Text("page.feels_cold")
	case taste.ColderByC < 0:
		return words.Text("page.runs_warm")
	}
	return words.Text("page.neither_cold_nor_warm")
}

func leaningBars(leanings []app.Leaning, tone string) (bars []bar) {
	const most = 8
	for _, l := range leanings[:min(len(leanings), most)] {
		bars = append(bars, bar{Label: valueName(l.Caption), Text: nameOf("label.leaning_", l.Of), Value: min(l.Strength, 1), Of: 1, Tone: tone})
	}
	return bars
}

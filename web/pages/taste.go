package pages

import (
	"fmt"
	"math"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

const tastePath, favoritesPath = "/rules/taste", "/rules/favorites"

func (s *site) registerTaste() {
	s.handle("GET "+tastePath, showTaste)
	s.handle("POST "+tastePath+"/reset", resetTaste)
	s.handle("POST "+tastePath+"/opinions", giveOpinion)
	s.handle("POST "+tastePath+"/opinions/withdraw", withdrawOpinion)
	s.handle("GET "+favoritesPath, showFavorites)
	s.handle("POST "+favoritesPath, keepFavorite)
	s.handle("POST "+favoritesPath+"/{id}/remove", removeFavorite)
}

func showTaste(v *visit) error {
	taste, err := v.closet.Taste(v.ctx)
	if err != nil {
		return err
	}
	return v.show("Taste", tastePage(taste, v.units()))
}

func resetTaste(v *visit) error {
	if err := v.closet.ResetTaste(v.ctx); err != nil {
		return err
	}
	return v.done(tastePath, "Forgotten. Your log and favorites are kept.")
}

func giveOpinion(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	verdict, back := wardrobe.Verdict(f.Get("verdict")), v.back(tastePath)
	taste, err := v.closet.GiveOpinion(v.ctx, verdict, parseOutfit(f), wardrobe.Date(f.Get("date")))
	switch {
	case err != nil:
		return v.refuse(back, err)
	case verdict == wardrobe.Liked:
		return v.done(back, "You’ll see more like it.")
	case verdict == wardrobe.TurnedDown:
		return v.done(back, "You’ll see fewer like it.")
	}
	return v.done(back, "Noted. "+warmthShift(taste, v.units()))
}

func withdrawOpinion(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	if _, err := v.closet.WithdrawOpinion(v.ctx, f.Values["garment"], wardrobe.Date(f.Get("date"))); err != nil {
		return v.refuse(v.back(tastePath), err)
	}
	return v.done(v.back(tastePath), "Taken back.")
}

func warmthShift(taste app.LearnedTaste, units wardrobe.Units) string {
	if taste.ColderByC == 0 {
		return "New outfits are chosen for the forecast as it is."
	}
	by, way := math.Abs(taste.ColderByC), "colder"
	if taste.ColderByC < 0 {
		way = "warmer"
	}
	if units == wardrobe.US {
		by = math.Round(by * 9 / 5)
	}
	degrees, _ := unitNames(units)
	return fmt.Sprintf("New outfits are chosen for %g\u00a0%s %s than the forecast.", by, degrees, way)
}

func warmthTitle(taste app.LearnedTaste) string {
	switch {
	case taste.ColderByC > 0:
		return "You feel the cold"
	case taste.ColderByC < 0:
		return "You run warm"
	}
	return "Neither cold nor warm"
}

func leaningBars(leanings []app.Leaning, tone string) (bars []bar) {
	const most = 8
	for _, l := range leanings[:min(len(leanings), most)] {
		bars = append(bars, bar{Label: capitalized(pictured(l.Name)), Text: l.Of, Value: min(l.Strength, 1), Of: 1, Tone: tone})
	}
	return bars
}

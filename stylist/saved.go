package stylist

import (
	"cmp"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Suitability is how a saved outfit meets a day, its laundry aside.
type Suitability string

// The suitabilities.
const (
	Suits Suitability = "suits"
	// SuitsWithCoat is for an outfit that lacks only an outer layer.
	SuitsWithCoat Suitability = "with_coat"
	Unsuited      Suitability = "unsuited"
)

const (
	// restDays is how long a saved outfit is not offered after it was worn.
	restDays = 7
	// mostCompleted bounds the saved outfits for which one request seeks a coat or shoes.
	mostCompleted = 2
)

// Judge says how a saved outfit, which has these garments, meets the day.
func (b *Builder) Judge(saved *wardrobe.Favorite, garments []wardrobe.Garment) (Suitability, []wardrobe.Finding) {
	return b.s.judge(saved, garments)
}

func (s *Stylist) judge(saved *wardrobe.Favorite, garments []wardrobe.Garment) (Suitability, []wardrobe.Finding) {
	look := guards.Arrange(s.checker.Pieces(garments))
	findings := s.checker.Advise(garments)
	if !saved.IsFor(s.brief.Occasion) {
		return Unsuited, findings
	}
	if len(saved.Occasions) > 0 { // the owner has said that it is right for this one
		findings = slices.DeleteFunc(findings, aboutOccasion)
	}
	exposed := s.day.tooLight(look)
	for _, f := range findings {
		switch {
		case f.Guard == guards.Laundry, f.Guard == "no_shoes", f.Cause == wardrobe.CauseCloset:
		case guards.AboutWeather(f) && len(f.GarmentIDs) == 0 && f.Args["too_warm"] != true:
			exposed = true
		default:
			return Unsuited, findings
		}
	}
	switch {
	case s.day.tooHeavy(look), exposed && look.First(wardrobe.Outer) != nil:
		return Unsuited, findings
	case exposed:
		return SuitsWithCoat, findings
	}
	return Suits, findings
}

// offerSaved puts first one of the owner's saved outfits, if one suits the day and is
// clean and rested. It is given a coat or shoes if it lacks them.
func (s *Stylist) offerSaved() {
	look := s.savedLook()
	if look == nil {
		return
	}
	s.best = append([]guards.Arrangement{look}, s.compose([]wardrobe.Outfit{{Items: look.Items()}}, s.brief.Count-1)...)
}

func (s *Stylist) savedLook() guards.Arrangement {
	toComplete := mostCompleted
	for _, saved := range s.savedInTurn() {
		look := guards.Arrange(s.checker.Known(saved.GarmentIDs))
		suitability, findings := s.judge(&saved, garmentsOf(look))
		// Without a coat, an outfit may pass the guards and still leave its wearer chilly.
		coatless := look.First(wardrobe.Outer) == nil && s.best[0].First(wardrobe.Outer) != nil
		switch {
		case suitability == Unsuited:
		case suitability == Suits && !coatless && !slices.ContainsFunc(findings, func(f wardrobe.Finding) bool { return f.Guard == "no_shoes" }):
			return look
		case toComplete > 0:
			toComplete--
			if whole := s.completeSaved(&saved); whole != nil {
				return whole
			}
		}
	}
	return nil
}

// completeSaved returns nil unless the completed outfit suits the day.
func (s *Stylist) completeSaved(saved *wardrobe.Favorite) guards.Arrangement {
	whole, err := completed(*s.brief, saved.GarmentIDs, nil)
	if err != nil {
		return nil
	}
	look := guards.Arrange(s.checker.Known(whole.IDs()))
	if suitability, _ := s.judge(saved, garmentsOf(look)); suitability != Suits {
		return nil
	}
	return look
}

// savedInTurn returns the saved outfits that may be offered, in an order that changes from day to day.
func (s *Stylist) savedInTurn() []wardrobe.Favorite {
	if len(s.brief.Taste.Saved) == 0 {
		return nil
	}
	passedOver := slices.Concat(s.pool.seen, s.pool.turnedDown)
	for _, wear := range s.brief.History {
		if s.brief.Date.DaysSince(wear.Date) < restDays {
			passedOver = append(passedOver, s.day.combinationOf(wear.GarmentIDs))
		}
	}
	inTurn := slices.DeleteFunc(slices.Clone(s.brief.Taste.Saved), func(f wardrobe.Favorite) bool {
		pieces, c := s.checker.Known(f.GarmentIDs), s.day.combinationOf(f.GarmentIDs)
		return len(pieces) < len(f.GarmentIDs) ||
			slices.ContainsFunc(pieces, func(p *guards.Piece) bool { return p.Absence() != "" && !p.Pinned }) ||
			slices.ContainsFunc(s.brief.Pinned, func(id string) bool { return !slices.Contains(f.GarmentIDs, id) }) ||
			slices.ContainsFunc(passedOver, func(o combination) bool { return o[base] == c[base] && o[bottom] == c[bottom] })
	})
	slices.SortFunc(inTurn, func(a, b wardrobe.Favorite) int {
		return cmp.Compare(dateHash(s.brief.Date, a.ID), dateHash(s.brief.Date, b.ID))
	})
	return inTurn
}

func garmentsOf(look guards.Arrangement) []wardrobe.Garment {
	garments := make([]wardrobe.Garment, len(look))
	for i, w := range look {
		garments[i] = *w.Garment
	}
	return garments
}

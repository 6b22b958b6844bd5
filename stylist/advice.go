package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// AdviceUmbrella is the code of the advice to take an umbrella.
const AdviceUmbrella = "stylist.umbrella"

// advise returns what is worth saying though no guard objects.
func (s *Stylist) advise(outfits []wardrobe.Outfit) []wardrobe.Message {
	advice := append(s.occasionAdvice(), s.day.weatherAdvice(outfits)...)
	if s.day.kind == wardrobe.Sport && s.day.owns("sports bra") {
		advice = append(advice, wardrobe.Msg("stylist.sports_bra"))
	}
	if n := len(outfits); n < s.brief.Count {
		advice = append(advice, s.shortfall(n))
	}
	if slices.ContainsFunc(outfits, s.wasSeen) {
		advice = append(advice, wardrobe.Msg("stylist.all_seen"))
	}
	if slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool { return o.Source == wardrobe.SourceRules }) {
		advice = append(advice, s.noteAdvice(outfits)...)
	}
	return advice
}

func (s *Stylist) wasSeen(outfit wardrobe.Outfit) bool {
	return len(s.pool.seen) > 0 && slices.Contains(s.pool.seen, s.day.combinationOf(outfit.GarmentIDs()))
}

func (d *day) weatherAdvice(outfits []wardrobe.Outfit) []wardrobe.Message {
	var advice []wardrobe.Message
	exposed := slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool {
		return !wears(o, func(g *wardrobe.Garment) bool { return g.Category == wardrobe.Outer && g.Waterproof })
	})
	switch {
	case !d.wet || d.snow:
	case !exposed && d.Cycling() && !d.active():
		advice = append(advice, wardrobe.Msg("stylist.wet_legs_on_bicycle"))
	case !exposed:
	case d.Cycling():
		advice = append(advice, wardrobe.Msg("stylist.rain_on_bicycle"))
	case d.Code().Is(wardrobe.Moving) && d.Code().Name != wardrobe.CodeGym, d.kind == wardrobe.Outdoors && !d.UmbrellaWeather():
		advice = append(advice, wardrobe.Msg("stylist.rain_when_moving"))
	case !d.UmbrellaWeather():
		advice = append(advice, wardrobe.Msg("stylist.too_windy_for_umbrella"))
	default:
		advice = append(advice, wardrobe.Msg(AdviceUmbrella, "hot", !d.NeedsRainCover()))
	}
	if d.brief.Constraints.Windproof && !d.NeedsWindCover() && !d.Air().Sheltered {
		advice = append(advice, wardrobe.Msg("stylist.mild_wind"))
	}
	switch low, _ := d.brief.Forecast.Feels(); {
	case d.Air().Sheltered:
	case low <= severeColdC:
		advice = append(advice, wardrobe.Msg("stylist.severe_cold", "low_c", low))
	case d.frost && d.kind == wardrobe.Outdoors && !d.owns("gloves"):
		advice = append(advice, wardrobe.Msg("stylist.no_gloves"))
	}
	return advice
}

// owns reports whether a garment of the type, or of a kind of it, could be worn today.
func (d *day) owns(typeName string) bool {
	kind, _ := wardrobe.TypeNamed(typeName)
	return slices.ContainsFunc(d.Usable(), func(p *guards.Piece) bool { return p.TypeInfo().KindOf(kind) })
}

func (s *Stylist) shortfall(n int) wardrobe.Message {
	remedy := wardrobe.Msg("stylist.add_clothes")
	if len(s.brief.Pinned) > 0 {
		remedy = wardrobe.Msg("stylist.pin_less")
	} else if len(s.brief.Absent) > 0 {
		remedy = wardrobe.Msg("stylist.some_absent", "absence", s.brief.Absent[0].Why.Message())
	}
	return wardrobe.Msg("stylist.too_few", "count", n, "occasion", guards.OccasionMessage(s.brief.Occasion), "requested", s.brief.Count, "remedy", remedy)
}

// noteAdvice says which parts of the note the built-in stylist could not use.
func (s *Stylist) noteAdvice(outfits []wardrobe.Outfit) []wardrobe.Message {
	var advice []wardrobe.Message
	ours := func(test func(wardrobe.Outfit) bool) bool {
		return slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool { return o.Source == wardrobe.SourceRules && test(o) })
	}
	for _, w := range s.note.Wanted {
		if !slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool { return wears(o, w.Matches) }) {
			advice = append(advice, wardrobe.Msg("stylist.wish_unmet", "wish", w.Words))
		}
	}
	for _, w := range s.note.Unwanted {
		if ours(func(o wardrobe.Outfit) bool { return wears(o, w.Matches) }) {
			advice = append(advice, refusalUnmet(w))
		}
	}
	if unsure := garmentsWhere(outfits, s.note.UnsureOf); len(unsure) > 0 {
		advice = append(advice, wardrobe.Msg("stylist.material_unknown", "garments", unsure))
	}
	if len(s.note.Unread) > 0 {
		advice = append(advice, wardrobe.Msg("stylist.note_unused", "clauses", shortened(s.note.Unread)))
	}
	return advice
}

// garmentsWhere returns each garment of the outfits that passes a test, once.
func garmentsWhere(outfits []wardrobe.Outfit, passes func(*wardrobe.Garment) bool) (garments []wardrobe.Garment) {
	for _, outfit := range outfits {
		for _, item := range outfit.Items {
			if passes(&item.Garment) && !slices.ContainsFunc(garments, func(g wardrobe.Garment) bool { return g.ID == item.Garment.ID }) {
				garments = append(garments, item.Garment)
			}
		}
	}
	return garments
}

func refusalUnmet(w lexicon.Wish) wardrobe.Message {
	if w.Only {
		return wardrobe.Msg("occasion.only_unmet", "colors", w.Words)
	}
	return wardrobe.Msg("stylist.refusal_unmet", "wish", w.Words)
}

func wears(outfit wardrobe.Outfit, matches func(*wardrobe.Garment) bool) bool {
	for i := range outfit.Items {
		if matches(&outfit.Items[i].Garment) {
			return true
		}
	}
	return false
}

// shortened cuts clauses to a length that can be repeated in a sentence.
func shortened(clauses []string) (kept []string) {
	room := 160
	for _, clause := range clauses {
		if short := words.OneLine(clause, room); short != "" {
			kept = append(kept, short)
		}
		room -= len(clause)
	}
	return kept
}

package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// suitsOccasion reports whether nothing in a look is out of place, so that it may be praised.
func (d *day) suitsOccasion(look guards.Arrangement) bool {
	return !slices.ContainsFunc(look, func(w guards.Worn) bool {
		return d.OffOccasion(w.Piece) != 0 || !d.Admits(w.Piece) || d.Taboo(w.Piece) || !d.SuitsWeather(w.Piece) || w.Dirty()
	})
}

// customReason names a custom of the occasion, if the outfit keeps to it.
func (d *day) customReason(look guards.Arrangement) wardrobe.Message {
	clothes := slices.DeleteFunc(optionsOf(look), func(o *option) bool { return o.slot > mid })
	all := func(holds func(*option) bool) bool { return countOf(clothes, holds) == len(clothes) }
	plain := all(func(o *option) bool { return o.color != 0 && o.color&accents == 0 && !o.Has(patterned|graphic|festive) })
	switch name, layer := d.Code().Broad(), look.First(wardrobe.Mid); {
	case d.Code().Name == wardrobe.CodeMourning && plain && !d.note.AsksForColor() && len(d.note.Unwanted) == 0 && all(func(o *option) bool { return o.color&(black|navy|gray) != 0 || o.slot == base && o.Has(collared) }):
		return wardrobe.Msg("rationale.mourning")
	case name == wardrobe.CodeInterview && plain && !slices.ContainsFunc(look, func(w guards.Worn) bool { return colorOf(w.Piece)&accents != 0 }):
		return wardrobe.Msg("rationale.interview")
	case name == wardrobe.CodeWorship && clothes[0].Has(sleeveless) && layer != nil && !layer.Is(wardrobe.Sleeveless):
		return wardrobe.Msg("rationale.shoulders", "layer", layer)
	}
	if i := slices.IndexFunc(look, func(w guards.Worn) bool { return d.Special(w.Piece) }); i >= 0 && d.Dressed() {
		return wardrobe.Msg("rationale.special_day", "garment", look[i])
	}
	return wardrobe.Message{}
}

// tips returns the ways of wearing the outfit that a picture of it laid flat cannot show.
// A sober occasion gets none.
func (d *day) tips(look guards.Arrangement) (tips []wardrobe.Message) {
	if d.Code().Is(wardrobe.Sober) || d.Code().Broad() == wardrobe.CodeMourning {
		return nil
	}
	top, layer := look.First(wardrobe.Top), look.First(wardrobe.Mid)
	at := func(place wardrobe.BodyPlace) *guards.Piece {
		if i := slices.IndexFunc(look, func(w guards.Worn) bool { return w.Place() == place }); i >= 0 {
			return look[i].Piece
		}
		return nil
	}
	is := func(p *guards.Piece, facts lexicon.Facts) bool { return p != nil && p.Facts().Has(facts) }
	shirt, jacket := is(top, collared) && !is(top, shortSleeved|sleeveless), jacketOf(look)
	if at(wardrobe.Waist) != nil && shirt && d.Dressed() && at(wardrobe.Collar) == nil && (layer == nil || layer == jacket) {
		tips = append(tips, wardrobe.Msg("rationale.tuck_in", "top", top))
	}
	if jacket != nil && d.wantsTailoring() && is(look.First(wardrobe.Bottom), tailored) {
		tips = append(tips, wardrobe.Msg("rationale.button_jacket"))
	}
	if jacket != nil && shirt && at(wardrobe.Collar) == nil && !d.wantsTailoring() {
		tips = append(tips, wardrobe.Msg("rationale.open_collar", "top", top))
	}
	if shirt && is(layer, pullover) && !is(layer, highNeck|slouchy) {
		tips = append(tips, wardrobe.Msg("rationale.show_collar", "layer", layer))
	}
	if shirt && layer == nil && d.brief.Forecast.HighC >= summerFromHighC && !d.wantsTailoring() && d.mayBareArms(top) {
		tips = append(tips, wardrobe.Msg("rationale.roll_sleeves", "top", top))
	}
	if glasses := at(wardrobe.Eyes); is(glasses, lexicon.Shading) && d.sunny() {
		tips = append(tips, wardrobe.Msg("rationale.for_sun", "garment", glasses))
	}
	return tips
}

// mayBareArms reports whether neither the dress code nor the note asks for a top's long sleeves.
func (d *day) mayBareArms(top *guards.Piece) bool {
	rolled := *top.Garment
	rolled.Name += " short sleeve"
	return d.Code().Name != wardrobe.CodeModestWorship && !d.note.Refuses(&rolled)
}

// jacketOf returns the look's tailored jacket, or nil.
func jacketOf(look guards.Arrangement) *guards.Piece {
	for _, p := range look.In(wardrobe.Mid) {
		if p.Is(wardrobe.Tailored) && !p.Is(wardrobe.Sleeveless) {
			return p
		}
	}
	return nil
}

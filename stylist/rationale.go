package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// rationale says why an outfit suits the day, from facts only, in up to four sentences. Any
// outfit can be explained, a model's too. The wording varies with its place in the list.
func (s *Stylist) rationale(look guards.Look, place int) []wardrobe.Message {
	d := &s.day
	return slices.DeleteFunc([]wardrobe.Message{d.clothesReason(look, place), d.weatherReason(look, place), d.detailsReason(look), s.habitReason(look)}, wardrobe.Message.IsZero)
}

// clothesReason is about the occasion, and about color where there is something to say.
func (d *day) clothesReason(look guards.Look, place int) wardrobe.Message {
	clothes := slices.Concat(look.In(wardrobe.Top), look.In(wardrobe.Dress), look.In(wardrobe.Bottom))
	unsuitable := func(w guards.Worn) bool {
		return d.OffOccasion(w.Piece) != 0 || !d.Admits(w.Piece) || d.Taboo(w.Piece) || !d.SuitsWeather(w.Piece)
	}
	if d.tooLight(look) || d.tooHeavy(look) || slices.ContainsFunc(look, unsuitable) || slices.ContainsFunc(clothes, d.isLastChoice) {
		return wardrobe.Msg("rationale.built_around", "clothes", clothes)
	}
	code, color := pick(place, "rationale.easy_choice", "rationale.start_with", "rationale.just_right"), colorRemark(look, place)
	switch {
	case d.active():
		code, color = pick(place, "rationale.easy_to_move", "rationale.start_with"), wardrobe.Message{}
	case d.formality >= dressyFromFormality:
		code = pick(place, "rationale.dressy_enough", "rationale.start_with", "rationale.polished")
	case d.Dressed():
		code = pick(place, "rationale.smart_enough", "rationale.start_with", "rationale.safe_bet")
	}
	return wardrobe.Msg(code, "clothes", clothes, "occasion", guards.OccasionMessage(d.brief.Occasion), "color", color)
}

// isLastChoice reports whether a garment is dirty or clearly wrong for the occasion.
func (d *day) isLastChoice(p *guards.Piece) bool {
	const clearlyWrong = 8
	return p.Dirty() || d.Taboo(p) || d.occasionCost(newOption(p, p.Category)) >= clearlyWrong
}

func (d *day) tooLight(look guards.Look) bool { return cloOf(look) < d.cloOutside-tooLightByClo }

// tooHeavy leaves out the mid layer, which can be carried.
func (d *day) tooHeavy(look guards.Look) bool {
	worn := slices.DeleteFunc(slices.Clone(look), func(w guards.Worn) bool { return w.Slot == wardrobe.Mid })
	return d.low >= tooWarmFromLowC && cloOf(worn) > d.cloOutside+tooWarmByClo
}

func cloOf(look guards.Look) (clo float64) {
	for _, w := range look {
		clo += w.Clo()
	}
	return clo
}

func colorRemark(look guards.Look, place int) (remark wardrobe.Message) {
	var bright, busy []*guards.Piece
	for _, w := range look {
		color := colorOf(w.Piece)
		if color == 0 {
			return remark
		}
		if color&accents != 0 {
			bright = append(bright, w.Piece)
		}
		if styleOf(w.Piece).Has(patterned | graphic) {
			busy = append(busy, w.Piece)
		}
	}
	switch {
	case len(look) <= 2:
	case len(busy) == 1 && styleOf(busy[0]).Has(patterned) && slotOf(busy[0].Category) <= bottom:
		remark.Code = pick(place, "rationale.rest_plain", "", "rationale.one_pattern")
	case len(bright) == 1 && len(busy) == 0 && bright[0].Category != wardrobe.Dress:
		remark = wardrobe.Msg("rationale.accent", "color", bright[0].Colors[0])
	}
	return remark
}

// weatherReason is about the temperature, the rain and the wind.
func (d *day) weatherReason(look guards.Look, place int) wardrobe.Message {
	layer, coat, temps := look.First(wardrobe.Mid), look.First(wardrobe.Outer), d.Temperatures()
	switch protects := d.protection(coat); {
	case !protects.IsZero() && d.tooLight(look):
		return wardrobe.Msg("rationale.cover_but_light", "protects", protects, "temperatures", temps)
	case !protects.IsZero() && layer != nil:
		return wardrobe.Msg("rationale.cover_and_layer", "protects", protects, "layer", layer, "temperatures", temps)
	case !protects.IsZero():
		return wardrobe.Msg("rationale.cover", "protects", protects, "temperatures", temps)
	case d.tooLight(look):
		return wardrobe.Msg("rationale.too_light", "temperatures", temps)
	case layer != nil && coat == nil && d.plainLow >= wardrobe.HotFromLowC:
		return wardrobe.Msg("rationale.carry_layer", "layer", layer, "temperatures", temps)
	case d.tooHeavy(look):
		return wardrobe.Msg("rationale.too_warm", "temperatures", temps)
	}
	return d.layersReason(look, place)
}

// layersReason says how to wear layers that are right for the temperature.
func (d *day) layersReason(look guards.Look, place int) wardrobe.Message {
	f, temps, mids, coat := &d.brief.Forecast, d.Temperatures(), look.In(wardrobe.Mid), look.First(wardrobe.Outer)
	switch layers := slices.Concat(mids, look.In(wardrobe.Outer)); {
	case len(layers) == 0 && f.HighC >= oneLayerFromHighC:
		return wardrobe.Msg(pick(place, "rationale.one_layer", "rationale.nothing_to_carry"), "temperatures", temps)
	case len(layers) == 0:
		return wardrobe.Msg(pick(place, "rationale.no_layer_needed", "rationale.enough"), "temperatures", temps)
	case f.HighC-f.LowC >= shedFromSwingC && d.high >= shedFromHighC:
		return wardrobe.Msg("rationale.shed_layer", "layers", layers, "low_c", f.LowC, "high_c", f.HighC)
	case len(mids) == 0:
		return wardrobe.Msg(pick(place, "rationale.glad_of_coat", "rationale.coat_on_top"), "coat", coat, "temperatures", temps)
	case coat != nil && d.active():
		return wardrobe.Msg("rationale.layer_under", "layers", mids, "coat", coat, "temperatures", temps)
	case coat != nil:
		return wardrobe.Msg(pick(place, "rationale.coat_over", "rationale.layer_under"), "layers", mids, "coat", coat, "temperatures", temps)
	case mids[0].Is(wardrobe.Tailored):
		return wardrobe.Msg("rationale.jacket", "layer", mids[0], "temperatures", temps)
	}
	return wardrobe.Msg("rationale.little_warmth", "layer", mids[0], "temperatures", temps)
}

// protection says what an outer layer does against today's rain and wind, if anything.
func (d *day) protection(coat *guards.Piece) wardrobe.Message {
	wet, wind := coat != nil && d.wet && coat.Waterproof, coat != nil && d.brief.Constraints.Windproof && coat.Windproof
	if !wet && !wind {
		return wardrobe.Message{}
	}
	return wardrobe.Msg("rationale.protects", "coat", coat, "wet", wet, "snow", d.brief.Forecast.Snow, "wind", wind,
		"assumed", wet && coat.Assumes(wardrobe.FieldWaterproof) || wind && coat.Assumes(wardrobe.FieldWindproof))
}

// detailsReason is about accessories and shoes.
func (d *day) detailsReason(look guards.Look) wardrobe.Message {
	const mostRemarks = 2
	var remarks []wardrobe.Message
	var warmers []*guards.Piece
	for _, p := range look.In(wardrobe.Accessory) {
		switch place := p.Place(); {
		case place == wardrobe.Legs && d.chill:
			remarks = append(remarks, wardrobe.Msg("rationale.legs_covered", "garment", p))
		case place == wardrobe.Carried && d.wet:
			remarks = append(remarks, wardrobe.Msg("rationale.for_rain", "garment", p, "snow", d.brief.Forecast.Snow))
		case place == wardrobe.Head && d.sunHatWeather() && p.Is(wardrobe.Shading):
			remarks = append(remarks, wardrobe.Msg("rationale.for_shade", "garment", p))
		case d.chill && p.Is(wardrobe.Warming):
			warmers = append(warmers, p)
		}
	}
	if len(warmers) > 0 {
		remarks = append(remarks, wardrobe.Msg("rationale.for_cold", "garments", warmers))
	}
	switch p := look.First(wardrobe.Shoes); {
	case p != nil && d.wet && p.Waterproof:
		remarks = append(remarks, wardrobe.Msg("rationale.dry_feet", "garment", p))
	case p != nil && d.note.Walking && !p.Is(wardrobe.Heeled):
		remarks = append(remarks, wardrobe.Msg("rationale.for_walking", "garment", p))
	case len(remarks) == 0:
		return wardrobe.Message{}
	}
	return wardrobe.Msg("rationale.details", "remarks", remarks[:min(len(remarks), mostRemarks)])
}

// habitReason is about a favorite, or a garment that has not been worn for long.
func (s *Stylist) habitReason(look guards.Look) wardrobe.Message {
	if s.pool.isFavorite(new(s.day.combinationOf(look.IDs()))) {
		return wardrobe.Msg("rationale.favorite")
	}
	for _, w := range look {
		if slotOf(w.Category) <= mid && s.day.neglected(w.Piece) && !w.Dirty() {
			return wardrobe.Msg("rationale.neglected", "garment", w)
		}
	}
	return wardrobe.Message{}
}

func pick(place int, codes ...string) string { return codes[place%len(codes)] }

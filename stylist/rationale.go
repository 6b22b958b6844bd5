package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// rationale says, from facts only, what a picture of the outfit does not: how it meets the weather,
// and at most one thing more. Any outfit can be explained, a model's too. The wording varies
// with its place in the list.
func (s *Stylist) rationale(look guards.Arrangement, place int) []wardrobe.Message {
	sentences := []wardrobe.Message{s.day.weatherReason(look, place)}
	if remark := s.remark(look, place); !remark.IsZero() {
		sentences = append(sentences, remark)
	}
	return sentences
}

// remark returns the most useful thing to add, or nothing. A list of outfits takes
// the lesser remarks in turn, and an outfit with something out of place gets none of them.
func (s *Stylist) remark(look guards.Arrangement, place int) wardrobe.Message {
	d := &s.day
	if s.pool.isFavorite(new(d.combinationOf(look.IDs()))) && !d.Code().Is(wardrobe.Sober) {
		return wardrobe.Msg("rationale.favorite")
	}
	if details := d.detailsReason(look); !details.IsZero() || !d.suitsOccasion(look) {
		return details
	}
	remarks := slices.DeleteFunc(append([]wardrobe.Message{d.customReason(look), d.neglectReason(look)}, d.tips(look)...), wardrobe.Message.IsZero)
	if len(remarks) == 0 {
		return wardrobe.Message{}
	}
	return remarks[place%len(remarks)]
}

func (d *day) tooLight(look guards.Arrangement) bool { return cloOf(look) < d.cloOutside-tooLightByClo }

// tooHeavy leaves out the mid layer, which can be carried.
func (d *day) tooHeavy(look guards.Arrangement) bool {
	worn := slices.DeleteFunc(slices.Clone(look), func(w guards.Worn) bool { return w.Slot == wardrobe.Mid })
	return d.low >= tooWarmFromLowC && cloOf(worn) > d.cloOutside+tooWarmByClo
}

func cloOf(look guards.Arrangement) (clo float64) {
	for _, w := range look {
		clo += w.Clo()
	}
	return clo
}

// weatherReason is about the temperature, the rain and the wind.
func (d *day) weatherReason(look guards.Arrangement, place int) wardrobe.Message {
	layer, coat, temps := look.First(wardrobe.Mid), look.First(wardrobe.Outer), d.Temperatures()
	switch protects := d.protection(coat); {
	case d.Air().Sheltered:
		return wardrobe.Msg("rationale.staying_in", "temperatures", temps)
	case !protects.IsZero() && d.tooLight(look):
		return wardrobe.Msg("rationale.cover_but_light", "protects", protects, "temperatures", temps)
	case !protects.IsZero() && layer != nil:
		return wardrobe.Msg("rationale.cover_and_layer", "protects", protects, "layer", layer, "temperatures", temps)
	case !protects.IsZero():
		return wardrobe.Msg("rationale.cover", "protects", protects, "temperatures", temps)
	case d.tooLight(look):
		return wardrobe.Msg("rationale.too_light", "temperatures", temps)
	case d.NeedsRainCover() && mayShedRain(coat) && !d.snow:
		return wardrobe.Msg("rationale.best_for_rain", "coat", coat, "temperatures", temps)
	case coat == nil && d.wet && !d.snow && layer == nil:
		return wardrobe.Msg("rationale.warm_rain", "temperatures", temps)
	case layer != nil && layer != jacketOf(look) && coat == nil && d.plainLow >= wardrobe.HotFromLowC:
		return wardrobe.Msg("rationale.carry_layer", "layer", layer, "temperatures", temps)
	case d.tooHeavy(look):
		return wardrobe.Msg("rationale.too_warm", "temperatures", temps)
	case slices.ContainsFunc(look, func(w guards.Worn) bool { return !d.SuitsWeather(w.Piece) }):
		return wardrobe.Msg("rationale.expect", "temperatures", temps)
	case coat != nil && d.eveningIndoors():
		return wardrobe.Msg("rationale.way_there", "coat", coat, "temperatures", temps)
	}
	return d.layersReason(look, place)
}

// layersReason says how to wear layers that are right for the temperature.
func (d *day) layersReason(look guards.Arrangement, place int) wardrobe.Message {
	f, temps, mids, coat := &d.brief.Forecast, d.Temperatures(), look.In(wardrobe.Mid), look.First(wardrobe.Outer)
	// Where a jacket is expected, it stays on as the day warms.
	staysOn := d.wantsTailoring() && jacketOf(look) != nil
	layers := slices.Concat(mids, look.In(wardrobe.Outer))
	switch {
	case len(layers) == 0 && len(d.coverForArms(wardrobe.Outfit{Items: look.Items()})) > 0:
		return wardrobe.Msg("rationale.cover_at_door", "temperatures", temps)
	case len(layers) == 0 && f.CallsForLayers():
		return wardrobe.Msg("rationale.cool_start", "low_c", f.LowC, "high_c", f.HighC)
	case len(layers) == 0 && f.HighC >= oneLayerFromHighC:
		return wardrobe.Msg(pick(place, "rationale.one_layer", "rationale.nothing_to_carry"), "temperatures", temps)
	case len(layers) == 0:
		return wardrobe.Msg(pick(place, "rationale.no_layer_needed", "rationale.enough"), "temperatures", temps)
	case f.HighC-f.LowC >= shedFromSwingC && min(d.high, f.HighC) >= shedFromHighC && !staysOn:
		return wardrobe.Msg("rationale.shed_layer", "layers", layers, "low_c", f.LowC, "high_c", f.HighC)
	case len(mids) == 0:
		return wardrobe.Msg(pick(place, "rationale.glad_of_coat", "rationale.coat_on_top"), "coat", coat, "temperatures", temps)
	case coat != nil && d.active():
		return wardrobe.Msg("rationale.layer_under", "layers", mids, "coat", coat, "temperatures", temps)
	case coat != nil:
		return wardrobe.Msg(pick(place, "rationale.coat_off_indoors", "rationale.glad_of_coat"), "coat", coat, "temperatures", temps)
	case jacketOf(look) != nil && f.HighC >= oneLayerFromHighC:
		return wardrobe.Msg("rationale.jacket_in_heat", "layer", jacketOf(look), "high_c", f.HighC)
	case jacketOf(look) != nil && !d.chill:
		return wardrobe.Msg("rationale.jacket_enough", "layer", jacketOf(look), "temperatures", temps)
	}
	return wardrobe.Msg("rationale.little_warmth", "layer", mids[0], "temperatures", temps)
}

// protection says what an outer layer does against today's rain and wind, if anything.
func (d *day) protection(coat *guards.Piece) wardrobe.Message {
	wet, wind := coat != nil && d.wet && coat.Waterproof, coat != nil && d.brief.Constraints.Windproof && coat.Windproof
	if !wet && !wind {
		return wardrobe.Message{}
	}
	return wardrobe.Msg("rationale.protects", "coat", coat, "wet", wet, "snow", d.snow, "wind", wind,
		"assumed", wet && coat.Assumes(wardrobe.FieldWaterproof) || wind && coat.Assumes(wardrobe.FieldWindproof))
}

// detailsReason says what an accessory or the shoes are for, where that is not plain to see.
func (d *day) detailsReason(look guards.Arrangement) wardrobe.Message {
	const mostRemarks = 2
	var remarks []wardrobe.Message
	for _, p := range look.In(wardrobe.Accessory) {
		switch place := p.Place(); {
		case place == wardrobe.Carried && d.wet:
			remarks = append(remarks, wardrobe.Msg("rationale.for_rain", "garment", p, "snow", d.snow))
		case place == wardrobe.Head && d.sunHatWeather() && p.Is(wardrobe.Shading):
			remarks = append(remarks, wardrobe.Msg("rationale.for_shade", "garment", p))
		}
	}
	switch p := look.First(wardrobe.Shoes); {
	case p != nil && d.wet && p.Waterproof:
		remarks = append(remarks, wardrobe.Msg("rationale.dry_feet", "garment", p))
	case p != nil && d.onFoot() && madeForWalking(p):
		remarks = append(remarks, wardrobe.Msg("rationale.for_walking", "garment", p))
	case len(remarks) == 0:
		return wardrobe.Message{}
	}
	return wardrobe.Msg("rationale.details", "remarks", remarks[:min(len(remarks), mostRemarks)])
}

func madeForWalking(p *guards.Piece) bool {
	s := styleOf(p)
	return !s.Has(heeled) && (s.Has(trail|sporty) || !s.Has(open|formality4) && p.Type != "knee-high boots")
}

// neglectReason is about a garment that has not been worn for long, which is no reason on a sober occasion.
func (d *day) neglectReason(look guards.Arrangement) wardrobe.Message {
	for _, w := range look {
		if slotOf(w.Category) <= mid && d.neglected(w.Piece) && !d.Code().Is(wardrobe.Sober) {
			return wardrobe.Msg("rationale.neglected", "garment", w)
		}
	}
	return wardrobe.Message{}
}

func pick(place int, codes ...string) string { return codes[place%len(codes)] }

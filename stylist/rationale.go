package stylist

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// explain says why an outfit suits the day, from facts only. Any outfit can be
// explained, a model's too. The wording varies with its place in the list.
func (d *day) explain(look guards.Look, place int) string {
	var sentences []string
	for _, text := range []string{d.onClothes(look, place), d.onLayers(look, place), d.onDetails(look), d.onHabit(look)} {
		if text != "" {
			first, size := utf8.DecodeRuneInString(text)
			sentences = append(sentences, string(unicode.ToUpper(first))+text[size:]+".")
		}
	}
	return strings.Join(sentences, " ")
}

// onClothes speaks of the occasion, and of color where there is something to say.
func (d *day) onClothes(look guards.Look, place int) string {
	clothes := slices.Concat(look.In(wardrobe.Top), look.In(wardrobe.Dress), look.In(wardrobe.Bottom))
	subject, verb := the(clothes), func(singular, plural string) string {
		if len(clothes) > 1 {
			return plural
		}
		return clothes[0].Verb(singular, plural)
	}
	occasion := guards.OccasionPhrase(d.brief.Occasion)
	amiss := func(w guards.Worn) bool {
		return d.OffOccasion(w.Piece) != 0 || !w.SuitsOccasion(d.brief.Occasion) || !d.SuitsWeather(w.Piece)
	}
	if d.tooLight(look) || d.tooHeavy(look) || slices.ContainsFunc(look, amiss) || slices.ContainsFunc(clothes, d.makeshift) {
		return "this one is built around " + subject
	}
	var text string
	switch {
	case d.active():
		text = pick(place, "%[1]s %[2]s easy to move in", "for %[3]s, start with %[1]s")
	case d.formality >= 4:
		text = pick(place, "%[1]s %[2]s dressy enough for %[3]s", "for %[3]s, start with %[1]s", "%[1]s %[2]s a polished choice for %[3]s")
	case d.Dressed():
		text = pick(place, "%[1]s %[2]s smart enough for %[3]s", "for %[3]s, start with %[1]s", "%[1]s %[2]s a safe bet for %[3]s")
	default:
		text = pick(place, "%[1]s %[2]s an easy choice for %[3]s", "for %[3]s, start with %[1]s", "%[1]s %[2]s just right for %[3]s")
	}
	text = fmt.Sprintf(text, subject, verb("is", "are"), occasion)
	if d.active() {
		return text
	}
	return text + onColor(look, place)
}

// makeshift reports whether a garment is one that is worn only for want of another.
func (d *day) makeshift(p *guards.Piece) bool {
	const grave = 8
	return p.Dirty() || d.occasionCost(newOption(p, p.Category)) >= grave
}

func (d *day) tooLight(look guards.Look) bool { return cloOf(look) < d.cloOutside-0.45 }

// tooHeavy leaves out the mid layer, which can be carried.
func (d *day) tooHeavy(look guards.Look) bool {
	worn := slices.DeleteFunc(slices.Clone(look), func(w guards.Worn) bool { return w.Slot == wardrobe.Mid })
	return d.low >= 18 && cloOf(worn) > d.cloOutside+0.4
}

func cloOf(look guards.Look) (clo float64) {
	for _, w := range look {
		clo += w.Clo()
	}
	return clo
}

func onColor(look guards.Look, place int) string {
	var bright, busy []*guards.Piece
	for _, w := range look {
		color := colorOf(w.Piece)
		if color == 0 {
			return ""
		}
		if color&accents != 0 {
			bright = append(bright, w.Piece)
		}
		if styleOf(w.Piece).any(patterned | graphic) {
			busy = append(busy, w.Piece)
		}
	}
	switch {
	case len(busy) == 1 && styleOf(busy[0]).any(patterned) && slotOf(busy[0].Category) <= bottom && len(look) > 2:
		return pick(place, ", with the rest kept plain to set off the pattern", "", ", and nothing else competes with the pattern")
	case len(bright) == 1 && len(busy) == 0 && bright[0].Category != wardrobe.Dress && len(look) > 2:
		return ", with " + bright[0].Colors[0] + " as the accent"
	}
	return ""
}

// onLayers speaks of the temperature, the rain and the wind.
func (d *day) onLayers(look guards.Look, place int) string {
	f, units := &d.brief.Forecast, d.brief.Units
	layer, coat := look.First(wardrobe.Mid), look.First(wardrobe.Outer)
	temps := units.TempRange(f.LowC, f.HighC)
	switch shield := d.shield(coat); {
	case shield != "" && d.tooLight(look):
		return fmt.Sprintf("%s %s, but this is on the light side for %s", coat.The(), shield, temps)
	case shield != "" && layer != nil:
		return fmt.Sprintf("%s %s, and %s %s warmth at %s", coat.The(), shield, layer.The(), layer.Verb("adds", "add"), temps)
	case shield != "":
		return fmt.Sprintf("at %s, %s %s", temps, coat.The(), shield)
	case d.tooLight(look):
		return "this is on the light side for " + temps + ", so you may feel the cold"
	case layer != nil && coat == nil && d.plainLow >= 22:
		return fmt.Sprintf("at %s, carry %s and put %s on indoors", temps, layer.The(), layer.Verb("it", "them"))
	case d.tooHeavy(look):
		return "this is on the warm side for " + temps
	}
	return d.onFittingLayers(look, place)
}

// onFittingLayers says how to wear layers that are right for the temperature.
func (d *day) onFittingLayers(look guards.Look, place int) string {
	f, units := &d.brief.Forecast, d.brief.Units
	layer, coat := look.First(wardrobe.Mid), look.First(wardrobe.Outer)
	layers := slices.Concat(look.In(wardrobe.Mid), look.In(wardrobe.Outer))
	switch temps := units.TempRange(f.LowC, f.HighC); {
	case len(layers) == 0 && f.HighC >= 25:
		return pick(place, "at "+temps+", one layer is plenty", "there is nothing extra to carry at "+temps)
	case len(layers) == 0:
		return pick(place, "at "+temps+", you can do without another layer", "that should be enough at "+temps)
	case f.HighC-f.LowC >= 7 && d.high >= 16:
		shed := "shed a layer"
		if len(layers) == 1 {
			shed = "take " + layers[0].Verb("it", "them") + " off"
		}
		return fmt.Sprintf("wear %s while it is %s, and %s when it is %s", the(layers), units.Temp(f.LowC), shed, units.Temp(f.HighC))
	case layer != nil && coat != nil && d.active():
		return fmt.Sprintf("layer %s under %s for %s", the(look.In(wardrobe.Mid)), coat.The(), temps)
	case layer != nil && coat != nil:
		return fmt.Sprintf(pick(place, "at %[1]s, %[2]s goes over %[3]s, and comes off indoors", "layer %[3]s under %[2]s for %[1]s"),
			temps, coat.The(), the(look.In(wardrobe.Mid)))
	case coat != nil:
		return fmt.Sprintf(pick(place, "at %[1]s, you will be glad of %[2]s outside", "put %[2]s on top for %[1]s"), temps, coat.The())
	case layer.Is(wardrobe.Tailored):
		return fmt.Sprintf("%s %s it together, and should be cover enough at %s", layer.The(), layer.Verb("pulls", "pull"), temps)
	default:
		return fmt.Sprintf("%s %s a little warmth at %s", layer.The(), layer.Verb("adds", "add"), temps)
	}
}

// shield says what an outer layer does against today's rain and wind, if anything.
// What is only assumed of it is not stated as fact.
func (d *day) shield(coat *guards.Piece) string {
	if coat == nil {
		return ""
	}
	var against []string
	verb := coat.Verb("keeps", "keep")
	if d.wet && coat.Waterproof {
		against = append(against, d.falling())
		if coat.Assumes(wardrobe.FieldWaterproof) {
			verb = "should keep"
		}
	}
	if d.brief.Constraints.Windproof && coat.Windproof {
		against = append(against, "wind")
		if coat.Assumes(wardrobe.FieldWindproof) {
			verb = "should keep"
		}
	}
	if len(against) == 0 {
		return ""
	}
	return verb + " out the " + wardrobe.JoinWords(against, "and")
}

func (d *day) falling() string {
	if d.brief.Forecast.Snow {
		return "snow"
	}
	return "rain"
}

// onDetails speaks of the two things most worth a word among shoes and accessories.
func (d *day) onDetails(look guards.Look) string {
	var remarks []string
	var warmers []*guards.Piece
	for _, p := range look.In(wardrobe.Accessory) {
		switch place := p.Place(); {
		case place == wardrobe.Legs && d.chill:
			remarks = append(remarks, p.The()+p.Verb(" keeps", " keep")+" your legs covered")
		case place == wardrobe.Carried && d.wet:
			remarks = append(remarks, p.The()+" is for the "+d.falling())
		case place == wardrobe.Head && d.sunHatWeather() && p.Is(wardrobe.Shading):
			remarks = append(remarks, p.The()+" is for shade")
		case d.chill && p.Is(wardrobe.Warming):
			warmers = append(warmers, p)
		}
	}
	if len(warmers) == 1 {
		remarks = append(remarks, warmers[0].The()+warmers[0].Verb(" takes", " take")+" the edge off the cold")
	} else if len(warmers) > 1 {
		remarks = append(remarks, the(warmers)+" take the edge off the cold")
	}
	if remark := d.onShoes(look.First(wardrobe.Shoes)); remark != "" {
		remarks = append(remarks, remark)
	}
	return strings.Join(remarks[:min(len(remarks), 2)], "; ")
}

func (d *day) onShoes(p *guards.Piece) string {
	switch {
	case p == nil:
		return ""
	case d.wet && p.Waterproof:
		return p.The() + " should keep your feet dry"
	case d.wishes.walking && !p.Is(wardrobe.Heeled):
		return p.The() + p.Verb(" is", " are") + " there for the walking"
	}
	return ""
}

func the(pieces []*guards.Piece) string {
	names := make([]string, len(pieces))
	for i, p := range pieces {
		names[i] = p.The()
	}
	return wardrobe.JoinWords(names, "and")
}

func pick(place int, wordings ...string) string { return wordings[place%len(wordings)] }

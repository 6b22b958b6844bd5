package wardrobe

import (
	"cmp"
	"slices"
	"sync"
)

// inferType fills in whichever of type and category is missing.
func (g *Garment) inferType(clues Clues) {
	t, _ := LookupType(g.Type)
	if g.Type == "" {
		if t = g.typeFromWords(clues); t != nil {
			g.Type = t.Name
		}
	} else if t == nil && g.Category == "" && clues.Category != "" {
		t = g.typeFromWords(clues)
	}
	if g.Category == "" {
		g.Category = clues.Category
		if t != nil {
			g.Category = t.Category
			g.Uncertain = without(g.Uncertain, FieldCategory)
		}
	}
}

func (g *Garment) typeFromWords(clues Clues) *GarmentType {
	words := slices.Concat(stems(clues.Look), stems(clues.Kind), stems(g.Name))
	t, sure := findType(words, g.Category)
	if t == nil && g.Category != "" {
		t, sure = findType(words, "")
	}
	if t == nil || g.Category != "" || clues.Category == t.Category {
		return t
	}
	if clues.Category == "" {
		if sure != names {
			g.Uncertain = with(g.Uncertain, FieldType)
		}
		return t
	}
	if wornAbove(t.Category) && wornAbove(clues.Category) && sure == names {
		return t
	}
	if agreeing, _ := findType(words, clues.Category); agreeing != nil || sure != names {
		return agreeing
	}
	return t
}

// wornAbove reports whether the category is one of those that people mix up.
func wornAbove(c Category) bool { return c == Top || c == Mid || c == Outer }

func (g *Garment) inferLook(clues Clues) {
	name := stems(g.Name)
	if !g.states(FieldColors) {
		g.Colors = colorsAmong(name)
	}
	if !g.states(FieldPattern) {
		look := stems(clues.Look)
		g.Pattern = cmp.Or(patternAmong(slices.Concat(look, name)), solid)
		if _, plain := cueWords().first(look); g.Pattern == solid && len(look) > 0 && !plain &&
			patternAmong(look) == "" && materialAmong(look) == "" {
			g.Pattern = "patterned"
		}
	}
}

// A cue is what a word in a description says beyond the type.
type cue int

const (
	cueTexture cue = iota
	cueWarmer
	cueCooler
	cueDressier
	cuePlainer
	cueEvening
	cueWaterproof
	cueNotWaterproof
	cueWindproof
	cueSport
	cuePinned
)

var cueWords = sync.OnceValue(func() lexicon[cue] {
	return newLexicon(map[cue]string{
		cueTexture: "knit, ribbed, textured, vintage, light blue, light gray, light grey, light green, light pink, light brown, " +
			"light wash, chunky heel, winter white, athletic fit",
		cueWarmer: "chunky, thick, heavy, heavyweight, warm, winter, thermal, insulated, padded, fleece lined, fur lined, " +
			"wool, woolen, woollen, lambswool, cashmere, tweed, cable, sherpa, shearling, down",
		cueCooler:        "light, lightweight, ultralight, thin, fine, summer, linen, seersucker, sheer, mesh, chiffon, sleeveless, strapless, short sleeve, short sleeved, warm day, warm weather, not warm, not very warm",
		cueDressier:      "silk, satin, velvet, tailored, formal, smart, dressy, patent",
		cuePlainer:       "ripped, distressed, graphic, logo, slogan, casual, lounge, cargo, cutout, denim",
		cueEvening:       "sequin, sequined, sequinned, glitter, glittery, sparkly, rhinestone",
		cueWaterproof:    "waterproof, rainproof, gore tex",
		cueNotWaterproof: "not waterproof, non waterproof, isnt waterproof, no longer waterproof, not very waterproof, not fully waterproof",
		cueWindproof:     "windproof, windstopper",
		cueSport:         "workout, gym, running, athletic, yoga, activewear",
		cuePinned: "christmas, xmas, halloween, hanukkah, santa hat, costume, fancy dress, wedding dress, wedding gown, bridal, " +
			"pajama, pyjama, sleep, swim, swimming, bikini, lingerie",
	})
})

// cuesAmong leaves out the words that already chose the type, so that a "wool
// coat" is not made warmer twice.
func cuesAmong(words []string, t *GarmentType) []cue {
	var cues []cue
	for _, h := range cueWords().find(words) {
		word := words[h.end-1]
		shifts := h.meaning >= cueWarmer && h.meaning <= cuePlainer
		counted := t.Material != "" && materialWords()[word] == t.Material ||
			word == "down" && h.start > 0 && words[h.start-1] == "button" ||
			(word == "sleeveless" || word == "strapless") && t.Is(Sleeveless) ||
			(word == "sleeve" || word == "sleeved") && t.Is(ShortSleeved) ||
			slices.ContainsFunc(table().senses[word], func(s sense) bool { return s.GarmentType == t })
		if !shifts || !counted {
			cues = append(cues, h.meaning)
		}
	}
	return cues
}

// weatherCues reads running text, where "a Christmas gift" pins nothing and
// "fits fine" is not thin.
func weatherCues(text string, t *GarmentType) []cue {
	words := slices.DeleteFunc(stems(text), func(word string) bool { return word == "fine" || word == "down" })
	return slices.DeleteFunc(cuesAmong(words, t), func(c cue) bool {
		return !slices.Contains([]cue{cueWarmer, cueCooler, cueWaterproof, cueNotWaterproof, cueWindproof}, c)
	})
}

// followType gives each field that nobody stated the type's usual value, shifted
// by the words of the name. A material that was seen, not assumed, stays.
func (g *Garment) followType(clues Clues) {
	t := g.TypeInfo()
	words := stems(g.Name + " " + clues.Kind + " " + clues.Look)
	if g.Assumes(FieldMaterial) || g.Material == "" {
		named := materialAmong(words)
		follow(g, FieldMaterial, &g.Material, cmp.Or(named, t.Material), named == "" && t.Material != "")
	}
	cues := cuesAmong(append(words, stems(g.Material)...), t)
	cues = append(cues, weatherCues(clues.About, t)...)
	has := func(c cue) bool { return slices.Contains(cues, c) }
	follow(g, FieldWarmth, &g.Warmth, usualWarmth(t, has), true)
	follow(g, FieldFormality, &g.Formality, usualFormality(t, has), true)
	saysRain := has(cueWaterproof) || has(cueNotWaterproof)
	follow(g, FieldWaterproof, &g.Waterproof, (t.Waterproof || has(cueWaterproof)) && !has(cueNotWaterproof), !saysRain)
	follow(g, FieldWindproof, &g.Windproof, t.Windproof || has(cueWindproof) || g.Waterproof && g.Category == Outer, !has(cueWindproof))
	occasions := usualOccasions(t, has)
	follow(g, FieldOccasions, &g.Occasions, occasions, len(occasions) > 0)
}

// follow sets a field unless a person did.
func follow[T any](g *Garment, f Field, field *T, value T, assumed bool) {
	if g.states(f) {
		return
	}
	*field = value
	g.Assumed, g.Uncertain = without(g.Assumed, f), without(g.Uncertain, f)
	if assumed {
		g.Assumed = with(g.Assumed, f)
	}
}

func usualWarmth(t *GarmentType, has func(cue) bool) int {
	switch {
	case has(cueCooler):
		return max(t.Warmth-1, 1)
	case has(cueWarmer) && t.Category == Shoes && !t.Is(Boot):
		return t.Warmth
	case has(cueWarmer) && (t.Category == Outer || t.Category == Shoes):
		return min(t.Warmth+1, 5)
	case has(cueWarmer):
		// Warmth 5 would keep a wool sweater out of all but the coldest weeks.
		return max(min(t.Warmth+1, 4), t.Warmth)
	}
	return t.Warmth
}

func usualFormality(t *GarmentType, has func(cue) bool) int {
	switch {
	case has(cueSport):
		return 1
	case has(cueEvening) && t.Category == Dress:
		return max(t.Formality, 4)
	case has(cuePlainer) && t.Formality > 2:
		return t.Formality - 1
	case has(cueEvening) && t.Formality == 2, has(cueDressier) && t.Formality < 4:
		return t.Formality + 1
	}
	return t.Formality
}

func usualOccasions(t *GarmentType, has func(cue) bool) List[string] {
	switch {
	case has(cuePinned):
		return List[string]{OnlyPinned}
	case len(t.Occasions) > 0:
		return slices.Clone(t.Occasions)
	case has(cueSport):
		return List[string]{Casual, Errands, Outdoors, Sport}
	case has(cueEvening) && t.Category != Accessory && t.Category != Shoes:
		return List[string]{Dinner, Formal}
	}
	return nil
}

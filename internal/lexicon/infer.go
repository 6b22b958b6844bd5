package lexicon

import (
	"cmp"
	"slices"

	"wardrobe/internal/wardrobe"
)

// inferType fills in whichever of type and category is missing.
func inferType(g *wardrobe.Garment) {
	t, _ := LookupType(g.Type)
	if g.Type == "" {
		words := Stems(g.Name)
		var sure certainty
		if t, sure = findType(words, g.Category); t == nil {
			t, sure = findType(words, "")
		}
		if t != nil {
			g.Type = t.Name
		}
		if t != nil && g.Category == "" && sure != definite {
			g.Uncertain = with(g.Uncertain, wardrobe.FieldType)
		}
	}
	if g.Category == "" && t != nil {
		g.Category, g.Uncertain = t.Category, without(g.Uncertain, wardrobe.FieldCategory)
	}
}

// WornAbove reports whether the category is one of the three upper-body ones, which people confuse.
func WornAbove(c wardrobe.Category) bool {
	return c == wardrobe.Top || c == wardrobe.Mid || c == wardrobe.Outer
}

// inferLook fills in the colors and the pattern, unless a person set them.
func inferLook(g *wardrobe.Garment, clues Clues) {
	name := Stems(g.Name)
	if !g.States(wardrobe.FieldColors) {
		g.Colors = colorsAmong(name)
	}
	if !g.States(wardrobe.FieldPattern) {
		look := Stems(clues.Look)
		g.Pattern = cmp.Or(patternAmong(slices.Concat(look, name)), wardrobe.Solid)
		if g.Pattern == wardrobe.Solid && len(look) > 0 && len(cueWords().find(look)) == 0 &&
			patternAmong(look) == "" && materialAmong(look) == "" {
			g.Pattern = "patterned"
		}
	}
}

// A cue is a key of [cues] in words.toml.
type cue string

const (
	cueWarmer        cue = "warmer"
	cueCooler        cue = "cooler"
	cueDressier      cue = "dressier"
	cuePlainer       cue = "plainer"
	cueEvening       cue = "evening"
	cueWaterproof    cue = "waterproof"
	cueNotWaterproof cue = "not_waterproof"
	cueWindproof     cue = "windproof"
	cueSport         cue = "sport"
	cuePinned        cue = "pinned"
)

var cueWords = section[cue]("cues")

// cuesAmong leaves out the words that already chose the type, so that a "wool
// coat" is not made warmer twice.
func cuesAmong(words []string, t *wardrobe.GarmentType) []cue {
	var cues []cue
	for _, h := range cueWords().find(words) {
		word := words[h.end-1]
		shifts := slices.Contains([]cue{cueWarmer, cueCooler, cueDressier, cuePlainer}, h.meaning)
		counted := t.Material != "" && materialWords()[word] == t.Material ||
			word == "down" && h.start > 0 && words[h.start-1] == "button" ||
			(word == "sleeveless" || word == "strapless") && t.Is(wardrobe.Sleeveless) ||
			(word == "sleeve" || word == "sleeved") && t.Is(wardrobe.ShortSleeved) ||
			slices.ContainsFunc(typeSenses()[word], func(s sense) bool { return s.GarmentType == t })
		if !shifts || !counted {
			cues = append(cues, h.meaning)
		}
	}
	return cues
}

// weatherCues reads running text, where "a Christmas gift" pins nothing and
// "fits fine" is not thin.
func weatherCues(text string, t *wardrobe.GarmentType) []cue {
	words := slices.DeleteFunc(Stems(text), func(word string) bool { return word == "fine" || word == "down" })
	return slices.DeleteFunc(cuesAmong(words, t), func(c cue) bool {
		return !slices.Contains([]cue{cueWarmer, cueCooler, cueWaterproof, cueNotWaterproof, cueWindproof}, c)
	})
}

// followType gives each field that nobody stated the type's usual value, shifted
// by the words of the name. A material that was seen, not assumed, stays.
func followType(g *wardrobe.Garment, clues Clues) {
	t := g.TypeInfo()
	words := Stems(g.Name + " " + clues.Kind + " " + clues.Look)
	if g.Assumes(wardrobe.FieldMaterial) || g.Material == "" {
		named := materialAmong(words)
		follow(g, wardrobe.FieldMaterial, &g.Material, cmp.Or(named, t.Material), named == "" && t.Material != "")
	}
	cues := cuesAmong(append(words, Stems(g.Material)...), t)
	cues = append(cues, weatherCues(clues.About, t)...)
	has := func(c cue) bool { return slices.Contains(cues, c) }
	follow(g, wardrobe.FieldWarmth, &g.Warmth, usualWarmth(t, has), true)
	follow(g, wardrobe.FieldFormality, &g.Formality, usualFormality(t, has), true)
	saysRain := has(cueWaterproof) || has(cueNotWaterproof)
	follow(g, wardrobe.FieldWaterproof, &g.Waterproof, (t.Waterproof || has(cueWaterproof)) && !has(cueNotWaterproof), !saysRain)
	follow(g, wardrobe.FieldWindproof, &g.Windproof, t.Windproof || has(cueWindproof) || g.Waterproof && g.Category == wardrobe.Outer, !has(cueWindproof))
	occasions := usualOccasions(t, has)
	follow(g, wardrobe.FieldOccasions, &g.Occasions, occasions, len(occasions) > 0)
}

// follow sets a field unless a person did.
func follow[T any](g *wardrobe.Garment, f wardrobe.Field, field *T, value T, assumed bool) {
	if g.States(f) {
		return
	}
	*field = value
	g.Assumed, g.Uncertain = without(g.Assumed, f), without(g.Uncertain, f)
	if assumed {
		g.Assumed = with(g.Assumed, f)
	}
}

func usualWarmth(t *wardrobe.GarmentType, has func(cue) bool) int {
	switch {
	case has(cueCooler):
		return max(t.Warmth-1, 1)
	case has(cueWarmer) && t.Category == wardrobe.Shoes && !t.Is(wardrobe.Boot):
		return t.Warmth
	case has(cueWarmer) && (t.Category == wardrobe.Outer || t.Category == wardrobe.Shoes):
		return min(t.Warmth+1, 5)
	case has(cueWarmer):
		// Warmth 5 would keep a wool sweater out of all but the coldest weeks.
		return max(min(t.Warmth+1, 4), t.Warmth)
	}
	return t.Warmth
}

func usualFormality(t *wardrobe.GarmentType, has func(cue) bool) int {
	switch {
	case has(cueSport):
		return 1
	case has(cueEvening) && t.Category == wardrobe.Dress:
		return max(t.Formality, 4)
	case has(cuePlainer) && t.Formality > 2:
		return t.Formality - 1
	case has(cueEvening) && t.Formality == 2, has(cueDressier) && t.Formality < 4:
		return t.Formality + 1
	}
	return t.Formality
}

func usualOccasions(t *wardrobe.GarmentType, has func(cue) bool) wardrobe.List[string] {
	switch {
	case has(cuePinned):
		return wardrobe.List[string]{wardrobe.OnlyPinned}
	case len(t.Occasions) > 0:
		return slices.Clone(t.Occasions)
	case has(cueSport):
		return wardrobe.List[string]{wardrobe.Casual, wardrobe.Errands, wardrobe.Outdoors, wardrobe.Sport}
	case has(cueEvening) && t.Category != wardrobe.Accessory && t.Category != wardrobe.Shoes:
		return wardrobe.List[string]{wardrobe.Dinner, wardrobe.Formal}
	}
	return nil
}

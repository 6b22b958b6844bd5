package lexicon

import (
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

// judged is a garment as the entries of the dress code table see it.
type judged struct {
	*wardrobe.Garment
	info    *wardrobe.GarmentType
	facts   Facts
	special bool
}

// A description is an entry of the dress code table, such as "top/dress sleeveless -dark".
type description func(*judged) bool

// matches is the description as a test of a garment alone.
func (d description) matches(g *wardrobe.Garment) bool {
	return d(&judged{g, g.TypeInfo(), FactsOf(g), false})
}

func describeAll(entries []string) []description {
	all := make([]description, len(entries))
	for i, entry := range entries {
		all[i] = describe(entry)
	}
	return all
}

func countHolding(descriptions []description, g *judged) (n int) {
	for _, holds := range descriptions {
		if holds(g) {
			n++
		}
	}
	return n
}

func describe(entry string) description {
	var parts []description
	for word := range strings.FieldsSeq(entry) {
		word, negated := strings.CutPrefix(word, "-")
		var choices []description
		for choice := range strings.SplitSeq(word, "/") {
			choices = append(choices, describeWord(choice))
		}
		parts = append(parts, func(g *judged) bool { return countHolding(choices, g) > 0 != negated })
	}
	return func(g *judged) bool {
		return !slices.ContainsFunc(parts, func(holds description) bool { return !holds(g) })
	}
}

func inCategories(categories ...wardrobe.Category) description {
	return func(g *judged) bool { return slices.Contains(categories, g.Category) }
}

func inColors(colors ...string) description {
	return func(g *judged) bool { return slices.Contains(colors, g.MainColor()) }
}

func withFacts(some Facts) description { return func(g *judged) bool { return g.facts.Has(some) } }

// ownWords are the words of the table that no other vocabulary has.
var ownWords = map[string]description{
	"clothes":    inCategories(wardrobe.Top, wardrobe.Mid, wardrobe.Bottom, wardrobe.Dress),
	"legwear":    inCategories(wardrobe.Bottom, wardrobe.Dress),
	"dark":       inColors("black", "navy", "gray"),
	"pale":       inColors("white", "beige"),
	"bright":     inColors("red", "pink", "orange", "yellow"),
	"colorful":   inColors("red", "pink", "orange", "yellow", "green", "teal", "purple"),
	"patterned":  withFacts(Patterned),
	"floral":     withFacts(Floral),
	"special":    func(g *judged) bool { return g.special },
	"waterproof": func(g *judged) bool { return g.Waterproof },
}

// describeWord panics on a word that means nothing, since the table is embedded and tested.
func describeWord(word string) description {
	name := strings.ReplaceAll(word, "_", " ")
	if own := ownWords[word]; own != nil {
		return own
	}
	if slices.Contains(wardrobe.Categories(), wardrobe.Category(word)) {
		return inCategories(wardrobe.Category(word))
	}
	if facts := factNamed[wardrobe.Trait(word)]; facts != 0 {
		return withFacts(facts)
	}
	if _, ok := sections()["colors"][word]; ok {
		return inColors(word)
	}
	if least, err := strconv.Atoi(strings.TrimPrefix(word, "formality")); err == nil {
		return func(g *judged) bool { return g.Formality >= least }
	}
	if t, ok := wardrobe.TypeNamed(name); ok {
		return func(g *judged) bool { return g.info.KindOf(t) }
	}
	if _, ok := sections()["materials"][name]; ok {
		return func(g *judged) bool { return g.Material == name || g.Pattern == name }
	}
	if _, ok := sections()["patterns"][name]; ok {
		return func(g *judged) bool { return g.Pattern == name }
	}
	if said, ok := strings.CutPrefix(word, "named:"); ok {
		return func(g *judged) bool { return strings.Contains(strings.ToLower(g.Name), said) }
	}
	panic("dress_codes.toml: unknown word " + word)
}

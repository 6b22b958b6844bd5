package lexicon

import (
	"slices"
	"sync"

	"wardrobe/internal/wardrobe"
)

// Facts is a set of what a garment's type and words say about it.
type Facts uint64

// The facts. The first group are the traits of package wardrobe, as the name corrects them.
const (
	Pullover Facts = 1 << iota
	Sleeveless
	ShortSleeved
	Collared
	Shorts
	BareLegs
	Skirted
	Open
	Boot
	Heeled
	Sporty
	Tailored
	Warming
	Shading
	Ornament

	// These come from single words, which [facts] in words.toml lists.
	Denim
	Graphic
	Festive
	Revealing
	Slouchy
	HighNeck
	Rainwear
	Snowwear
	Trail
	Suiting
	ShortJacket
	Summery
	Flowing
	LaceUp
	Corduroy
	Wintry
	// ShedsRain is a cut that is often waterproof, and Synthetic a fabric that may be.
	ShedsRain
	Synthetic
	// Suede and Silk come from the material, or from the other words if it is unknown.
	Suede
	Silk

	// Patterned is a pattern that can clash with another. Floral is one such.
	Patterned
	Floral

	// FirstFreeFact and the bits above it are never set here.
	FirstFreeFact
)

// factNamed has the facts by their names in the tables.
var factNamed = map[wardrobe.Trait]Facts{
	wardrobe.Pullover: Pullover, wardrobe.Sleeveless: Sleeveless, wardrobe.ShortSleeved: ShortSleeved,
	wardrobe.Collared: Collared, wardrobe.Shorts: Shorts, wardrobe.BareLegs: BareLegs, wardrobe.Skirted: Skirted,
	wardrobe.Open: Open, wardrobe.Boot: Boot, wardrobe.Heeled: Heeled, wardrobe.Sporty: Sporty,
	wardrobe.Tailored: Tailored, wardrobe.Warming: Warming, wardrobe.Shading: Shading, wardrobe.Ornament: Ornament,
	"denim": Denim, "graphic": Graphic, "festive": Festive, "revealing": Revealing, "slouchy": Slouchy,
	"high_neck": HighNeck, "rainwear": Rainwear, "snowwear": Snowwear, "trail": Trail, "suiting": Suiting,
	"short_jacket": ShortJacket, "summery": Summery, "flowing": Flowing, "lace_up": LaceUp, "corduroy": Corduroy,
	"wintry": Wintry, "sheds_rain": ShedsRain, "synthetic": Synthetic, "suede": Suede, "silk": Silk,
}

// Has reports whether the set has any of the given facts.
func (f Facts) Has(some Facts) bool { return f&some != 0 }

// Is reports whether the set has the trait.
func (f Facts) Is(trait wardrobe.Trait) bool { return f.Has(factNamed[trait]) }

func factsNamed[T ~string](names []T) (f Facts) {
	for _, name := range names {
		f |= factNamed[wardrobe.Trait(name)]
	}
	return f
}

// FactsOf reads a garment's name, type, material and pattern, and the brand of shoes. Callers
// that ask several questions of a garment keep the result.
func FactsOf(g *wardrobe.Garment) Facts {
	name := Stems(g.Name)
	f := correct(factsNamed(g.TypeInfo().Traits), g.Category, name) | factsAmong(name) | factsOfValue(g.Type)
	if g.Material != "" {
		f = f&^(Suede|Silk) | factsOfValue(g.Material)
	}
	if g.Category == wardrobe.Shoes && g.Brand != "" {
		f |= factsAmong(Stems(g.Brand)) & Trail
	}
	if len(g.Occasions) == 1 && g.Occasions[0] == wardrobe.Sport {
		f |= Sporty
	}
	if f.Has(Sporty) || g.Category != wardrobe.Mid && g.Category != wardrobe.Bottom {
		f &^= Suiting // a body suit, or the trousers of a track suit
	}
	return f | patternFacts(g.Pattern)
}

var factWords = sync.OnceValue(func() map[string]Facts {
	byWord := map[string]Facts{}
	for name, list := range sections()["facts"] {
		for word := range phraseSet(list) {
			byWord[word] |= factNamed[wardrobe.Trait(name)]
		}
	}
	return byWord
})

func factsAmong(words []string) (f Facts) {
	for _, word := range words {
		f |= factWords()[word]
	}
	return f
}

// commonValues has the facts of each known type and material, which most garments share.
var commonValues = sync.OnceValue(func() map[string]Facts {
	byValue := map[string]Facts{}
	for _, t := range wardrobe.Types() {
		byValue[t.Name] = factsAmong(Stems(t.Name))
	}
	for material := range sections()["materials"] {
		byValue[material] = factsAmong(Stems(material))
	}
	return byValue
})

func factsOfValue(text string) Facts {
	if f, ok := commonValues()[text]; ok {
		return f
	}
	return factsAmong(Stems(text))
}

var plainWords = wordList("plain")

func patternFacts(pattern string) (f Facts) {
	if pattern == wardrobe.Solid {
		return 0
	}
	for _, word := range Stems(pattern) {
		said := factWords()[word] &^ (Suede | Silk)
		if f |= said; !said.Has(Graphic) && !plainWords()[word] {
			f |= Patterned
		}
		if word == "floral" {
			f |= Floral
		}
	}
	return f
}

// A correction is a row of corrections.csv.
type correction struct {
	categories                []string
	after, notAfter, notWith  phrases[bool]
	only, unless, add, remove Facts
}

var corrections = sync.OnceValue(func() map[string][]correction {
	byWord := map[string][]correction{}
	for _, row := range rows(correctionsCSV) {
		facts := func(column int) Facts { return factsNamed(entries(row[column])) }
		c := correction{entries(row[1]), phraseSet(row[2]), phraseSet(row[3]), phraseSet(row[4]), facts(5), facts(6), facts(7), facts(8)}
		for word := range phraseSet(row[0]) {
			byWord[word] = append(byWord[word], c)
		}
	}
	return byWord
})

// correct applies the words of a name to the traits of its type: a "long-sleeve polo" covers the arms.
func correct(f Facts, category wardrobe.Category, name []string) Facts {
	previous := ""
	for _, word := range name {
		for _, c := range corrections()[word] {
			if (c.categories == nil || slices.Contains(c.categories, string(category))) &&
				(len(c.after) == 0 || c.after[previous]) && !c.notAfter[previous] && (len(c.notWith) == 0 || c.notWith.find(name) == nil) &&
				f&c.only == c.only && !f.Has(c.unless) {
				f = f&^c.remove | c.add
			}
		}
		previous = word
	}
	return f
}

package lexicon

import (
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

// A Matcher selects garments by id or by a phrase such as "black boots", every
// part of which must hold. The zero Matcher selects nothing.
type Matcher struct {
	id    string
	parts []condition
	known bool
}

type condition func(*wardrobe.Garment) bool

// conditions has the meaning of every phrase of the clothing vocabulary. Where
// a phrase has several, the one added last is used.
var conditions = sync.OnceValue(func() phrases[condition] {
	l := phrases[condition]{}
	for key, senses := range typeSenses() {
		switch senses[0].certainty {
		case definite:
			l[key] = isKindOf(senses[0].GarmentType, key)
		case likely:
			l[key] = isHintedAt(senses[0].GarmentType, key)
		}
	}
	for key, pattern := range patternWords() {
		l[key] = hasPattern(pattern, key)
	}
	for key, material := range materialWords() {
		if material != "" {
			l[key] = isMadeOf(material)
		}
	}
	for key, color := range colorWords() {
		l[key] = func(g *wardrobe.Garment) bool { return slices.Contains(g.Colors, color) }
	}
	for key, category := range categoryWords() {
		if key != "dress" { // a jumpsuit is in that category, but nobody calls it one
			l[key] = func(g *wardrobe.Garment) bool { return g.Category == category }
		}
	}
	for key, trait := range traitWords() {
		l[key] = func(g *wardrobe.Garment) bool { return FactsOf(g).Is(trait) }
	}
	l["suit"] = isPartOfSuit
	l["waterproof"] = func(g *wardrobe.Garment) bool { return g.Waterproof }
	l["windproof"] = func(g *wardrobe.Garment) bool { return g.Windproof }
	return l
})

var (
	traitWords = section[wardrobe.Trait]("traits")
	fillers    = wordList("fillers")
)

// isKindOf falls back on the name for garments whose type the table lacks.
func isKindOf(t *wardrobe.GarmentType, key string) condition {
	return func(g *wardrobe.Garment) bool {
		if own, ok := LookupType(g.Type); ok {
			return own.KindOf(t) || g.TypeInfo().KindOf(t)
		}
		return g.TypeInfo() == t || mentions(key)(g)
	}
}

// isHintedAt is for a word that only suggests a type. It does not reach the type's
// kinds unless they say so: an oxford is a shirt, but a T-shirt is no oxford.
func isHintedAt(t *wardrobe.GarmentType, key string) condition {
	kindOf, says := isKindOf(t, key), mentions(key)
	return func(g *wardrobe.Garment) bool { return kindOf(g) && (g.TypeInfo().Name == t.Name || says(g)) }
}

// hasPattern takes the key of the word for it. "Paisley" and "houndstooth" are both stored
// as patterned, so such a word must also be among the garment's own.
func hasPattern(pattern, key string) condition {
	switch {
	case pattern != "patterned":
		return func(g *wardrobe.Garment) bool { return g.Pattern == pattern }
	case key == phraseKey("patterned"), key == phraseKey("print"), key == phraseKey("printed"):
		return func(g *wardrobe.Garment) bool { return g.Pattern != wardrobe.Solid && g.Pattern != "" }
	}
	return func(g *wardrobe.Garment) bool {
		return g.Pattern != wardrobe.Solid && strings.Contains(phraseKey(g.Name+" "+g.Notes), key)
	}
}

func isMadeOf(material string) condition {
	return func(g *wardrobe.Garment) bool {
		return slices.ContainsFunc(materialWords().find(Stems(g.Material+" "+g.Name)), func(h hit[string]) bool {
			return h.meaning == material
		})
	}
}

func mentions(word string) condition {
	return func(g *wardrobe.Garment) bool {
		return slices.Contains(Stems(strings.Join([]string{g.Name, g.Type, g.Brand, g.Set, g.Material, g.Pattern}, " ")), word)
	}
}

// NewMatcher prepares words for matching many garments.
func NewMatcher(words string) Matcher {
	if digits, ok := strings.CutPrefix(words, "g"); ok && digits != "" && strings.Trim(digits, "0123456789") == "" {
		return Matcher{id: words}
	}
	terms := slices.DeleteFunc(Stems(words), func(word string) bool { return fillers()[word] })
	parts, known := parseConditions(terms)
	return Matcher{id: strings.TrimSpace(words), parts: parts, known: known && len(parts) > 0}
}

func parseConditions(words []string) (parts []condition, known bool) {
	known = true
	for end := len(words); end > 0; end-- {
		h, ok := conditions().endingAt(words, end)
		if !ok {
			// "Rain" is vocabulary in "rain boots", but not alone.
			_, narrowing := typeSenses()[words[end-1]]
			known = known && narrowing && len(parts) > 0
			parts = append(parts, mentions(words[end-1]))
			continue
		}
		parts = append(parts, orWordByWord(h.meaning, words[h.start:end]))
		end = h.start + 1
	}
	return parts, known
}

// orWordByWord lets "silk scarf" match any scarf of silk, and not only the type
// of that name.
func orWordByWord(whole condition, words []string) condition {
	if len(words) == 1 {
		return whole
	}
	var parts []condition
	for _, word := range words {
		part, ok := conditions()[word]
		if !ok {
			return whole
		}
		parts = append(parts, part)
	}
	return func(g *wardrobe.Garment) bool { return whole(g) || allHold(parts, g) }
}

func allHold(parts []condition, g *wardrobe.Garment) bool {
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(holds condition) bool { return !holds(g) })
}

// Matches reports whether the garment has the id, the name, the set or all
// that the phrase says.
func (m Matcher) Matches(g *wardrobe.Garment) bool {
	return m.id != "" && (strings.EqualFold(m.id, g.ID) || strings.EqualFold(m.id, g.Name) || namesSetOf(m.id, g)) || allHold(m.parts, g)
}

// Known reports whether every word is clothing vocabulary. An id is not.
func (m Matcher) Known() bool { return m.known }

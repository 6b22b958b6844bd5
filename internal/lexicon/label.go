package lexicon

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

var (
	pairs         = spellings("pairs")
	capitalized   = spellings("capitalized")
	amongColors   = spellings("among_colors")
	pluralNames   = wordList("plural")
	singularNames = wordList("singular")
)

// IsPlural reports whether a garment takes a plural verb, as jeans and boots do. Its type
// decides, but for the few other names of a type that differ from it in number.
func IsPlural(g *wardrobe.Garment) bool {
	t, name := g.TypeInfo(), Stems(g.Name)
	exceptions := pluralNames()
	if t.Plural {
		exceptions = singularNames()
	}
	for _, h := range exceptions.find(name) {
		if named, known := LookupType(strings.Join(name[h.start:h.end], " ")); !known || named == t {
			return !t.Plural
		}
	}
	return t.Plural
}

// Label returns a phrase for use in sentences, in lower case but for proper
// nouns and initials: "navy wool peacoat", "brown Chelsea boots". It adds the color and the
// pattern that the name lacks.
func Label(g *wardrobe.Garment) string {
	name := strings.ToLower(g.Name)
	if thing, color, ok := strings.Cut(strings.ReplaceAll(name, "–", "-"), " - "); ok {
		if _, isColor := colorWords()[phraseKey(color)]; isColor {
			name = color + " " + thing
		}
	}
	words, stemmed := strings.Fields(name), Stems(name)
	if len(words) == 0 {
		return name
	}
	if len(words) > 1 && (words[0] == "the" || words[0] == "my") { // the sentence has its own article
		words = words[1:]
	}
	words[len(words)-1] = pluralIfPair(g, words[len(words)-1])
	for i, word := range words {
		if words[i] = properCase(word); spellsAsInitials(g, word) {
			words[i] = strings.ToUpper(word)
		}
	}
	all := ColorNames(g)
	colors, named := all[:min(len(all), 1)], colorsAmong(stemmed)
	if pattern := patternWord(g); pattern != "" && patternAmong(stemmed) == "" {
		colors = all[:min(len(all), 2)]
		words = slices.Insert(words, afterColors(words), pattern)
	}
	if len(colors) > 0 && len(named) == 0 {
		words = slices.Insert(words, 0, listColors(colors))
	}
	return strings.Join(words, " ")
}

// ColorNames returns a garment's colors as a person would say them. The palette holds gold as
// yellow and silver as gray, which is what they most often are on jewelry and on what glitters.
func ColorNames(g *wardrobe.Garment) []string {
	metals := map[string]string{"yellow": "gold", "gray": "silver"}
	if !slices.ContainsFunc(g.Colors, func(color string) bool { return metals[color] != "" }) || !isMetallic(g) {
		return g.Colors
	}
	names := make([]string, len(g.Colors))
	for i, color := range g.Colors {
		names[i] = cmp.Or(metals[color], color)
	}
	return names
}

func isMetallic(g *wardrobe.Garment) bool {
	t := g.TypeInfo()
	return g.Pattern == "sparkly" || t.Name == "jewelry" || slices.Contains(t.Families, "jewelry") || t.Name == "watch" ||
		t.Name == "heeled sandals" || t.Covers == wardrobe.Eyes || t.Covers == wardrobe.Bag && PurposeOf(g) == EveningBag
}

// pluralIfPair puts in the plural the name of something that comes as a pair.
func pluralIfPair(g *wardrobe.Garment, word string) string {
	if pairs()[word] > 0 && g.TypeInfo().Plural {
		return word + "s"
	}
	return word
}

// spellsAsInitials reports whether the name has a short word in capitals, such as
// "UV" or "H&M", among words that are not. A color in capitals is only emphasis.
func spellsAsInitials(g *wardrobe.Garment, word string) bool {
	const longest = 4
	if len(word) > longest || g.Name == strings.ToUpper(g.Name) {
		return false
	}
	return len(word) > 1 && slices.Contains(strings.Fields(g.Name), strings.ToUpper(word)) && len(colorsAmong(Stems(word))) == 0
}

func properCase(word string) string {
	if capitalized()[word] > 0 {
		return strings.ToUpper(word[:1]) + word[1:]
	}
	return word
}

// patternWord returns the pattern as an adjective, or "" if there is none to be sure of.
func patternWord(g *wardrobe.Garment) string {
	switch {
	case g.Pattern == wardrobe.Solid || g.Doubts(wardrobe.FieldPattern) || !slices.Contains(wardrobe.Patterns(), g.Pattern):
		return ""
	case g.Pattern == "animal":
		return "animal-print"
	}
	return g.Pattern
}

// afterColors returns how many of the words, from the first, are about color.
func afterColors(words []string) int {
	end := 0
	for i, word := range words[:len(words)-1] {
		if len(colorsAmong(Stems(word))) > 0 {
			end = i + 1
		} else if amongColors()[word] == 0 {
			break
		}
	}
	return end
}

// DisplayNames returns each garment's name by id. Garments that share a name get
// as many of color, pattern and brand as tell them apart, and failing those the
// id: "Cardigan (black)".
func DisplayNames(garments []wardrobe.Garment) map[string]string {
	return namesApart(garments, 0, 1, 2, 3)
}

// Captions is DisplayNames without ids, for names that stand beside pictures.
func Captions(garments []wardrobe.Garment) map[string]string { return namesApart(garments, 0, 1, 2) }

// namesApart names garments by the distinctions with these indexes.
func namesApart(garments []wardrobe.Garment, by ...int) map[string]string {
	namesakes := map[string][]*wardrobe.Garment{}
	for i := range garments {
		key := strings.ToLower(garments[i].Name)
		namesakes[key] = append(namesakes[key], &garments[i])
	}
	display := make(map[string]string, len(garments))
	for _, group := range namesakes {
		tellApart(group, nil, by, display)
	}
	return display
}

// tellApart splits the group by each of the distinctions in turn.
func tellApart(group []*wardrobe.Garment, details []string, by []int, display map[string]string) {
	if len(group) == 1 || len(by) == 0 {
		for _, g := range group {
			display[g.ID] = g.Name
			if len(details) > 0 {
				display[g.ID] += " (" + strings.Join(details, ", ") + ")"
			}
		}
		return
	}
	parts := map[string][]*wardrobe.Garment{}
	for _, g := range group {
		detail := distinctions(g)[by[0]]
		parts[detail] = append(parts[detail], g)
	}
	for detail, part := range parts {
		more := details
		if len(parts) > 1 && detail != "" {
			more = append(slices.Clip(details), detail)
		}
		tellApart(part, more, by[1:], display)
	}
}

func distinctions(g *wardrobe.Garment) [4]string {
	return [...]string{listColors(ColorNames(g)), g.Pattern, g.Brand, g.ID}
}

// listColors writes "red, white and blue".
func listColors(colors []string) string {
	if last := len(colors) - 1; last > 0 {
		return strings.Join(colors[:last], ", ") + " and " + colors[last]
	}
	return strings.Join(colors, "")
}

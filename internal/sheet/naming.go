package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

var wordStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\p{Ll})(\p{Lu})`) })

// namedType returns the type that text names in any language we know, or nil, and whether a
// word names it outright. Given a category, it sees only the types of that one.
func namedType(text string, within wardrobe.Category) (t *wardrobe.GarmentType, sure bool) {
	if t, sure = lexicon.TypeWithin(text, within); t == nil {
		return lexicon.TypeWithin(translate(text), within)
	}
	// In "falda de jeans" the garment comes first.
	if all := strings.Fields(text); len(all) > 2 && isOneOf(strings.ToLower(all[len(all)-2]), known().Lists.ForeignOf) {
		if front, sure := namedType(strings.Join(all[:len(all)-2], " "), within); front != nil {
			return front, sure
		}
		return t, false
	}
	return t, sure
}

func typeIn(text string) *wardrobe.GarmentType {
	t, _ := namedType(text, "")
	return t
}

func namesGarment(cell string) bool { return typeIn(cell) != nil }

// isPlain reports whether a name is only a type with its color, pattern or material, as
// "brown leather boots" is. It then means what it says, which a product's name may not.
func isPlain(name string) bool {
	all := strings.Fields(translate(name))
	for start := range all {
		for end := len(all); end > start; end-- {
			if _, ok := lexicon.LookupType(strings.Join(all[start:end], " ")); ok {
				return !slices.ContainsFunc(slices.Concat(all[:start], all[end:]), func(word string) bool { return !isQuality(word) })
			}
		}
		if !isQuality(all[start]) {
			break
		}
	}
	return false
}

func isQuality(word string) bool {
	return isOneOf(word, known().Lists.PlainWords) || lexicon.IsMaterial(word) || lexicon.PatternIn(word) != "" || len(lexicon.ParseColors(word)) > 0
}

// isOnlyQualities reports whether text is like "dark blue" or "gray merino".
func isOnlyQualities(text string) bool {
	all := wordsOf(text)
	return len(all) > 0 && count(all, isQuality) == len(all)
}

// singular returns "dress" for "Dresses", and any word that is not a type's plural as it is.
func singular(kind string) string {
	if t, ok := lexicon.LookupType(kind); ok && isGroupName(kind) {
		return t.Name
	}
	return kind
}

// endsInType reports whether a type is the last thing that a name says, apart from its color and remarks.
func endsInType(name string) bool {
	const longestType = 3
	name, _ = cutRemark(name)
	all := strings.Fields(translate(name))
	if at := slices.IndexFunc(all, func(word string) bool { return isOneOf(word, known().Lists.Prepositions) }); at > 0 {
		all = all[:at]
	}
	for end := len(all); end > 0; end-- {
		for start := max(end-longestType, 0); start < end; start++ {
			if _, ok := lexicon.LookupType(strings.Join(all[start:end], " ")); ok {
				return true
			}
		}
		if !isQuality(all[end-1]) {
			break
		}
	}
	return false
}

// isGear reports whether a name has a garment's word and is of something else, as "sleeping bag" is.
func isGear(name string) bool {
	all := lexicon.Stems(name)
	for i := 1; i < len(all); i++ {
		if isOneOf(all[i-1]+all[i], known().Lists.Gear) {
			return true
		}
	}
	return len(all) > 1 && isOneOf(all[len(all)-1], known().Lists.GearEndings)
}

// isData reports whether a name is a file, an address or a line of some format that was not understood.
func isData(name string) bool {
	return isPhoto(name) || strings.Contains(name, "://") || strings.Contains(name, `":`) || strings.Contains(name, `: "`) ||
		strings.Contains(name, `="`) || strings.Contains(name, `= "`) || tightCommas(name) > 1
}

// tightCommas counts the commas that have no space after them, as in CSV.
func tightCommas(text string) int { return strings.Count(text, ",") - strings.Count(text, ", ") }

// spaced writes "outerLayers" and "outer_layers" as words.
func spaced(key string) string {
	if strings.Contains(key, " ") {
		return key
	}
	return strings.ReplaceAll(wordStart().ReplaceAllString(key, "$1 $2"), "_", " ")
}

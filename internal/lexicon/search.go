package lexicon

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/wardrobe"
)

// A Search selects garments by what a person types in a search box. Each term must begin a
// word of the garment or describe it, as "grey" and "pants" describe gray chinos.
// A Search without terms selects every garment.
type Search struct{ terms []term }

type term struct {
	// typed is in lower case, and folded is its words. A symbol has none.
	typed, folded string
	meaning       Matcher
}

// NewSearch prepares text for matching many garments. Terms past the twelfth are ignored.
func NewSearch(text string) Search {
	const maxTerms = 12
	var s Search
	all := strings.Fields(strings.ToLower(text))
	for _, typed := range all[:min(len(all), maxTerms)] {
		s.terms = append(s.terms, term{typed, strings.TrimSpace(foldFully(typed)), NewMatcher(typed)})
	}
	return s
}

// Matches reports whether the garment satisfies every term.
func (s Search) Matches(g *wardrobe.Garment) bool {
	if len(s.terms) == 0 {
		return true
	}
	texts := []string{g.Name, g.Type, g.Brand, g.Pattern, g.Material, g.Set, g.Notes, g.Care, g.Location, g.ID}
	if g.Size != "" {
		texts = append(texts, "size", g.Size)
	}
	own := strings.Join(slices.Concat(texts, g.Colors, g.Tags), " ")
	folded := foldFully(own)
	return !slices.ContainsFunc(s.terms, func(t term) bool {
		if t.folded == "" {
			return !strings.Contains(own, t.typed)
		}
		return !beginsWord(folded, t.folded) && (!t.meaning.Known() || !t.meaning.Matches(g))
	})
}

// plainLetters has the letters that Unicode does not take apart, and what stands in for an apostrophe.
var plainLetters = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ı", "i",
	"‘", "", "ʼ", "", "ʻ", "", "´", "", "`", "", "′", "")

// foldFully is fold for names, which people type with the letters that their keyboard has.
func foldFully(text string) string { return fold(plainLetters.Replace(strings.ToLower(text))) }

// HasWords reports whether text has the words in a row, whatever their case and accents. Any text has no words.
func HasWords(text, words string) bool {
	spaced := func(text string) string { return " " + strings.Join(strings.Fields(foldFully(text)), " ") + " " }
	return words == "" || strings.Contains(spaced(text), spaced(words))
}

// beginsWord reports whether a word of text begins with start, so "red" does not
// find "tailored". In scripts without letter case, start may be anywhere.
func beginsWord(text, start string) bool {
	for from := 0; ; from++ {
		i := strings.Index(text[from:], start)
		if i < 0 {
			return false
		}
		from += i
		if before, _ := utf8.DecodeLastRuneInString(text[:from]); !unicode.IsLower(before) {
			return true
		}
	}
}

package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed note_styles.toml
var noteStylesTOML []byte

// A noteStyle is an entry of note_styles.toml, which explains it.
type noteStyle struct {
	Name, Words, Opposites, Refusals string
	Garments                         []string
	Color                            bool
	words, opposites, refusals       []string
}

var noteStyles = sync.OnceValue(func() []noteStyle {
	var file struct{ Style []noteStyle }
	must(toml.Unmarshal(noteStylesTOML, &file))
	for i := range file.Style {
		s := &file.Style[i]
		s.words, s.opposites, s.refusals = entries(s.Words), entries(s.Opposites), entries(s.Refusals)
	}
	return file.Style
})

func (s *noteStyle) wish() Wish {
	kinds := describeAll(s.Garments)
	matches := description(func(g *judged) bool { return countHolding(kinds, g) > 0 }).matches
	return Wish{Words: s.Name, Matches: matches, Color: s.Color}
}

// readStyle takes a phrase about the whole outfit, such as "colorful" or "modest", from the start
// of terms, and returns its length in words, or 0. In "bright red dress" the word is about one garment.
func (note *Note) readStyle(terms []string, refusing bool) int {
	for n := min(len(terms), maxPhrase); n > 0; n-- {
		phrase := strings.Join(terms[:n], " ")
		for _, s := range noteStyles() {
			named := slices.Contains(s.words, phrase) || refusing && slices.Contains(s.refusals, phrase)
			opposite := slices.Contains(s.opposites, phrase)
			if !named && !opposite {
				continue
			}
			if _, garment := garmentAt(terms[n:]); garment > 0 {
				return 0
			}
			switch {
			case named && !refusing:
				note.Wanted = withWish(note.Wanted, s.wish())
			case named == refusing: // "nothing bright", or "neutral"
				note.Unwanted = withWish(note.Unwanted, s.wish())
			}
			return n
		}
	}
	return 0
}

func withWish(wishes []Wish, wish Wish) []Wish {
	if slices.ContainsFunc(wishes, func(w Wish) bool { return w.Words == wish.Words }) {
		return wishes
	}
	return append(wishes, wish)
}

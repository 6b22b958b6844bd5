package lexicon

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// readOnly takes the colors of a whole outfit, such as "all black" or "navy and white only", from
// the start of terms, and returns their length in words, or 0. "Not all black" asks for nothing.
func (note *Note) readOnly(terms []string, refusing bool) int {
	before := listedAt(terms, "before_only")
	if asked := listedAt(terms, "asked_for"); asked > 0 && asked < len(terms) && listed(terms[asked], "whole_outfit_colors") {
		before = asked
	}
	colors, n := colorsAt(terms[before:])
	end := before + n
	after := listedAt(terms[end:], "after_only")
	if n == 0 || before+after == 0 {
		return 0
	}
	if _, garment := garmentAt(terms[end:]); garment > 0 && after == 0 { // "all black sneakers"
		return 0
	}
	if refusing && before == 0 { // "no black clothes"
		return 0
	}
	if !refusing || listed(terms[0], "ends_refusal") {
		note.Unwanted = append(note.Unwanted, Wish{Words: strings.Join(terms[before:end], " "), Only: true, colors: colors, Matches: hasOtherColor(colors)})
	}
	return end + after
}

// listedAt returns the length of the longest entry of a list that terms start with, or 0.
func listedAt(terms []string, list string) int {
	n := min(len(terms), maxPhrase)
	for n > 0 && !listed(strings.Join(terms[:n], " "), list) {
		n--
	}
	return n
}

// colorsAt returns the colors that terms start with, and their length in words.
func colorsAt(terms []string) (colors []string, n int) {
	for i, word := range terms {
		if color, ok := colorWords()[Stem(word)]; ok {
			colors, n = append(colors, color), i+1
		} else if n == 0 || !listed(word, "joins") {
			break
		}
	}
	return colors, n
}

// hasOtherColor exempts jewelry and the like, which nobody counts among an outfit's colors.
func hasOtherColor(colors []string) func(*wardrobe.Garment) bool {
	return func(g *wardrobe.Garment) bool {
		other := len(g.Colors) == 0 || slices.ContainsFunc(g.Colors, func(color string) bool { return !slices.Contains(colors, color) })
		return other && !FactsOf(g).Has(Ornament)
	}
}

// nearColors has what comes closest to a color, for a closet that lacks it.
var nearColors = map[string][]string{"white": {"beige"}, "beige": {"white"}, "black": {"navy", "gray"}, "blue": {"navy"}, "navy": {"blue"}, "red": {"burgundy"}, "green": {"olive"}}

// isNear reports whether a garment's main color is one that the wish allows, or close to one.
func (w Wish) isNear(g *wardrobe.Garment) bool {
	return slices.ContainsFunc(w.colors, func(color string) bool {
		return color == g.MainColor() || slices.Contains(nearColors[color], g.MainColor())
	})
}

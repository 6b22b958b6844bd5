package sheet

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// A group is what a heading, a tab's name or a key says of the garments under it.
type group struct {
	categories []wardrobe.Category
	// kind is its words for a type, if it names just one.
	kind string
	// poor says that people put other things under it too, as under "Dress" or "Underwear".
	poor bool
}

// groupOf returns a group with no categories unless every part of text names garments,
// as in "Coats & Jackets" or "Summer dresses (4)".
func groupOf(text string) group {
	const longest, mostWords = 60, 4
	if len(text) > longest {
		return group{}
	}
	text, _, _ = strings.Cut(spaced(bareHeading(text)), "(")
	var g group
	parts := splitValues(andAsComma().Replace(strings.ToLower(strings.Trim(text, "0123456789. "))))
	for _, part := range parts {
		category, ok := categoryOf(part)
		if !ok {
			t, sure := namedType(part, "")
			_, whole := lexicon.LookupType(part)
			if !whole && (!sure || len(wordsOf(part)) > mostWords || !endsInType(part)) {
				return group{}
			}
			category, g.kind = t.Category, part
		}
		if !slices.Contains(g.categories, category) {
			g.categories = append(g.categories, category)
		}
		g.poor = g.poor || hasOneOf(wordsOf(part), known().Lists.PoorGroups)
	}
	if len(parts) > 1 {
		g.kind = ""
	}
	return g
}

func isGroup(text string) bool { return len(groupOf(text).categories) > 0 }

// A section is what all the headings over a row say.
type section struct {
	// heading is the nearest of them.
	heading string
	group   group
	// unowned is one such as "Wishlist" or "Sold", or else empty.
	unowned string
}

// sectionOf takes the headings from the outermost in.
func sectionOf(path []string) (s section) {
	for _, heading := range path {
		s.heading = heading
		if g := groupOf(heading); len(g.categories) > 0 {
			s.group = g
		} else if isWanted(heading) || isGone(heading) {
			s.unowned = heading
		}
	}
	return s
}

// isWanted reports whether a tab, heading or cell is of clothes that are yet to be bought.
func isWanted(text string) bool { return isShortFor(text, known().Lists.Wanted) }

// isGone reports whether a tab, heading or cell is of clothes that have left the closet.
func isGone(text string) bool { return isShortFor(text, known().Lists.Gone) }

// isOtherGoods reports whether a heading or cell is of things that are not clothes.
func isOtherGoods(text string) bool { return isShortFor(text, known().Lists.OtherGoods) }

func isShortFor(text, list string) bool {
	const longest = 24
	return len(text) < longest && isOneOf(headerKey(text), list)
}

// An outline has the headings over the row that is being read.
type outline struct {
	// lines are the headings as written.
	headings, lines []string
	levels          []int
}

// enter adds a heading. One without Markdown's marks ends any but those of the first level.
func (o *outline) enter(line string) {
	level := len(line) - len(strings.TrimLeft(line, "#"))
	if level == 0 {
		level = 2
	}
	kept := 0
	for kept < len(o.levels) && o.levels[kept] < level {
		kept++
	}
	o.headings, o.lines, o.levels = append(o.headings[:kept], bareHeading(line)), append(o.lines[:kept], line), append(o.levels[:kept], level)
}

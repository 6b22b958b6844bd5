package sheet

import (
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/lexicon"
)

// headings marks the rows that only head the ones below.
func (t *table) headings() []bool {
	marks := make([]bool, len(t.body))
	if !t.list && len(t.header) == 1 {
		return marks
	}
	for i, rec := range t.body {
		if rec.alone() && rec.path == nil && i+1 < len(t.body) {
			marks[i] = isHeading(rec.first()) || isCountedGroup(rec.first()) && !howMany().MatchString(t.body[i+1].first()) || !rec.indented && t.body[i+1].indented && couldBeGroupName(withoutMarker(rec.first()))
		} else if rec.alone() && rec.path == nil {
			marks[i] = isMarkedHeading(rec.first()) && i > 0
		}
	}
	// "Jeans" is a heading only where there are others, and it is set off as they are.
	others := slices.Contains(marks, true)
	for i, rec := range t.body[:max(len(t.body)-1, 0)] {
		if text := rec.first(); !marks[i] && rec.alone() && rec.path == nil && couldBeGroupName(text) && !listMarker().MatchString(text) {
			marks[i] = t.isSetOff(i, others)
		}
	}
	return marks
}

// isSetOff reports whether a row, which is not the last, looks like a heading. others
// says that the table has headings that are beyond doubt.
func (t *table) isSetOff(i int, others bool) bool {
	rec, next := t.body[i], t.body[i+1]
	capitals := isUpper(rec.first()) && !isUpper(next.first())
	switch afterGap := i == 0 || t.body[i-1].number < rec.number-1; {
	case others && !next.alone():
		return true
	case !t.list:
		return capitals
	case listMarker().MatchString(next.first()):
		return true
	case others:
		return capitals || afterGap && next.number == rec.number+1
	default: // capitals alone do not set off "LBD" or "UGGS" in the middle of a list
		return capitals && afterGap && strings.HasSuffix(rec.first(), "S")
	}
}

func isUpper(text string) bool { return text == strings.ToUpper(text) }

func isHeading(text string) bool {
	bold := strings.HasPrefix(text, "**") && strings.HasSuffix(text, "**") && !namesGarment(text)
	return bold || isMarkedHeading(text) || !listMarker().MatchString(text) && (isGroupName(text) || isWanted(text) || isGone(text))
}

// isCountedGroup reports whether text is like "Tops (3)".
func isCountedGroup(text string) bool {
	name, number, _ := strings.Cut(strings.TrimSuffix(text, ")"), " (")
	_, isCategory := categoryOf(name)
	return isDigits(number) && isCategory && isGroupName(name) && !listMarker().MatchString(text)
}

func isMarkedHeading(text string) bool {
	return strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "##") || strings.HasSuffix(strings.TrimRight(text, "*"), ":")
}

// isGroupName reports whether text can only be a name for many garments: "Tops",
// "Coats & Jackets", but not "Jeans".
func isGroupName(text string) bool {
	if !couldBeGroupName(text) {
		return false
	}
	if _, ok := categoryOf(text); ok {
		return !isOneOf(headerKey(text), known().Lists.SingleGarments)
	}
	t := typeIn(text)
	return isOneOf(headerKey(text), known().Lists.Collectives) ||
		t != nil && !strings.HasSuffix(t.Name, "s") && strings.HasSuffix(headerKey(text), "s")
}

// bareHeading takes off the marks that set a heading off.
func bareHeading(text string) string { return strings.Trim(text, "#*=-_:• ") }

var andAsComma = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer("&", ",", " and ", ",", " AND ", ",") })

// couldBeGroupName reports whether text is only the bare names of types or categories.
func couldBeGroupName(text string) bool {
	const longest = 40
	if len(text) > longest {
		return false
	}
	parts := splitValues(andAsComma().Replace(bareHeading(text)))
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(part string) bool {
		_, isCategory := categoryOf(part)
		_, isType := lexicon.LookupType(translate(part))
		return !isCategory && !isType && !isOneOf(headerKey(part), known().Lists.OtherGroups)
	})
}

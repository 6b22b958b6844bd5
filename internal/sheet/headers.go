package sheet

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// A meaning is what a column holds: a field of a garment, or one of those below.
type meaning = wardrobe.Field

const (
	// These give clues, and are kept as notes too.
	asDescription meaning = "description"
	asSeason      meaning = "season"
	asStyle       meaning = "style"

	asHex   meaning = "hex"
	asPhoto meaning = "photo"
	// These settle how a column of dates is read.
	asDayFirst   meaning = "bought-dmy"
	asMonthFirst meaning = "bought-mdy"
	ignored      meaning = "ignore"

	// These are the days on which a row's garment was worn.
	asWorn           meaning = "worn"
	asWornDayFirst   meaning = "worn-dmy"
	asWornMonthFirst meaning = "worn-mdy"

	// These are the columns of an export that no person sets.
	asID        meaning = "id"
	asStatus    meaning = "status"
	asUncertain meaning = "uncertain"
	asAssumed   meaning = "assumed"
	asStated    meaning = "stated"
	asSource    meaning = "source"
	asFile      meaning = "file"
	asStamp     meaning = "stamp"
)

func bookkeeping() []meaning {
	return []meaning{asID, asStatus, asUncertain, asAssumed, asStated, asSource, asFile, asStamp}
}

// Meanings returns what a Correction may say that a column holds.
func Meanings() []string {
	var names []string
	for _, m := range append(wardrobe.Fields(), asDescription, asSeason, asStyle, asHex, asPhoto, asDayFirst, asMonthFirst, asWorn, asWornDayFirst, asWornMonthFirst, ignored) {
		names = append(names, string(m))
	}
	return names
}

// parseMeaning also takes a usual header for the meaning, such as "color".
func parseMeaning(text string) (meaning, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if m := meaning(text); slices.Contains(Meanings(), text) || slices.Contains(bookkeeping(), m) {
		return m, true
	} else if isOneOf(text, "skip none -") || text == "" {
		return ignored, true
	}
	m := meaningOfKey(headerKey(text))
	return m, m != ""
}

// headerKey is the same for "Sub-Category" and "subcategory", and leaves off a
// remark such as the one in "Price (USD)".
func headerKey(header string) string {
	header, _, _ = strings.Cut(header, "(")
	return strings.Join(wordsOf(header), "")
}

// basis is what a column's meaning rests on. Of two columns with one meaning, the one
// with the stronger basis keeps it.
type basis int

const (
	byValues basis = iota
	byOneWord
	byHeader
	byOurHeader
	byCorrection
)

// meaningOf returns what a header suggests, or "".
func meaningOf(header string, corrections []Correction) (meaning, basis) {
	for _, c := range slices.Backward(corrections) {
		if m, ok := parseMeaning(c.Meaning); ok && c.names(header) {
			return m, byCorrection
		}
	}
	const longestHeader = 60
	if len(header) > longestHeader {
		return "", byValues
	}
	key := headerKey(header)
	if m := meaningOfKey(key); m != "" && isOurs(key) {
		return m, byOurHeader
	} else if m != "" {
		return m, byHeader
	}
	return meaningByOneWord(wordsOf(spaced(header))), byOneWord
}

// meaningByOneWord reads a header such as "Main color" or "Fabric type".
func meaningByOneWord(all []string) meaning {
	if len(all) > 3 || isOtherMoney(all) || hasOneOf(all, known().Lists.BlockingWords) {
		return ""
	}
	for _, word := range all {
		if isOneOf(word, known().Lists.DecidingWords) {
			return meaningOfKey(word)
		}
	}
	if hasOneOf(all, known().Lists.Purchase) &&
		hasOneOf(all, known().Lists.When) {
		return wardrobe.FieldBought
	}
	return ""
}

// isOtherMoney reports whether a header's words are of an amount that is not what the garment cost.
func isOtherMoney(all []string) bool {
	return hasOneOf(all, known().Lists.OtherMoney)
}

func isOurs(key string) bool {
	return slices.ContainsFunc(append(wardrobe.Fields(), bookkeeping()...), func(m meaning) bool { return strings.ReplaceAll(string(m), "_", "") == key })
}

package sheet

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// fits reports whether a column's values agree with its header: a "Cost" of
// "cheap" is no price. Our own headers are doubted only on strong evidence, so
// that a mistake in one is reported as such.
func (l *layout) fits(c *column, values []string) bool {
	const enoughValues = 3
	if len(values) == 0 {
		return true
	}
	switch c.meaning {
	case wardrobe.FieldName:
		return l.own || !most(values, func(v string) bool { return isDigits(strings.Trim(v, "#")) })
	case wardrobe.FieldColors:
		return c.evidence > byOneWord || most(values, isColor)
	case asSeason, asStyle:
		return slices.ContainsFunc(values, isHint)
	case asPhoto:
		return slices.ContainsFunc(values, isPhoto)
	case wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldWaterproof, wardrobe.FieldWindproof,
		wardrobe.FieldPrice, wardrobe.FieldBought, wardrobe.FieldQuantity, wardrobe.FieldWashAfter, wardrobe.FieldLent:
		// Beside a 0.3, a 1.2 is a measurement, such as of insulation, and lies on no scale of five.
		measured := slices.ContainsFunc(values, isFractionOfOne)
		understood := func(cell string) bool { return c.understands(cell) && (!measured || !c.isBetweenSteps(cell)) }
		if l.own {
			return len(values) < enoughValues || slices.ContainsFunc(values, understood)
		}
		return most(values, understood)
	}
	return true
}

func isFractionOfOne(cell string) bool {
	return strings.HasPrefix(cell, "0.") || strings.HasPrefix(cell, "0,")
}

func (c *column) understands(cell string) bool {
	text, sure := c.text(cell)
	_, isLevel := levelHint(c.meaning, cell)
	return !sure || isLevel || readable(c.meaning, text)
}

// readable reports whether the field can hold text.
func readable(f wardrobe.Field, text string) bool {
	probe := wardrobe.Garment{Name: "probe", Warmth: 1, Formality: 1, Quantity: 1, Status: wardrobe.Draft, Source: wardrobe.SourceSheet}
	_, err := lexicon.Edit(probe, wardrobe.Edits{f: text})
	return err == nil
}

// guessFromValues finds the meanings that no header gave.
func (l *layout) guessFromValues(samples [][]string) {
	guess := func(m meaning, is func(string) bool) {
		for i, c := range l.columns {
			if values := samples[i]; c.meaning == "" && l.find(m) == nil && len(values) > 0 && 4*count(values, is) >= 3*len(values) {
				c.meaning = m
			}
		}
	}
	guess(wardrobe.FieldCategory, func(v string) bool { _, ok := categoryOf(v); return ok })
	guess(asPhoto, isPhoto)
	guess(asHex, func(v string) bool { return len(v) == len("#rrggbb") && v[0] == '#' && isColor(v) })
	l.guessName(samples)
	guess(wardrobe.FieldType, couldBeGroupName)
	guess(wardrobe.FieldColors, func(v string) bool { return isColor(v) && len(wordsOf(v)) <= 3 })
	l.guessPrice(samples)
	guess(asSeason, func(v string) bool { _, ok := warmthHint(v); return ok && len(wordsOf(v)) <= 3 })
	if l.unheaded {
		guess(wardrobe.FieldBought, func(v string) bool { return !isDigits(v) && readable(wardrobe.FieldBought, unknownOrder.isoDate(v)) })
	}
}

// guessPrice picks a column of amounts with a currency, among which may stand "gift".
func (l *layout) guessPrice(samples [][]string) {
	isMoney := func(v string) bool { return lexicon.BareAmount(v) != v && readable(wardrobe.FieldPrice, v) }
	for i, c := range l.columns {
		if c.meaning == "" && l.find(wardrobe.FieldPrice) == nil && !isOtherMoney(wordsOf(c.header)) && most(samples[i], isMoney) {
			c.meaning = wardrobe.FieldPrice
		}
	}
}

// guessName picks the column in which most cells name a garment.
func (l *layout) guessName(samples [][]string) {
	if l.find(wardrobe.FieldName) != nil {
		return
	}
	var best *column
	bestCount := 0
	for i, c := range l.columns {
		if c.meaning != "" && (c.meaning != asDescription || c.evidence == byCorrection) || most(samples[i], isSentence) {
			continue
		}
		if n := count(samples[i], namesGarment); n > bestCount && 3*n >= len(samples[i]) {
			best, bestCount = c, n
		}
	}
	if best != nil {
		best.meaning = wardrobe.FieldName
	}
}

func isColor(cell string) bool { return len(colorsIn(cell)) > 0 }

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
		return c.basis > byOneWord || most(values, isColor)
	case asSeason, asStyle:
		return slices.ContainsFunc(values, isHint)
	case asWorn:
		return most(values, isDay)
	case wardrobe.FieldCare:
		return !most(values, func(v string) bool { return answerIn(v) != "" })
	case asPhoto:
		return slices.ContainsFunc(values, isPhoto)
	case wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldWaterproof, wardrobe.FieldWindproof,
		wardrobe.FieldPrice, wardrobe.FieldBought, wardrobe.FieldQuantity, wardrobe.FieldWashAfter, wardrobe.FieldLent,
		wardrobe.FieldPackedAway, wardrobe.FieldRetiredAs, wardrobe.FieldRetiredOn, wardrobe.FieldSoldFor:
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
	_, err := probe(f, text)
	return err == nil
}

// answerIn returns "yes" or "no" for any way to write one, and else "".
func answerIn(cell string) string {
	if g, err := probe(wardrobe.FieldLent, cell); err == nil {
		return g.Text(wardrobe.FieldLent)
	}
	return ""
}

// probe returns a garment with text in the field.
func probe(f wardrobe.Field, text string) (wardrobe.Garment, error) {
	g := wardrobe.Garment{Name: "probe", Category: wardrobe.Top, Warmth: 1, Formality: 1, Quantity: 1, Status: wardrobe.Retired, Source: wardrobe.SourceSheet}
	return lexicon.Edit(g, wardrobe.Edits{f: text})
}

// doubtName gives up a column of names that holds file names, or the owner's name beside the garments' descriptions.
func (l *layout) doubtName(samples [][]string) {
	at := l.position(wardrobe.FieldName)
	if at < 0 || l.list || l.columns[at].basis == byCorrection || l.find(asStatus) != nil {
		return
	}
	names := samples[at]
	few := 2*len(slices.Compact(slices.Sorted(slices.Values(names)))) <= len(names) && !slices.ContainsFunc(names, namesGarment)
	described := slices.ContainsFunc(l.columns, func(c *column) bool {
		return c.meaning == asDescription && most(samples[slices.Index(l.columns, c)], isShortName)
	})
	switch {
	case len(l.columns) > 1 && most(names, isPhoto):
		l.columns[at].meaning, l.own = "", false
	case few && described:
		l.columns[at].meaning, l.columns[at].labeled, l.own = wardrobe.FieldNotes, true, false
	}
}

func isShortName(cell string) bool {
	const mostWords = 8
	return len(wordsOf(cell)) <= mostWords && namesGarment(cell)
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
		guess(wardrobe.FieldBought, func(v string) bool { return isDate(v) && !isAmbiguous(v) })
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
		if c.meaning != "" && (c.meaning != asDescription || c.basis == byCorrection) || most(samples[i], isSentence) {
			continue
		}
		// With a column of types, a row can be named without one.
		if l.find(wardrobe.FieldType) != nil && 3*count(samples[i], func(v string) bool { return isShortName(v) && !isCode(v) }) < 2*len(samples[i]) {
			continue
		}
		if n := count(samples[i], func(v string) bool { return namesGarment(v) && !isData(v) }); n > bestCount && 3*n >= len(samples[i]) {
			best, bestCount = c, n
		}
	}
	// Under a heading such as "Shoes", a model is all the name that a row needs.
	model := slices.IndexFunc(l.columns, func(c *column) bool { return c.meaning == "" && c.key == "model" })
	if headed := len(l.above) > 0 || l.title != ""; best == nil && model >= 0 && headed && l.find(wardrobe.FieldType) == nil {
		best = l.columns[model]
	}
	if best != nil {
		best.meaning = wardrobe.FieldName
	}
}

func isColor(cell string) bool { return len(colorsIn(cell)) > 0 }

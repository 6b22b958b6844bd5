package lexicon

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

var (
	yesWords, noWords           = spellings("yes"), spellings("no")
	warmthSteps, formalitySteps = spellings("warmth"), spellings("formality")
)

// setText reads text into a field. Ranges are left to Validate.
func setText(g *wardrobe.Garment, f wardrobe.Field, text string) (err error) {
	line, ok := oneLine(text), true
	switch f {
	case wardrobe.FieldName:
		g.Name = line
	case wardrobe.FieldSet:
		g.Set = line
	case wardrobe.FieldBrand:
		g.Brand = line
	case wardrobe.FieldSize:
		g.Size = line
	case wardrobe.FieldCare:
		g.Care = line
	case wardrobe.FieldLocation:
		g.Location = line
	case wardrobe.FieldTags:
		g.Tags = ParseTags(text)
	case wardrobe.FieldMaterial:
		g.Material = strings.ToLower(line)
	case wardrobe.FieldNotes:
		g.Notes = cleanText(text)
	case wardrobe.FieldType:
		g.Type, _ = typeOf(line)
	case wardrobe.FieldCategory:
		category, _ := ParseCategory(line)
		g.Category = cmp.Or(category, wardrobe.Category(line))
	case wardrobe.FieldColors:
		g.Colors, err = parseColorList(text)
	case wardrobe.FieldPattern:
		g.Pattern = cmp.Or(patternAmong(Stems(line)), strings.ToLower(line))
	case wardrobe.FieldOccasions:
		g.Occasions = parseOccasionList(text)
	case wardrobe.FieldWarmth:
		g.Warmth, ok = parseLevel(line, warmthSteps())
	case wardrobe.FieldFormality:
		g.Formality, ok = parseLevel(line, formalitySteps())
	case wardrobe.FieldQuantity:
		g.Quantity, ok = parseLevel(line, nil)
	case wardrobe.FieldWaterproof:
		g.Waterproof, ok = parseYesNo(line)
	case wardrobe.FieldWindproof:
		g.Windproof, ok = parseYesNo(line)
	case wardrobe.FieldLent:
		g.Lent, ok = parseYesNo(line)
	case wardrobe.FieldPackedAway:
		g.PackedAway, ok = parseYesNo(line)
	case wardrobe.FieldPrice:
		g.Price, err = parseAmount(f, line)
	case wardrobe.FieldSoldFor:
		g.SoldFor, err = parseAmount(f, line)
	case wardrobe.FieldBought:
		g.Bought, ok = parseOptionalDate(line)
	case wardrobe.FieldRetiredOn:
		g.RetiredOn, ok = parseOptionalDate(line)
	case wardrobe.FieldRetiredAs:
		g.RetiredAs = wardrobe.Disposal(strings.Join(Words(line), "_"))
		ok = line == "" || slices.Contains(wardrobe.Disposals(), g.RetiredAs)
	case wardrobe.FieldWashAfter:
		g.WashAfter, ok = parseWashAfter(line)
	}
	if !ok {
		return wardrobe.Invalid.Err("garment.unreadable", "field", f, "value", line)
	}
	return err
}

func parseAmount(f wardrobe.Field, text string) (*float64, error) {
	if amount := BareAmount(text); wardrobe.IsAmbiguousAmount(amount) {
		return nil, wardrobe.Invalid.Err("garment.ambiguous_price", "amount", amount, "whole", strings.Replace(amount, ".", "", 1))
	}
	amount, ok := parsePrice(text)
	if !ok {
		return nil, wardrobe.Invalid.Err("garment.unreadable", "field", f, "value", text)
	}
	return amount, nil
}

// ParseTags reads a list of tags, and returns each once. A slash does not part them, as in "spring/summer".
func ParseTags(text string) []string {
	var tags []string
	for tag := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("|,;\n", r) }) {
		if tag = CleanTag(tag); tag != "" {
			tags = with(tags, tag)
		}
	}
	return tags
}

// CleanTag returns a tag as it is stored: in lower case, with no # before it.
func CleanTag(text string) string { return strings.ToLower(strings.TrimLeft(oneLine(text), "# ")) }

func parseColorList(text string) ([]string, error) {
	for _, part := range splitList(text) {
		if len(ParseColors(part)) == 0 {
			return nil, wardrobe.Invalid.Err("garment.unknown_color", "value", part, "colors", wardrobe.Palette())
		}
	}
	return ParseColors(text), nil
}

var kindWords = section[string]("occasions")

func parseOccasionList(text string) []string {
	var occasions []string
	for _, name := range splitList(strings.ToLower(text)) {
		if name == "any" || name == "all" {
			return nil
		}
		occasions = with(occasions, cmp.Or(kindWords()[phraseKey(name)], name))
	}
	return occasions
}

// parseLevel reads a whole number, or the word for one of the steps.
func parseLevel(text string, steps map[string]int) (int, bool) {
	if step := steps[strings.ToLower(text)]; step > 0 {
		return step, true
	}
	if dot := strings.LastIndexAny(text, ".,"); dot > 0 && len(text)-dot <= 3 && strings.Trim(text[dot+1:], "0") == "" {
		text = text[:dot]
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

func parseYesNo(text string) (yes, ok bool) {
	text = strings.ToLower(text)
	yes = yesWords()[text] > 0
	return yes, yes || text == "" || noWords()[text] > 0
}

func parseWashAfter(text string) (*int, bool) {
	if text == "" {
		return nil, true
	}
	wears, ok := parseLevel(text, nil)
	return &wears, ok
}

func parseOptionalDate(text string) (*wardrobe.Date, bool) {
	if text == "" {
		return nil, true
	}
	date, err := ParseDate(text)
	return &date, err == nil
}

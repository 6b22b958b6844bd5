package lexicon

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

// setText reads text into a field. Ranges are left to Validate.
func setText(g *wardrobe.Garment, f wardrobe.Field, text string) (err error) {
	line, ok := oneLine(text), true
	switch f {
	case wardrobe.FieldName, wardrobe.FieldSet, wardrobe.FieldBrand:
		*field(g, f).(*string) = line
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
		g.Pattern = cmp.Or(patternAmong(stems(line)), strings.ToLower(line))
	case wardrobe.FieldOccasions:
		g.Occasions = parseOccasionList(text)
	case wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldQuantity:
		*field(g, f).(*int), ok = parseLevel(f, line)
	case wardrobe.FieldWaterproof, wardrobe.FieldWindproof, wardrobe.FieldLent:
		*field(g, f).(*bool), ok = parseYesNo(line)
	case wardrobe.FieldPrice:
		if amount := BareAmount(line); wardrobe.IsAmbiguousAmount(amount) {
			return wardrobe.Errorf(wardrobe.Invalid, "the price %s could be read in two ways; write %s or %s0", amount, strings.Replace(amount, ".", "", 1), amount)
		}
		g.Price, ok = parsePrice(line)
	case wardrobe.FieldBought:
		g.Bought, ok = parseBought(line)
	case wardrobe.FieldWashAfter:
		g.WashAfter, ok = parseWashAfter(line)
	}
	if !ok {
		return wardrobe.Errorf(wardrobe.Invalid, "%s must be %s, not %q", f, wardrobe.Allowed(f), line)
	}
	return err
}

func parseColorList(text string) ([]string, error) {
	for _, part := range splitList(text) {
		if len(ParseColors(part)) == 0 {
			return nil, wardrobe.Errorf(wardrobe.Invalid, "%q is not a known color; use %s", part, wardrobe.JoinWords(wardrobe.Palette(), "or"))
		}
	}
	return ParseColors(text), nil
}

func parseOccasionList(text string) []string {
	var occasions []string
	for _, name := range splitList(strings.ToLower(text)) {
		if name == "any" || name == "all" {
			return nil
		}
		occasions = with(occasions, cmp.Or(kindWords()[phraseKey(name)].Kind, name))
	}
	return occasions
}

// parseLevel reads a whole number, or the word for a step of the field's scale.
func parseLevel(f wardrobe.Field, text string) (int, bool) {
	var steps []string
	switch f {
	case wardrobe.FieldWarmth:
		// "Warm" is left out: of weather it means 2, of a garment nearly the opposite.
		steps = []string{"hot", "2", "mild", "cold", "freezing"}
	case wardrobe.FieldFormality:
		steps = []string{"lounge", "casual", "smart casual", "business", "formal"}
	}
	if i := slices.Index(steps, strings.ToLower(text)); i >= 0 {
		return i + 1, true
	}
	if dot := strings.LastIndexAny(text, ".,"); dot > 0 && len(text)-dot <= 3 && strings.Trim(text[dot+1:], "0") == "" {
		text = text[:dot]
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

func parseYesNo(text string) (yes, ok bool) {
	switch strings.ToLower(text) {
	case "yes", "y", "true", "1", "on", "x", "✓", "✔", "✔️", "✅", "checked", "ja", "oui", "sí", "si", "wahr", "vrai", "verdadero":
		return true, true
	case "no", "n", "false", "0", "off", "", "✗", "❌", "unchecked", "nein", "non", "falsch", "faux", "falso":
		return false, true
	}
	return false, false
}

func parseWashAfter(text string) (*int, bool) {
	if text == "" {
		return nil, true
	}
	wears, ok := parseLevel(wardrobe.FieldWashAfter, text)
	return &wears, ok
}

func parseBought(text string) (*wardrobe.Date, bool) {
	if text == "" {
		return nil, true
	}
	date, err := ParseDate(text)
	return &date, err == nil
}

// field returns a pointer to a field that always has a value, or else nil.
func field(g *wardrobe.Garment, f wardrobe.Field) any {
	switch f {
	case wardrobe.FieldName:
		return &g.Name
	case wardrobe.FieldType:
		return &g.Type
	case wardrobe.FieldCategory:
		return &g.Category
	case wardrobe.FieldColors:
		return &g.Colors
	case wardrobe.FieldPattern:
		return &g.Pattern
	case wardrobe.FieldMaterial:
		return &g.Material
	case wardrobe.FieldWarmth:
		return &g.Warmth
	case wardrobe.FieldFormality:
		return &g.Formality
	case wardrobe.FieldWaterproof:
		return &g.Waterproof
	case wardrobe.FieldWindproof:
		return &g.Windproof
	case wardrobe.FieldOccasions:
		return &g.Occasions
	case wardrobe.FieldSet:
		return &g.Set
	case wardrobe.FieldBrand:
		return &g.Brand
	case wardrobe.FieldQuantity:
		return &g.Quantity
	case wardrobe.FieldNotes:
		return &g.Notes
	case wardrobe.FieldLent:
		return &g.Lent
	}
	return nil
}

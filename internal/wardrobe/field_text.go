package wardrobe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Fields returns the fields that a person can set, in the order they are shown.
func Fields() []Field {
	return []Field{
		FieldName, FieldType, FieldCategory, FieldColors, FieldPattern, FieldMaterial,
		FieldWarmth, FieldFormality, FieldWaterproof, FieldWindproof, FieldOccasions,
		FieldSet, FieldBrand, FieldPrice, FieldBought, FieldQuantity, FieldNotes, FieldWashAfter, FieldLent,
	}
}

// Text returns a field as Edit reads it. What is unknown is "".
func (g *Garment) Text(f Field) string {
	switch value := g.field(f).(type) {
	case *string:
		return *value
	case *Category:
		return string(*value)
	case *List[string]:
		return strings.Join(*value, "|")
	case *int:
		return strconv.Itoa(*value)
	case *bool:
		if *value {
			return "yes"
		}
		return "no"
	}
	switch {
	case f == FieldPrice && g.Price != nil:
		text := strconv.FormatFloat(*g.Price, 'f', -1, 64)
		if IsAmbiguousAmount(text) {
			text += "0"
		}
		return text
	case f == FieldBought && g.Bought != nil:
		return string(*g.Bought)
	case f == FieldWashAfter && g.WashAfter != nil:
		return strconv.Itoa(*g.WashAfter)
	}
	return ""
}

// field returns a pointer to a field that always has a value, or else nil.
func (g *Garment) field(f Field) any {
	switch f {
	case FieldName:
		return &g.Name
	case FieldType:
		return &g.Type
	case FieldCategory:
		return &g.Category
	case FieldColors:
		return &g.Colors
	case FieldPattern:
		return &g.Pattern
	case FieldMaterial:
		return &g.Material
	case FieldWarmth:
		return &g.Warmth
	case FieldFormality:
		return &g.Formality
	case FieldWaterproof:
		return &g.Waterproof
	case FieldWindproof:
		return &g.Windproof
	case FieldOccasions:
		return &g.Occasions
	case FieldSet:
		return &g.Set
	case FieldBrand:
		return &g.Brand
	case FieldQuantity:
		return &g.Quantity
	case FieldNotes:
		return &g.Notes
	case FieldLent:
		return &g.Lent
	}
	return nil
}

// setText reads text into a field. Ranges are left to Validate.
func (g *Garment) setText(f Field, text string) (err error) {
	line, ok := oneLine(text), true
	switch f {
	case FieldName, FieldSet, FieldBrand:
		*g.field(f).(*string) = line
	case FieldMaterial:
		g.Material = strings.ToLower(line)
	case FieldNotes:
		g.Notes = cleanText(text)
	case FieldType:
		g.Type, _ = typeOf(line)
	case FieldCategory:
		category, _ := ParseCategory(line)
		g.Category = cmp.Or(category, Category(line))
	case FieldColors:
		g.Colors, err = parseColorList(text)
	case FieldPattern:
		g.Pattern = cmp.Or(patternAmong(stems(line)), strings.ToLower(line))
	case FieldOccasions:
		g.Occasions = parseOccasionList(text)
	case FieldWarmth, FieldFormality, FieldQuantity:
		*g.field(f).(*int), ok = parseLevel(f, line)
	case FieldWaterproof, FieldWindproof, FieldLent:
		*g.field(f).(*bool), ok = parseYesNo(line)
	case FieldPrice:
		if amount := BareAmount(line); IsAmbiguousAmount(amount) {
			return Errorf(Invalid, "the price %s could be read in two ways; write %s or %s0", amount, strings.Replace(amount, ".", "", 1), amount)
		}
		g.Price, ok = parsePrice(line)
	case FieldBought:
		g.Bought, ok = parseBought(line)
	case FieldWashAfter:
		g.WashAfter, ok = parseWashAfter(line)
	}
	if !ok {
		return Errorf(Invalid, "%s must be %s, not %q", f, allowed(f), line)
	}
	return err
}

func parseColorList(text string) ([]string, error) {
	for _, part := range splitList(text) {
		if len(ParseColors(part)) == 0 {
			return nil, Errorf(Invalid, "%q is not a known color; use %s", part, JoinWords(Palette(), "or"))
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
func parseLevel(f Field, text string) (int, bool) {
	var steps []string
	switch f {
	case FieldWarmth:
		// "Warm" is left out: of weather it means 2, of a garment nearly the opposite.
		steps = []string{"hot", "2", "mild", "cold", "freezing"}
	case FieldFormality:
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
	wears, ok := parseLevel(FieldWashAfter, text)
	return &wears, ok
}

func parseBought(text string) (*Date, bool) {
	if text == "" {
		return nil, true
	}
	date, err := ParseDate(text)
	return &date, err == nil
}

package catalog

import (
	"cmp"
	"slices"

	"wardrobe/catalog/recognize"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Draft is the built-in cataloguer. Words in the file name outrank the
// recognizer, since a person wrote them; what neither tells follows the type.
// A photo that is not of a known garment gives a draft with no type or category, which cannot be confirmed.
func (s Sight) Draft() (wardrobe.Garment, error) {
	named := readWords(fileWords(s.file), s.seen.Category)
	g := s.recognized()
	if named.Type != "" {
		if named.Type != g.Type {
			g.Material = ""
		}
		g.Name, g.Type, g.Category = words.Capitalize(named.Name), named.Type, named.Category
	}
	if len(named.Colors) > 0 {
		g.Colors = named.Colors
	}
	said := lexicon.NameValues(named.Name)
	g.Pattern, g.Material = cmp.Or(said[wardrobe.FieldPattern], g.Pattern), cmp.Or(said[wardrobe.FieldMaterial], g.Material)
	if g.Pattern == "" {
		g.Pattern, g.Assumed = wardrobe.Solid, wardrobe.List[wardrobe.Field]{wardrobe.FieldPattern}
	}
	g, err := lexicon.Recognized(g, s.sleeves())
	if err != nil {
		return g, err
	}
	g.Doubt(s.typeDoubts(&g, named.Type != "")...)
	if len(named.Colors) == 0 && !s.seen.ColorSure {
		g.Doubt(wardrobe.FieldColors)
	}
	if said[wardrobe.FieldPattern] == "" && !g.Assumes(wardrobe.FieldPattern) && !s.seen.PatternSure {
		g.Doubt(wardrobe.FieldPattern)
	}
	return g, nil
}

// recognized returns the fields that the recognizer tells. A material that it is not sure of is left to the type.
func (s Sight) recognized() wardrobe.Garment {
	g := wardrobe.Garment{Colors: s.seen.Colors, Pattern: s.seen.Pattern}
	if s.seen.Subject != recognize.Garment {
		g.Pattern = ""
		return g
	}
	g.Type, g.Category = s.seen.Type, s.seen.Category
	if s.seen.MaterialSure {
		g.Material = s.seen.Material
	}
	// A jacket of denim is a denim jacket, and a knit hat a beanie.
	if t, sure := lexicon.TypeIn(g.Material + " " + g.Type); g.Material != "" && sure && t.Category == g.Category {
		g.Type = t.Name
	}
	return g
}

func (s Sight) sleeves() string {
	return map[recognize.Sleeves]string{
		recognize.NoSleeves: lexicon.SleevesNone, recognize.ShortSleeves: lexicon.SleevesShort, recognize.LongSleeves: lexicon.SleevesLong,
	}[s.seen.Sleeves]
}

// typeDoubts returns which of type, category and warmth are in doubt. named says that the file name gave the type.
func (s Sight) typeDoubts(g *wardrobe.Garment, named bool) []wardrobe.Field {
	embedded := s.seen.By != recognize.ByPretrained
	var fields []wardrobe.Field
	switch {
	case named:
		// The embedded recognizer knows few accessories, and takes the rest for something else.
		excused := embedded && g.Category == wardrobe.Accessory || wornAbove(g.Category) && wornAbove(s.seen.Category)
		if !excused && s.Opinion().DisputesCategory(g.Category) {
			fields = append(fields, wardrobe.FieldType, wardrobe.FieldCategory)
		}
	case !s.seen.CategorySure:
		fields = append(fields, wardrobe.FieldType, wardrobe.FieldCategory)
	case !s.seen.TypeSure:
		fields = append(fields, wardrobe.FieldType)
	}
	// To the embedded recognizer, sandals and snow boots are both shoes.
	weatherGear := g.Category == wardrobe.Shoes || g.Category == wardrobe.Outer
	if embedded && weatherGear && (len(fields) > 0 || suitsAnyWeather(g.Type)) {
		fields = append(fields, wardrobe.FieldType, wardrobe.FieldWarmth)
	}
	return fields
}

func suitsAnyWeather(typeName string) bool { return typeName == "shoes" || typeName == "jacket" }

func wornAbove(c wardrobe.Category) bool {
	return slices.Contains([]wardrobe.Category{wardrobe.Top, wardrobe.Mid, wardrobe.Outer}, c)
}

package catalog

import (
	"strings"
	"unicode/utf8"

	"wardrobe/catalog/recognize"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Draft is the built-in cataloguer. Words in the file name outrank the
// recognizer, since a person wrote them; what neither tells follows the type.
func (s Sight) Draft() (wardrobe.Garment, error) {
	named := readWords(fileWords(s.file), s.seen.Category)
	plain := wardrobe.Garment{Type: s.seen.Type, Category: s.seen.Category, Colors: s.seen.Colors}
	if plain.Type == recognize.AnyLayer {
		plain.Type = "cardigan" // nobody calls a garment a layer; type and category are marked
	}
	if len(named.Colors) > 0 {
		plain.Colors = named.Colors
	}
	name := plain.PlainName()
	if named.Type != "" {
		plain.Type, plain.Category = named.Type, named.Category
		first, size := utf8.DecodeRuneInString(named.Name)
		name = strings.ToUpper(string(first)) + named.Name[size:]
	}
	g, err := lexicon.InferGarment(wardrobe.Edits{
		wardrobe.FieldName: name, wardrobe.FieldType: plain.Type, wardrobe.FieldCategory: string(plain.Category),
		wardrobe.FieldColors: strings.Join(plain.Colors, "|"),
	}, lexicon.Clues{Look: lookOf(named)})
	if err != nil {
		return g, err
	}
	g.Source, g.Stated = wardrobe.SourceRecognizer, nil
	if g.Material == "" {
		g.Assumed = append(g.Assumed, wardrobe.FieldMaterial)
	}
	if g.Pattern == "solid" {
		g.Assumed = append(g.Assumed, wardrobe.FieldPattern)
	}
	g.Doubt(s.doubts(&g, named)...)
	return g, nil
}

// lookOf keeps the pattern and fabric of a name such as "striped-linen.jpg".
func lookOf(named wardrobe.Garment) string {
	if named.Type != "" {
		return ""
	}
	return named.Pattern + " " + named.Material
}

func (s Sight) doubts(g *wardrobe.Garment, named wardrobe.Garment) []wardrobe.Field {
	var fields []wardrobe.Field
	switch {
	case named.Type != "":
		// The recognizer knows few accessories, and takes the rest for something else.
		if g.Category != wardrobe.Accessory && s.Opinion().DisputesCategory(g.Category) && (!wornAbove(g.Category) || !wornAbove(s.seen.Category)) {
			fields = append(fields, wardrobe.FieldType, wardrobe.FieldCategory)
		}
	case !s.seen.CategorySure:
		fields = append(fields, wardrobe.FieldType, wardrobe.FieldCategory)
	case !s.seen.TypeSure:
		fields = append(fields, wardrobe.FieldType)
	}
	// "Shoes" may be sandals or snow boots, and a wrong guess there spoils a day.
	weatherGear := g.Category == wardrobe.Shoes || g.Category == wardrobe.Outer
	if weatherGear && (len(fields) > 0 || g.Type == "shoes" || g.Type == "jacket") {
		fields = append(fields, wardrobe.FieldType, wardrobe.FieldWarmth)
	}
	if len(named.Colors) == 0 && s.Opinion().Color == "" {
		fields = append(fields, wardrobe.FieldColors)
	}
	return fields
}

func wornAbove(c wardrobe.Category) bool {
	return c == wardrobe.Top || c == wardrobe.Mid || c == wardrobe.Outer
}

// LikelyTypes returns up to nine types to offer as one choice, or none if
// neither type nor category is in doubt. Drafts with the same doubt get the same list.
func LikelyTypes(g wardrobe.Garment) []string {
	if g.Doubts(wardrobe.FieldCategory) {
		return acrossCategories(g.Category)
	}
	if !g.Doubts(wardrobe.FieldType) {
		return nil
	}
	return map[wardrobe.Category][]string{
		wardrobe.Top:       {"t-shirt", "long-sleeve top", "shirt", "blouse", "polo shirt", "tank top", "sweater", "hoodie", "cardigan"},
		wardrobe.Mid:       {"blazer", "cardigan", "fleece", "zip hoodie", "overshirt", "vest", "suit jacket"},
		wardrobe.Bottom:    {"jeans", "trousers", "chinos", "dress pants", "sweatpants", "leggings", "shorts", "skirt"},
		wardrobe.Dress:     {"dress", "sundress", "maxi dress", "sweater dress", "cocktail dress", "jumpsuit", "romper"},
		wardrobe.Outer:     {"windbreaker", "denim jacket", "leather jacket", "rain jacket", "trench coat", "overcoat", "puffer jacket", "parka", "fleece"},
		wardrobe.Shoes:     {"sneakers", "running shoes", "sandals", "flats", "loafers", "dress shoes", "heels", "ankle boots", "snow boots"},
		wardrobe.Accessory: {"beanie", "cap", "sun hat", "hat", "scarf", "gloves", "belt", "bag"},
	}[g.Category]
}

// acrossCategories has types of the category that was guessed, and of those that are mistaken for it.
func acrossCategories(guess wardrobe.Category) []string {
	switch guess {
	case wardrobe.Top:
		return []string{"t-shirt", "shirt", "sweater", "cardigan", "jacket", "dress", "skirt", "jeans", "shorts"}
	case wardrobe.Mid, wardrobe.Outer:
		return []string{"shirt", "sweater", "cardigan", "blazer", "jacket", "coat", "dress", "jeans", "shorts"}
	case wardrobe.Bottom:
		return []string{"jeans", "trousers", "shorts", "skirt", "dress", "t-shirt", "tank top", "sweater", "jacket"}
	case wardrobe.Dress:
		return []string{"dress", "jumpsuit", "skirt", "t-shirt", "blouse", "cardigan", "coat", "jeans", "shorts"}
	case wardrobe.Shoes:
		return []string{"sneakers", "sandals", "dress shoes", "heels", "ankle boots", "hat", "bag", "shorts", "t-shirt"}
	case wardrobe.Accessory:
		return []string{"beanie", "cap", "hat", "scarf", "bag", "sneakers", "skirt", "shorts", "t-shirt"}
	}
	return []string{"t-shirt", "shirt", "sweater", "jeans", "shorts", "dress", "jacket", "sneakers", "scarf"}
}

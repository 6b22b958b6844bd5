package lexicon

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
)

// The words for sleeve lengths. A garment has no field for them, so only its name keeps them.
const (
	SleevesNone  = "sleeveless"
	SleevesShort = "short-sleeve"
	SleevesLong  = "long-sleeve"
)

// GeneratedName returns the name that a garment's fields give it, such as "Navy
// striped long-sleeve top". It leaves out assumed values, everyday fibers and what the type implies.
func GeneratedName(g *wardrobe.Garment) string { return generatedName(g, sleevesIn(g.Name)) }

func generatedName(g *wardrobe.Garment, sleeves string) string {
	parts := []string{g.MainColor()}
	if g.Pattern != wardrobe.Solid && !g.Assumes(wardrobe.FieldPattern) && slices.Contains(wardrobe.Patterns(), g.Pattern) {
		parts = append(parts, strings.Replace(g.Pattern, "animal", "animal-print", 1))
	}
	if slices.Contains(unusualSleeves(g.Type), sleeves) {
		parts = append(parts, sleeves)
	}
	ordinary := slices.Contains([]string{"cotton", "polyester", "nylon", "viscose"}, g.Material) || impliesMaterial(g.TypeInfo(), g.Material)
	if !g.Assumes(wardrobe.FieldMaterial) && IsMaterial(g.Material) && !ordinary {
		parts = append(parts, g.Material)
	}
	return joinName(append(parts, cmp.Or(g.Type, string(g.Category), "item"))...)
}

func joinName(parts ...string) string {
	letters := []rune(strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// HasGeneratedName reports whether nobody chose the garment's name. Color and type alone count too.
func HasGeneratedName(g *wardrobe.Garment) bool {
	short := joinName(g.MainColor(), cmp.Or(g.Type, string(g.Category), "garment"))
	return !g.States(wardrobe.FieldName) && (g.Name == short || g.Name == GeneratedName(g))
}

func sleevesIn(name string) string {
	for _, word := range []string{SleevesNone, SleevesShort, SleevesLong} {
		if strings.Contains(strings.ToLower(name), word) {
			return word
		}
	}
	return ""
}

// unusualSleeves returns the sleeve lengths that a type may have and that change the weather it suits.
func unusualSleeves(typeName string) []string {
	switch typeName {
	case "dress", "mini dress", "midi dress", "maxi dress", "shirt dress", "jumpsuit":
		return []string{SleevesNone, SleevesLong}
	case "blouse", "tunic", "bodysuit":
		return []string{SleevesNone, SleevesShort, SleevesLong}
	case "sweater", "turtleneck", "hoodie", "cardigan", "sweater dress":
		return []string{SleevesNone, SleevesShort}
	case "polo shirt", "sports jersey", "athletic top", "crop top":
		return []string{SleevesLong}
	}
	return nil
}

// IsMaterial reports whether the text names a material that is known here.
func IsMaterial(text string) bool {
	return materialAmong(Stems(text)) != "" || text == "knit" || text == "quilted"
}

// impliesMaterial reports whether garments of the type are usually of the material.
func impliesMaterial(t *wardrobe.GarmentType, material string) bool {
	var types []string
	switch material {
	case "knit":
		types = []string{"sweater", "turtleneck", "cardigan", "duster", "shrug", "sweater vest", "sweater dress", "beanie", "socks", "wool socks"}
	case "quilted":
		types = []string{"puffer jacket", "parka", "ski jacket", "gilet", "snow pants", "snow boots"}
	}
	return t.Material == material || strings.Contains(t.Name, material) || slices.Contains(types, t.Name)
}

// NameValues returns the type, colors, pattern and material that a name spells out.
// It ignores what follows a word such as "with" or "for".
func NameValues(name string) wardrobe.Edits {
	words := Stems(name)
	if i := slices.IndexFunc(words, func(word string) bool { return prepositions()[word] }); i >= 0 {
		// "Cardigan in navy" still speaks of the cardigan.
		if t, _ := findType(words[i:], ""); t != nil || words[i] != "in" {
			words = words[:i]
		}
	}
	values := wardrobe.Edits{}
	if t, sure := findType(words, ""); sure == definite {
		values[wardrobe.FieldType] = t.Name
	}
	for field, value := range (wardrobe.Edits{
		wardrobe.FieldColors: strings.Join(colorsAmong(words), "|"), wardrobe.FieldPattern: patternAmong(words), wardrobe.FieldMaterial: materialAmong(words),
	}) {
		if value != "" {
			values[field] = value
		}
	}
	return values
}

// NameConflicts returns the fields, of type, colors and pattern, for which the garment's name gives another value.
func NameConflicts(g *wardrobe.Garment) []wardrobe.Field {
	said := NameValues(g.Name)
	var fields []wardrobe.Field
	if t, ok := LookupType(said[wardrobe.FieldType]); ok && t.Name != g.Type && !g.TypeInfo().KindOf(t) && !t.KindOf(g.TypeInfo()) {
		fields = append(fields, wardrobe.FieldType)
	}
	if colors := said[wardrobe.FieldColors]; colors != "" && !slices.Contains(strings.Split(colors, "|"), g.MainColor()) {
		fields = append(fields, wardrobe.FieldColors)
	}
	if pattern := said[wardrobe.FieldPattern]; pattern != "" && pattern != g.Pattern && (pattern != "patterned" || g.Pattern == wardrobe.Solid) {
		fields = append(fields, wardrobe.FieldPattern)
	}
	return fields
}

// CorrectName makes a name that no person gave agree with fields that have changed since before.
// A name from a model or a file keeps its other words where only its color is wrong.
func CorrectName(g, before *wardrobe.Garment) {
	switch {
	case g.States(wardrobe.FieldName), GeneratedName(g) == GeneratedName(before):
		return
	case HasGeneratedName(before):
		g.Name = GeneratedName(g)
		return
	}
	if first, rest, ok := strings.Cut(g.Name, " "); ok && g.MainColor() != before.MainColor() && strings.EqualFold(first, before.MainColor()) {
		g.Name = joinName(g.MainColor(), rest)
	}
	changed := func(f wardrobe.Field) bool { return g.Text(f) != before.Text(f) }
	namesOldType := changed(wardrobe.FieldType) && NameValues(g.Name)[wardrobe.FieldType] == before.Type
	if namesOldType || slices.ContainsFunc(NameConflicts(g), changed) {
		g.Name, g.Uncertain = GeneratedName(g), without(g.Uncertain, wardrobe.FieldName)
	}
}

// followName gives the values that a new name spells out to the fields that were guessed:
// those in doubt, and those read from a photo. They are not marked as stated, so the next name can change them again.
func followName(g *wardrobe.Garment) {
	said := NameValues(g.Name)
	for _, f := range []wardrobe.Field{wardrobe.FieldType, wardrobe.FieldColors, wardrobe.FieldPattern, wardrobe.FieldMaterial} {
		value := said[f]
		if value == "" || g.States(f) || !g.Doubts(f) && !g.FromPhoto() || f == wardrobe.FieldType && keepsType(g, value) {
			continue
		}
		if f != wardrobe.FieldColors || value != g.MainColor() {
			_ = setText(g, f, value) // the value came from our own tables
		}
		g.Assumed, g.Uncertain = without(g.Assumed, f), without(g.Uncertain, f)
		if f == wardrobe.FieldType {
			t, _ := LookupType(value)
			g.Category, g.Uncertain = t.Category, without(g.Uncertain, wardrobe.FieldCategory)
		}
	}
}

// keepsType reports whether the type in a name is outranked: by a category that a
// person set, or by a more exact type, as loafers are more exact than shoes.
func keepsType(g *wardrobe.Garment, named string) bool {
	t, _ := LookupType(named)
	if t.Category != g.Category {
		return g.States(wardrobe.FieldCategory)
	}
	onlyCategory := t.Name == string(wardrobe.Top) || t.Name == string(wardrobe.Shoes)
	return g.Type != t.Name && g.TypeInfo().KindOf(t) && (onlyCategory || !g.Doubts(wardrobe.FieldType))
}

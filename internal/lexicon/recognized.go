package lexicon

import "wardrobe/internal/wardrobe"

// Recognized completes a draft of which a recognizer gave the type, category, colors, pattern
// and material. It names one that has no name; sleeves is a word such as SleevesLong, or "".
func Recognized(g wardrobe.Garment, sleeves string) (wardrobe.Garment, error) {
	g.Quantity, g.Status, g.Source = 1, wardrobe.Draft, wardrobe.SourceRecognizer
	if g.Name == "" {
		g.Name = generatedName(&g, sleeves)
	}
	followRecognized(&g)
	return checked(g)
}

// followRecognized is followType with what a photo shows beyond the type: long
// sleeves, knit and quilting are warmer, and lace is dressier.
func followRecognized(g *wardrobe.Garment) {
	followType(g, Clues{})
	t := g.TypeInfo()
	if g.Material == "" && !g.States(wardrobe.FieldMaterial) {
		g.Assumed = with(g.Assumed, wardrobe.FieldMaterial)
	}
	thick := (g.Material == "knit" || g.Material == "quilted") && !impliesMaterial(t, g.Material) &&
		g.Category != wardrobe.Shoes && !t.Is(wardrobe.Sleeveless) && !t.Is(wardrobe.ShortSleeved) && !t.Is(wardrobe.Ornament)
	longSleeves := sleevesIn(g.Name) == SleevesLong && unusualSleeves(g.Type) != nil
	if (thick || longSleeves) && g.Assumes(wardrobe.FieldWarmth) && g.Warmth == t.Warmth && g.Warmth < 4 {
		g.Warmth++
	}
	if g.Material == "lace" && g.Assumes(wardrobe.FieldFormality) && g.Formality == t.Formality && g.Formality < 4 {
		g.Formality++
	}
}

// forgetMaterial drops a material that was only seen in a photo, if the corrected type
// speaks against it: what was taken for jeans is not denim once it is sweatpants.
func forgetMaterial(g, before *wardrobe.Garment) {
	if g.Source != wardrobe.SourceRecognizer || g.States(wardrobe.FieldMaterial) || g.Material == "" {
		return
	}
	if g.States(wardrobe.FieldName) && NameValues(g.Name)[wardrobe.FieldMaterial] == g.Material {
		return
	}
	old, t := before.TypeInfo(), g.TypeInfo()
	hasAnother := t.Material != "" && t.Material != g.Material
	if hasAnother || impliesMaterial(old, g.Material) && old.KindOf(t) && !impliesMaterial(t, g.Material) {
		g.Material = ""
	}
}

package catalog

import (
	"maps"
	"slices"

	"wardrobe/internal/wardrobe"
)

// seenFields are those that a photo can tell.
func seenFields() []wardrobe.Field {
	return []wardrobe.Field{
		wardrobe.FieldName, wardrobe.FieldType, wardrobe.FieldCategory, wardrobe.FieldColors, wardrobe.FieldPattern, wardrobe.FieldMaterial,
		wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldWaterproof, wardrobe.FieldWindproof, wardrobe.FieldOccasions,
	}
}

// Match returns the index of the draft that is most like g, or -1 if a photo of
// several garments has none of its category.
func Match(g wardrobe.Garment, drafts []wardrobe.Garment, alone bool) int {
	if alone && len(drafts) == 1 {
		return 0
	}
	best, most := -1, 0
	for i, d := range drafts {
		score := 0
		for f, weight := range map[wardrobe.Field]int{wardrobe.FieldCategory: 8, wardrobe.FieldType: 4, wardrobe.FieldColors: 2, wardrobe.FieldName: 1} {
			if d.Text(f) == g.Text(f) {
				score += weight
			}
		}
		if d.Category == g.Category && score > most {
			best, most = i, score
		}
	}
	return best
}

// Revise returns g with the values of a fresh draft of its photo, except where a
// person has spoken. A confirmed garment that changes is a draft again.
func Revise(g, fresh wardrobe.Garment) (wardrobe.Garment, error) {
	kept := ownersFields(g, fresh)
	revised := g
	take := func(f wardrobe.Field) bool { return !kept[f] }
	replace(take(wardrobe.FieldName), &revised.Name, fresh.Name)
	replace(take(wardrobe.FieldType), &revised.Type, fresh.Type)
	replace(take(wardrobe.FieldCategory), &revised.Category, fresh.Category)
	replace(take(wardrobe.FieldColors), &revised.Colors, fresh.Colors)
	replace(take(wardrobe.FieldPattern), &revised.Pattern, fresh.Pattern)
	replace(take(wardrobe.FieldMaterial), &revised.Material, fresh.Material)
	replace(take(wardrobe.FieldWarmth), &revised.Warmth, fresh.Warmth)
	replace(take(wardrobe.FieldFormality), &revised.Formality, fresh.Formality)
	replace(take(wardrobe.FieldWaterproof), &revised.Waterproof, fresh.Waterproof)
	replace(take(wardrobe.FieldWindproof), &revised.Windproof, fresh.Windproof)
	replace(take(wardrobe.FieldOccasions), &revised.Occasions, fresh.Occasions)
	// The fresh name would contradict a type or color that the owner corrected.
	if take(wardrobe.FieldName) && (revised.Type != fresh.Type || !slices.Equal(revised.Colors, fresh.Colors)) {
		revised.Name = revised.PlainName()
	}
	revised.Assumed, revised.Uncertain = marks(g.Assumed, fresh.Assumed, kept), marks(g.Uncertain, fresh.Uncertain, kept)
	if g.Source == wardrobe.SourceModel || g.Source == wardrobe.SourceRecognizer {
		revised.Source = fresh.Source
	}
	changed := slices.ContainsFunc(seenFields(), func(f wardrobe.Field) bool { return revised.Text(f) != g.Text(f) })
	if changed && g.Status == wardrobe.Confirmed {
		revised.Status = wardrobe.Draft
	}
	if revised.Status != wardrobe.Draft {
		revised.Uncertain = nil
	}
	return revised, revised.Validate()
}

func replace[T any](allowed bool, field *T, value T) {
	if allowed {
		*field = value
	}
}

// marks takes each field's mark from where its value came from.
func marks(old, fresh []wardrobe.Field, kept map[wardrobe.Field]bool) []wardrobe.Field {
	return slices.DeleteFunc(wardrobe.Fields(), func(f wardrobe.Field) bool {
		if kept[f] {
			return !slices.Contains(old, f)
		}
		return !slices.Contains(fresh, f)
	})
}

// ownersFields returns the fields that a fresh draft may not change: those that
// a person set, and those that follow from what they set.
func ownersFields(g, fresh wardrobe.Garment) map[wardrobe.Field]bool {
	kept := map[wardrobe.Field]bool{}
	for _, f := range g.Stated {
		kept[f] = true
	}
	if kept[wardrobe.FieldName] {
		maps.Copy(kept, spelledOut(g))
	}
	kept[wardrobe.FieldType] = kept[wardrobe.FieldType] || kept[wardrobe.FieldCategory] && fresh.Category != g.Category
	kept[wardrobe.FieldCategory] = kept[wardrobe.FieldCategory] || kept[wardrobe.FieldType] && g.Category != ""
	for _, f := range seenFields() {
		// A guess replaces nothing that was known, nor what is usual for the owner's type.
		guessed := fresh.Assumes(f) || f == wardrobe.FieldOccasions
		known := !g.Assumes(f) && g.Source != wardrobe.SourceRecognizer && f != wardrobe.FieldOccasions
		if guessed && (known || kept[wardrobe.FieldType]) {
			kept[f] = true
		}
	}
	return kept
}

// spelledOut returns the fields whose values the garment's name gives.
func spelledOut(g wardrobe.Garment) map[wardrobe.Field]bool {
	named := readWords(g.Name, g.Category)
	fields := map[wardrobe.Field]bool{}
	for _, f := range []wardrobe.Field{wardrobe.FieldType, wardrobe.FieldColors, wardrobe.FieldPattern, wardrobe.FieldMaterial, wardrobe.FieldWaterproof} {
		if said := named.Text(f); said != "" && said != "solid" && !named.Assumes(f) && said == g.Text(f) {
			fields[f] = true
		}
	}
	return fields
}

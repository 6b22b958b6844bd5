package catalog

import (
	"maps"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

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

// typeFields are those whose usual values come from the type.
func typeFields() []wardrobe.Field {
	return []wardrobe.Field{
		wardrobe.FieldMaterial, wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldWaterproof, wardrobe.FieldWindproof, wardrobe.FieldOccasions,
	}
}

// photoFields are those, besides the name, that a new reading of a photo can change.
func photoFields() []wardrobe.Field {
	return append([]wardrobe.Field{wardrobe.FieldType, wardrobe.FieldCategory, wardrobe.FieldColors, wardrobe.FieldPattern}, typeFields()...)
}

// Revise returns g with the values of a fresh draft of its photo, except those that a person set.
// A confirmed garment is a draft again if more than its name changes. A fresh draft with no category changes nothing.
func Revise(g, fresh wardrobe.Garment) (wardrobe.Garment, error) {
	if fresh.Category == "" {
		return g, nil
	}
	kept := keptFields(g, fresh)
	revised := g
	for _, f := range photoFields() {
		if kept[f] {
			continue
		}
		var err error
		if revised, err = lexicon.Borrow(revised, &fresh, f); err != nil {
			return g, err
		}
	}
	revised.Name = revisedName(revised, g, fresh)
	if g.FromPhoto() {
		revised.Source = fresh.Source
	}
	changed := func(f wardrobe.Field) bool { return revised.Text(f) != g.Text(f) }
	if g.Status == wardrobe.Confirmed && slices.ContainsFunc(photoFields(), changed) {
		revised.Status = wardrobe.Draft
	}
	revised.Uncertain = slices.DeleteFunc(append(wardrobe.Fields(), wardrobe.FieldPhoto), func(f wardrobe.Field) bool {
		read := !kept[f] && (f == wardrobe.FieldName || slices.Contains(photoFields(), f))
		switch {
		case revised.Status != wardrobe.Draft:
			return true
		case !read:
			return !g.Doubts(f)
		}
		// The owner is not asked again about a value that they confirmed.
		return !fresh.Doubts(f) || g.Status == wardrobe.Confirmed && !changed(f)
	})
	return revised, revised.Validate()
}

// revisedName returns the owner's name, or else the fresh one, corrected for the values that were kept.
func revisedName(revised, old, fresh wardrobe.Garment) string {
	if old.States(wardrobe.FieldName) {
		return old.Name
	}
	revised.Name = fresh.Name
	lexicon.CorrectName(&revised, &fresh)
	return revised.Name
}

// keptFields returns the fields that a fresh draft may not change: those that a person
// set, those that follow from them, and those that the draft only assumes.
func keptFields(g, fresh wardrobe.Garment) map[wardrobe.Field]bool {
	kept := map[wardrobe.Field]bool{}
	for _, f := range g.Stated {
		kept[f] = true
	}
	if kept[wardrobe.FieldName] {
		maps.Copy(kept, namedFields(&g))
	}
	// "Trousers, perhaps" is no news of what is known to be jeans.
	vaguer := fresh.Doubts(wardrobe.FieldType) && !g.Doubts(wardrobe.FieldType) && g.Type != fresh.Type && g.TypeInfo().KindOf(fresh.TypeInfo())
	if vaguer || kept[wardrobe.FieldCategory] && fresh.Category != g.Category {
		kept[wardrobe.FieldType] = true
	}
	if kept[wardrobe.FieldType] && g.Category != "" {
		kept[wardrobe.FieldCategory] = true
	}
	for _, f := range typeFields() {
		if kept[wardrobe.FieldType] && g.Type != fresh.Type {
			kept[f] = true
		}
	}
	for _, f := range fresh.Assumed {
		if !g.Assumes(f) && f != wardrobe.FieldOccasions && (g.Type == fresh.Type || f == wardrobe.FieldPattern || !g.FromPhoto()) {
			kept[f] = true
		}
	}
	if g.States(wardrobe.FieldName) && g.Type == fresh.Type {
		// Words such as "chunky" and "christmas" have shifted these.
		for _, f := range []wardrobe.Field{wardrobe.FieldWarmth, wardrobe.FieldFormality, wardrobe.FieldOccasions} {
			kept[f] = kept[f] || fresh.Assumes(f) || f == wardrobe.FieldOccasions
		}
	}
	return kept
}

// namedFields returns the fields that have the value that the garment's name gives.
func namedFields(g *wardrobe.Garment) map[wardrobe.Field]bool {
	fields := map[wardrobe.Field]bool{}
	for f, value := range lexicon.NameValues(g.Name) {
		if slices.Contains(strings.Split(value, "|"), answerOf(g, f)) {
			fields[f] = true
		}
	}
	if named := readWords(g.Name, g.Category); named.Name != "" {
		if named.Type != "" && named.Type == g.Type {
			fields[wardrobe.FieldType] = true
		}
		if !named.Assumes(wardrobe.FieldWaterproof) && named.Waterproof == g.Waterproof {
			fields[wardrobe.FieldWaterproof] = true
		}
	}
	return fields
}

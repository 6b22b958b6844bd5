package sheet

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func (l *layout) keptCells(rec record) map[meaning]string {
	if !l.own {
		return nil
	}
	kept := map[meaning]string{}
	for i, c := range l.columns {
		if slices.Contains(bookkeeping(), c.meaning) {
			kept[c.meaning] = rec.cell(i)
		}
	}
	return kept
}

// isExported reports whether a row is a whole garment as an export wrote it, and
// not one that a person added or cut down.
func (l *layout) isExported(rec record, kept map[meaning]string) bool {
	if kept[asStatus] == "" || !isOneOf(kept[asSource], "model recognizer sheet sample manual") {
		return false
	}
	for _, f := range []wardrobe.Field{wardrobe.FieldName, wardrobe.FieldWarmth, wardrobe.FieldFormality} {
		if i := l.position(f); i < 0 || rec.cell(i) == "" {
			return false
		}
	}
	return true
}

// exportedGarment infers nothing. A cell that was edited since the export counts as stated.
func (r *reading) exportedGarment(s stamp) (wardrobe.Garment, error) {
	r.joinNotes()
	edits := wardrobe.Edits{}
	for _, f := range wardrobe.Fields() {
		edits[f] = r.edits[f]
	}
	edits[wardrobe.FieldQuantity] = cmp.Or(edits[wardrobe.FieldQuantity], "1")
	g, err := lexicon.Edit(wardrobe.Garment{Status: wardrobe.Draft, Source: wardrobe.Source(r.kept[asSource])}, edits)
	if err != nil {
		return g, err
	}
	g.Status, g.File = wardrobe.Status(strings.ToLower(r.kept[asStatus])), oneLine(r.kept[asFile])
	g.Stated, g.Assumed, g.Uncertain = r.fields(asStated), r.fields(asAssumed), r.fields(asUncertain)
	// Edit tidies these, where an agent may have written them otherwise.
	for f, field := range map[wardrobe.Field]*string{
		wardrobe.FieldType: &g.Type, wardrobe.FieldCategory: (*string)(&g.Category), wardrobe.FieldPattern: &g.Pattern, wardrobe.FieldMaterial: &g.Material,
	} {
		if hashOf(edits[f]) == s.print.of(f) {
			*field = oneLine(edits[f])
		}
	}
	for i, f := range tracked() {
		if _, given := r.edits[f]; given && s.print != "" && hashOf(g.Text(f)) != s.print.at(i) {
			g.Stated, g.Assumed, g.Uncertain = append(except(g.Stated, f), f), except(g.Assumed, f), except(g.Uncertain, f)
		}
	}
	return g, g.Validate()
}

func (r *reading) fields(list meaning) []wardrobe.Field {
	var fields []wardrobe.Field
	for _, name := range splitValues(r.kept[list]) {
		if f := wardrobe.Field(name); slices.Contains(wardrobe.Fields(), f) && !slices.Contains(fields, f) {
			fields = append(fields, f)
		}
	}
	return fields
}

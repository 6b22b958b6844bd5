package report

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// fullTableWidth is the least width that holds every column of a table of garments.
const fullTableWidth = 110

// Garments writes a table of garments. Those of one name are told apart. A narrow
// terminal leaves out the category, which the type implies, and the colors if it has swatches.
func (t *Terminal) Garments(garments []wardrobe.Garment) {
	const categoryColumn, colorsColumn = 3, 4
	rows := [][]string{words.Columns("report.garment_columns")}
	narrow := t.screen > 0 && t.screen < fullTableWidth
	for i, name := range t.names(garments) {
		g := &garments[i]
		kind := g.Type
		if narrow && kind == "" {
			kind = string(g.Category)
		}
		rows = append(rows, []string{
			g.ID, name, t.plain(kind), string(g.Category), strings.Join(g.Colors, ", "),
			fmt.Sprintf("%d %s", g.Warmth, words.Warmth(g.Warmth)), fmt.Sprint(g.Formality), t.remarks(g),
		})
	}
	if narrow {
		last := categoryColumn
		if t.color {
			last = colorsColumn
		}
		for i := range rows {
			if len(rows[i]) > last {
				rows[i] = slices.Delete(rows[i], categoryColumn, last+1)
			}
		}
	}
	t.table(rows[0], rows[1:])
}

// names returns each garment's swatch and name.
func (t *Terminal) names(garments []wardrobe.Garment) []string {
	// Garments that a dry run would add have no ids to be told apart by.
	numbered := slices.Clone(garments)
	for i := range numbered {
		if numbered[i].ID == "" {
			numbered[i].ID = words.Text("report.new_garment", "number", i+1)
		}
	}
	byID := lexicon.DisplayNames(numbered)
	names := make([]string, len(numbered))
	for i, g := range numbered {
		names[i] = t.swatch(g.Colors) + t.plain(byID[g.ID])
	}
	return names
}

func (t *Terminal) remarks(g *wardrobe.Garment) string {
	var parts []string
	if g.Status != wardrobe.Confirmed {
		parts = append(parts, string(g.Status))
	}
	if g.RetiredAs != "" {
		parts = append(parts, words.Text("report.disposal", "as", g.RetiredAs, "price", g.Text(wardrobe.FieldSoldFor)))
	}
	if why, away := g.Away(); away && g.Status == wardrobe.Confirmed {
		parts = append(parts, words.Writer{}.Say(why.Message()))
	}
	if len(g.Tags) > 0 {
		parts = append(parts, t.plain("#"+strings.Join(g.Tags, " #")))
	}
	if g.Quantity > 1 {
		parts = append(parts, fmt.Sprintf("×%d", g.Quantity))
	}
	if g.Waterproof {
		parts = append(parts, assumedIf(g, wardrobe.FieldWaterproof, words.Text("report.waterproof")))
	}
	if len(g.Occasions) > 0 {
		parts = append(parts, t.plain(words.Text("report.only_for", "occasions", g.Occasions)))
	}
	if len(g.Uncertain) > 0 {
		parts = append(parts, t.alert(words.Text("report.check_fields", "fields", g.Uncertain)))
	}
	return strings.Join(parts, "; ")
}

func assumedIf(g *wardrobe.Garment, field wardrobe.Field, value string) string {
	if g.Assumes(field) {
		return words.Text("report.assumed", "value", value)
	}
	return value
}

// WeatherGear lists the outer layers and shoes among the garments with their
// warmth and waterproofing, since a wrong guess there gives a wrong outfit.
func (t *Terminal) WeatherGear(garments []wardrobe.Garment) {
	var gear []wardrobe.Garment
	for _, category := range []wardrobe.Category{wardrobe.Outer, wardrobe.Shoes} {
		for _, g := range garments {
			if g.Category == category {
				gear = append(gear, g)
			}
		}
	}
	if len(gear) == 0 {
		return
	}
	var rows [][]string
	for i, name := range t.names(gear) {
		g := &gear[i]
		warmth := fmt.Sprintf("%d %s", g.Warmth, words.Warmth(g.Warmth))
		waterproof := words.Text("report.yes_or_no", "yes", g.Waterproof)
		rows = append(rows, []string{g.ID, name, assumedIf(g, wardrobe.FieldWarmth, warmth), assumedIf(g, wardrobe.FieldWaterproof, waterproof)})
	}
	t.line()
	t.hanging("", words.Text("report.check_gear"), t.bold)
	t.table(words.Columns("report.gear_columns"), rows)
}

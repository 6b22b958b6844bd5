package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// chartRows is how many garments a chart shows; the JSON has them all.
const chartRows = 10

// bar is a row of a chart. Its label is already painted.
type bar struct {
	label  string
	value  float64
	figure string
}

// Insights writes a closet's insights as bar charts.
func (t *Terminal) Insights(in *wardrobe.Insights) {
	t.line(t.bold(words.Text("report.closet_value", "count", in.Garments, "value", in.Value, "known", in.Value != nil, "priced", in.Garments-in.Unpriced)))
	t.mostWorn(in)
	t.costPerWear(in)
	t.neverWorn(in)
	var colors []bar
	for _, c := range in.Colors {
		var known []string
		if slices.Contains(wardrobe.Palette(), c.Color) {
			known = []string{c.Color}
		}
		colors = append(colors, bar{t.swatch(known) + c.Color, float64(c.Garments),
			words.Text("report.color_use", "garments", c.Garments, "wears", c.Wears)})
	}
	t.chart(words.Text("report.colors"), colors)
	t.gaps(in)
	t.purchases(in.Purchases)
}

func (t *Terminal) chart(title string, bars []bar) {
	const width = 24
	t.title(title)
	var most float64
	for _, b := range bars {
		most = max(most, b.value)
	}
	var rows [][]string
	for _, b := range bars {
		cells := 0
		if b.value > 0 {
			cells = max(1, int(math.Round(width*b.value/most)))
		}
		rows = append(rows, []string{"  " + b.label, strings.Repeat("▇", cells), t.faint(b.figure)})
	}
	t.table(nil, rows)
}

func (t *Terminal) useLabel(u *wardrobe.GarmentUse) string {
	return t.faint(fmt.Sprintf("%-5s", u.Garment.ID)) + t.swatch(u.Garment.Colors) + t.plain(u.Name)
}

func (t *Terminal) aside(text string) { t.hanging("  ", text, t.faint) }

func (t *Terminal) mostWorn(in *wardrobe.Insights) {
	var bars []bar
	for i := range in.MostWorn {
		u := &in.MostWorn[i]
		bars = append(bars, bar{t.useLabel(u), float64(u.Wears), words.Text("number.day", "count", u.Wears)})
	}
	if t.chart(words.Text("report.most_worn"), bars); len(bars) == 0 {
		t.aside(words.Text("report.nothing_worn"))
	}
}

// costPerWear shows the highest and the lowest of a long list.
func (t *Terminal) costPerWear(in *wardrobe.Insights) {
	if len(in.CostPerWear) == 0 {
		return
	}
	var bars []bar
	for i := range in.CostPerWear {
		if u := &in.CostPerWear[i]; u.CostPerWear != nil {
			bars = append(bars, bar{t.useLabel(u), *u.CostPerWear, words.Text("report.cost_over", "cost", *u.CostPerWear, "count", u.Wears)})
		}
	}
	title, unpriced := words.Text("report.cost_per_wear"), len(in.CostPerWear)-len(bars)
	if len(bars) > chartRows {
		title, bars = words.Text("report.cost_per_wear_ends"), slices.Delete(bars, chartRows/2, len(bars)-chartRows/2)
	}
	if t.chart(title, bars); unpriced > 0 {
		t.aside(words.Text("report.unpriced", "count", unpriced))
	}
}

func (t *Terminal) neverWorn(in *wardrobe.Insights) {
	if len(in.NeverWorn) == 0 {
		return
	}
	var bars []bar
	for i := range min(len(in.NeverWorn), chartRows) {
		u := &in.NeverWorn[i]
		b := bar{label: t.useLabel(u), figure: words.Text("report.price_unknown")}
		if price := u.Garment.Price; price != nil {
			b.value, b.figure = *price, words.Text("report.price", "price", price, "several", u.Garment.Quantity > 1)
		}
		bars = append(bars, b)
	}
	if t.chart(words.Text("report.never_worn", "never", len(in.NeverWorn), "garments", in.Garments), bars); len(in.NeverWorn) > chartRows {
		t.aside(words.Text("report.more_unworn", "more", len(in.NeverWorn)-chartRows))
	}
}

func (t *Terminal) gaps(in *wardrobe.Insights) {
	t.chart(words.Text("report.gaps"), nil)
	for _, gap := range in.Gaps {
		t.hanging("  ", gap.Message, t.alert)
	}
	if len(in.Gaps) == 0 && in.KnownDays > 0 {
		t.aside(words.Text("report.no_gaps"))
	}
	t.aside(words.Text("shopping.gap_days", "known", in.KnownDays, "count", in.Days))
}

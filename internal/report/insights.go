package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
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
	t.line(t.bold(closetLine(in)))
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
			wardrobe.CountOf(c.Garments, "garment") + ", " + wardrobe.CountOf(c.Wears, "wear")})
	}
	t.chart("Colors", colors)
	t.gaps(in)
}

func closetLine(in *wardrobe.Insights) string {
	line := wardrobe.CountOf(in.Garments, "garment")
	switch {
	case in.Value == nil:
		return line + ", with no prices"
	case in.Unpriced > 0:
		return line + fmt.Sprintf("; the %d with a price cost %.2f", in.Garments-in.Unpriced, *in.Value)
	}
	return line + fmt.Sprintf(" that cost %.2f", *in.Value)
}

func (t *Terminal) chart(title string, bars []bar) {
	const width = 24
	t.line()
	t.line(t.bold(title))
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

func (t *Terminal) aside(format string, args ...any) {
	t.hanging("  ", fmt.Sprintf(format, args...), t.faint)
}

func (t *Terminal) mostWorn(in *wardrobe.Insights) {
	var bars []bar
	for i := range in.MostWorn {
		u := &in.MostWorn[i]
		bars = append(bars, bar{t.useLabel(u), float64(u.Wears), wardrobe.CountOf(u.Wears, "day")})
	}
	if t.chart("Most worn", bars); len(bars) == 0 {
		t.aside("Nothing is logged yet. Log what you wear with `wardrobe wear`.")
	}
}

// costPerWear shows the dearest and the cheapest of a long list.
func (t *Terminal) costPerWear(in *wardrobe.Insights) {
	if len(in.CostPerWear) == 0 {
		return
	}
	var bars []bar
	for i := range in.CostPerWear {
		if u := &in.CostPerWear[i]; u.CostPerWear != nil {
			bars = append(bars, bar{t.useLabel(u), *u.CostPerWear, fmt.Sprintf("%.2f over %s", *u.CostPerWear, wardrobe.CountOf(u.Wears, "day"))})
		}
	}
	title, unpriced := "Cost per wear", len(in.CostPerWear)-len(bars)
	if len(bars) > chartRows {
		title, bars = title+": highest and lowest", slices.Delete(bars, chartRows/2, len(bars)-chartRows/2)
	}
	if t.chart(title, bars); unpriced > 0 {
		t.aside("Unknown for %s with no price. Add one with `wardrobe edit ID --price 40`.", wardrobe.CountOf(unpriced, "worn garment"))
	}
}

func (t *Terminal) neverWorn(in *wardrobe.Insights) {
	if len(in.NeverWorn) == 0 {
		return
	}
	var bars []bar
	for i := range min(len(in.NeverWorn), chartRows) {
		u := &in.NeverWorn[i]
		b := bar{label: t.useLabel(u), figure: "price unknown"}
		if price := u.Garment.Price; price != nil {
			b.value, b.figure = *price, fmt.Sprintf("cost %.2f", *price)
			if u.Garment.Quantity > 1 {
				b.figure += " each"
			}
		}
		bars = append(bars, b)
	}
	if t.chart(fmt.Sprintf("Never worn: %d of %d", len(in.NeverWorn), in.Garments), bars); len(in.NeverWorn) > chartRows {
		t.aside("And %d more; --json lists them all.", len(in.NeverWorn)-chartRows)
	}
}

func (t *Terminal) gaps(in *wardrobe.Insights) {
	t.chart("Gaps", nil)
	for _, gap := range in.Gaps {
		t.hanging("  ", gap.Message, t.alert)
	}
	window := wardrobe.CountOf(in.Days, "day")
	switch {
	case in.KnownDays == 0:
		t.aside("Gaps are counted on the days that you ask for an outfit, and the last %s had none.", window)
	case len(in.Gaps) == 0:
		t.aside("None found. You asked for an outfit on %d of the last %s; the others are not counted.", in.KnownDays, window)
	default:
		t.aside("You asked for an outfit on %d of the last %s; the others are not counted.", in.KnownDays, window)
	}
}

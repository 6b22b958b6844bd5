package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerInsights() { s.handle("GET /insights", showInsights) }

func showInsights(v *visit) error {
	days, err := strconv.Atoi(cmp.Or(v.r.FormValue("days"), strconv.Itoa(app.DefaultInsightDays)))
	if err != nil {
		return wardrobe.Invalid.Err("form.bad_days")
	}
	insights, err := v.closet.Insights(v.ctx, days)
	if err != nil {
		return err
	}
	return v.show(words.Text("label.page_insights"), insightsPage(&insights))
}

// rowsOf returns how many of a chart's garments to show.
func (v *visit) rowsOf(chart string, all int) int {
	const usual = 8
	if v.r.FormValue("all") == chart {
		return all
	}
	return min(all, usual)
}

func (v *visit) insightsWith(name, value string) string {
	return query(v.r.URL.Query()).set(name, value).at("/insights")
}

// garmentBar is a bar with a garment's picture.
type garmentBar struct {
	bar
	garment wardrobe.Garment
}

// insightNames names every garment that the insights count.
func insightNames(in *wardrobe.Insights) map[string]string {
	var garments []wardrobe.Garment
	for _, use := range slices.Concat(in.CostPerWear, in.NeverWorn) {
		garments = append(garments, use.Garment)
	}
	return lexicon.Captions(garments)
}

func mostWornBars(in *wardrobe.Insights) (bars []garmentBar) {
	names := insightNames(in)
	for i := range in.MostWorn {
		u := &in.MostWorn[i]
		bars = append(bars, garmentBar{
			bar{Label: names[u.Garment.ID], Text: count(u.Wears, "number.day"), Value: float64(u.Wears), Of: float64(in.MostWorn[0].Wears)}, u.Garment,
		})
	}
	return bars
}

// costPerWearBars leaves out garments with no price, whose cost is unknown.
func costPerWearBars(in *wardrobe.Insights) (bars []garmentBar) {
	names := insightNames(in)
	for i := range in.CostPerWear {
		if u := &in.CostPerWear[i]; u.CostPerWear != nil {
			bars = append(bars, garmentBar{
				bar{Label: names[u.Garment.ID], Text: fmt.Sprintf("%.2f", *u.CostPerWear), Value: *u.CostPerWear, Of: *in.CostPerWear[0].CostPerWear, Tone: "warn"}, u.Garment,
			})
		}
	}
	return bars
}

func closetValue(in *wardrobe.Insights) (value, detail string) {
	switch {
	case in.Value == nil:
		return words.Text("form.unknown"), words.Text("page.no_prices")
	case in.Unpriced > 0:
		detail = count(in.Garments-in.Unpriced, "page.priced")
	default:
		detail = words.Text("page.own_currency")
	}
	return fmt.Sprintf("%.2f", *in.Value), detail
}

// colorStripe is one color's part of a band.
type colorStripe struct{ X, Width, Fill string }

func colorFill(name string) string { return cmp.Or(wardrobe.ColorHex(name), "none") }

// colorBand shares a band out among the colors. It is empty if their amounts are all 0.
func colorBand(colors []wardrobe.ColorUse, amount func(wardrobe.ColorUse) int) (stripes []colorStripe) {
	colors = slices.DeleteFunc(slices.Clone(colors), func(c wardrobe.ColorUse) bool { return amount(c) == 0 })
	var total, x float64
	for _, c := range colors {
		total += float64(amount(c))
	}
	for _, c := range colors {
		width := 100 * float64(amount(c)) / total
		stripes = append(stripes, colorStripe{percent(x), percent(width), colorFill(c.Color)})
		x += width
	}
	return stripes
}

package report

import (
	"cmp"
	"fmt"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (t *Terminal) title(text string) {
	t.line()
	t.line(t.bold(text))
}

func outfitCount(n int, estimated bool) string {
	return words.Text("shopping.outfits", "count", n, "estimated", estimated)
}

// Pairings writes what goes with a garment.
func (t *Terminal) Pairings(p *wardrobe.Pairings) {
	t.line(t.swatch(p.Garment.Colors), t.bold(p.Garment.Name))
	t.outfitsMade(p)
}

func (t *Terminal) outfitsMade(p *wardrobe.Pairings) {
	if p.WhyNone != nil {
		t.hanging("", t.writer.Sentence(p.WhyNone.Fact()), t.alert)
		return
	}
	t.hanging("", words.Text("shopping.makes", "outfits", outfitCount(p.Outfits, p.Estimated), "weathers", p.Weathers, "occasions", p.Occasions), t.plain)
	t.hanging("", words.Text("shopping.how_counted", "estimated", p.Estimated), t.faint)
	t.title(words.Text("shopping.best"))
	for _, best := range p.Best {
		var garments []wardrobe.Garment
		for _, item := range best.Items {
			garments = append(garments, item.Garment)
		}
		t.namedOutfit(words.Text("shopping.setting", "weather", best.Weather, "occasion", best.Occasion), garments)
	}
	t.partners(p.Partners)
}

// partners shows the first few of each category.
func (t *Terminal) partners(partners []wardrobe.Partner) {
	const perCategory = 3
	var garments []wardrobe.Garment
	for i := range partners {
		garments = append(garments, partners[i].Garment)
	}
	names := lexicon.DisplayNames(garments)
	var bars []bar
	for _, category := range wardrobe.Categories() {
		of := slices.DeleteFunc(slices.Clone(partners), func(p wardrobe.Partner) bool { return p.Garment.Category != category })
		for _, p := range of[:min(len(of), perCategory)] {
			bars = append(bars, bar{t.useLabel(&wardrobe.GarmentUse{Garment: p.Garment, Name: names[p.Garment.ID]}), float64(p.Outfits), fmt.Sprint(p.Outfits)})
		}
	}
	if len(bars) > 0 {
		t.chart(words.Text("shopping.partners"), bars)
	}
	if more := len(partners) - len(bars); more > 0 {
		t.aside(words.Text("report.more_unworn", "more", more))
	}
}

func (t *Terminal) namedOutfit(name string, garments []wardrobe.Garment) {
	t.hanging("  ", name, t.plain)
	t.hanging("    ", words.Text("shopping.garments", "garments", garments), t.faint)
}

// SavedPairing writes a saved outfit that a garment is in. The first has a title above it.
func (t *Terminal) SavedPairing(first bool, id, name string, garments []wardrobe.Garment) {
	if first {
		t.title(words.Text("shopping.saved"))
	}
	t.namedOutfit(id+" "+name, garments)
}

// DaysWorn writes how often and when a garment was last worn. The dates are the latest first.
func (t *Terminal) DaysWorn(dates []wardrobe.Date) {
	const mostDates = 5
	if t.line(); len(dates) == 0 {
		t.line(words.Text("shopping.never_worn"))
		return
	}
	t.hanging("", words.Text("shopping.worn_on", "count", len(dates), "dates", dates[:min(len(dates), mostDates)]), t.plain)
}

// Consideration writes what a purchase would add.
func (t *Terminal) Consideration(c *wardrobe.Consideration) {
	pieces := slices.Clone(c.Pieces)
	if len(pieces) == 0 {
		pieces = []wardrobe.Garment{c.Garment}
	}
	for i := range pieces {
		pieces[i].Status = wardrobe.Confirmed // so that the table does not remark on it
	}
	t.Garments(pieces)
	t.title(words.Text("shopping.verdict_" + string(c.Verdict)))
	for _, gap := range c.Gaps {
		t.hanging("", t.writer.Sentence(gap.Fact()), t.plain)
	}
	if c.Outfits > 0 {
		t.hanging("", t.writer.Paragraph(c.LikelyUse()), t.plain)
	}
	t.outfitsMade(&c.Pairings)
	if t.title(words.Text("shopping.similar")); len(c.Similar) == 0 {
		t.aside(words.Text("shopping.nothing_similar"))
	}
	for i, name := range t.names(c.Similar[:min(len(c.Similar), chartRows)]) {
		t.line("  ", t.faint(fmt.Sprintf("%-5s", c.Similar[i].ID)), name)
	}
	if more := len(c.Similar) - chartRows; more > 0 {
		t.aside(words.Text("report.more_unworn", "more", more))
	}
}

// Wishlist writes a table of wishes.
func (t *Terminal) Wishlist(wishes []wardrobe.Wish) {
	var rows [][]string
	for i := range wishes {
		w := &wishes[i]
		row := []string{w.Garment.ID, t.swatch(w.Garment.Colors) + t.plain(w.Name()), "", "", ""}
		if w.Price != nil {
			row[2] = fmt.Sprintf("%.2f", *w.Price)
		}
		if w.Outfits != nil {
			row[3], row[4] = outfitCount(*w.Outfits, w.Estimated), words.Text("shopping.verdict_"+string(*w.Verdict))
		}
		rows = append(rows, row)
	}
	t.table(words.Columns("shopping.wish_columns"), rows)
}

func (t *Terminal) purchases(purchases []wardrobe.Purchase) {
	if len(purchases) > 0 {
		t.title(words.Text("shopping.purchases"))
	}
	for i := range purchases {
		p := &purchases[i]
		t.line("  ", t.swatch(p.Garment.Colors), p.Garment.Name, "  ", t.faint(outfitCount(p.Outfits, p.Estimated)))
		t.hanging("    ", t.writer.Sentence(p.Reason.Fact()), t.faint)
	}
}

// LetGo writes what a closet could do without, and what has left it.
func (t *Terminal) LetGo(result *wardrobe.LetGo) {
	t.line(t.bold(words.Text("shopping.duplicates")))
	for i, group := range result.Duplicates {
		if i > 0 {
			t.line()
		}
		for _, use := range group {
			t.line("  ", t.useLabel(&use), "  ", t.faint(words.Text("shopping.wears", "count", use.Wears)))
		}
	}
	if len(result.Duplicates) == 0 {
		t.aside(words.Text("shopping.no_duplicates"))
	}
	t.unneeded(words.Text("shopping.unmatched"), result.Unmatched, words.Text("shopping.no_unmatched"))
	t.unneeded(words.Text("shopping.unworn_title"), result.Unworn, words.Text("shopping.no_unworn", "count", result.LoggedDays))
	if len(result.Gone) == 0 {
		return
	}
	t.title(words.Text("shopping.gone"))
	for i := range result.Gone {
		t.line("  ", t.useLabel(&result.Gone[i]), "  ", t.faint(t.writer.Say(result.Gone[i].Parting())))
	}
	t.aside(words.Text("shopping.gone_totals", "sold", result.Sold, "donated", result.Donated, "worn_out", result.WornOut, "sold_for", *cmp.Or(result.SoldFor, new(0.0))))
}

func (t *Terminal) unneeded(title string, garments []wardrobe.Unneeded, ifNone string) {
	if t.title(title); len(garments) == 0 {
		t.aside(ifNone)
	}
	for i := range garments {
		t.line("  ", t.useLabel(&garments[i].GarmentUse))
		t.hanging("       ", t.writer.Sentence(garments[i].Reason.Fact()), t.faint)
	}
}

package report

import (
	"fmt"
	"slices"

	"wardrobe/internal/wardrobe"
)

// planTitle is "Packing for Rome, Italy · March 5 to March 9, 2026".
func planTitle(p *wardrobe.Plan) string {
	sum, title := p.Summary(), "Plan"
	if p.Kind == wardrobe.Trip {
		title = "Packing"
	}
	if sum.Place != "" {
		title += " for " + sum.Place
	}
	if sum.First == sum.Last {
		return title + " · " + sum.Last.Format("January 2, 2006")
	}
	return title + " · " + sum.First.Format("January 2") + " to " + sum.Last.Format("January 2, 2006")
}

func dayTitle(d *wardrobe.PlanDay) string {
	title := d.Date.Format("Monday, January 2") + " · " + d.Occasion
	if d.Kept {
		title += " · kept"
	}
	return title
}

// packedCount is "9 pieces, 2 packed".
func packedCount(p *wardrobe.Plan) string {
	pieces, packed := p.Pieces()
	return fmt.Sprintf("%s, %d packed", wardrobe.CountOf(pieces, "piece"), packed)
}

func checkbox(item wardrobe.PackItem) string {
	if item.Packed {
		return "[x]"
	}
	return "[ ]"
}

// Plan writes a plan day by day, after its checklist if it is a trip.
func (t *Terminal) Plan(p *wardrobe.Plan) {
	t.line(t.bold(planTitle(p)))
	if p.Kind == wardrobe.Trip {
		t.line()
		t.Checklist(p)
	}
	shared := p.SharedNotes()
	for i := range p.Days {
		t.line()
		t.planDay(&p.Days[i], shared)
	}
	t.line()
	for _, text := range slices.Concat(shared, p.Advice) {
		t.labeled("Note", text, t.plain)
	}
	for _, credit := range p.Credits() {
		t.labeled("Weather", credit.Text+" "+credit.URL, t.faint)
	}
	t.labeled("Saved", fmt.Sprintf("as %s in the closet %q", p.ID, p.Closet), t.plain)
}

func (t *Terminal) planDay(d *wardrobe.PlanDay, shared []string) {
	t.line(t.bold(dayTitle(d)))
	t.hanging("  ", d.Forecast.Summary(t.units), t.faint)
	for _, item := range d.Outfit.Items {
		g := item.Garment
		t.line(t.faint(fmt.Sprintf("  %-11s%-6s", item.Slot, g.ID)), t.swatch(g.Colors), t.plain(nameWithDetails(g)))
	}
	for _, note := range d.Notes(shared...) {
		t.hanging(t.alert("  ! "), note, t.alert)
	}
}

// Checklist writes what to pack for a trip, and what is packed.
func (t *Terminal) Checklist(p *wardrobe.Plan) {
	t.line(t.bold("Checklist"), t.faint(" · "+packedCount(p)))
	var rows [][]string
	for i, item := range p.Checklist {
		g := p.Garments[i]
		rows = append(rows, []string{
			"  " + checkbox(item), t.faint(g.ID), fmt.Sprint(item.Quantity, " ×"), t.swatch(g.Colors) + t.plain(nameWithDetails(g)),
			t.faint(string(item.Category)), t.faint(wardrobe.CountOf(item.Wears, "day")),
		})
	}
	t.table(nil, rows)
}

// Plans lists stored plans.
func (t *Terminal) Plans(plans []wardrobe.PlanSummary) {
	var rows [][]string
	for _, p := range plans {
		rows = append(rows, []string{p.ID, string(p.First), string(p.Last), p.Place})
	}
	t.Table([]string{"ID", "FROM", "TO", "PLACE"}, rows)
}

package report

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

const washFirst = "Do the laundry before this day."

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

// dayNotes has all that the person should know of a day beside its clothes.
func dayNotes(d *wardrobe.PlanDay) []string {
	var notes []string
	if d.WashFirst {
		notes = append(notes, washFirst)
	}
	for _, warning := range d.Outfit.Warnings {
		notes = append(notes, warning.Message)
	}
	return slices.Concat(notes, d.Advice, d.Forecast.Notes)
}

// sharedNotes returns the notes that every day of several has, to be said once.
func sharedNotes(p *wardrobe.Plan) []string {
	if len(p.Days) == 1 {
		return nil
	}
	shared := dayNotes(&p.Days[0])
	for i := range p.Days {
		own := dayNotes(&p.Days[i])
		shared = slices.DeleteFunc(shared, func(note string) bool { return !slices.Contains(own, note) })
	}
	return shared
}

func ownNotes(d *wardrobe.PlanDay, shared []string) []string {
	return slices.DeleteFunc(dayNotes(d), func(note string) bool { return slices.Contains(shared, note) })
}

func planCredits(p *wardrobe.Plan) []string {
	var credits []string
	for i := range p.Days {
		if c := p.Days[i].Forecast.Credit; c != nil && !slices.Contains(credits, c.Text+" "+c.URL) {
			credits = append(credits, c.Text+" "+c.URL)
		}
	}
	return credits
}

// packedCount is "9 pieces, 2 packed".
func packedCount(p *wardrobe.Plan) string {
	var pieces, packed int
	for _, item := range p.Checklist {
		if pieces += item.Quantity; item.Packed {
			packed += item.Quantity
		}
	}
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
	shared := sharedNotes(p)
	for i := range p.Days {
		t.line()
		t.planDay(&p.Days[i], shared)
	}
	t.line()
	for _, text := range slices.Concat(shared, p.Advice) {
		t.labeled("Note", text, t.plain)
	}
	for _, credit := range planCredits(p) {
		t.labeled("Weather", credit, t.faint)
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
	for _, note := range ownNotes(d, shared) {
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

// PlanMarkdown returns a plan as a Markdown document.
func PlanMarkdown(p *wardrobe.Plan, units wardrobe.Units) string {
	var d document
	d.block("# %s", planTitle(p))
	shared := sharedNotes(p)
	for _, text := range slices.Concat(shared, p.Advice) {
		d.block("> **Note:** %s", text)
	}
	if p.Kind == wardrobe.Trip {
		d.block("## Checklist: %s", packedCount(p))
		for i, item := range p.Checklist {
			d.line("- "+checkbox(item)+" %s × %s", fmt.Sprint(item.Quantity), nameWithDetails(p.Garments[i]))
		}
		d.line("")
	}
	for i := range p.Days {
		day := &p.Days[i]
		d.block("## %s", dayTitle(day))
		d.block("**Weather:** %s", day.Forecast.Summary(units))
		d.block("**Wear:** %s", garmentNames(day.Outfit))
		for _, note := range ownNotes(day, shared) {
			d.block("> **Note:** %s", note)
		}
	}
	for _, credit := range planCredits(p) {
		d.block("%s", credit)
	}
	return strings.TrimRight(d.String(), "\n") + "\n"
}

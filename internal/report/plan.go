package report

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// planTitle is "Packing for Rome, Italy · March 5 to March 9, 2026".
func planTitle(p *wardrobe.Plan) string {
	sum := p.Summary()
	return words.Text("report.plan_title", "trip", p.Kind == wardrobe.Trip, "place", sum.Place, "first", sum.First, "last", sum.Last)
}

func dayTitle(d *wardrobe.PlanDay) string {
	occasion := d.Occasion
	if d.DressCode != nil {
		occasion = WithCode(occasion, *d.DressCode)
	}
	return words.Text("report.day_title", "date", d.Date, "occasion", occasion, "kept", d.Kept)
}

// WithCode returns an occasion with its dress code, unless it is one of the usual occasions or that code's name.
func WithCode(occasion string, taken wardrobe.CodeTaken) string {
	if code, ok := wardrobe.LookupDressCode(occasion); ok && code.Name == taken.Name {
		return occasion
	}
	return occasion + " · " + CodeTaken(taken)
}

// packedCount is "9 pieces, 2 packed".
func packedCount(p *wardrobe.Plan) string {
	pieces, packed := p.Pieces()
	return words.Text("report.packed", "count", pieces, "packed", packed)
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
	shared := p.SharedMessages()
	for i := range p.Days {
		t.line()
		t.planDay(&p.Days[i], shared)
	}
	t.line()
	for _, text := range slices.Concat(t.writer.SayAll(shared), p.Advice) {
		t.labeled(words.Text("report.label_note"), text, t.plain)
	}
	for _, credit := range p.Credits() {
		t.labeled(words.Text("report.label_weather"), credit.WithLinks(), t.faint)
	}
	t.labeled(words.Text("report.label_saved"), words.Text("report.saved_as", "id", p.ID, "closet", p.Closet), t.plain)
}

func (t *Terminal) planDay(d *wardrobe.PlanDay, shared []wardrobe.Message) {
	t.line(t.bold(dayTitle(d)))
	if d.HasWeather() {
		t.hanging("  ", t.writer.Forecast(&d.Forecast), t.faint)
	}
	t.dayOutfit(&d.Outfit)
	if d.SecondOutfit != nil {
		t.line(t.faint("  " + words.Text("calendar.then")))
		t.dayOutfit(d.SecondOutfit)
	}
	for _, note := range t.writer.SayAll(d.Messages(shared...)) {
		t.hanging(t.alert("  ! "), note, t.alert)
	}
}

func (t *Terminal) dayOutfit(o *wardrobe.Outfit) {
	if len(o.Items) == 0 {
		t.line(t.faint("  " + words.Text("calendar.no_outfit")))
	}
	for _, item := range o.Items {
		g := item.Garment
		t.line(t.faint(fmt.Sprintf("  %-11s%-6s", item.Slot, g.ID)), t.swatch(g.Colors), t.plain(nameWithStatus(g)))
	}
}

// nameWithStatus marks a garment that has left the closet.
func nameWithStatus(g wardrobe.Garment) string {
	if g.Status == wardrobe.Retired || g.Status == wardrobe.Deleted {
		return words.Text("calendar.name_and_status", "name", nameWithDetails(g), "status", g.Status)
	}
	return nameWithDetails(g)
}

// Days writes days of the calendar.
func (t *Terminal) Days(days []wardrobe.CalendarDay) {
	var all wardrobe.Plan
	for i := range days {
		d := &days[i]
		if i > 0 {
			t.line()
		}
		all.Days = append(all.Days, d.AsPlanDay())
		t.planDay(&all.Days[i], nil)
		for _, detail := range [][2]string{{"calendar.label_place", d.Place}, {"calendar.label_hours", d.Hours}, {"report.label_note", d.Note}} {
			if detail[1] != "" {
				t.hanging(t.faint(fmt.Sprintf("  %-11s", strings.ToLower(words.Text(detail[0])))), detail[1], t.plain)
			}
		}
	}
	for _, credit := range all.Credits() {
		t.line()
		t.labeled(words.Text("report.label_weather"), credit.WithLinks(), t.faint)
	}
}

// Checklist writes what to pack for a trip, and what is packed.
func (t *Terminal) Checklist(p *wardrobe.Plan) {
	t.line(t.bold(words.Text("report.label_checklist")), t.faint(" · "+packedCount(p)))
	var rows [][]string
	for i, item := range p.Checklist {
		g := p.Garments[i]
		rows = append(rows, []string{
			"  " + checkbox(item), t.faint(g.ID), fmt.Sprint(item.Quantity, " ×"), t.swatch(g.Colors) + t.plain(nameWithStatus(g)),
			t.faint(string(item.Category)), t.faint(words.Text("number.day", "count", item.Wears)),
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
	t.Table(words.Columns("report.plan_columns"), rows)
}

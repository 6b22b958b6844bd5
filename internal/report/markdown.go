package report

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// Markdown returns a recommendation as a Markdown document.
func Markdown(r wardrobe.Report, units wardrobe.Units) string {
	var d document
	d.block("# %s", title(r))
	d.weather(r, units)
	for _, text := range headsUp(r) {
		d.block("> **Note:** %s", text)
	}
	for i, outfit := range r.Outfits {
		d.block("## Outfit %s (%s)", fmt.Sprint(i+1), stylistName(outfit.Source))
		d.outfit(outfit)
	}
	d.section("Checks", checks(r))
	d.section("Cost", costs(r))
	d.block("Run %s.", runLine(r))
	return strings.TrimRight(d.String(), "\n") + "\n"
}

type document struct{ strings.Builder }

// line writes one line of Markdown whose arguments are text, whatever they hold.
func (d *document) line(format string, texts ...string) {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i] = escape(text)
	}
	fmt.Fprintf(d, format+"\n", args...)
}

func (d *document) block(format string, texts ...string) { d.line(format+"\n", texts...) }

// escape keeps text from being read as markup. It does not guard the start of a
// line, so no line begins with text.
func escape(text string) string {
	var b strings.Builder
	for _, r := range strings.Join(strings.Fields(wardrobe.Printable(text)), " ") {
		if strings.ContainsRune("\\`*_[]<>&#|~", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

func (d *document) weather(r wardrobe.Report, units wardrobe.Units) {
	if f := r.Forecast; f != nil {
		d.block("**Weather:** %s (%s)", f.Summary(units), weatherSource(f))
		if f.Credit != nil {
			d.block("[%s](<%s>)", f.Credit.Text, f.Credit.URL)
		}
		for _, note := range f.Notes {
			d.block("> **Note:** %s", note)
		}
	}
	if c := r.Constraints; c != nil {
		d.block("**Calls for:** %s. %s", c.Summary(), decidedBy(c)+c.Reason)
	}
}

func (d *document) outfit(o wardrobe.Outfit) {
	d.line("| Slot | Garment | Details | Id |\n|---|---|---|---|")
	for _, item := range o.Items {
		d.line("| %s | %s | %s | %s |", string(item.Slot), item.Garment.Name, details(item.Garment), item.Garment.ID)
	}
	d.block("\n**Why:** %s", o.Rationale)
	for _, warning := range ownWarnings(o) {
		d.block("> **Warning:** %s", warning)
	}
}

// section takes lines that begin with our own words.
func (d *document) section(heading string, lines []string) {
	d.block("## %s", heading)
	for _, text := range lines {
		d.line("- %s", text)
	}
	d.line("")
}

// PlanMarkdown returns a plan as a Markdown document.
func PlanMarkdown(p *wardrobe.Plan, units wardrobe.Units) string {
	var d document
	d.block("# %s", planTitle(p))
	shared := p.SharedNotes()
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
		for _, note := range day.Notes(shared...) {
			d.block("> **Note:** %s", note)
		}
	}
	for _, credit := range p.Credits() {
		d.block("%s", credit.Text+" "+credit.URL)
	}
	return strings.TrimRight(d.String(), "\n") + "\n"
}

package report

import (
	"fmt"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Markdown returns a recommendation as a Markdown document.
func Markdown(r wardrobe.Report, w words.Writer) string {
	var d document
	d.block("# %s", title(r))
	d.weather(r, w)
	d.block("**%s:** %s", words.Text("occasion.label"), CodeTaken(r.DressCode))
	for _, text := range headsUp(r) {
		d.block("> **%s:** %s", words.Text("report.label_note"), text)
	}
	for _, outfit := range r.Shown() {
		d.block("## %s (%s)", heading(outfit), stylistName(outfit.Source))
		if outfit.Instead {
			d.block("*%s*", words.Text("report.why_instead"))
		}
		d.outfit(outfit.Outfit)
		if bring := outfit.ToBring(); !bring.IsZero() {
			d.block("**%s**", w.Say(bring))
		}
	}
	d.section(words.Text("report.label_checks"), checks(r))
	d.section(words.Text("report.label_cost"), costs(r))
	d.block("%s %s.", words.Text("report.label_run"), runLine(r))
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

func (d *document) weather(r wardrobe.Report, w words.Writer) {
	if f := r.Forecast; f != nil {
		d.block("**%s:** %s (%s)", words.Text("report.label_weather"), w.Forecast(f), weatherSource(f))
		if f.Credit != nil {
			d.block("%s", f.Credit.WithLinks())
		}
		for _, note := range f.Notes {
			d.block("> **%s:** %s", words.Text("report.label_note"), note)
		}
	}
	if c := r.Constraints; c != nil {
		d.block("**%s:** %s. %s", words.Text("report.label_calls_for"), words.Constraints(c), reasonOf(c))
	}
}

func (d *document) outfit(o wardrobe.Outfit) {
	fmt.Fprintf(d, "| %s |\n|---|---|---|---|\n", strings.Join(words.Columns("report.outfit_columns"), " | "))
	for _, item := range o.Items {
		d.line("| %s | %s | %s | %s |", string(item.Slot), item.Garment.Name, details(item.Garment), item.Garment.ID)
	}
	d.line("")
	d.block("**%s:** %s", words.Text("report.label_why"), o.Rationale)
	for _, warning := range ownWarnings(o) {
		d.block("> **%s:** %s", words.Text("report.label_warning"), warning)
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
func PlanMarkdown(p *wardrobe.Plan, w words.Writer) string {
	var d document
	d.block("# %s", planTitle(p))
	shared := p.SharedMessages()
	for _, text := range slices.Concat(w.SayAll(shared), p.Advice) {
		d.block("> **%s:** %s", words.Text("report.label_note"), text)
	}
	if p.Kind == wardrobe.Trip {
		d.block("## %s: %s", words.Text("report.label_checklist"), packedCount(p))
		for i, item := range p.Checklist {
			d.line("- "+checkbox(item)+" %s × %s", fmt.Sprint(item.Quantity), nameWithStatus(p.Garments[i]))
		}
		d.line("")
	}
	for i := range p.Days {
		day := &p.Days[i]
		d.block("## %s", dayTitle(day))
		d.block("**%s:** %s", words.Text("report.label_weather"), w.Forecast(&day.Forecast))
		d.block("**%s:** %s", words.Text("report.label_wear"), dayGarments(day))
		for _, note := range w.SayAll(day.Messages(shared...)) {
			d.block("> **%s:** %s", words.Text("report.label_note"), note)
		}
	}
	for _, credit := range p.Credits() {
		d.block("%s", credit.WithLinks())
	}
	return strings.TrimRight(d.String(), "\n") + "\n"
}

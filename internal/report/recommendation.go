package report

import (
	"fmt"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Report writes a recommendation: the weather, what it calls for, the outfits
// and why, what the checks did and what it cost.
func (t *Terminal) Report(r wardrobe.Report) {
	t.line(t.bold(title(r)))
	t.line()
	t.weather(r)
	t.dressCode(r.DressCode)
	for _, text := range headsUp(r) {
		t.labeled(words.Text("report.label_note"), text, t.alert)
	}
	for _, outfit := range r.Shown() {
		t.line()
		t.line(t.bold(heading(outfit)), t.faint(" · "+stylistName(outfit.Source)))
		if outfit.Instead {
			t.hanging("  ", words.Text("report.why_instead"), t.faint)
		}
		t.outfit(outfit.Outfit)
	}
	t.line()
	t.section(words.Text("report.label_checks"), checks(r))
	t.section(words.Text("report.label_cost"), costs(r))
	t.labeled(words.Text("report.label_run"), runLine(r), t.plain)
}

// CodeTaken names a dress code, and says if it is a guess.
func CodeTaken(taken wardrobe.CodeTaken) string {
	return words.Text("occasion.taken", "name", taken.Name, "understood", taken.Understood)
}

func (t *Terminal) dressCode(taken wardrobe.CodeTaken) {
	how := words.Text("occasion.how_to_change")
	if !taken.Understood {
		how = words.Text("occasion.how_to_teach")
	}
	t.labeled(words.Text("occasion.label"), CodeTaken(taken)+" · "+how, t.plain)
}

func (t *Terminal) labeled(label, text string, paint func(string) string) {
	if text != "" {
		t.hanging(t.faint(fmt.Sprintf("%-11s", label)), text, paint)
	}
}

// section writes a summary beside its label and the details under it.
func (t *Terminal) section(label string, lines []string) {
	t.labeled(label, lines[0], t.plain)
	for _, text := range lines[1:] {
		t.hanging(fmt.Sprintf("%11s- ", ""), text, t.plain)
	}
}

func (t *Terminal) weather(r wardrobe.Report) {
	if f := r.Forecast; f != nil {
		t.labeled(words.Text("report.label_weather"), t.writer.Forecast(f), t.plain)
		t.labeled("", weatherSource(f), t.faint)
		if f.Credit != nil {
			t.labeled("", f.Credit.WithLinks(), t.faint)
		}
		for _, note := range f.Notes {
			t.labeled("", note, t.alert)
		}
	}
	if c := r.Constraints; c != nil {
		t.labeled(words.Text("report.label_calls_for"), words.Constraints(c), t.plain)
		t.labeled("", reasonOf(c), t.faint)
	}
}

// outfit writes one outfit's garments, its reason and its own warnings.
func (t *Terminal) outfit(o wardrobe.Outfit) {
	t.items(o.Items)
	t.hanging("  ", o.Rationale, t.plain)
	if bring := o.ToBring(); !bring.IsZero() {
		t.hanging("  ", t.writer.Say(bring), t.plain)
	}
	for _, warning := range ownWarnings(o) {
		t.hanging(t.alert("  ! "), warning, t.alert)
	}
}

func (t *Terminal) items(items []wardrobe.Item) {
	var rows [][]string
	for _, item := range items {
		g := item.Garment
		name := t.swatch(g.Colors) + t.plain(g.Name)
		if more := details(g); more != "" {
			name += t.faint(" (" + more + ")")
		}
		rows = append(rows, []string{t.faint(fmt.Sprintf("  %-9s", item.Slot)), t.faint(fmt.Sprintf("%-4s", g.ID)), name})
	}
	t.table(nil, rows)
}

// Record writes what lies behind a report: its stages, the outfits that were
// dropped, and the prompts and raw replies if the report carries them.
func (t *Terminal) Record(r wardrobe.Report) {
	var rows [][]string
	for _, stage := range r.Stages {
		rows = append(rows, []string{stage.Name, string(stage.Status), words.Elapsed(float64(stage.DurationMS))})
	}
	t.line()
	t.Table(words.Columns("report.stage_columns"), rows)
	if len(r.Dropped) > 0 {
		rows = nil
		for _, d := range r.Dropped {
			rows = append(rows, []string{fmt.Sprint(d.Finding.Attempt), d.Finding.Guard, strings.Join(d.Names, ", ")})
		}
		t.line()
		t.Table(words.Columns("report.drop_columns"), rows)
	}
	for i, call := range r.Calls {
		if call.Prompt == "" {
			continue
		}
		t.line("\n", t.bold(words.Text("report.numbered_call", "number", i+1, "call", callLine(call))))
		t.line(t.faint(words.Text("report.label_prompt")), "\n", t.plain(call.Prompt))
		t.line(t.faint(words.Text("report.label_reply")), "\n", t.plain(call.Reply))
	}
}

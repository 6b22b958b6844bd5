package wardrobe

import "slices"

// Moved has the functions behind this file's methods, which the first release had and
// other modules can call on values from the public packages. They now live in packages
// that import this one, so package words sets them when it is linked.
var Moved struct {
	Label, PlainName      func(*Garment) string
	Traits                func(*Garment) []Trait
	Edit                  func(Garment, Edits) (Garment, error)
	Borrow                func(Garment, *Garment, Field) (Garment, error)
	Occasion              func(*Routine, Date, string) Occasion
	ParseTemp, ParseSpeed func(string, Units) (float64, error)
	Constraints           func(*Constraints) string
	Stage                 func(StageResult) string
	Usage, UsageFigures   func(Usage) string
	Writer                func(Units) MovedWriter
}

// MovedWriter is the part of words.Writer that this file's methods call.
type MovedWriter interface {
	Say(Message) string
	SayAll([]Message) []string
	Temp(celsius float64) string
	TempRange(lowC, highC float64) string
	Speed(kph float64) string
	Depth(mm float64) string
	Forecast(*Forecast) string
}

// Label names the garment inside a sentence.
//
// Deprecated: use lexicon.Label.
func (g *Garment) Label() string { return Moved.Label(g) }

// PlainName is the name that the garment's fields give it.
//
// Deprecated: use lexicon.GeneratedName.
func (g *Garment) PlainName() string { return Moved.PlainName(g) }

// Traits returns the garment's traits.
//
// Deprecated: use lexicon.FactsOf.
func (g *Garment) Traits() []Trait { return Moved.Traits(g) }

// Edit returns a copy with the edits made.
//
// Deprecated: use lexicon.Edit.
func (g Garment) Edit(edits Edits) (Garment, error) { return Moved.Edit(g, edits) }

// Borrow returns a copy whose field is as in other.
//
// Deprecated: use lexicon.Borrow.
func (g Garment) Borrow(other *Garment, f Field) (Garment, error) { return Moved.Borrow(g, other, f) }

// Occasion returns what a day is dressed for.
//
// Deprecated: use lexicon.DayOccasion.
func (r *Routine) Occasion(date Date, asked string) Occasion { return Moved.Occasion(r, date, asked) }

// ParseTemp reads a temperature and returns it in °C.
//
// Deprecated: use lexicon.ParseTemp.
func (u Units) ParseTemp(text string) (float64, error) { return Moved.ParseTemp(text, u) }

// ParseSpeed reads a wind speed and returns it in km/h.
//
// Deprecated: use lexicon.ParseSpeed.
func (u Units) ParseSpeed(text string) (float64, error) { return Moved.ParseSpeed(text, u) }

// Temp writes a temperature.
//
// Deprecated: use words.Writer.
func (u Units) Temp(celsius float64) string { return Moved.Writer(u).Temp(celsius) }

// TempRange writes a range of temperatures.
//
// Deprecated: use words.Writer.
func (u Units) TempRange(lowC, highC float64) string { return Moved.Writer(u).TempRange(lowC, highC) }

// Speed writes a wind speed.
//
// Deprecated: use words.Writer.
func (u Units) Speed(kph float64) string { return Moved.Writer(u).Speed(kph) }

// Depth writes an amount of rain.
//
// Deprecated: use words.Writer.
func (u Units) Depth(mm float64) string { return Moved.Writer(u).Depth(mm) }

// Summary gives the day's figures in a line.
//
// Deprecated: use words.Writer.
func (f *Forecast) Summary(u Units) string { return Moved.Writer(u).Forecast(f) }

// Summary says what the day calls for.
//
// Deprecated: use words.Constraints.
func (c *Constraints) Summary() string { return Moved.Constraints(c) }

// Summary gives the totals in a line.
//
// Deprecated: use words.Usage.
func (u Usage) Summary() string { return Moved.Usage(u) }

// Figures is Summary without the number of calls.
//
// Deprecated: use words.UsageFigures.
func (u Usage) Figures() string { return Moved.UsageFigures(u) }

// Explanation says why the stage fell back or halted.
//
// Deprecated: use words.Stage.
func (s StageResult) Explanation() string { return Moved.Stage(s) }

// String writes the rule as it is typed.
//
// Deprecated: use app.StandingRule.
func (r Rule) String() string {
	return Moved.Writer(Metric).Say(Msg("closet.rule", "kind", r.Kind, "subjects", r.Subjects, "occasions", r.Occasions))
}

// Notes is the text of the day's messages, except what was said already.
//
// Deprecated: use Messages.
func (d *PlanDay) Notes(said ...string) []string {
	return slices.DeleteFunc(Moved.Writer(Metric).SayAll(d.Messages()), func(note string) bool { return slices.Contains(said, note) })
}

// SharedNotes is the text of SharedMessages.
//
// Deprecated: use SharedMessages.
func (p *Plan) SharedNotes() []string { return Moved.Writer(Metric).SayAll(p.SharedMessages()) }

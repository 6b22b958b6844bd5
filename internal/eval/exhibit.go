package eval

import (
	"fmt"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Exhibit is outfits and the day that they are for, as a judge and the owner
// both see them. It does not say who chose them.
type Exhibit struct {
	Occasion string `json:"occasion"`
	Weather  string `json:"weather"`
	Note     string `json:"note"`
	// Gaps say what the closet lacks for this day.
	Gaps    wardrobe.List[string]          `json:"gaps"`
	Outfits wardrobe.List[wardrobe.Outfit] `json:"outfits"`

	// forecast and gaps are the facts behind Weather and Gaps.
	forecast wardrobe.Forecast
	gaps     []wardrobe.Message
}

// reword writes the exhibit in the owner's present units and names. Keys and a judge's
// prompt come from the exhibit as it was recorded, so they must be taken first.
func (e *Exhibit) reword(w words.Writer) {
	e.Weather, e.Gaps = w.Forecast(&e.forecast), w.SayAll(e.gaps)
	for i := range e.Outfits {
		w.RewordOutfit(&e.Outfits[i])
	}
}

// prompt is the exhibit as a judge reads it. People's and models' words are quoted.
func (e *Exhibit) prompt() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Occasion: %q\nWeather: %s\n", e.Occasion, e.Weather)
	if e.Note != "" {
		fmt.Fprintf(&b, "Note from the wearer: %q\n", e.Note)
	}
	for _, gap := range e.Gaps {
		fmt.Fprintf(&b, "Not available: %q\n", gap)
	}
	for i, outfit := range e.Outfits {
		fmt.Fprintf(&b, "\nOutfit %d\n", i+1)
		for _, item := range outfit.Items {
			fmt.Fprintf(&b, "- %s: %s %q (%s)\n", item.Slot, item.Garment.ID, words.OneLine(item.Garment.Name, 80), Facts(item.Garment))
		}
		fmt.Fprintf(&b, "Rationale: %q\n", outfit.Rationale)
	}
	return b.String()
}

// Facts lists what a judge is told of a garment besides its name. The owner
// needs the same to rate it.
func Facts(g wardrobe.Garment) string {
	var facts []string
	for _, fact := range []string{g.Type, words.List(g.Colors), g.Pattern, g.Material} {
		if fact != "" {
			facts = append(facts, words.OneLine(fact, 40))
		}
	}
	return words.Text("eval.garment_facts", "facts", facts, "warmth", g.Warmth, "formality", g.Formality, "waterproof", g.Waterproof, "windproof", g.Windproof)
}

// Sections puts the exhibit in words. Two outfits are lettered, as a pair's are.
func (e *Exhibit) Sections() []wardrobe.Section {
	day := wardrobe.Section{Title: e.Occasion, Notes: append([]string{e.Weather}, e.Gaps...)}
	if e.Note != "" {
		day.Notes = append(day.Notes, words.Text("eval.exhibit_note", "note", e.Note))
	}
	sections := []wardrobe.Section{day}
	for i, outfit := range e.Outfits {
		var s wardrobe.Section
		if len(e.Outfits) > 1 {
			s.Title = string(rune('A' + i))
		} else {
			s.Notes = []string{words.Text("eval.exhibit_reason", "reason", outfit.Rationale)}
		}
		for _, item := range outfit.Items {
			s.Rows = append(s.Rows, []string{"  " + string(item.Slot), item.Garment.Name, Facts(item.Garment)})
		}
		sections = append(sections, s)
	}
	return sections
}

package eval

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"

	"wardrobe/internal/wardrobe"
)

// key names an exhibit by the facts that were shown, whichever eval it came from.
// Wording and units do not change it.
func (e *Exhibit) key() string {
	f := &e.forecast
	feelsLow, feelsHigh := f.Feels()
	facts := []any{e.Occasion, e.Note, f.LowC, f.HighC, feelsLow, feelsHigh, f.RainPct, f.RainMM, f.Snow, f.WindKPH, e.gaps}
	for _, o := range e.Outfits {
		facts = append(facts, garmentFacts(o), wardrobe.Messages(o.RationaleCodes, []string{o.Rationale}))
	}
	return digestOf(facts)
}

// releaseKey names an exhibit by what the first release stored with an answer. That
// has the weather only as text, so the weather is left out.
func (e *Exhibit) releaseKey() string {
	facts := []any{e.Occasion, e.Note}
	for _, o := range e.Outfits {
		facts = append(facts, garmentFacts(o), o.Rationale)
	}
	return digestOf(facts)
}

func garmentFacts(o wardrobe.Outfit) (facts []any) {
	for _, item := range o.Items {
		g := item.Garment
		facts = append(facts, g.ID, g.Name, g.Type, g.Colors, g.Pattern, g.Material, g.Warmth, g.Formality, g.Waterproof, g.Windproof)
	}
	return facts
}

func digestOf(facts []any) string {
	text, _ := json.Marshal(facts) // plain values, which an eval stores as JSON too
	return digest(string(text))
}

// storedAnswer is a rating or a choice. Its key is empty if the first release stored it.
type storedAnswer interface {
	keys() (key, releaseKey string)
}

// answerFiles has the file names of stored answers, without ".json", by their keys.
type answerFiles map[string]string

// readAnswerFiles passes over files that cannot be read. Summary reports those.
func readAnswerFiles[T storedAnswer](dir string, wanted func(T) bool) answerFiles {
	files := answerFiles{}
	paths, _ := jsonFiles(dir)
	for _, path := range paths {
		if stored, err := readJSON[T](path); err == nil && wanted(stored) {
			files[cmp.Or(stored.keys())] = strings.TrimSuffix(filepath.Base(path), ".json")
		}
	}
	return files
}

// nameOf returns the name of the file that holds an answer, or else unused.
func (files answerFiles) nameOf(a storedAnswer, unused string) string {
	key, releaseKey := a.keys()
	return cmp.Or(files[key], files[releaseKey], unused)
}

package report

import "wardrobe/internal/wardrobe"

// Sections writes the parts of a measurement, leaving out those with nothing to say.
func (t *Terminal) Sections(sections ...wardrobe.Section) {
	first := true
	for _, s := range sections {
		if len(s.Rows)+len(s.Notes) == 0 {
			continue
		}
		if !first {
			t.line()
		}
		first = false
		if s.Title != "" {
			t.line(t.bold(s.Title))
		}
		if len(s.Rows) > 0 {
			t.Table(s.Header, s.Rows)
		}
		for _, note := range s.Notes {
			t.hanging("", note, t.plain)
		}
	}
}

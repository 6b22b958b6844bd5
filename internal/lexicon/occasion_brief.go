package lexicon

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// ParseDressCode returns the dress code of that name, in any case and with any spacing.
func ParseDressCode(text string) (*wardrobe.DressCode, error) {
	if code, ok := wardrobe.LookupDressCode(strings.Join(Words(text), " ")); ok {
		return code, nil
	}
	return nil, wardrobe.WithField("dress_code", wardrobe.Invalid.Err("occasion.no_such_code", "name", oneLine(text), "names", wardrobe.DressCodeNames()))
}

// Choose gives the day the named dress code, whatever its words said. An empty name changes nothing.
func (r *Reading) Choose(name string) {
	code, ok := wardrobe.LookupDressCode(name)
	if !ok {
		return
	}
	// Choosing one part of the day makes the former main part another.
	if i := slices.IndexFunc(r.Others, func(p Part) bool { return p.Code == code.Name }); i >= 0 {
		r.Main, r.Others[i] = r.Others[i], r.Main
	}
	r.Main = Part{Words: r.Main.Words, Code: code.Name, Understood: true}
	r.Occasion = code.Occasion(r.Occasion.Name)
}

// Brief sorts the closet for the day that was read. The wishes among its words join the note.
func (r *Reading) Brief(closet *wardrobe.Situation, date wardrobe.Date, note string) wardrobe.Brief {
	b := closet.Brief(date, r.Occasion)
	b.Note, b.Unread = strings.TrimSuffix(strings.Join(append(slices.Clone(r.Wishes), note), "; "), "; "), r.Unread
	for _, p := range r.Others {
		other := closet.Brief(date, p.Occasion(&closet.Routine))
		b.OtherParts = append(b.OtherParts, wardrobe.DayPart{Occasion: other.Occasion, Adjustment: other.Adjustment})
	}
	return b
}

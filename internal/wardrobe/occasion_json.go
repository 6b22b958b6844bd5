package wardrobe

import (
	"encoding/json"
	"strings"
)

// An occasion keeps its capitals inside the program, where they tell a name from a word.
// In JSON it is in lower case, which programs rely on.

// MarshalJSON implements json.Marshaler.
func (r Report) MarshalJSON() ([]byte, error) {
	type fields Report
	r.Occasion = strings.ToLower(r.Occasion)
	return json.Marshal(fields(r))
}

// MarshalJSON implements json.Marshaler.
func (d PlanDay) MarshalJSON() ([]byte, error) {
	type fields PlanDay
	d.Occasion = strings.ToLower(d.Occasion)
	return json.Marshal(fields(d))
}

// MarshalJSON implements json.Marshaler.
func (s RunSummary) MarshalJSON() ([]byte, error) {
	type fields RunSummary
	s.Occasion = strings.ToLower(s.Occasion)
	return json.Marshal(fields(s))
}

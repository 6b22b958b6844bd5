package guards

import (
	"fmt"
	"slices"

	"wardrobe/internal/wardrobe"
)

// Opinion is what the recognizer is sure of in a photo. What it doubts is empty.
type Opinion struct {
	Category wardrobe.Category
	Color    string
}

// SecondOpinion returns a vision model's draft with each field marked uncertain
// on which the recognizer disagrees, and a warning for each. No value changes.
func SecondOpinion(draft wardrobe.Garment, seen Opinion) (wardrobe.Garment, []wardrobe.Finding) {
	var findings []wardrobe.Finding
	object := func(f wardrobe.Field, what, said, saw string) {
		draft.Doubt(f)
		findings = append(findings, wardrobe.Finding{
			Guard: "second_opinion", Severity: wardrobe.Warn, Cause: wardrobe.CauseModel, Stage: wardrobe.StageValidate, Attempt: 1,
			Message: fmt.Sprintf("The model gave the %s as %s, but the built-in recognizer sees %s.", what, said, saw),
		})
	}
	if seen.DisputesCategory(draft.Category) {
		object(wardrobe.FieldCategory, "category", string(draft.Category), string(seen.Category))
	}
	if len(draft.Colors) > 0 && seen.Color != "" && !slices.ContainsFunc(draft.Colors, seen.sees) {
		object(wardrobe.FieldColors, "color", wardrobe.JoinWords(draft.Colors, "and"), seen.Color)
	}
	return draft, findings
}

// DisputesCategory lets a mid layer pass for a top or an outer layer: a picture
// shows little of the difference between a cardigan, a shirt and a jacket.
func (o Opinion) DisputesCategory(c wardrobe.Category) bool {
	if c == wardrobe.Mid && (o.Category == wardrobe.Top || o.Category == wardrobe.Outer) {
		return false
	}
	return o.Category != "" && o.Category != c
}

// sees lets a shade pass for its neighbor, since a room's light moves a color that far.
func (o Opinion) sees(color string) bool {
	for _, shades := range [][2]string{{"blue", "navy"}, {"red", "burgundy"}, {"green", "olive"}} {
		if slices.Contains(shades[:], color) && slices.Contains(shades[:], o.Color) {
			return true
		}
	}
	return color == o.Color
}

package pages

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// A draft's controls are named "g7.type" for the chips, "g7.type.other" for the
// list or text box beside them, and "g7.outcome". An empty value changes nothing.
func answerControl(id string, f wardrobe.Field) string { return id + "." + string(f) }
func otherControl(id string, f wardrobe.Field) string  { return answerControl(id, f) + ".other" }
func outcomeControl(id string) string                  { return id + ".outcome" }

// answersIn returns the edits that a form chose for a draft.
func answersIn(f *form, g *wardrobe.Garment) wardrobe.Edits {
	answers := wardrobe.Edits{}
	for _, field := range wardrobe.Fields() {
		if value := cmp.Or(strings.TrimSpace(f.Get(otherControl(g.ID, field))), f.Get(answerControl(g.ID, field))); value != "" {
			answers[field] = app.AnswerText(g, field, value)
		}
	}
	return answers
}

// chipsOf returns the one-tap answers to a question, labelled as in a garment's form.
func chipsOf(q app.Question) []option {
	chips, usual := optionsOf(q.Choices), fieldOptions(q.Field)
	for i, chip := range chips {
		if j := slices.IndexFunc(usual, func(o option) bool { return o.Value == chip.Value }); j >= 0 {
			chips[i] = usual[j]
		}
	}
	return chips
}

// chipValue is empty for the value that the draft has, so that only a change counts as set by a person.
func chipValue(q app.Question, o option) string {
	if o.Value == q.Current {
		return ""
	}
	return o.Value
}

// typesIn returns the names of a category's types in alphabetical order.
func typesIn(category wardrobe.Category) []string {
	var names []string
	for _, t := range wardrobe.Types() {
		if t.Category == category {
			names = append(names, t.Name)
		}
	}
	slices.Sort(names)
	return names
}

func asksAbout(r app.Review, f wardrobe.Field) bool {
	return slices.ContainsFunc(r.Asked, func(q app.Question) bool { return q.Field == f })
}

// needsOutcome reports whether the owner must be asked if the draft belongs in the closet at all.
func needsOutcome(r app.Review) bool {
	return r.SameAs != nil || r.PutOff || r.Subject == wardrobe.SubjectNotClothes
}

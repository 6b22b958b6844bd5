package pages

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// planQuestion is a question about a coat that some days of a plan raise. A plan
// keeps the warnings that it was made with, so the coat may have its answer by now.
type planQuestion struct {
	wardrobe.Finding
	field wardrobe.Field
	// coat is the garment as it is now. It is nil in a file, and once it has left the closet.
	coat *wardrobe.Garment
}

// questions returns each once, however many days raise it.
func (p planView) questions() (questions []planQuestion) {
	for _, f := range p.asking() {
		q := planQuestion{Finding: f, field: askedField(f)}
		if slices.ContainsFunc(questions, func(other planQuestion) bool {
			return other.field == q.field && slices.Equal(other.GarmentIDs, f.GarmentIDs)
		}) {
			continue
		}
		if i := slices.IndexFunc(p.closet, func(g wardrobe.Garment) bool { return g.ID == f.GarmentIDs[0] }); i >= 0 {
			q.coat = &p.closet[i]
		}
		questions = append(questions, q)
	}
	return questions
}

// asking returns the days' warnings that ask about a garment.
func (p planView) asking() (findings []wardrobe.Finding) {
	for i := range p.Days {
		for _, f := range p.Days[i].Outfit.Warnings {
			if askedField(f) != "" {
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// withoutQuestions leaves out the messages that are shown as questions.
func (p planView) withoutQuestions(messages []wardrobe.Message) []wardrobe.Message {
	for _, f := range p.asking() {
		messages = slices.DeleteFunc(messages, f.Fact().Equal)
	}
	return messages
}

func (q planQuestion) open() bool { return q.coat != nil && q.coat.Assumes(q.field) }

// outcome is what to say of a question that is not open.
func (q planQuestion) outcome() wardrobe.Message {
	if q.coat != nil && q.coat.Text(q.field) == "yes" {
		return wardrobe.Msg("page.answered_since", "name", q.coat.Name, "field", q.field)
	}
	_, statement := q.Asks()
	return statement
}

// isWarning reports whether one of a day's messages is more than advice or a note on the forecast.
func isWarning(d *wardrobe.PlanDay, m wardrobe.Message) bool {
	remarks := slices.Concat(wardrobe.Messages(d.AdviceCodes, d.Advice), wardrobe.Messages(d.Forecast.NoteCodes, d.Forecast.Notes))
	return !slices.ContainsFunc(remarks, m.Equal)
}

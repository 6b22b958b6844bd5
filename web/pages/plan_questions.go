package pages

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// questions returns the days' questions about a garment, each once however many days raise it.
func (p planView) questions() (questions []wardrobe.Finding) {
	for _, f := range p.asking() {
		if !slices.ContainsFunc(questions, func(other wardrobe.Finding) bool {
			return askedField(other) == askedField(f) && slices.Equal(other.GarmentIDs, f.GarmentIDs)
		}) {
			questions = append(questions, f)
		}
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

// isWarning reports whether one of a day's messages is more than advice or a note on the forecast.
func isWarning(d *wardrobe.PlanDay, m wardrobe.Message) bool {
	remarks := slices.Concat(wardrobe.Messages(d.AdviceCodes, d.Advice), wardrobe.Messages(d.Forecast.NoteCodes, d.Forecast.Notes))
	return !d.Worn && !slices.ContainsFunc(remarks, m.Equal)
}

package pages

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// planQuestion is a question about a coat that some days of a plan raise. A plan
// keeps the warnings that it was made with, so the coat may have its answer by now.
type planQuestion struct {
	wardrobe.Finding
	// coat is the garment as it is now. It is nil in a file, and once it has left the closet.
	coat *wardrobe.Garment
}

// questions returns each once, however many days raise it.
func (p planView) questions() (questions []planQuestion) {
	for _, f := range p.asking() {
		if slices.ContainsFunc(questions, func(q planQuestion) bool { return q.Guard == f.Guard && slices.Equal(q.GarmentIDs, f.GarmentIDs) }) {
			continue
		}
		q := planQuestion{Finding: f}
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
			if asksAboutGarment(f) {
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// withoutQuestions leaves out the notes that questions has.
func (p planView) withoutQuestions(notes []string) []string {
	asking := p.asking()
	return slices.DeleteFunc(notes, func(note string) bool {
		return slices.ContainsFunc(asking, func(f wardrobe.Finding) bool { return f.Message == note })
	})
}

func (q planQuestion) open() bool { return q.coat != nil && q.coat.Assumes(wardrobe.Field(q.Guard)) }

// outcome is what is left to say of a question that is not open.
func (q planQuestion) outcome() string {
	if q.coat != nil && q.coat.Text(wardrobe.Field(q.Guard)) == "yes" {
		return "“" + q.coat.Name + "” is now marked " + q.Guard + ". These outfits were chosen before that; plan again to count on it."
	}
	gap, _, _ := strings.Cut(q.Message, "; ")
	return withoutIDs(gap)
}

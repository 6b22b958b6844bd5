package app

import (
	"regexp"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

var nameWithID = regexp.MustCompile(`\((g\d+)\)$`)

// garmentsByName has the ids of the garments with each name, in lower case.
type garmentsByName map[string][]string

func indexNames(garments []wardrobe.Garment) garmentsByName {
	names := garmentsByName{}
	for i := range garments {
		name := strings.ToLower(garments[i].Name)
		names[name] = append(names[name], garments[i].ID)
	}
	return names
}

// resolve turns a subject that names one garment into its id, which outlasts the name.
// Words for a whole kind, such as "jeans", stay words even if a garment is called just that.
func (names garmentsByName) resolve(subject string) string {
	if ids := names[subject]; len(ids) == 1 && !lexicon.IsKind(subject) {
		return ids[0]
	}
	if match := nameWithID.FindStringSubmatch(subject); match != nil {
		return match[1]
	}
	return subject
}

// RuleSubjects returns, for each garment, the words by which a new rule is about it alone.
func RuleSubjects(garments []wardrobe.Garment) []string {
	names, subjects := indexNames(garments), make([]string, len(garments))
	for i := range garments {
		g := &garments[i]
		if subjects[i] = g.Name; names.resolve(strings.ToLower(g.Name)) != g.ID {
			subjects[i] += " (" + g.ID + ")"
		}
	}
	return subjects
}

func matchingIDs(subject string, garments []wardrobe.Garment) (ids []string) {
	matcher := lexicon.NewMatcher(subject)
	for i := range garments {
		if matcher.Matches(&garments[i]) {
			ids = append(ids, garments[i].ID)
		}
	}
	return ids
}

package app

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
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

// updateKeepingRules stores a changed garment. A rule can hold a name in place of an id, if it is older
// than the garment or was stored in an earlier format. One that means this garment alone takes its id on a rename.
func updateKeepingRules(ctx context.Context, s *store.Store, g wardrobe.Garment, formerName string) error {
	name := strings.ToLower(formerName)
	if err := s.UpdateGarment(ctx, g); err != nil || name == strings.ToLower(g.Name) || lexicon.IsKind(name) {
		return err
	}
	rules, err := s.Rules(ctx)
	rules = slices.DeleteFunc(rules, func(r wardrobe.Rule) bool { return !slices.Contains(r.Subjects, name) })
	if len(rules) == 0 {
		return err
	}
	garments, err := s.Garments(ctx, wardrobe.Confirmed)
	if err != nil || slices.ContainsFunc(matchingIDs(name, garments), func(id string) bool { return id != g.ID }) {
		return err
	}
	for _, rule := range rules {
		rule.Subjects[slices.Index(rule.Subjects, name)] = g.ID
		if err := s.SetRuleSubjects(ctx, rule.ID, rule.Subjects); err != nil {
			return err
		}
	}
	return nil
}

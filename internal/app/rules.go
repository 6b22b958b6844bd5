package app

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// StandingRule is a rule, with what it comes to in the closet as it stands.
type StandingRule struct {
	wardrobe.Rule
	// Fact states the rule, with garments named, and Text is its text.
	Fact wardrobe.Message `json:"-"`
	Text string           `json:"text"`
	// Matches has, for each subject, the ids of the confirmed garments that it means.
	Matches []wardrobe.List[string] `json:"matches"`
}

// Rules returns the standing rules, oldest first.
func (c *Closet) Rules(ctx context.Context) (wardrobe.List[StandingRule], error) {
	rules, err := fromStore(ctx, c, func(s *store.Store) ([]wardrobe.Rule, error) { return s.Rules(ctx) })
	if err != nil {
		return nil, err
	}
	garments, err := c.Garments(ctx, "")
	var all []StandingRule
	for _, rule := range rules {
		all = append(all, standing(rule, garments))
	}
	return all, err
}

// standing names a garment of any status, and counts only the confirmed.
func standing(rule wardrobe.Rule, garments []wardrobe.Garment) StandingRule {
	result := StandingRule{Rule: rule}
	subjects := make([]any, len(rule.Subjects))
	for i, subject := range rule.Subjects {
		var ids []string
		matcher := lexicon.NewMatcher(subject)
		if subjects[i] = subject; idPattern.MatchString(subject) {
			subjects[i] = wardrobe.Msg("outfit.deleted_garment", "id", subject)
		}
		for n := range garments {
			g := &garments[n]
			if g.Status == wardrobe.Confirmed && matcher.Matches(g) {
				ids = append(ids, g.ID)
			}
			if g.ID == subject {
				subjects[i] = wardrobe.Msg("closet.rule_garment", "garment", g)
			}
		}
		result.Matches = append(result.Matches, ids)
	}
	result.Fact = wardrobe.Msg("closet.rule", "kind", rule.Kind, "subjects", subjects, "occasions", rule.Occasions)
	result.Text = words.Writer{}.Say(result.Fact)
	return result
}

func sameRule(a, b wardrobe.Rule) bool {
	return a.Kind == b.Kind && slices.Equal(a.Subjects, b.Subjects) && slices.Equal(a.Occasions, b.Occasions)
}

// AddRule stores a rule, or returns the same one if it is there already. One
// subject may hold two, as in "jeans with denim jacket" or "dress over trousers".
// The name of one garment is stored as its id. Words that are neither about clothes nor
// true of any garment are refused, as is a rule that cannot be kept with the others.
func (c *Closet) AddRule(ctx context.Context, rule wardrobe.Rule) (StandingRule, error) {
	garments, err := c.Garments(ctx, wardrobe.Confirmed)
	if err != nil {
		return StandingRule{}, err
	}
	rule = tidyRule(rule, garments)
	if err := checkRule(standing(rule, garments), garments); err != nil {
		return StandingRule{}, err
	}
	s, err := c.create(ctx)
	if err != nil {
		return StandingRule{}, err
	}
	err = s.Atomically(ctx, func(s *store.Store) error {
		rules, err := s.Rules(ctx)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(rules, func(r wardrobe.Rule) bool { return sameRule(r, rule) }); i >= 0 {
			rule = rules[i]
			return nil
		}
		if err := checkAgainst(rule, rules, garments); err != nil {
			return err
		}
		rule, err = s.AddRule(ctx, rule)
		return err
	})
	return standing(rule, garments), err
}

var (
	idPattern = regexp.MustCompile(`^g\d+$`)
	ruleJoint = regexp.MustCompile(` (with|over|under) `)
)

// tidyRule cleans a rule's words and splits a subject that holds two, with what
// goes on top first.
func tidyRule(rule wardrobe.Rule, garments []wardrobe.Garment) wardrobe.Rule {
	tidy := func(texts []string) (clean []string) {
		for _, text := range texts {
			if text = strings.ToLower(singleLine(text)); text != "" {
				clean = append(clean, text)
			}
		}
		return clean
	}
	rule.ID, rule.Subjects, rule.Occasions = "", tidy(rule.Subjects), tidy(rule.Occasions)
	names := indexNames(garments)
	if len(rule.Subjects) == 1 && rule.Kind != wardrobe.Always {
		rule.Subjects = splitSubject(rule.Subjects[0], names)
	}
	for i, subject := range rule.Subjects {
		rule.Subjects[i] = names.resolve(subject)
	}
	return rule
}

func splitSubject(subject string, names garmentsByName) []string {
	if name := strings.TrimSpace(nameWithID.ReplaceAllString(subject, "")); len(names[name]) > 0 {
		return []string{subject}
	}
	subjects := ruleJoint.Split(subject, -1)
	if strings.Contains(subject, " under ") {
		slices.Reverse(subjects)
	}
	return subjects
}

// RemoveRule removes a rule, and returns it.
func (c *Closet) RemoveRule(ctx context.Context, id string) (StandingRule, error) {
	rules, err := c.Rules(ctx)
	if err != nil {
		return StandingRule{}, err
	}
	i := slices.IndexFunc(rules, func(r StandingRule) bool { return r.ID == wardrobe.CleanID(id) })
	if i < 0 {
		return StandingRule{}, wardrobe.NotFound.Err("closet.no_rule", "id", id)
	}
	s, err := c.open(ctx)
	if err != nil {
		return StandingRule{}, err
	}
	return rules[i], s.DeleteRule(ctx, rules[i].ID)
}

package app

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

const (
	maxRules         = 100
	maxSubjectLength = 200
	maxRuleOccasions = 16
)

// StandingRule is a rule, with what it comes to in the closet as it stands.
type StandingRule struct {
	wardrobe.Rule
	// Text says the rule in words, with garments named.
	Text string `json:"text"`
	// Matches has, for each subject, the ids of the confirmed garments that it means.
	Matches []wardrobe.List[string] `json:"matches"`
}

// Rules returns the standing rules, oldest first.
func (c *Closet) Rules(ctx context.Context) (wardrobe.List[StandingRule], error) {
	now, err := c.situation(ctx)
	var rules []StandingRule
	for _, rule := range now.Rules {
		rules = append(rules, standing(rule, now.Garments))
	}
	return rules, err
}

func standing(rule wardrobe.Rule, garments []wardrobe.Garment) StandingRule {
	result, named := StandingRule{Rule: rule}, rule
	named.Subjects = slices.Clone(rule.Subjects)
	for i, subject := range rule.Subjects {
		var ids []string
		matcher := lexicon.NewMatcher(subject)
		for n := range garments {
			g := &garments[n]
			if !matcher.Matches(g) {
				continue
			}
			ids = append(ids, g.ID)
			if g.ID == subject {
				named.Subjects[i] = "the " + lexicon.Label(g) + " (" + g.ID + ")"
			}
		}
		result.Matches = append(result.Matches, ids)
	}
	result.Text = named.String()
	return result
}

// AddRule stores a rule, or returns the same one if it is there already. One
// subject may hold two, as in "jeans with denim jacket" or "dress over trousers".
// Words that are neither about clothes nor true of any garment are refused.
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
		if i := slices.IndexFunc(rules, func(r wardrobe.Rule) bool { return r.String() == rule.String() }); i >= 0 {
			rule = rules[i]
			return nil
		}
		if err := checkBeside(rule, rules, garments); err != nil {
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
	listJoint = regexp.MustCompile(`,| (and|or) |^g\d+ g\d+$`)
)

// tidyRule cleans a rule's words and splits a subject that holds two, with what
// goes on top first.
func tidyRule(rule wardrobe.Rule, garments []wardrobe.Garment) wardrobe.Rule {
	tidy := func(words []string) (clean []string) {
		for _, text := range words {
			if text = strings.ToLower(singleLine(text)); text != "" {
				clean = append(clean, text)
			}
		}
		return clean
	}
	rule.ID, rule.Subjects, rule.Occasions = "", tidy(rule.Subjects), tidy(rule.Occasions)
	if len(rule.Subjects) != 1 || rule.Kind == wardrobe.Always {
		return rule
	}
	words := rule.Subjects[0]
	if slices.ContainsFunc(garments, func(g wardrobe.Garment) bool { return strings.EqualFold(g.Name, words) }) {
		return rule
	}
	rule.Subjects = ruleJoint.Split(words, -1)
	if strings.Contains(words, " under ") {
		slices.Reverse(rule.Subjects)
	}
	return rule
}

func checkRule(rule StandingRule, garments []wardrobe.Garment) error {
	if err := checkRuleShape(rule.Rule); err != nil {
		return err
	}
	for i, subject := range rule.Subjects {
		if len(rule.Matches[i]) > 0 {
			continue
		}
		if err := checkUnmatched(subject); err != nil {
			return err
		}
	}
	return checkLayers(rule, garments)
}

func checkRuleShape(rule wardrobe.Rule) error {
	switch n := len(rule.Subjects); {
	case !slices.Contains([]wardrobe.RuleKind{wardrobe.Never, wardrobe.Always, wardrobe.Allow}, rule.Kind):
		return wardrobe.Errorf(wardrobe.Invalid, "a rule is never, always or allow, not %q", rule.Kind)
	case rule.Kind == wardrobe.Never && n != 1 && n != 2:
		return wardrobe.Errorf(wardrobe.Invalid, `a never-rule names one thing or a pair, like "shorts" or "g3 with g17"`)
	case rule.Kind == wardrobe.Always && n != 1:
		return wardrobe.Errorf(wardrobe.Invalid, `an always-rule names one thing, like "headscarf"`)
	case rule.Kind == wardrobe.Allow && n != 2:
		return wardrobe.Errorf(wardrobe.Invalid, `an allow-rule names two layers, like "dress over trousers" or "knit under blazer"`)
	case len(rule.Occasions) > maxRuleOccasions:
		return wardrobe.Errorf(wardrobe.Invalid, "a rule can name at most %d occasions", maxRuleOccasions)
	case slices.ContainsFunc(slices.Concat(rule.Subjects, rule.Occasions), func(s string) bool { return utf8.RuneCountInString(s) > maxSubjectLength }):
		return wardrobe.Errorf(wardrobe.Invalid, "a part of the rule is over %d characters; shorten it", maxSubjectLength)
	}
	return nil
}

// checkUnmatched lets a subject that fits no garment pass if it could fit a later one.
func checkUnmatched(subject string) error {
	switch {
	case listJoint.MatchString(subject):
		return wardrobe.Errorf(wardrobe.Invalid, `%q names several things; add a rule for each, or write "with" between a pair`, subject)
	case lexicon.NewMatcher(subject).Known():
		return nil
	case idPattern.MatchString(subject):
		return wardrobe.Errorf(wardrobe.Invalid, "there is no confirmed garment %q in this closet; `wardrobe list` shows the ids", subject)
	}
	return wardrobe.Errorf(wardrobe.Invalid, `%q describes no garment; name one thing by its name, type, color or cut, like "shorts" or "sleeveless"`, subject)
}

// checkLayers refuses an allow-rule that could change no outfit.
func checkLayers(rule StandingRule, garments []wardrobe.Garment) error {
	if rule.Kind != wardrobe.Allow || len(rule.Matches[0]) == 0 || len(rule.Matches[1]) == 0 {
		return nil
	}
	has := func(side int, categories ...wardrobe.Category) bool {
		return slices.ContainsFunc(garments, func(g wardrobe.Garment) bool {
			return slices.Contains(categories, g.Category) && slices.Contains(rule.Matches[side], g.ID)
		})
	}
	for side := range 2 {
		if has(side, wardrobe.Dress) && has(1-side, wardrobe.Top, wardrobe.Bottom) || has(side, wardrobe.Mid) && has(1-side, wardrobe.Mid, wardrobe.Top) {
			return nil
		}
	}
	return wardrobe.Errorf(wardrobe.Invalid, "only a dress over a top or a bottom, or one mid layer over another, can be allowed")
}

// checkBeside refuses a rule that the others leave no room for.
func checkBeside(rule wardrobe.Rule, others []wardrobe.Rule, garments []wardrobe.Garment) error {
	if len(others) >= maxRules {
		return wardrobe.Errorf(wardrobe.TooLarge, "a closet holds at most %d rules; remove one first", maxRules)
	}
	for _, other := range others {
		overlap := len(rule.Occasions) == 0 || slices.ContainsFunc(rule.Occasions, func(name string) bool {
			return other.HoldsOn(lexicon.ParseOccasion(name))
		})
		if overlap && other.Kind != rule.Kind && slices.Equal(other.Subjects, rule.Subjects) {
			return wardrobe.Errorf(wardrobe.Conflict, "that contradicts your rule “%s”; remove that one first; `wardrobe rules remove %s` does it",
				standing(other, garments).Text, other.ID)
		}
	}
	return nil
}

// RemoveRule removes a rule, and returns it.
func (c *Closet) RemoveRule(ctx context.Context, id string) (StandingRule, error) {
	rules, err := c.Rules(ctx)
	if err != nil {
		return StandingRule{}, err
	}
	i := slices.IndexFunc(rules, func(r StandingRule) bool { return r.ID == cleanID(id) })
	if i < 0 {
		return StandingRule{}, wardrobe.Errorf(wardrobe.NotFound, "there is no rule %q; `wardrobe rules` shows the ids", id)
	}
	s, err := c.open(ctx)
	if err != nil {
		return StandingRule{}, err
	}
	return rules[i], s.DeleteRule(ctx, rules[i].ID)
}

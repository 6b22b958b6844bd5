package app

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

const (
	maxRules         = 100
	maxSubjectLength = 200
	maxRuleOccasions = 16
)

var listJoint = regexp.MustCompile(`,| (and|or) |^g\d+ g\d+$`)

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
		return wardrobe.WithField("kind", wardrobe.Invalid.Err("closet.rule_bad_kind", "kind", rule.Kind))
	case rule.Kind == wardrobe.Never && n != 1 && n != 2:
		return wardrobe.Invalid.Err("closet.rule_bad_never")
	case rule.Kind == wardrobe.Always && n != 1:
		return wardrobe.Invalid.Err("closet.rule_bad_always")
	case rule.Kind == wardrobe.Allow && n != 2:
		return wardrobe.Invalid.Err("closet.rule_bad_allow")
	case len(rule.Occasions) > maxRuleOccasions:
		return wardrobe.Invalid.Err("closet.rule_many_occasions", "limit", maxRuleOccasions)
	case slices.ContainsFunc(slices.Concat(rule.Subjects, rule.Occasions), func(s string) bool { return utf8.RuneCountInString(s) > maxSubjectLength }):
		return wardrobe.Invalid.Err("closet.rule_too_long", "limit", maxSubjectLength)
	}
	return nil
}

// checkUnmatched lets a subject that fits no garment pass if it could fit a later one.
func checkUnmatched(subject string) error {
	switch {
	case listJoint.MatchString(subject):
		return wardrobe.Invalid.Err("closet.rule_is_a_list", "subject", subject)
	case lexicon.NewMatcher(subject).Known():
		return nil
	case idPattern.MatchString(subject):
		return wardrobe.Invalid.Err("closet.rule_no_garment", "id", subject)
	}
	return wardrobe.Invalid.Err("closet.rule_unknown_words", "subject", subject)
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
	return wardrobe.Invalid.Err("closet.rule_bad_layers")
}

// checkAgainst refuses a rule that contradicts another, or is one too many.
func checkAgainst(rule wardrobe.Rule, others []wardrobe.Rule, garments []wardrobe.Garment) error {
	if len(others) >= maxRules {
		return wardrobe.TooLarge.Err("closet.many_rules", "limit", maxRules)
	}
	if other := contradicted(rule, others, garments); other != nil {
		return wardrobe.Conflict.Err("closet.rule_contradicts", "rule", standing(*other, garments).Fact, "id", other.ID)
	}
	return nil
}

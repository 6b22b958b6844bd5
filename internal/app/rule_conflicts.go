package app

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// contradicted returns one of the other rules that cannot be kept together with a new one, or nil.
func contradicted(rule wardrobe.Rule, others []wardrobe.Rule, garments []wardrobe.Garment) *wardrobe.Rule {
	garments = withExamples(garments, append(slices.Clip(others), rule))
	for _, occasion := range occasionsToTry(rule, others) {
		inForce := slices.DeleteFunc(slices.Clone(others), func(r wardrobe.Rule) bool { return !r.HoldsOn(occasion) })
		if i := slices.IndexFunc(inForce, func(other wardrobe.Rule) bool { return opposed(rule, other, garments) }); i >= 0 {
			return &inForce[i]
		}
		canKeep := func(rules ...wardrobe.Rule) bool {
			return guards.CanKeepRules(&wardrobe.Brief{Occasion: occasion, Available: garments, Rules: rules})
		}
		if canKeep(append(slices.Clip(inForce), rule)...) || !canKeep(inForce...) {
			continue
		}
		// Leaving out a rule that allows something cannot help, so the one to blame forbids or demands.
		allowing := slices.DeleteFunc(slices.Clone(inForce), func(r wardrobe.Rule) bool { return r.Kind != wardrobe.Allow })
		for i := range inForce {
			if !canKeep(slices.Concat(allowing, inForce[:i+1], []wardrobe.Rule{rule})...) {
				return &inForce[i]
			}
		}
	}
	return nil
}

// occasionsToTry returns one occasion for each distinct set of rules that may apply with the new rule.
func occasionsToTry(rule wardrobe.Rule, others []wardrobe.Rule) (occasions []wardrobe.Occasion) {
	names := slices.Clone(rule.Occasions)
	for _, other := range others {
		names = append(names, other.Occasions...)
	}
	slices.Sort(names)
	for _, name := range append([]string{wardrobe.Casual}, slices.Compact(names)...) {
		if occasion := lexicon.ParseOccasion(name); rule.HoldsOn(occasion) {
			occasions = append(occasions, occasion)
		}
	}
	return occasions
}

// opposed reports whether two rules say opposite things of the same garments, in either order.
func opposed(a, b wardrobe.Rule, garments []wardrobe.Garment) bool {
	if a.Kind == b.Kind || len(a.Subjects) != len(b.Subjects) {
		return false
	}
	same := func(x, y string) bool {
		ids := matchingIDs(x, garments)
		return x == y || len(ids) > 0 && slices.Equal(ids, matchingIDs(y, garments))
	}
	reversed := slices.Clone(b.Subjects)
	slices.Reverse(reversed)
	return slices.EqualFunc(a.Subjects, b.Subjects, same) || slices.EqualFunc(a.Subjects, reversed, same)
}

// withExamples adds a made-up garment for each thing always worn of which the closet has none
// yet, so that buying one cannot set the rules against each other.
func withExamples(garments []wardrobe.Garment, rules []wardrobe.Rule) []wardrobe.Garment {
	for _, rule := range rules {
		if rule.Kind != wardrobe.Always || len(matchingIDs(rule.Subjects[0], garments)) > 0 {
			continue
		}
		example, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: rule.Subjects[0]})
		if example.ID = "example " + rule.Subjects[0]; err == nil && example.Category != "" {
			garments = append(slices.Clip(garments), example)
		}
	}
	return garments
}

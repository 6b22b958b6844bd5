package catalog

import (
	"slices"

	"wardrobe/catalog/recognize"
	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// leastChance is the chance from which a value that the recognizer ranks agrees with a model's.
const leastChance = 0.1

// Check compares a vision model's drafts of the photo with what the recognizer saw. It returns
// them with their doubts marked and the findings about each. No value changes, but if the model
// saw no clothing where the recognizer plainly does, the recognizer's draft is returned.
// The recognizer's own draft is returned as it is.
func (s Sight) Check(drafts []wardrobe.Garment) ([]wardrobe.Garment, [][]wardrobe.Finding, error) {
	if len(drafts) > 0 && drafts[0].Source != wardrobe.SourceModel {
		return drafts, make([][]wardrobe.Finding, len(drafts)), nil
	}
	own, err := Sight{seen: s.seen}.Draft()
	if err != nil || len(drafts) == 0 && !s.seesClothing() {
		return nil, nil, err
	}
	if len(drafts) == 0 {
		draft, err := s.Draft()
		draft, findings := guards.Overlooked(draft)
		return []wardrobe.Garment{draft}, [][]wardrobe.Finding{findings}, err
	}
	// The recognizer sees one garment in any photo. Of several, it speaks of the one most like
	// its own, or of the first if the model left that one out.
	compared := max(Match(own, drafts, true), 0)
	checked, findings := make([]wardrobe.Garment, len(drafts)), make([][]wardrobe.Finding, len(drafts))
	for i, draft := range drafts {
		var seen guards.Opinion
		if i == compared {
			seen = s.opinionOn(&draft, &own)
		}
		checked[i], findings[i] = guards.CheckDescription(draft, drafts[:i], seen)
	}
	return checked, findings, nil
}

// seesClothing asks more of the embedded recognizer, which takes anything for a garment.
func (s Sight) seesClothing() bool {
	if s.seen.By == recognize.ByPretrained {
		return s.seen.Subject != recognize.NotClothes
	}
	return s.seen.CategorySure
}

// Opinion returns what the recognizer is sure of.
func (s Sight) Opinion() guards.Opinion {
	seen := s.recognized()
	o := guards.Opinion{NoClothing: s.seen.Subject == recognize.NotClothes, Daylight: s.seen.By == recognize.ByPretrained}
	if s.seen.CategorySure {
		o.Category = seen.Category
	}
	if s.seen.TypeSure {
		o.Type = seen.Type
	}
	if s.seen.ColorSure {
		o.Color = seen.MainColor()
	}
	if s.seen.PatternSure {
		o.Pattern = seen.Pattern
	}
	o.Material, o.SeesMaterial = seen.Material, s.seen.MaterialSure
	return o
}

// opinionOn adds to Opinion the warmth and formality of the recognizer's own draft, and its
// first guess for each field in which the model's value is not among its likely ones.
func (s Sight) opinionOn(draft, own *wardrobe.Garment) guards.Opinion {
	o := s.Opinion()
	if s.seen.Subject != recognize.Garment {
		return o
	}
	if o.Type != "" {
		o.Warmth, o.Formality = own.Warmth, own.Formality
	}
	for f, value := range map[wardrobe.Field]*string{wardrobe.FieldType: &o.Type, wardrobe.FieldColors: &o.Color, wardrobe.FieldPattern: &o.Pattern} {
		likely := func(guess recognize.Guess) bool {
			return guess.Value == answerOf(draft, f) && guess.Chance >= leastChance
		}
		if guesses := s.seen.Guesses[f]; *value == "" && len(guesses) > 0 && !slices.ContainsFunc(guesses, likely) {
			*value = answerOf(own, f)
		}
	}
	// The pretrained recognizer is only ever sure of a group of types that dress a person alike.
	if s.seen.By == recognize.ByPretrained && recognize.DressAlike(draft.Type, o.Type) {
		o.Type = ""
	}
	return o
}

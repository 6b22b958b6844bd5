package guards

import (
	"fmt"
	"slices"

	"wardrobe/internal/wardrobe"
)

// CanKeepRules reports whether some of the brief's available garments, worn together, keep
// every rule that holds on its occasion. It looks at no weather and no dress code.
func CanKeepRules(brief *wardrobe.Brief) bool {
	c := NewChecker(brief)
	s := ruleSearch{Checker: c, stepsLeft: 100_000}
	for _, wanted := range c.rules.always {
		s.choices = append(s.choices, c.unlikePieces(wanted.matches))
	}
	return s.extend(nil, 0)
}

// unlikePieces returns one of each kind of wanted garment that the rules and the slots
// tell apart, without those that a rule forbids.
func (c *Checker) unlikePieces(wanted want) (pieces []*Piece) {
	subjects := slices.Clone(c.rules.always)
	for _, pair := range slices.Concat(c.rules.apart, c.rules.allowed) {
		subjects = append(subjects, pair[:]...)
	}
	seen := map[string]bool{}
	for i := range c.pieces {
		p := &c.pieces[i]
		if !wanted(p) || c.RuledOut(p) {
			continue
		}
		kind := fmt.Append(nil, p.Category, p.Place(), p.Set, isPullover(p), p.Is(wardrobe.Sleeveless))
		for _, s := range subjects {
			kind = fmt.Append(kind, s.matches(p))
		}
		if !seen[string(kind)] {
			seen[string(kind)], pieces = true, append(pieces, p)
		}
	}
	return pieces
}

// ruleSearch chooses a garment for each always-rule in turn.
type ruleSearch struct {
	*Checker
	choices [][]*Piece
	// stepsLeft bounds the search. Rules too many to settle are given the benefit of the doubt.
	stepsLeft int
}

func (s *ruleSearch) extend(worn []*Piece, rule int) bool {
	if s.stepsLeft--; rule == len(s.choices) || s.stepsLeft < 0 {
		return true
	}
	if slices.ContainsFunc(worn, s.rules.always[rule].matches) {
		return s.extend(worn, rule+1)
	}
	return slices.ContainsFunc(s.choices[rule], func(p *Piece) bool {
		more := append(slices.Clip(worn), p)
		return s.HasRoom(more) && !slices.ContainsFunc(worn, func(q *Piece) bool { return s.KeepsApart(p, q) }) && s.extend(more, rule+1)
	})
}

// HasRoom reports whether one outfit can hold all the garments, layered as the rules allow.
func (l Layering) HasRoom(pieces []*Piece) bool {
	core := l.Core(pieces)
	for i, p := range core {
		if !FitsWith(core[:i], p) {
			return false
		}
	}
	return true
}

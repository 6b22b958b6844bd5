package guards

import (
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

// subject is what a rule is about: one garment, or all that some words describe.
type subject struct {
	words   string
	matches want
}

// ownerRules are the standing rules that hold on this occasion.
type ownerRules struct {
	never  []subject
	apart  [][2]subject
	always []subject
}

func rulesInForce(brief *wardrobe.Brief) ownerRules {
	var rules ownerRules
	today := func(occasion string) bool {
		return occasion == brief.Occasion.Kind || strings.EqualFold(occasion, brief.Occasion.Name)
	}
	for _, rule := range brief.Rules {
		if len(rule.Occasions) > 0 && !slices.ContainsFunc(rule.Occasions, today) {
			continue
		}
		subjects := make([]subject, len(rule.Subjects))
		for i, words := range rule.Subjects {
			subjects[i] = newSubject(words)
		}
		switch {
		case rule.Kind == wardrobe.Always:
			rules.always = append(rules.always, subjects...)
		case rule.Kind == wardrobe.Never && len(subjects) == 2:
			rules.apart = append(rules.apart, [2]subject(subjects))
		case rule.Kind == wardrobe.Never:
			rules.never = append(rules.never, subjects...)
		}
	}
	return rules
}

// newSubject remembers its answers, since the search asks about every pair.
func newSubject(words string) subject {
	matcher := wardrobe.NewMatcher(words)
	answers := map[*Piece]bool{}
	return subject{strconv.Quote(Plain(words, 60)), func(p *Piece) bool {
		answer, asked := answers[p]
		if !asked {
			answer = p.ID == words || matcher.Matches(p.Garment)
			answers[p] = answer
		}
		return answer
	}}
}

func (r *ownerRules) bans(p *Piece) *subject {
	for i := range r.never {
		if !p.Pinned && r.never[i].matches(p) {
			return &r.never[i]
		}
	}
	return nil
}

// KeepsApart reports whether a rule forbids wearing two garments together.
// Pinning both overrides it.
func (c *Checker) KeepsApart(a, b *Piece) bool {
	for _, pair := range c.rules.apart {
		if pair[0].matches(a) && pair[1].matches(b) || pair[0].matches(b) && pair[1].matches(a) {
			return a != b && (!a.Pinned || !b.Pinned)
		}
	}
	return false
}

// Required returns, for each thing that the owner always wears and that this
// request can supply, the garments that count as it.
func (c *Checker) Required() [][]*Piece {
	var groups [][]*Piece
	for _, s := range c.rules.always {
		group := slices.DeleteFunc(slices.Clone(c.usable), func(p *Piece) bool { return !s.matches(p) || !c.Tolerates(p) })
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

// ownerRule drops an outfit that breaks a standing rule. One that nothing
// usable could keep only warns.
func (c *Checker) ownerRule(t *trial) []objection {
	for i, w := range t.look {
		if s := c.rules.bans(w.Piece); s != nil {
			return drop([]*Piece{w.Piece}, "%s %s your rule never to wear %s.", w.The(), w.Verb("breaks", "break"), s.words)
		}
		for _, other := range t.look[:i] {
			if both := []*Piece{other.Piece, w.Piece}; c.KeepsApart(other.Piece, w.Piece) {
				return drop(both, "Your rules keep %s apart.", listed(both))
			}
		}
	}
	var objections []objection
	for _, s := range c.rules.always {
		switch {
		case slices.ContainsFunc(t.look, func(w Worn) bool { return s.matches(w.Piece) }):
		case c.offers(s.matches):
			return drop(nil, "It breaks your rule always to wear %s.", s.words)
		default:
			objections = append(objections, c.gap(s.matches, "You always wear "+s.words, "the closet has nothing like it")...)
		}
	}
	return objections
}

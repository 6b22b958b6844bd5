package guards

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// subject is what a rule is about: one garment, or all that some words describe.
type subject struct {
	text    string
	matches want
	// coveredBy is the slot in which a garment under a dress hides what the words name.
	coveredBy wardrobe.Category
}

// ownerRules are the standing rules that hold on this occasion.
type ownerRules struct {
	never   []subject
	apart   [][2]subject
	always  []subject
	allowed Layering
}

func rulesInForce(brief *wardrobe.Brief) ownerRules {
	var rules ownerRules
	for _, rule := range brief.Rules {
		if !rule.HoldsOn(brief.Occasion) {
			continue
		}
		subjects := make([]subject, len(rule.Subjects))
		for i, text := range rule.Subjects {
			subjects[i] = newSubject(text)
			subjects[i].text = words.OneLine(brief.NameOf(text), maxQuoted)
		}
		switch {
		case rule.Kind == wardrobe.Always:
			rules.always = append(rules.always, subjects...)
		case rule.Kind == wardrobe.Allow && len(subjects) == 2:
			rules.allowed = append(rules.allowed, [2]subject(subjects))
		case rule.Kind == wardrobe.Never && len(subjects) == 2:
			rules.apart = append(rules.apart, [2]subject(subjects))
		case rule.Kind == wardrobe.Never:
			rules.never = append(rules.never, subjects...)
		}
	}
	return rules
}

// newSubject remembers its answers, since the search asks about every pair.
func newSubject(text string) subject {
	matcher := lexicon.NewMatcher(text)
	answers := map[*Piece]bool{}
	return subject{text, func(p *Piece) bool {
		answer, asked := answers[p]
		if !asked {
			answer = p.ID == text || matcher.Matches(p.Garment)
			answers[p] = answer
		}
		return answer
	}, coveringSlot(text)}
}

// bans returns the rule that forbids a garment, or nil. A rule against bare legs
// or shoulders does not forbid a dress if covered says that the slot under it is filled.
func (c *Checker) bans(p *Piece, covered func(wardrobe.Category) bool) *subject {
	for i := range c.rules.never {
		s := &c.rules.never[i]
		switch {
		case p.Pinned || !s.matches(p):
		case p.Category == wardrobe.Mid && s.coveredBy == wardrobe.Top: // a sleeveless mid layer is worn over a top
		case p.Category == wardrobe.Dress && s.coveredBy != "" && covered(s.coveredBy):
		default:
			return s
		}
	}
	return nil
}

// KeepsApart reports whether a rule forbids wearing two garments together.
// Pinning both overrides it.
func (c *Checker) KeepsApart(a, b *Piece) bool {
	return anyPairs(c.rules.apart, a, b) && a != b && (!a.Pinned || !b.Pinned)
}

func anyPairs(pairs [][2]subject, a, b *Piece) bool {
	return slices.ContainsFunc(pairs, func(pair [2]subject) bool {
		return pair[0].matches(a) && pair[1].matches(b) || pair[0].matches(b) && pair[1].matches(a)
	})
}

// AlwaysWorn reports whether the garment is of a kind that the owner always wears.
func (c *Checker) AlwaysWorn(p *Piece) bool {
	return slices.ContainsFunc(c.rules.always, func(s subject) bool { return s.matches(p) })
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

// ownerRule drops an outfit that breaks a standing rule. It only warns
// if no usable garment could satisfy the rule.
func (c *Checker) ownerRule(t *trial) (objections []objection) {
	for i, w := range t.look {
		if s := c.bans(w.Piece, func(slot wardrobe.Category) bool { return t.look.First(slot) != nil }); s != nil {
			objections = append(objections, drop(wardrobe.Msg("guard.never_rule", "garment", w, "subject", s.text), w.Piece)...)
		}
		for _, other := range t.look[:i] {
			if both := []*Piece{other.Piece, w.Piece}; c.KeepsApart(other.Piece, w.Piece) {
				objections = append(objections, drop(wardrobe.Msg("guard.apart_rule", "garments", both), both...)...)
			}
		}
	}
	objections = append(objections, c.splitSet(t)...)
	for _, s := range c.rules.always {
		switch {
		case slices.ContainsFunc(t.look, func(w Worn) bool { return s.matches(w.Piece) }):
		case c.offers(s.matches):
			objections = append(objections, drop(wardrobe.Msg("guard.always_rule", "subject", s.text))...)
		default:
			gap := c.findGap(s.matches)
			objections = append(objections, gap.warn(wardrobe.Msg("guard.always_unavailable", "subject", s.text, "reason", gap.reason))...)
		}
	}
	return objections
}

// inSet leaves out accessories: a suit is whole without its tie.
func inSet(g *wardrobe.Garment) bool { return g.Set != "" && g.Category != wardrobe.Accessory }

// splitSet drops a model's outfit that has part of a set, unpinned, where the
// rest was offered, and otherwise warns. The built-in stylist splits one only when it has no choice.
func (c *Checker) splitSet(t *trial) []objection {
	for _, w := range t.look {
		if !inSet(w.Garment) || slices.ContainsFunc(c.pins, func(pin *Piece) bool { return pin.Set == w.Set }) {
			continue
		}
		members := slices.DeleteFunc(c.Known(t.GarmentIDs), func(p *Piece) bool { return p.Set != w.Set })
		i := slices.IndexFunc(c.usable, func(p *Piece) bool {
			return p.Set == w.Set && inSet(p.Garment) && !slices.Contains(members, p) && FitsWith(members, p) && c.Tolerates(p)
		})
		switch {
		case i < 0:
		case t.Source == wardrobe.SourceModel && (t.Sent == nil || t.Sent[c.usable[i].ID]):
			return drop(wardrobe.Msg("guard.set_split", "garment", w, "partner", c.usable[i]), w.Piece)
		default:
			return warn(wardrobe.CauseCloset, wardrobe.Msg("guard.set_unavailable", "garment", w, "partner", c.usable[i]), w.Piece)
		}
	}
	return nil
}

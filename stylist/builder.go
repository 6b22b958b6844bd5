package stylist

import (
	"cmp"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// A Builder helps the owner to put an outfit together. Unlike a Stylist, it serves a closet
// that can make no outfit, and garments that do not go together. It is not safe for concurrent use.
type Builder struct {
	// AnyWeather says that the forecast is made up, so a match gets no caution about warmth.
	AnyWeather bool
	s          *Stylist
}

const cautionRule = "rule"

// NewBuilder prepares for a day. The brief should have no pins.
func NewBuilder(brief wardrobe.Brief) *Builder {
	s := &Stylist{brief: &brief, checker: guards.NewChecker(&brief)}
	s.note, s.day = s.checker.Note(), newDay(s.brief, s.checker)
	return &Builder{s: s}
}

// Advise returns the garments in their slots, and all that the guards find in them.
func (b *Builder) Advise(garments []wardrobe.Garment) ([]wardrobe.Item, []wardrobe.Finding) {
	return guards.Arrange(b.s.checker.Pieces(garments)).Items(), b.s.checker.Advise(garments)
}

// A Match is a garment that could be put into a slot.
type Match struct {
	Garment *wardrobe.Garment `json:"garment"`
	// GarmentIDs are those of the outfit with it, and without what it displaces.
	GarmentIDs []string `json:"garment_ids"`
	// Absence is why it cannot be worn that day, and Caution is what a guard would hold against it:
	// rule, too_warm, too_light, too_casual, too_dressy, out_of_place or wet_fabric.
	Absence wardrobe.Absence `json:"absence,omitempty"`
	Caution string           `json:"caution,omitempty"`

	score score
}

// Matches returns every garment of the closet that can fill a slot: the best with the rest
// of the outfit first, then those with a caution, then those that cannot be worn that day.
func (b *Builder) Matches(outfit []wardrobe.Garment, slot wardrobe.Category) []Match {
	s := b.s
	if s.pool == nil {
		s.pool = newPool(&s.day)
	}
	look := guards.Arrange(s.checker.Pieces(outfit))
	options := map[*guards.Piece]*option{}
	for _, w := range look {
		options[w.Piece] = s.optionFor(w)
	}
	var matches []Match
	for _, p := range s.checker.Closet() {
		asLayer := slot == wardrobe.Mid && p.Category == wardrobe.Top && p.Is(wardrobe.Pullover) && hasBaseBesides(look, p)
		if p.Category != slot && !asLayer {
			continue
		}
		newcomer := guards.Worn{Slot: slot, Piece: p}
		kept := b.keptWith(look, newcomer)
		m := Match{Garment: p.Garment, GarmentIDs: append(kept.IDs(), p.ID), Absence: p.Absence(), Caution: b.caution(kept, newcomer)}
		m.score = b.scoreWith(kept, options, s.optionFor(newcomer))
		matches = append(matches, m)
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Or(a.tier()-b.tier(), a.score.compare(b.score)) })
	return matches
}

// Remark is the absence or the caution in a few words, or zero.
func (m *Match) Remark() wardrobe.Message {
	switch {
	case m.Absence != "":
		return m.Absence.Message()
	case m.Caution != "":
		return wardrobe.Msg("outfit.caution_" + m.Caution)
	}
	return wardrobe.Message{}
}

func (m *Match) tier() int {
	switch {
	case m.Absence != "":
		return 2
	case m.Caution != "":
		return 1
	}
	return 0
}

func hasBaseBesides(look guards.Arrangement, p *guards.Piece) bool {
	return slices.ContainsFunc(look, func(w guards.Worn) bool { return slotOf(w.Slot) == base && w.ID != p.ID })
}

// keptWith returns what stays on when a garment is put on: all but what is in its
// slot or leaves it no room, unless the two may be layered.
func (b *Builder) keptWith(look guards.Arrangement, newcomer guards.Worn) guards.Arrangement {
	return slices.DeleteFunc(slices.Clone(look), func(w guards.Worn) bool {
		if w.ID == newcomer.ID {
			return true
		}
		if len(b.s.checker.Core([]*guards.Piece{w.Piece, newcomer.Piece})) == 1 {
			return false
		}
		sameSlot := w.Slot != wardrobe.Accessory && slotOf(w.Slot) == slotOf(newcomer.Slot)
		return sameSlot || !guards.FitsWith([]*guards.Piece{w.Piece}, newcomer.Piece)
	})
}

func (b *Builder) caution(kept guards.Arrangement, newcomer guards.Worn) string {
	d, p := &b.s.day, newcomer.Piece
	switch {
	case d.RuledOut(p), slices.ContainsFunc(kept, func(w guards.Worn) bool { return d.KeepsApart(w.Piece, p) }):
		return cautionRule
	case !d.SuitsWeather(p) && !b.AnyWeather && p.Warmth > d.brief.Constraints.WarmthMax:
		return "too_warm"
	case !d.SuitsWeather(p) && !b.AnyWeather:
		return "too_light"
	case d.OffOccasion(p) < 0:
		return "too_casual"
	case d.OffOccasion(p) > 0:
		return "too_dressy"
	case !d.Admits(p), d.Fit(p).Forbidden:
		return "out_of_place"
	case d.SpoilsInRain(p) != "":
		return "wet_fabric"
	}
	return ""
}

// scoreWith is the search's score of one garment beside those kept. Insulation counts
// only for a layer over whole clothes: until then, any garment alone would be too light.
func (b *Builder) scoreWith(kept guards.Arrangement, options map[*guards.Piece]*option, mine *option) score {
	const restOfSet = 20
	d := &b.s.day
	total := mine.score.minus(costIf(mine.slot != slotCount, d.appeal(mine.Piece)))
	var clo [slotCount + 1]float64
	clo[mine.slot] = mine.clo
	for _, w := range kept {
		other := options[w.Piece]
		clo[other.slot] += other.clo
		total.cost -= when(mine.Set != "" && mine.Set == other.Set, restOfSet)
		switch {
		case mine.slot == slotCount, other.slot == slotCount, mine.slot == other.slot:
			total.cost += accentCost(other, mine)
		case other.slot < mine.slot:
			total = total.plus(d.pairScore(other, mine))
		default:
			total = total.plus(d.pairScore(mine, other))
		}
	}
	clothes := clo[base] + clo[bottom]
	switch dressed := kept.First(wardrobe.Dress) != nil || clo[base] > 0 && clo[bottom] > 0; {
	case dressed && mine.slot == mid:
		total.cost += d.indoorCost(clothes, clo[mid])
	case dressed && mine.slot == outer:
		total.cost += d.outdoorCost(clothes + clo[mid] + clo[outer])
	}
	return total
}

// Replacements returns the garments that could stand in for one of an outfit's, the
// best first. One that is like it counts for more than one that only goes with the rest.
func (b *Builder) Replacements(outfit []wardrobe.Garment, old *wardrobe.Garment) []Match {
	const sameType, sameColor, perStep, skirtForTrousers = 4, 2, 1.5, 6
	look := guards.Arrange(b.s.checker.Pieces(outfit))
	at := slices.IndexFunc(look, func(w guards.Worn) bool { return w.ID == old.ID })
	if at < 0 {
		return nil
	}
	matches := slices.DeleteFunc(b.Matches(outfit, look[at].Slot), func(m Match) bool {
		away := m.Absence != "" && m.Absence != wardrobe.InWash
		return away || m.Caution == cautionRule || slices.Contains(look.IDs(), m.Garment.ID) || (&guards.Piece{Garment: m.Garment}).Place() != look[at].Place()
	})
	for i := range matches {
		g := matches[i].Garment
		matches[i].score.cost += perStep*(square(float64(g.Warmth-old.Warmth))+square(float64(g.Formality-old.Formality))) -
			when(g.Type == old.Type, sameType) - when(g.MainColor() == old.MainColor(), sameColor) +
			when(lexicon.FactsOf(g).Has(skirted) != lexicon.FactsOf(old).Has(skirted), skirtForTrousers)
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return a.score.compare(b.score) })
	return matches
}

// Finish returns the ids of the best whole outfit that holds the garments, and is none of those
// seen if there is another. Garments that are no longer in the closet are left out.
func (b *Builder) Finish(outfit []wardrobe.Garment, seen [][]string) ([]string, error) {
	var pins []*guards.Piece
	var extra []string
	for _, p := range b.s.checker.Pieces(outfit) {
		switch more := append(slices.Clip(pins), p); {
		case b.s.checker.Piece(p.ID) == nil && p.Absence() == "":
		case b.s.checker.HasRoom(more) && len(more) <= maxPins && p.Absence() != wardrobe.LeftOut:
			pins = more
		default: // the owner layers it in a way of their own
			extra = append(extra, p.ID)
		}
	}
	look, err := completed(*b.s.brief, guards.Arrange(pins).IDs(), seen)
	if err != nil {
		return nil, err
	}
	return append(look.IDs(), extra...), nil
}

// completed returns the built-in stylist's best outfit with some more garments pinned.
func completed(brief wardrobe.Brief, pins []string, seen [][]string) (guards.Arrangement, error) {
	brief.Count, brief.Pinned, brief.Seen, brief.Taste.Saved = 1, slices.Concat(brief.Pinned, pins), seen, nil
	s, err := New(brief)
	if err != nil {
		return nil, err
	}
	return s.best[0], nil
}

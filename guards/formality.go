package guards

import (
	"fmt"
	"strings"

	"wardrobe/internal/wardrobe"
)

// OffOccasion returns how many steps too formal (above 0) or too casual (below
// 0) a garment is. Accessories and needed rain cover are never off, and an outer
// layer, which is left at the door, has a step to spare.
func (c *Checker) OffOccasion(p *Piece) int {
	occasion := &c.brief.Occasion
	low, high := occasion.MinFormality, occasion.MaxFormality
	switch {
	case p.Category == wardrobe.Accessory, p.Category == wardrobe.Outer && p.Waterproof && c.NeedsRainCover():
		return 0
	case p.Category == wardrobe.Outer:
		low, high = low-1, high+1
	}
	if p.Formality > high {
		return p.Formality - high
	}
	if p.Formality < low {
		return p.Formality - low
	}
	if c.Dressed() && p.Is(wardrobe.Sporty) {
		return -1
	}
	return 0
}

// Dressed reports whether the occasion is one where sportswear is out of place.
func (c *Checker) Dressed() bool {
	kind := c.brief.Occasion.Kind
	return kind == wardrobe.Work || kind == wardrobe.Dinner || kind == wardrobe.Formal
}

// formality warns of garments that are off the occasion.
func (c *Checker) formality(t *trial) []objection {
	var objections []objection
	for _, w := range t.look {
		if off := c.OffOccasion(w.Piece); off != 0 || !w.SuitsOccasion(c.brief.Occasion) && !onlyPinned(w.Piece) {
			objections = append(objections, c.wrongFormality(w.Piece, off)...)
		}
	}
	return objections
}

func onlyPinned(p *Piece) bool { return len(p.Occasions) == 1 && p.Occasions[0] == wardrobe.OnlyPinned }

func (c *Checker) wrongFormality(p *Piece, off int) []objection {
	fault, better := "too casual", "smarter"
	if off > 0 {
		fault, better = "too dressy", "more casual"
	}
	verb := p.Verb("is", "are")
	if p.Assumes(wardrobe.FieldFormality) {
		verb = "may be"
	}
	occasion := OccasionPhrase(c.brief.Occasion)
	complaint := fmt.Sprintf("%s %s %s for %s", p.The(), verb, fault, occasion)
	if off == 0 {
		complaint = fmt.Sprintf("%s %s %s", p.The(), p.Verb("is", "are"), barredByOccasion)
	}
	suits := func(q *Piece) bool { return c.OffOccasion(q) == 0 }
	switch {
	case p.Pinned:
		return warn(wardrobe.CauseRequest, []*Piece{p}, "%s, but you asked for %s.", complaint, p.Verb("it", "them"))
	case off == 0 || c.replaceable(p, suits):
		return warn("", []*Piece{p}, "%s.", complaint)
	}
	need := fmt.Sprintf("For %s, a %s %s would be better", occasion, better, slotNoun(p.Category))
	return c.gap(func(q *Piece) bool { return q.Category == p.Category && suits(q) && c.SuitsWeather(q) }, need,
		"none that suits the weather is marked so")
}

// OccasionPhrase names an occasion after "for": "work", "a casual day", "the
// wedding". Words that might not read well there are quoted.
func OccasionPhrase(occasion wardrobe.Occasion) string {
	switch occasion.Name {
	case "", wardrobe.Casual:
		return "a casual day"
	case wardrobe.Formal:
		return "a formal occasion"
	case wardrobe.Outdoors:
		return "a day outdoors"
	case occasion.Kind:
		return occasion.Kind
	}
	name, words := Plain(occasion.Name, 60), strings.Fields(occasion.Name)
	switch last := wordAt(words, len(words)-1); {
	case len(words) > 2 || oneOf(wordAt(words, 0), "a an the my our"):
	case oneOf(last, "interview meeting presentation conference office wedding funeral party gala ceremony concert theater hike picnic beach gym flight date"):
		return "the " + name
	case oneOf(last, "dinner lunch brunch drinks school church travel hiking running shopping yoga casual night"):
		return name
	}
	return "“" + name + "”"
}

package guards

import (
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Code returns the occasion's dress code.
func (c *Checker) Code() *wardrobe.DressCode { return c.code.DressCode }

// Dressed reports whether the occasion is one where sportswear is out of place.
func (c *Checker) Dressed() bool { return c.code.Is(wardrobe.Dressed) }

// Admits reports whether a garment may be suggested on this occasion: its own
// occasions allow that, or it is kept for special days and this is one of them.
func (c *Checker) Admits(p *Piece) bool { return c.standing(p).admitted }

// Special reports whether a garment is kept for days such as this one.
func (c *Checker) Special(p *Piece) bool { return c.standing(p).special }

// standing is what one request's dress code makes of a piece, worked out as it is needed.
type standing struct {
	code                      *lexicon.DressCode
	admitted, special, judged bool
	fit                       lexicon.Fit
}

func (c *Checker) standing(p *Piece) *standing {
	if s := &p.standing; s.code != c.code {
		*s = standing{code: c.code}
		s.admitted, s.special = c.code.Admits(p.Garment)
	}
	return &p.standing
}

// Fit returns what the dress code makes of a garment. Needed rain cover is forbidden only if it is
// too plain for a day on which an umbrella will do. A sober code does not object to a color that the note asks for.
func (c *Checker) Fit(p *Piece) lexicon.Fit {
	s := c.standing(p)
	if !s.judged {
		g, facts := p.Garment, p.Facts()
		if c.code.Is(wardrobe.Sober) && c.note.WantsColorOf(g) {
			g, facts = new(*g), facts&^(lexicon.Floral|lexicon.Patterned)
			g.Colors = wardrobe.List[string]{"black"}
		}
		s.fit, s.judged = c.code.Judge(g, facts, s.special), true
		switch {
		case s.fit.Tolerated || !c.isRainCover(p):
		case c.umbrellaWillDo && !isSmartCoat(p.Garment):
			s.fit.Forbidden, s.fit.Avoided = true, s.fit.Avoided+plainRainCoverAvoided
		case s.fit.Forbidden:
			s.fit.Forbidden, s.fit.Avoided = false, s.fit.Avoided+1
		}
	}
	return s.fit
}

// plainRainCoverAvoided ranks rain cover that is too plain below a smart coat that is not waterproof.
const plainRainCoverAvoided = 3

// ToBring returns what the dress code has a person take along with these garments.
func (c *Checker) ToBring(worn []wardrobe.Item) []wardrobe.Garment {
	return c.code.ToBring(c.brief, worn)
}

// Exempt reports whether the dress code lets a garment through whatever its formality.
func (c *Checker) Exempt(p *Piece) bool { return c.code.MayTolerate() && c.Fit(p).Tolerated }

// dressCode warns of garments that the dress code forbids, unless the formality guard says as much.
func (c *Checker) dressCode(t *trial) []objection {
	objections := c.brokenSuit(t)
	for _, w := range t.look {
		if !c.Taboos(w, true).Has(Forbidden) {
			continue
		}
		cause := c.causeOf(w.Piece, func(p *Piece) bool { return !c.Fit(p).Forbidden })
		if c.OffOccasion(w.Piece) != 0 && (cause != "" || c.replaceable(w.Piece, c.inRange)) {
			continue
		}
		// Without the garment's name the finding is the same for every outfit, and a run shows it once.
		if cause == wardrobe.CauseCloset {
			objections = append(objections, warn(cause, wardrobe.Msg("guard.code_unmet", "occasion", OccasionMessage(c.brief.Occasion), "slot", w.Category), w.Piece)...)
			continue
		}
		objections = append(objections, warn(cause, wardrobe.Msg("guard.against_code", "garment", w,
			"occasion", OccasionMessage(c.brief.Occasion), "excuse", excuse(cause, w.Piece)), w.Piece)...)
	}
	return objections
}

package guards

import (
	"cmp"
	"slices"

	"wardrobe/internal/wardrobe"
)

// The guards by which Advise says that a garment cannot be worn: for now, and for good.
const (
	Laundry     = "laundry"
	Unavailable = "unavailable"
)

// Advise returns all that the guards find in an outfit that the owner chose, whole or not.
// It refuses nothing: a finding whose severity is Drop only says that no stylist would
// suggest this. The garments may be in the wash, away, retired or deleted. The brief
// should not pin them, since a pin overrides the owner's rules.
func (c *Checker) Advise(garments []wardrobe.Garment) []wardrobe.Finding {
	pieces := c.Pieces(garments)
	for _, p := range pieces {
		if c.byID[p.ID] == nil {
			c.byID[p.ID] = p
			defer delete(c.byID, p.ID)
		}
	}
	// A model is held to every rule, and the built-in stylist excused for what it could not avoid.
	t := c.newTrial(wardrobe.Proposal{GarmentIDs: idsOf(pieces)}, Round{Source: wardrobe.SourceModel, SkipRationale: true})
	var findings []wardrobe.Finding
	for _, g := range adviceGuards() {
		for _, o := range g.check(c, t) {
			if o.cause == "" {
				o.cause = wardrobe.CauseRequest
			}
			if f := c.finding(t, g.name, o); !slices.ContainsFunc(findings, f.Same) {
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// adviceGuards leaves out the guards that are about a stylist's conduct.
func adviceGuards() []guard {
	ofClothes := slices.DeleteFunc(outfitGuards(), func(g guard) bool {
		return slices.Contains([]string{"unknown_id", "duplicate", "pinned", Laundry, Grounding}, g.name)
	})
	return append([]guard{{Unavailable, (*Checker).gone}, {Laundry, (*Checker).absent}}, ofClothes...)
}

// AboutWeather reports whether a finding could go with another forecast.
func AboutWeather(f wardrobe.Finding) bool {
	return slices.Contains([]string{"warmth", "waterproof", "windproof", "comfort", "wet_fabric"}, f.Guard)
}

// Pieces returns a piece for each garment, whether the request can use it or not.
func (c *Checker) Pieces(garments []wardrobe.Garment) []*Piece {
	pieces := make([]*Piece, len(garments))
	for i := range garments {
		if pieces[i] = c.byID[garments[i].ID]; pieces[i] != nil {
			continue
		}
		pieces[i] = &Piece{Garment: &garments[i]}
		for n := range c.brief.Absent {
			if a := &c.brief.Absent[n]; a.Garment.ID == garments[i].ID {
				pieces[i].Garment, pieces[i].absence = &a.Garment, a.Why
			}
		}
	}
	return pieces
}

// Closet returns a piece for each of the brief's garments, available or not.
func (c *Checker) Closet() []*Piece {
	pieces := c.Pieces(c.brief.Available)
	for i := range c.brief.Absent {
		a := &c.brief.Absent[i]
		pieces = append(pieces, cmp.Or(c.byID[a.Garment.ID], &Piece{Garment: &a.Garment, absence: a.Why}))
	}
	return pieces
}

// Absence is why the garment cannot be worn that day, or empty.
func (p *Piece) Absence() wardrobe.Absence { return p.absence }

func (c *Checker) absent(t *trial) (objections []objection) {
	for _, w := range t.look {
		if w.absence != "" {
			o := warn("", wardrobe.Msg("outfit.absent", "garment", w, "absence", w.absence.Message()), w.Piece)
			o[0].absence = w.absence
			objections = append(objections, o...)
		}
	}
	return objections
}

// gone returns the objection to a garment that is not in the brief.
func (c *Checker) gone(t *trial) (objections []objection) {
	for _, w := range t.look {
		_, available := slices.BinarySearchFunc(c.pieces, w.ID, func(p Piece, id string) int { return wardrobe.CompareIDs(p.ID, id) })
		if !available && w.absence == "" {
			objections = append(objections, drop(wardrobe.Msg("outfit.gone", "garment", w, "status", w.Status), w.Piece)...)
		}
	}
	return objections
}

// RuledOut reports whether one of the owner's rules forbids the garment by itself.
func (c *Checker) RuledOut(p *Piece) bool {
	return c.bans(p, func(slot wardrobe.Category) bool { return len(c.Underlayers(p, slot)) > 0 }) != nil
}

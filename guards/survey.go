package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// Survey is Check without the stop at the first drop: it returns what every
// guard finds, so that each can be scored apart. Guards other than unknown_id
// see only the garments that exist, which are the look.
func (c *Checker) Survey(proposal wardrobe.Proposal, round Round) (Arrangement, []wardrobe.Finding) {
	t := c.newTrial(proposal, round)
	existing := slices.DeleteFunc(slices.Clone(proposal.GarmentIDs), func(id string) bool { return c.Piece(id) == nil })
	var findings []wardrobe.Finding
	for _, g := range outfitGuards() {
		for _, o := range g.check(c, t) {
			findings = append(findings, c.finding(t, g.name, o))
		}
		t.GarmentIDs = existing // unknown_id runs first
	}
	return t.look, findings
}

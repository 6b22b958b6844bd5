package guards

import (
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// unknownID drops an outfit that names an id that was not sent, even if the
// closet holds it.
func (c *Checker) unknownID(t *trial) []objection {
	const mostNamed, longestID = 5, 40
	var ids []string
	for _, id := range t.GarmentIDs {
		if c.Piece(id) != nil && (t.Sent == nil || t.Sent[id]) {
			continue
		}
		if id = words.OneLine(words.WithoutLinks(id), longestID); len(ids) < mostNamed && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	return []objection{{severity: wardrobe.Drop, ids: ids, message: wardrobe.Msg("guard.unknown_id", "ids", ids)}}
}

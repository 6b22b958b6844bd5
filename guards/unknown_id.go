package guards

import (
	"slices"
	"strconv"

	"wardrobe/internal/wardrobe"
)

// unknownID drops an outfit that names an id that was not sent, even if the
// closet holds it.
func (c *Checker) unknownID(t *trial) []objection {
	const mostNamed, longestID = 5, 40
	var ids, quoted []string
	for _, id := range t.GarmentIDs {
		if c.Piece(id) != nil && (t.Sent == nil || t.Sent[id]) {
			continue
		}
		if id = Plain(id, longestID); len(ids) < mostNamed && !slices.Contains(ids, id) {
			ids, quoted = append(ids, id), append(quoted, strconv.Quote(id))
		}
	}
	if len(ids) == 0 {
		return nil
	}
	message := sentence("The shortlist has no garment %s.", wardrobe.JoinWords(quoted, "or"))
	return []objection{{severity: wardrobe.Drop, ids: ids, message: message}}
}

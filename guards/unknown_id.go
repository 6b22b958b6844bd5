package guards

import (
	"cmp"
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
	return []objection{{severity: wardrobe.Drop, ids: ids, message: c.notOffered(ids)}}
}

// notOffered names those of the ids that are the closet's, and says why each was not sent.
func (c *Checker) notOffered(ids []string) wardrobe.Message {
	var strangers []string
	var sentences []wardrobe.Message
	for _, id := range ids {
		if g, why := c.keptBack(id); g != nil {
			sentences = append(sentences, wardrobe.Msg("guard.kept_back", "garment", g, "why", why))
		} else {
			strangers = append(strangers, id)
		}
	}
	if len(strangers) > 0 {
		sentences = slices.Insert(sentences, 0, wardrobe.Msg("guard.unknown_id", "ids", strangers))
	}
	if len(sentences) == 1 {
		return sentences[0]
	}
	return wardrobe.Msg("guard.several_not_offered", "sentences", sentences)
}

// keptBack returns a confirmed garment and why it was not sent, or nil for any other id.
func (c *Checker) keptBack(id string) (*wardrobe.Garment, wardrobe.Message) {
	for i := range c.brief.Absent {
		if absent := &c.brief.Absent[i]; absent.Garment.ID == id {
			return &absent.Garment, absent.Why.Message()
		}
	}
	p := c.Piece(id)
	if p == nil {
		return nil, wardrobe.Message{}
	}
	code := map[wardrobe.Reason]string{
		wardrobe.RuledOut: "guard.kept_by_rule", wardrobe.OtherOccasions: "guard.kept_for_occasions", wardrobe.Displaced: "guard.kept_by_pin",
		wardrobe.TooWarm: "guard.kept_too_warm", wardrobe.TooLight: "guard.kept_too_light",
	}[c.Objection(p)]
	return p.Garment, wardrobe.Msg(cmp.Or(code, "guard.kept_for_room"))
}

package catalog

import (
	"wardrobe/catalog/recognize"
	"wardrobe/internal/wardrobe"
)

// SameGarment returns the garment that a draft's photo most likely shows once
// more, or nil. The sightings are by photo key. Only garments that came before
// the draft count, so that of two photos it is the later that is asked about.
func SameGarment(draft *wardrobe.Garment, garments []wardrobe.Garment, sightings map[string]wardrobe.Sighting) *wardrobe.Garment {
	own := recognize.Signature(sightings[draft.Photo].Signature)
	var same *wardrobe.Garment
	var most float64
	for i := range garments {
		g := &garments[i]
		if g.Photo == draft.Photo || draft.ID != "" && wardrobe.CompareIDs(g.ID, draft.ID) >= 0 {
			continue
		}
		other := sightings[g.Photo].Signature
		if likeness := own.Likeness(other); likeness > most && own.SameGarment(other) {
			same, most = g, likeness
		}
	}
	return same
}

package wardrobe

import "slices"

// Favorite is an outfit that the person saved.
type Favorite struct {
	// ID is "f" and a number.
	ID         string       `json:"id"`
	Name       string       `json:"name"`
	GarmentIDs List[string] `json:"garment_ids"`
	// Tags are in lower case.
	Tags List[string] `json:"tags"`
	// Occasions limits where it is suggested; empty means anywhere.
	Occasions List[string] `json:"occasions"`
}

// IsFor reports whether the outfit's Occasions allow o.
func (f *Favorite) IsFor(o Occasion) bool {
	return len(f.Occasions) == 0 || slices.ContainsFunc(f.Occasions, o.GoesBy)
}

// on returns the taste with only those saved outfits that are for an occasion.
func (t Taste) on(o Occasion) Taste {
	all := t.Saved
	t.Saved, t.Favorites = nil, nil
	for _, f := range slices.Backward(all) {
		if f.IsFor(o) {
			t.Saved, t.Favorites = append(t.Saved, f), append(t.Favorites, f.GarmentIDs)
		}
	}
	return t
}

package wardrobe

import (
	"cmp"
	"strings"
)

// CleanID returns a typed id of any kind as it is stored.
func CleanID(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

// CompareIDs orders ids of one kind by their numbers, so that g9 comes before g10.
func CompareIDs(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// IDsOf returns the garments' ids, in order.
func IDsOf(garments []Garment) []string {
	ids := make([]string, len(garments))
	for i := range garments {
		ids[i] = garments[i].ID
	}
	return ids
}

// ByID indexes garments by id. The values point into the slice.
func ByID(garments []Garment) map[string]*Garment {
	index := make(map[string]*Garment, len(garments))
	for i := range garments {
		index[garments[i].ID] = &garments[i]
	}
	return index
}

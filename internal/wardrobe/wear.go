package wardrobe

import (
	"cmp"
	"math"
	"slices"
)

// Wear is an entry of the wear log: garments worn together on a day.
type Wear struct {
	// ID is "w" and a number, and rises in the order of logging.
	ID         string       `json:"id"`
	Date       Date         `json:"date"`
	GarmentIDs List[string] `json:"garment_ids"`
}

// Use is how much one garment has been worn. A day counts once.
type Use struct {
	Wears int `json:"wears"`
	// FirstWorn and LastWorn are nil for a garment never worn.
	FirstWorn *Date `json:"first_worn"`
	LastWorn  *Date `json:"last_worn"`
}

// Wash is when something was last washed. It cleans what was worn on earlier
// days, whenever that is logged, and what had been logged of its own day.
type Wash struct {
	Date Date
	// LastWear is the id of the newest wear at the time, or empty.
	LastWear string
}

// cleans reports whether the wash covers a wear, as of a day. For a day before the wash it
// covers only wears that were logged before it, so that a plan for past days still uses up clean clothes.
func (w Wash) cleans(wear *Wear, asOf Date) bool {
	if asOf < w.Date {
		return CompareIDs(wear.ID, w.LastWear) <= 0
	}
	return cmp.Or(cmp.Compare(wear.Date, w.Date), CompareIDs(wear.ID, w.LastWear)) <= 0
}

// NeverWashed is the wears left in a garment that needs no washing.
const NeverWashed = math.MaxInt32

// WearsPerWash returns how many days the garment can be worn between washes,
// all its copies counted, or NeverWashed.
func (g *Garment) WearsPerWash() int {
	var each int
	if g.WashAfter != nil {
		each = *g.WashAfter
	} else {
		each = g.TypeInfo().Wears
	}
	if each == 0 {
		return NeverWashed
	}
	return each * max(g.Quantity, 1)
}

// SameGarments reports whether two lists, each without repeats, hold the same ids.
func SameGarments(a, b []string) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(id string) bool { return !slices.Contains(b, id) })
}

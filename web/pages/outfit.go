package pages

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// card is an outfit as it is shown.
type card struct {
	wardrobe.Outfit
	// ID is the card's anchor, and Badge a word beside its title. Both may be empty.
	ID, Title, Badge string
	// Link, unless nil, gives the address that tapping a garment leads to.
	Link func(wardrobe.Garment) string
}

// in returns the items in those slots, in the order of the slots.
func (c card) in(slots ...wardrobe.Category) (items []wardrobe.Item) {
	for _, slot := range slots {
		for _, item := range c.Items {
			if item.Slot == slot {
				items = append(items, item)
			}
		}
	}
	return items
}

// columns lays the clothes out as they are worn, with layers and shoes beside them.
func (c card) columns() [][]wardrobe.Item {
	columns := [][]wardrobe.Item{c.in(wardrobe.Top, wardrobe.Dress, wardrobe.Bottom), c.in(wardrobe.Outer, wardrobe.Mid, wardrobe.Shoes)}
	return slices.DeleteFunc(columns, func(items []wardrobe.Item) bool { return len(items) == 0 })
}

// warnings leaves out those that the closet caused, which are said once for all outfits.
func (c card) warnings() []wardrobe.Finding {
	return slices.DeleteFunc(slices.Clone(c.Warnings), func(f wardrobe.Finding) bool { return f.Cause == wardrobe.CauseCloset })
}

func closetGaps(r wardrobe.Report) (gaps []wardrobe.Finding) {
	for _, f := range r.Findings {
		if f.Severity == wardrobe.Warn && f.Cause == wardrobe.CauseCloset && !slices.ContainsFunc(gaps, f.Same) {
			gaps = append(gaps, f)
		}
	}
	return gaps
}

// askedField returns the field of its garment that a finding asks about, or "".
func askedField(f wardrobe.Finding) wardrobe.Field {
	field, _ := f.Asks()
	return field
}

func slotName(slot wardrobe.Category) string { return nameOf("label.category_", slot) }

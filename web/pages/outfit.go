package pages

import (
	"slices"
	"strings"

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
func (c card) warnings() (messages []string) {
	for _, f := range c.Warnings {
		if f.Cause != wardrobe.CauseCloset {
			messages = append(messages, withoutIDs(f.Message))
		}
	}
	return messages
}

func closetGaps(r wardrobe.Report) (gaps []wardrobe.Finding) {
	for _, f := range r.Findings {
		said := slices.ContainsFunc(gaps, func(gap wardrobe.Finding) bool { return withoutIDs(gap.Message) == withoutIDs(f.Message) })
		if f.Severity == wardrobe.Warn && f.Cause == wardrobe.CauseCloset && !said {
			gaps = append(gaps, f)
		}
	}
	return gaps
}

// asksAboutGarment reports whether f asks if its one garment has the quality that its guard is named for.
func asksAboutGarment(f wardrobe.Finding) bool {
	quality := wardrobe.Field(f.Guard)
	return (quality == wardrobe.FieldWaterproof || quality == wardrobe.FieldWindproof) && len(f.GarmentIDs) == 1 && strings.HasSuffix(f.Message, "?")
}

func slotName(slot wardrobe.Category) string {
	if slot == wardrobe.Mid || slot == wardrobe.Outer {
		return capitalized(string(slot)) + " layer"
	}
	return capitalized(string(slot))
}

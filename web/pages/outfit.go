package pages

import (
	"context"
	"slices"

	"wardrobe/internal/draw"
	"wardrobe/internal/wardrobe"
)

// card is an outfit as it is shown.
type card struct {
	wardrobe.Outfit
	// ID is the card's anchor, and Badge a word beside its title. Both may be empty.
	ID, Title, Badge string
	// Caption, which may be empty, is offered for its shared picture.
	Caption string
	// Link, unless nil, gives the address that tapping a garment leads to.
	Link func(wardrobe.Garment) string
	// Builder, unless empty, is the path that opens the outfit in the builder.
	Builder string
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

func layOut(ctx context.Context, outfit wardrobe.Outfit) draw.FlatLay {
	return draw.LayOut(outfit.Items, func(g wardrobe.Garment) (wardrobe.View, float64) { return viewOf(ctx, g) })
}

func slotName(slot wardrobe.Category) string { return nameOf("label.category_", slot) }

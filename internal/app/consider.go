package app

import (
	"context"
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// Prospect is something that a person thinks of buying.
type Prospect struct {
	// Fields describe it. With a name among them, a photo is only its picture.
	Fields wardrobe.Edits
	// FromPhoto says that there is a photo, and Seen has the drafts that Photos().Describe made of it.
	FromPhoto bool
	Seen      []wardrobe.Garment
	// Keep puts it on the wishlist. Nothing else changes the closet.
	Keep bool
}

// Consider says what a purchase would add to the closet. Of several garments in a photo it takes the first.
func (c *Closet) Consider(ctx context.Context, p Prospect) (result wardrobe.Consideration, _ error) {
	pieces, err := c.piecesOf(ctx, &p)
	if err == nil && p.Keep {
		err = c.wishFor(ctx, pieces)
	}
	if err != nil {
		return result, err
	}
	return c.considerPieces(ctx, pieces)
}

func (c *Closet) considerPieces(ctx context.Context, pieces []wardrobe.Garment) (result wardrobe.Consideration, _ error) {
	closet, err := c.shoppingCloset(ctx, 0)
	if err != nil {
		return result, err
	}
	return closet.Consider(pieces), nil
}

// piecesOf returns one garment, or the pieces of a suit, under ids that no stored garment has.
func (c *Closet) piecesOf(ctx context.Context, p *Prospect) ([]wardrobe.Garment, error) {
	pieces, err := p.garments()
	if err != nil {
		return nil, err
	}
	for i := range pieces {
		g := &pieces[i]
		switch {
		case g.Category != "":
		case p.FromPhoto && !p.named():
			return nil, wardrobe.Unreadable.Err("shopping.not_recognized")
		default:
			return nil, wardrobe.WithField(wardrobe.FieldName, wardrobe.Invalid.Err("shopping.unknown_kind", "name", g.Name))
		}
		if g.ID = wardrobe.NotStored; i > 0 {
			g.ID += strconv.Itoa(i + 1)
		}
		if err := settle(g, &wardrobe.Garment{}, c.app.Today()); err != nil {
			return nil, err
		}
	}
	if len(pieces) == 1 || strings.TrimSpace(p.Fields[wardrobe.FieldSet]) != "" {
		return pieces, nil
	}
	s, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	return pieces, giveOwnSet(ctx, s, pieces)
}

func (p *Prospect) named() bool { return strings.TrimSpace(p.Fields[wardrobe.FieldName]) != "" }

func (p *Prospect) garments() (pieces []wardrobe.Garment, _ error) {
	switch {
	case p.named():
	case !p.FromPhoto:
		return nil, wardrobe.WithField(wardrobe.FieldName, wardrobe.Invalid.Err("shopping.no_name"))
	case len(p.Seen) == 0:
		return nil, wardrobe.Unreadable.Err("shopping.not_recognized")
	default:
		g, err := lexicon.Edit(p.Seen[0], p.Fields)
		return []wardrobe.Garment{g}, err
	}
	all := lexicon.SuitPieces(p.Fields, "")
	if all == nil {
		all = []wardrobe.Edits{p.Fields}
	}
	for _, fields := range all {
		g, err := lexicon.NewGarment(fields)
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, g)
	}
	if len(p.Seen) > 0 {
		pieces[0].Photo, pieces[0].File = p.Seen[0].Photo, p.Seen[0].File
	}
	return pieces, nil
}

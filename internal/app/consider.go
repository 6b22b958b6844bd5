package app

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// Prospect is something that a person thinks of buying.
type Prospect struct {
	// Fields describe it. With a name among them, a photo is only its picture.
	Fields wardrobe.Edits
	// FromPhoto says that there is a photo, and Seen has the drafts that Photos().Look made of it.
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
	closet, err := c.overAYear(ctx, 0)
	if err != nil {
		return result, err
	}
	return closet.Consider(pieces), nil
}

// Wish puts a prospect on the wishlist without judging it, and returns its first piece.
func (c *Closet) Wish(ctx context.Context, p Prospect) (wardrobe.Garment, error) {
	pieces, err := c.piecesOf(ctx, &p)
	if err != nil {
		return wardrobe.Garment{}, err
	}
	err = c.wishFor(ctx, pieces)
	return pieces[0], err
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

// wishFor stores the pieces, and gives them their ids.
func (c *Closet) wishFor(ctx context.Context, pieces []wardrobe.Garment) error {
	s, err := c.create(ctx)
	if err != nil {
		return err
	}
	return s.Atomically(ctx, func(s *store.Store) (err error) {
		for i := 0; err == nil && i < len(pieces); i++ {
			pieces[i].Status, pieces[i].Uncertain = wardrobe.Wishlist, nil
			pieces[i], err = s.AddGarment(ctx, pieces[i])
		}
		return err
	})
}

// ConsiderWish is Consider for a garment on the wishlist.
func (c *Closet) ConsiderWish(ctx context.Context, id string) (result wardrobe.Consideration, _ error) {
	pieces, err := c.WishPieces(ctx, id)
	if err != nil {
		return result, err
	}
	closet, err := c.overAYear(ctx, 0)
	if err != nil {
		return result, err
	}
	return closet.Consider(pieces), nil
}

// WishPieces returns a garment on the wishlist, and then the rest of its suit.
func (c *Closet) WishPieces(ctx context.Context, id string) ([]wardrobe.Garment, error) {
	pieces, err := c.withItsSet(ctx, id)
	if err == nil && pieces[0].Status != wardrobe.Wishlist {
		return nil, wardrobe.Conflict.Err("shopping.not_a_wish", "name", pieces[0].Name)
	}
	return pieces, err
}

// Wishlist returns the wishlist, the newest first. A suit is one entry.
func (c *Closet) Wishlist(ctx context.Context) (wardrobe.List[wardrobe.Wish], error) {
	const mostJudged = 20
	garments, err := c.Garments(ctx, wardrobe.Wishlist)
	if err != nil {
		return nil, err
	}
	var entries [][]wardrobe.Garment
	for _, g := range garments {
		if at := slices.IndexFunc(entries, func(e []wardrobe.Garment) bool { return g.Set != "" && e[0].Set == g.Set }); at >= 0 {
			entries[at] = append(entries[at], g)
		} else {
			entries = append(entries, []wardrobe.Garment{g})
		}
	}
	closet, err := c.overAYear(ctx, 0)
	if err != nil {
		return nil, err
	}
	var wishes []wardrobe.Wish
	for _, pieces := range slices.Backward(entries) {
		wish := wardrobe.Wish{Garment: pieces[0], Price: wardrobe.PriceOf(pieces)}
		if len(pieces) > 1 {
			wish.Pieces = pieces
		}
		if len(wishes) < mostJudged {
			result := closet.Consider(pieces)
			wish.Outfits, wish.Estimated, wish.Verdict = &result.Outfits, result.Estimated, &result.Verdict
		}
		wishes = append(wishes, wish)
	}
	return wishes, nil
}

// Bought moves a garment from the wishlist into the closet, with the rest of its suit. A price, if given, is what was paid for all of it.
func (c *Closet) Bought(ctx context.Context, id, price string) ([]wardrobe.Garment, error) {
	pieces, err := c.WishPieces(ctx, id)
	if err != nil {
		return nil, err
	}
	edits := wardrobe.Edits{}
	if strings.TrimSpace(price) != "" {
		priced, err := lexicon.Edit(pieces[0], wardrobe.Edits{wardrobe.FieldPrice: price})
		if err != nil {
			return nil, err
		}
		if priced.Price != nil {
			edits[wardrobe.FieldPrice] = strconv.FormatFloat(*priced.Price/float64(len(pieces)), 'f', 2, 64)
		}
	}
	return c.update(ctx, idsOf(pieces), revision(edits, wardrobe.Confirmed))
}

// Unwish deletes a garment from the wishlist, with the rest of its suit.
func (c *Closet) Unwish(ctx context.Context, id string) ([]wardrobe.Garment, error) {
	pieces, err := c.WishPieces(ctx, id)
	if err != nil {
		return nil, err
	}
	return c.Delete(ctx, idsOf(pieces))
}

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

// Wish puts a prospect on the wishlist without judging it, and returns its first piece.
func (c *Closet) Wish(ctx context.Context, p Prospect) (wardrobe.Garment, error) {
	pieces, err := c.piecesOf(ctx, &p)
	if err != nil {
		return wardrobe.Garment{}, err
	}
	err = c.wishFor(ctx, pieces)
	return pieces[0], err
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
	return c.considerPieces(ctx, pieces)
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
	closet, err := c.shoppingCloset(ctx, 0)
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
	return c.update(ctx, wardrobe.IDsOf(pieces), revision(edits, wardrobe.Confirmed))
}

// Unwish deletes a garment from the wishlist, with the rest of its suit.
func (c *Closet) Unwish(ctx context.Context, id string) ([]wardrobe.Garment, error) {
	pieces, err := c.WishPieces(ctx, id)
	if err != nil {
		return nil, err
	}
	return c.Delete(ctx, wardrobe.IDsOf(pieces))
}

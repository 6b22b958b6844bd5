package sheet

import (
	"slices"
	"strconv"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// suitPieces returns nil unless the row is a whole suit, and each piece is a valid garment.
func (r *reading) suitPieces() (pieces []wardrobe.Garment) {
	for _, fields := range lexicon.SuitPieces(r.edits, r.clues.Kind) {
		piece := *r
		piece.edits, piece.clues.Kind, piece.filed, piece.group = fields, "", nil, group{}
		g, err := piece.describe()
		if err != nil {
			return nil
		}
		pieces = append(pieces, g)
	}
	return pieces
}

// splitSuits replaces each suit's row with a row for each piece. A row stays whole if the closet
// already has it as one garment, or if the sheet has its bottom in another row of the same name.
func splitSuits(rows []Row, closet Closet) []Row {
	if !slices.ContainsFunc(rows, func(r Row) bool { return r.pieces != nil }) {
		return rows
	}
	asWhole := newMatcher(rows, closet.withoutPieces())
	asWhole.run()
	bottoms := map[string]bool{}
	for i := range rows {
		if g := &rows[i].Garment; g.Category == wardrobe.Bottom && rows[i].pieces == nil {
			bottoms[nameKey(g)] = true
		}
	}
	var split []Row
	for i := range rows {
		row := &rows[i]
		if row.pieces == nil || asWhole.matches[i].last != nil || bottoms[nameKey(&row.Garment)] {
			split = append(split, *row)
			continue
		}
		for n := range row.pieces {
			split = append(split, row.pieceRow(n))
		}
	}
	return split
}

// pieceRow has an identity of its own, so that each piece follows later edits of the row.
func (r *Row) pieceRow(n int) Row {
	row, suffix := *r, "/"+strconv.Itoa(n+1)
	row.namesSet = r.Garment.Set != ""
	row.Garment, row.piece, row.key = r.pieces[n], n+1, r.key+suffix
	if r.ref != "" {
		row.ref += suffix
	}
	if n > 0 {
		row.photo = ""
	}
	return row
}

// withoutPieces leaves out the garments that came from splitting a row.
func (c Closet) withoutPieces() Closet {
	pieces := map[string]bool{}
	for i := range c.Memories {
		if m := &c.Memories[i]; m.Piece > 0 {
			pieces[m.GarmentID] = true
		}
	}
	c.Memories = slices.DeleteFunc(slices.Clone(c.Memories), func(m Memory) bool { return pieces[m.GarmentID] })
	c.Garments = slices.DeleteFunc(slices.Clone(c.Garments), func(g wardrobe.Garment) bool { return pieces[g.ID] })
	return c
}

// separateSets gives each new suit a set of its own, unless its row names one. A piece that
// is new to a known suit joins its jacket.
func separateSets(rows []Row, changes []Change, closet Closet) {
	taken := lexicon.SetNamesOf(closet.Garments)
	for i := range rows {
		switch piece, g := rows[i].piece, &changes[i].Garment; {
		case piece == 0 || changes[i].Outcome != Added || rows[i].namesSet:
		case piece == 1:
			g.Set = taken.Claim(g.Set)
		default:
			g.Set = changes[i-piece+1].Garment.Set
		}
	}
}

package draw

import (
	"math"
	"slices"

	"wardrobe/internal/wardrobe"
)

// Sizes on a board are in decimeters of clothing, so that every piece has one scale.
// The stylesheet knows the heights from 1 to mostBoardHeight.
const (
	captionHeight = 1
	columnWidth   = 9
	shoeWidth     = 5
	// leastPhotoLength keeps a photo, whose garment fills only part of it, large enough to make out.
	leastPhotoLength                  = 5
	leastBoardHeight, mostBoardHeight = 16, 24
	// mostExcess is how much longer than the body the side may grow by taking the accessories.
	mostExcess = 6
)

// FlatLay is an outfit as one would lay it on a bed: the top above the bottom and tights, and
// beside them the layers, with the shoes lowest.
type FlatLay struct {
	Columns [][]LaidPiece
	Height  int
	// Extras are the accessories that the board has no room for.
	Extras []LaidPiece
}

// LaidPiece is a garment on a FlatLay.
type LaidPiece struct {
	wardrobe.Item
	// Height includes the caption.
	Height int
}

// ShownAs returns how a garment is shown, or "" if it is drawn, and a cut-out's width over its height if that is known.
type ShownAs func(wardrobe.Garment) (view wardrobe.View, aspect float64)

// LayOut arranges an outfit.
func LayOut(items []wardrobe.Item, shownAs ShownAs) (lay FlatLay) {
	in := func(slots ...wardrobe.Category) (pieces []LaidPiece) {
		for _, slot := range slots {
			for _, item := range items {
				if item.Slot == slot {
					pieces = append(pieces, LaidPiece{item, shownLength(item.Garment, shownAs) + captionHeight})
				}
			}
		}
		return pieces
	}
	body := in(wardrobe.Top, wardrobe.Dress, wardrobe.Bottom)
	layers, shoes := in(wardrobe.Outer, wardrobe.Mid), in(wardrobe.Shoes)
	var accessories []LaidPiece
	for _, p := range in(wardrobe.Accessory) {
		if p.Garment.TypeInfo().Covers == wardrobe.Legs && heightOf(body)+p.Height <= mostBoardHeight {
			body = append(body, p)
		} else {
			accessories = append(accessories, p)
		}
	}
	lay.Height = max(heightOf(body), leastBoardHeight)
	side := slices.Concat(layers, accessories, shoes)
	if heightOf(side) > lay.Height+mostExcess {
		side, lay.Extras = slices.Concat(layers, shoes), accessories
	}
	// A side that is still too long shrinks by half of the excess, and the whole board by the rest.
	lay.Height = min(max(lay.Height, (lay.Height+heightOf(side)+1)/2), mostBoardHeight)
	lay.Columns = slices.DeleteFunc([][]LaidPiece{body, side}, func(column []LaidPiece) bool { return len(column) == 0 })
	return lay
}

func heightOf(column []LaidPiece) (height int) {
	for _, p := range column {
		height += p.Height
	}
	return height
}

// shownLength is less than the garment's length for a cut-out so wide that its width limits it.
func shownLength(g wardrobe.Garment, shownAs ShownAs) int {
	length := Length(&g)
	switch view, aspect := shownAs(g); {
	case view == wardrobe.ViewPhoto:
		return max(length, leastPhotoLength)
	case view == wardrobe.ViewCutout && aspect > 0 && g.Category == wardrobe.Shoes:
		return min(length, int(math.Ceil(shoeWidth/aspect)))
	case view == wardrobe.ViewCutout && aspect > 0:
		return min(length, int(math.Ceil(columnWidth/aspect)))
	}
	return length
}

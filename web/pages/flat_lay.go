package pages

import (
	"context"
	"math"
	"slices"

	"wardrobe/internal/draw"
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

// flatLay is an outfit as one would lay it on a bed: the top above the bottom and tights, and
// beside them the layers, with the shoes lowest.
type flatLay struct {
	columns [][]laidPiece
	height  int
	// extras are the accessories that the board has no room for.
	extras []laidPiece
}

type laidPiece struct {
	wardrobe.Item
	// height includes the caption.
	height int
}

func layOut(ctx context.Context, outfit wardrobe.Outfit) (lay flatLay) {
	in := func(slots ...wardrobe.Category) (pieces []laidPiece) {
		for _, slot := range slots {
			for _, item := range outfit.Items {
				if item.Slot == slot {
					pieces = append(pieces, laidPiece{item, shownLength(ctx, item.Garment) + captionHeight})
				}
			}
		}
		return pieces
	}
	body := in(wardrobe.Top, wardrobe.Dress, wardrobe.Bottom)
	layers, shoes := in(wardrobe.Outer, wardrobe.Mid), in(wardrobe.Shoes)
	var accessories []laidPiece
	for _, p := range in(wardrobe.Accessory) {
		if p.Garment.TypeInfo().Covers == wardrobe.Legs && heightOf(body)+p.height <= mostBoardHeight {
			body = append(body, p)
		} else {
			accessories = append(accessories, p)
		}
	}
	lay.height = max(heightOf(body), leastBoardHeight)
	side := slices.Concat(layers, accessories, shoes)
	if heightOf(side) > lay.height+mostExcess {
		side, lay.extras = slices.Concat(layers, shoes), accessories
	}
	// A side that is still too long shrinks by half of the excess, and the whole board by the rest.
	lay.height = min(max(lay.height, (lay.height+heightOf(side)+1)/2), mostBoardHeight)
	lay.columns = slices.DeleteFunc([][]laidPiece{body, side}, func(column []laidPiece) bool { return len(column) == 0 })
	return lay
}

func heightOf(column []laidPiece) (height int) {
	for _, p := range column {
		height += p.height
	}
	return height
}

// shownLength is less than the garment's length for a cut-out so wide that its width limits it.
func shownLength(ctx context.Context, g wardrobe.Garment) int {
	length := draw.Length(&g)
	switch view, aspect := viewOf(ctx, g); {
	case view == wardrobe.ViewPhoto:
		return max(length, leastPhotoLength)
	case view == wardrobe.ViewCutout && aspect > 0 && g.Category == wardrobe.Shoes:
		return min(length, int(math.Ceil(shoeWidth/aspect)))
	case view == wardrobe.ViewCutout && aspect > 0:
		return min(length, int(math.Ceil(columnWidth/aspect)))
	}
	return length
}

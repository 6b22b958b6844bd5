package share

import (
	"image"

	"wardrobe/internal/draw"
	"wardrobe/internal/wardrobe"
)

const (
	// outfitHeight gives the shape 4:5, which messaging apps show whole.
	outfitHeight = 1350
	boardPadding = 36
	gap          = 20
	// mostInColumn is how many pieces can be made out above one another, and mostInRow side by side.
	mostInColumn, mostInRow = 6, 5
	rowHeight               = 230
	// longestShoe keeps a shoe that has a column to itself in scale with the clothes.
	longestShoe = 270
)

// outfit lays the garments on a board, in the columns of their card. Accessories
// that have no room there, and what overfills a column, go in rows below.
func (s *sheet) outfit(items []wardrobe.Item, caption string) error {
	lay := draw.LayOut(items, s.shownAs)
	for i, column := range lay.Columns {
		if len(column) > mostInColumn {
			lay.Columns[i], lay.Extras = column[:mostInColumn], append(lay.Extras, column[mostInColumn:]...)
		}
	}
	rows := (len(lay.Extras) + mostInRow - 1) / mostInRow
	s.begin(outfitHeight + max(rows-1, 0)*rowHeight)
	board := s.canvas.Rect.Inset(margin)
	if lines := s.title.wrap(caption, board.Dx()-gap, 2); len(lines) > 0 {
		board.Min.Y = s.write(s.title, lines, margin+gap/2, margin) + gap
	}
	s.fillRounded(board, 36, image.NewUniform(tile))
	area := board.Inset(boardPadding)
	area.Max.Y -= rows * rowHeight
	for i, column := range lay.Columns {
		if err := s.column(column, lay.Height, slice(area, i, len(lay.Columns))); err != nil {
			return err
		}
	}
	for i, piece := range lay.Extras {
		row := i / mostInRow
		line := image.Rect(area.Min.X, gap, area.Max.X, rowHeight).Add(image.Pt(0, area.Max.Y+row*rowHeight))
		if err := s.named(piece.Garment, slice(line, i%mostInRow, min(len(lay.Extras)-row*mostInRow, mostInRow))); err != nil {
			return err
		}
	}
	return nil
}

// slice returns one of n equal parts of a box, from the left, with gaps between them.
func slice(box image.Rectangle, i, n int) image.Rectangle {
	step := (box.Dx() + gap) / n
	box.Min.X += i * step
	box.Max.X = box.Min.X + step - gap
	return box
}

// column stacks pieces at the board's scale, or smaller if they would not fit, and spreads any room between them.
func (s *sheet) column(pieces []draw.LaidPiece, boardHeight int, box image.Rectangle) error {
	var length int
	for _, piece := range pieces {
		length += piece.Height
	}
	// Each piece first gets room for a name, so that a small one is not all words.
	fixed := s.name.lineHeight + gap
	unit := (box.Dy() - len(pieces)*fixed) / max(length, boardHeight)
	spare := (box.Dy() - len(pieces)*fixed - length*unit) / len(pieces)
	top := box.Min.Y + (spare+gap)/2
	for _, piece := range pieces {
		height := piece.Height*unit + fixed
		if err := s.named(piece.Garment, image.Rect(box.Min.X, top, box.Max.X, top+height-gap)); err != nil {
			return err
		}
		top += height + spare
	}
	return nil
}

// named paints a garment with its name beneath it, both within a box.
func (s *sheet) named(g wardrobe.Garment, box image.Rectangle) error {
	const space = 10
	most := 2
	if box.Dy() < 5*s.name.lineHeight {
		most = 1
	}
	lines := s.name.wrap(s.name.nameOf(g), box.Dx(), most)
	box.Max.Y -= len(lines)*s.name.lineHeight + space
	if g.Category == wardrobe.Shoes {
		spare := max(box.Dx()-min(box.Dy()*3/2, longestShoe), 0) / 2
		box.Min.X, box.Max.X = box.Min.X+spare, box.Max.X-spare
	}
	taken, err := s.garment(g, box)
	s.writeCentered(s.name, lines, (box.Min.X+box.Max.X)/2, taken.Max.Y+space)
	return err
}

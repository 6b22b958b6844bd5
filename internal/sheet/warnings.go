package sheet

import "wardrobe/internal/wardrobe"

// oddCells counts the cells of a column that are odd in one way, and keeps the first.
type oddCells struct {
	count int
	first string
	row   int
}

func (o *oddCells) add(cell string, row int) {
	if o.count++; o.count == 1 {
		o.first, o.row = cell, row
	}
}

// warnings reports ambiguous and rounded cells, once for each column.
func (l *layout) warnings() []Problem {
	var problems []Problem
	tell := func(cells oddCells, m wardrobe.Message) {
		if cells.count > 1 {
			m = wardrobe.Msg("sheet.and_more", "problem", m, "more", cells.count-1)
		}
		if cells.count > 0 {
			problems = append(problems, NewProblem(Place{cells.row, l.tab}, m))
		}
	}
	for _, c := range l.columns {
		switch c.meaning {
		case wardrobe.FieldPrice, wardrobe.FieldSoldFor:
			tell(c.ambiguous, wardrobe.Msg("sheet.ambiguous_price", "cell", c.ambiguous.first))
		case wardrobe.FieldBought:
			tell(c.ambiguous, wardrobe.Msg("sheet.ambiguous_date", "cell", c.ambiguous.first, "header", c.header))
		case wardrobe.FieldRetiredOn:
			tell(c.ambiguous, wardrobe.Msg("sheet.ambiguous_day", "cell", c.ambiguous.first))
		case asWorn:
			tell(c.ambiguous, wardrobe.Msg("sheet.ambiguous_worn", "cell", c.ambiguous.first, "header", c.header))
		case wardrobe.FieldWarmth, wardrobe.FieldFormality:
			step, _ := c.text(c.rounded.first)
			tell(c.rounded, wardrobe.Msg("sheet.rounded", "field", c.meaning, "cell", c.rounded.first, "step", step))
		}
	}
	return problems
}

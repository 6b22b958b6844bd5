package sheet

import (
	"fmt"

	"wardrobe/internal/wardrobe"
)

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

// warnings tells once for each column of the cells that were not taken at their word.
func (l *layout) warnings() []Problem {
	var problems []Problem
	tell := func(cells oddCells, reason string) {
		if cells.count > 1 {
			reason += fmt.Sprintf(" (and %d more in that column)", cells.count-1)
		}
		if cells.count > 0 {
			problems = append(problems, Problem{Place{cells.row, l.tab}, reason})
		}
	}
	for _, c := range l.columns {
		switch c.meaning {
		case wardrobe.FieldPrice:
			tell(c.ambiguous, fmt.Sprintf("the price %q is ambiguous: its dot could mark decimals or thousands; write it with two decimals", c.ambiguous.first))
		case wardrobe.FieldBought:
			tell(c.ambiguous, fmt.Sprintf("the date %q is ambiguous: the day or the month could come first; map %q to %s or %s",
				c.ambiguous.first, c.header, asDayFirst, asMonthFirst))
		case wardrobe.FieldWarmth, wardrobe.FieldFormality:
			step, _ := c.text(c.rounded.first)
			tell(c.rounded, fmt.Sprintf("the %s %q is rounded to %s", c.meaning, c.rounded.first, step))
		}
	}
	return problems
}

package planner

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// ledger counts planned wears against the clean ones that each garment has. A
// cycle is the days from one wash to the next.
type ledger struct {
	// cycle has the number of each day's cycle, from 0.
	cycle    []int
	accounts map[string]*account
}

type account struct {
	// each is the wears that one copy takes between washes.
	each int
	// first is the clean wears available in the first cycle, and later in any other.
	first, later int
	booked       []int
}

// newLedger opens accounts as they stand on the first day. washed says whether
// everything is washed before a later one.
func newLedger(r *Request, washed func(day int) bool) *ledger {
	l := &ledger{cycle: make([]int, len(r.Days)), accounts: make(map[string]*account, len(r.Closet.Garments))}
	cycles := 1
	for i := 1; i < len(r.Days); i++ {
		if washed(i) {
			cycles++
		}
		l.cycle[i] = cycles - 1
	}
	unwashed := r.Closet.Unwashed(r.Days[0].Date)
	for i := range r.Closet.Garments {
		g := &r.Closet.Garments[i]
		limit := g.WearsPerWash()
		l.accounts[g.ID] = &account{
			each: limit / max(g.Quantity, 1), first: max(0, limit-unwashed[g.ID]), later: limit, booked: make([]int, cycles),
		}
	}
	return l
}

// add books n more wears on a day, or takes them back. It ignores a garment that is gone.
func (l *ledger) add(id string, day, n int) {
	if a := l.accounts[id]; a != nil {
		a.booked[l.cycle[day]] += n
	}
}

// spare returns how many more days of that day's cycle the garment can be worn.
func (l *ledger) spare(id string, day int) int {
	a, cycle := l.accounts[id], l.cycle[day]
	if cycle == 0 {
		return a.first - a.booked[0]
	}
	return a.later - a.booked[cycle]
}

func (l *ledger) total(id string) (wears int) {
	for _, n := range l.accounts[id].booked {
		wears += n
	}
	return wears
}

// copies returns how many of a garment its busiest cycle needs.
func (a *account) copies() int {
	wears := slices.Max(a.booked)
	if wears == 0 {
		return 0
	}
	return (wears-1)/a.each + 1
}

// needsCopy reports whether wearing the garment on a day means taking one more of it.
func (l *ledger) needsCopy(id string, day int) bool {
	a := l.accounts[id]
	return a.booked[l.cycle[day]]/a.each >= a.copies()
}

// inWash returns the ids of the garments that a brief has in the wash.
func inWash(brief *wardrobe.Brief) []string {
	var ids []string
	for i := range brief.Absent {
		if brief.Absent[i].Why == wardrobe.InWash {
			ids = append(ids, brief.Absent[i].Garment.ID)
		}
	}
	return ids
}

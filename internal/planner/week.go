package planner

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

const (
	// RepeatAfter is how many days apart the same outfit may come again.
	RepeatAfter = 14
	// wantedLater is the surcharge for using up the clean wears of a garment that a dressier
	// day would choose, and promised for one that a later day has fixed or pinned.
	wantedLater, promised = 7, 100
	// turnedDown is the surcharge on the clothes of an outfit that was refused.
	turnedDown = 3
	// worthAWash is how much a wash must lower the cost of an outfit without warnings
	// before the plan asks for one.
	worthAWash = 12
)

// week is a plan that is being made, by simulating each day on a copy of the closet.
type week struct {
	*Request
	closet wardrobe.Situation
	cycles []int
	pins   [][]string
	log    []logged
	// wanted has the outfit that each day would have if the dressiest chose first.
	wanted [][]string
	// replaced marks the days whose fixed outfit can no longer be worn.
	replaced []bool
	chosen   []Choice
}

// Week chooses an outfit a day, with no repeats. It saves clean clothes for the
// dressier days ahead, and where they run out all the same, it counts on a wash.
// A day with an outfit in the wear log has that one.
func Week(ctx context.Context, req Request) ([]Choice, error) {
	w := newWeek(req)
	for i := range w.Days {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		choice, err := w.dress(i)
		if err != nil {
			return nil, req.failedOn(i, err)
		}
		w.chosen = append(w.chosen, choice)
		if day := &w.Days[i]; day.Date >= w.Today {
			// To wear again what is logged would undo any wash that it has had since.
			w.closet.Wear(day.Date, slices.DeleteFunc(slices.Concat(choice.GarmentIDs, choice.Bring, day.Also), w.log[i].has))
		}
	}
	return w.chosen, nil
}

// newWeek books the logged, fixed and pinned garments, before any day is planned.
func newWeek(req Request) *week {
	asked := req.Days
	req.Days, req.Today = slices.Clone(asked), cmp.Or(req.Today, asked[0].Date)
	w := &week{Request: &req, closet: req.Closet.Clone(), log: make([]logged, len(asked)), replaced: make([]bool, len(asked))}
	booked := newLedger(&req, w.laundryDay)
	for i := range req.Days {
		if w.log[i] = req.logged(&req.Days[i]); w.log[i].outfit != nil {
			req.Days[i].Fixed = w.log[i].outfit.IDs()
		} else if w.replaced[i] = !req.canWear(asked[i].Fixed); w.replaced[i] {
			req.Days[i].Fixed = nil
		}
		w.book(booked, i)
	}
	w.cycles, w.pins = booked.cycle, req.pins(booked)
	for i := range req.Days {
		if w.pinLogged(i); w.replaced[i] {
			w.pins[i] = req.pinMore(i, w.pins[i], asked[i].Fixed)
		}
	}
	w.lookAhead(booked)
	return w
}

func (w *week) laundryDay(i int) bool {
	return strings.EqualFold(w.Days[i].Date.Format("Monday"), w.closet.Routine.LaundryDay)
}

func (w *week) dressier(i, than int) bool {
	return w.occasion(i).Formality > w.occasion(than).Formality
}

// lookAhead finds the outfit that each day would choose if no more casual day came before it.
func (w *week) lookAhead(booked *ledger) {
	w.wanted = make([][]string, len(w.Days))
	order := w.byFormality()
	for n, i := range order {
		if w.Days[i].Fixed != nil || !slices.ContainsFunc(order[n:], func(j int) bool { return j < i && w.dressier(i, j) }) {
			continue
		}
		s, err := stylist.New(w.briefFor(w.Closet, i))
		if err != nil {
			continue // dress reports the error, unless a wash solves it
		}
		fit, _ := s.Try(func(p guards.Worn) float64 { return costIf(booked.spare(p.ID, i) <= 0 && !p.Pinned, promised) }, w.wanted)
		for _, worn := range fit.Look {
			if w.wanted[i] = append(w.wanted[i], worn.ID); !worn.Pinned {
				booked.add(worn.ID, i, 1)
			}
		}
	}
}

func (w *week) briefFor(closet *wardrobe.Situation, i int) wardrobe.Brief {
	brief := w.brief(closet, &w.Days[i])
	brief.Pinned = w.pins[i]
	return brief
}

// attempt is one way to dress a day.
type attempt struct {
	Choice
	err      error
	cost     float64
	warnings int
	// someDirty says that the closet had laundry, and wearsDirty that the outfit has.
	someDirty, wearsDirty bool
}

// flaws ranks attempts by failure, then by dirty garments, then by warnings.
func (a *attempt) flaws() float64 {
	const failed, dirty = 1e6, 1e3 // each outweighs all that follows it
	return costIf(a.err != nil, failed) + costIf(a.wearsDirty, dirty) + float64(a.warnings)
}

// dress chooses a day's outfit. A fixed one is returned unchecked.
func (w *week) dress(i int) (Choice, error) {
	day := &w.Days[i]
	if day.Fixed == nil {
		choice, err := w.dressOrWash(i)
		if w.replaced[i] {
			choice.Remarks = append(choice.Remarks, wardrobe.Msg("planner.replaced"))
		}
		return choice, err
	}
	if day.Date > w.Today && len(dirtyAmong(&w.closet, day.Date, slices.Concat(day.Fixed, day.Also))) > 0 {
		w.closet.WashAll(day.Date.AddDays(-1))
	}
	return Choice{GarmentIDs: day.Fixed}, nil
}

// dressOrWash counts on a wash before the day if that makes a real difference. Today
// there may be no time for one, so it is the last resort then.
func (w *week) dressOrWash(i int) (Choice, error) {
	asIs := w.attempt(&w.closet, i)
	if !asIs.someDirty || asIs.flaws() == 0 && asIs.cost < worthAWash || w.Days[i].Date <= w.Today && asIs.err == nil {
		return asIs.Choice, asIs.err
	}
	washed := w.closet.Clone()
	washed.WashAll(w.Days[i].Date.AddDays(-1))
	fresh := w.attempt(&washed, i)
	if fresh.err != nil || fresh.flaws() >= asIs.flaws() && asIs.cost-fresh.cost < worthAWash {
		return asIs.Choice, asIs.err
	}
	w.closet = washed
	return fresh.Choice, nil
}

func (w *week) attempt(closet *wardrobe.Situation, i int) attempt {
	brief := w.briefFor(closet, i)
	dirty := inWash(&brief)
	a := attempt{someDirty: len(dirty) > 0}
	s, err := stylist.New(brief)
	if err != nil {
		a.err = err
		return a
	}
	surcharge, others := w.surcharge(closet, i), w.others(i)
	fit, found := chooseUnlike(s, surcharge, others)
	if !found || fit.Faults > 0 && len(w.Days[i].Refused) == 0 {
		// To repeat an outfit is better than to wear one that a guard warns of, unless another was asked for.
		if repeated, _ := choose(s, surcharge, nil); !found || repeated.Faults < fit.Faults && !leavesOffCoat(repeated, fit) {
			fit, found = repeated, found && !repeats(s, repeated, others)
		}
	}
	ids := s.Finish(fit.Look, func(p *guards.Piece) bool { return surcharge(guards.Worn{Slot: p.Category, Piece: p}) < promised }).IDs()
	outfit, _, err := s.Explain(ids, i)
	a.Choice, a.err, a.cost, a.warnings = choiceOf(outfit), err, fit.Cost+costIf(!found, 2*worthAWash), len(outfit.Warnings)
	a.wearsDirty = slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(dirty, id) })
	if !found {
		a.Remarks = append(a.Remarks, wardrobe.Msg("planner.repeated"))
	}
	return a
}

// others returns the outfits that a day must not repeat.
func (w *week) others(i int) [][]string {
	others := slices.Clone(w.Days[i].Refused)
	for _, other := range slices.Concat(w.Closet.History, w.Nearby) {
		if apart := other.Date.DaysSince(w.Days[i].Date); apart != 0 && max(apart, -apart) < RepeatAfter {
			others = append(others, other.GarmentIDs)
		}
	}
	for j := max(0, i-RepeatAfter+1); j < min(len(w.Days), i+RepeatAfter); j++ {
		if j < i {
			others = append(others, w.chosen[j].GarmentIDs)
		} else if j > i && w.Days[j].Fixed != nil {
			others = append(others, w.Days[j].Fixed)
		}
	}
	return others
}

// surcharge discourages a day from using up the clean wears that later days need.
func (w *week) surcharge(closet *wardrobe.Situation, i int) func(guards.Worn) float64 {
	promises, wishes := map[string]int{}, map[string]int{}
	for j := i + 1; j < len(w.Days) && w.cycles[j] == w.cycles[i]; j++ {
		for _, id := range slices.Concat(w.Days[j].Fixed, w.Days[j].Also, w.pins[j]) {
			promises[id]++
		}
		if w.wanted[j] != nil && w.dressier(j, i) {
			for _, id := range w.wanted[j] {
				wishes[id]++
			}
		}
	}
	unwashed, refused := closet.Unwashed(w.Days[i].Date), slices.Concat(w.Days[i].Refused...)
	return func(p guards.Worn) float64 {
		left := max(1, p.WearsPerWash()-unwashed[p.ID])
		shows := p.Category == wardrobe.Top || p.Category == wardrobe.Dress || p.Category == wardrobe.Bottom
		return costIf(left <= promises[p.ID], promised) + costIf(left <= promises[p.ID]+wishes[p.ID], wantedLater) +
			costIf(shows && slices.Contains(refused, p.ID), turnedDown)
	}
}

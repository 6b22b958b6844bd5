package planner

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/stylist"
)

const (
	// repeatAfter is how many days apart the same outfit may come again.
	repeatAfter = 14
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
	plan   wardrobe.Plan
}

// Week plans an outfit a day, with no repeats. It saves clean clothes for the
// dressier days ahead, and where they run out all the same, it plans a wash.
// A day with an outfit in the wear log has that one.
func Week(ctx context.Context, req Request) (wardrobe.Plan, error) {
	w := newWeek(req)
	for i := range req.Days {
		if err := ctx.Err(); err != nil {
			return wardrobe.Plan{}, err
		}
		day, err := w.dress(i)
		if err != nil {
			return wardrobe.Plan{}, req.failedOn(i, err)
		}
		w.plan.Days = append(w.plan.Days, day)
		// To wear again what is logged would undo any wash that it has had since.
		w.closet.Wear(day.Date, slices.DeleteFunc(day.Outfit.GarmentIDs(), w.log[i].has))
	}
	w.plan.Garments, w.plan.AdviceCodes = Garments(w.plan.Days), []wardrobe.Message{w.laundryAdvice()}
	words.Writer{Units: req.Units}.RewordPlan(&w.plan)
	return w.plan, nil
}

// newWeek books the logged, fixed and pinned garments, before any day is planned.
func newWeek(req Request) *week {
	req.Days = slices.Clone(req.Days)
	w := &week{Request: &req, closet: req.Closet.Clone(), log: make([]logged, len(req.Days)), plan: wardrobe.Plan{Kind: wardrobe.WeekPlan}}
	booked := newLedger(&req, w.laundryDay)
	for i := range req.Days {
		if w.log[i] = req.logged(&req.Days[i]); w.log[i].outfit != nil {
			req.Days[i].Fixed = w.log[i].outfit.IDs()
		}
		w.book(booked, i)
	}
	w.cycles, w.pins = booked.cycle, req.pins(booked)
	for i := range req.Days {
		w.pinLogged(i)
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
	if fixed := w.Days[i].Fixed; fixed != nil {
		brief.Pinned = slices.DeleteFunc(slices.Clone(w.With), func(id string) bool { return !slices.Contains(fixed, id) })
	}
	return brief
}

// attempt is one way to dress a day.
type attempt struct {
	wardrobe.PlanDay
	err  error
	cost float64
	// someDirty says that the closet had laundry, and wearsDirty that the outfit has.
	someDirty, wearsDirty bool
}

// flaws ranks attempts by failure, then by dirty garments, then by warnings.
func (a *attempt) flaws() float64 {
	const failed, dirty = 1e6, 1e3 // each outweighs all that follows it
	return costIf(a.err != nil, failed) + costIf(a.wearsDirty, dirty) + float64(len(a.Outfit.Warnings))
}

// dress plans a day. A fixed outfit that can no longer be worn is replaced.
func (w *week) dress(i int) (wardrobe.PlanDay, error) {
	if w.log[i].outfit != nil {
		return w.asWorn(i), nil
	}
	fixed := w.Days[i].Fixed
	day, err := w.dressOrWash(i, fixed)
	if err != nil && fixed != nil {
		day, err = w.dressOrWash(i, nil)
		day.AdviceCodes = append(day.AdviceCodes, wardrobe.Msg("planner.replaced"))
	}
	return day, err
}

// dressOrWash plans a wash before the day if that makes a real difference. Before
// the first day there may be no time for one, so it is the last resort there.
func (w *week) dressOrWash(i int, fixed []string) (wardrobe.PlanDay, error) {
	asIs := w.attempt(&w.closet, i, fixed)
	if !asIs.someDirty || asIs.flaws() == 0 && asIs.cost < worthAWash {
		return asIs.PlanDay, asIs.err
	}
	washed := w.closet.Clone()
	washed.WashAll(w.Days[i].Date.AddDays(-1))
	fresh := w.attempt(&washed, i, fixed)
	if fresh.err != nil || fresh.flaws() >= asIs.flaws() && asIs.cost-fresh.cost < worthAWash {
		return asIs.PlanDay, asIs.err
	}
	w.plan.LaundryRunsOut = cmp.Or(w.plan.LaundryRunsOut, &fresh.Date)
	if i == 0 && asIs.err == nil {
		return asIs.PlanDay, nil
	}
	w.closet, fresh.WashFirst = washed, true
	return fresh.PlanDay, nil
}

func (w *week) attempt(closet *wardrobe.Situation, i int, ids []string) attempt {
	brief := w.briefFor(closet, i)
	dirty := inWash(&brief)
	a := attempt{someDirty: len(dirty) > 0}
	s, err := stylist.New(brief)
	if err != nil {
		a.err = err
		return a
	}
	var repeated bool
	if ids == nil {
		surcharge := w.surcharge(closet, i)
		fit, found := choose(s, surcharge, w.others(i))
		if repeated = !found; repeated {
			fit, _ = choose(s, surcharge, nil)
		}
		look := s.Finish(fit.Look, func(p *guards.Piece) bool { return surcharge(guards.Worn{Slot: p.Category, Piece: p}) < promised })
		ids, a.cost = look.IDs(), fit.Cost+costIf(repeated, 2*worthAWash)
	}
	a.wearsDirty = slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(dirty, id) })
	if a.PlanDay, a.err = w.present(s, i, ids); repeated {
		a.AdviceCodes = append(a.AdviceCodes, wardrobe.Msg("planner.repeated"))
	}
	return a
}

// choose returns the best outfit, preferring one without faults if it costs only a little more.
func choose(s *stylist.Stylist, surcharge func(guards.Worn) float64, unlike [][]string) (stylist.Fitting, bool) {
	const unsuitable = 15
	fit, found := s.Try(surcharge, unlike)
	if fit.Faults == 0 {
		return fit, found
	}
	proper, _ := s.Try(func(p guards.Worn) float64 { return surcharge(p) + costIf(s.Unsuitable(p.Piece), unsuitable) }, unlike)
	// Going without a coat has fewer faults than a casual one, and is no better.
	if proper.Look != nil && proper.Faults < fit.Faults && proper.Cost < fit.Cost+unsuitable &&
		(proper.Look.First(wardrobe.Outer) != nil || fit.Look.First(wardrobe.Outer) == nil) {
		return proper, true
	}
	return fit, true
}

// others returns the outfits that a day must not repeat.
func (w *week) others(i int) [][]string {
	others := slices.Clone(w.Days[i].Refused)
	for j := max(0, i-repeatAfter+1); j < min(len(w.Days), i+repeatAfter); j++ {
		if j < i {
			others = append(others, w.plan.Days[j].Outfit.GarmentIDs())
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
		for _, id := range slices.Concat(w.Days[j].Fixed, w.pins[j]) {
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

package planner

import (
	"context"
	"math/rand/v2"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/stylist"
)

// Pack dresses every day of a trip from as few clean garments as it can find.
// washEvery is the days between washes on the way, or 0 for none. If the closet
// cannot last that long, the plan washes more often and says so.
func Pack(ctx context.Context, req Request, washEvery int) (wardrobe.Plan, error) {
	if washEvery <= 0 || washEvery > len(req.Days) {
		washEvery = len(req.Days)
	}
	// What was worn on the day of leaving does not go into the bag as clean.
	closet := *req.Closet
	closet.SameDay, req.Closet = true, &closet
	s, every, err := firstSuitcase(&req, washEvery)
	if err != nil {
		return wardrobe.Plan{}, err
	}
	if err := s.minimize(ctx); err != nil {
		return wardrobe.Plan{}, err
	}
	s.addTouches(req.byFormality())
	plan := wardrobe.Plan{Kind: wardrobe.Trip}
	for i := range req.Days {
		day, err := s.finish(&req, i)
		if err != nil {
			return wardrobe.Plan{}, req.failedOn(i, err)
		}
		day.WashFirst = i > 0 && i%every == 0
		plan.Days = append(plan.Days, day)
	}
	if every < washEvery {
		plan.LaundryRunsOut = &req.Days[every].Date
	}
	plan.Garments = Garments(plan.Days)
	plan.Checklist = s.checklist(plan.Garments, plan.Days)
	plan.AdviceCodes = tripAdvice(&plan, every, len(inWash(&s.days[0].brief)))
	words.Writer{Units: req.Units}.RewordPlan(&plan)
	return plan, nil
}

// firstSuitcase finds a first outfit for every day, with as few washes as possible, and
// returns the days between them.
func firstSuitcase(req *Request, washEvery int) (s *suitcase, every int, err error) {
	const week = 7
	for every = washEvery; ; every = min(every-1, week) {
		if s, err = newSuitcase(req, every); err != nil || s.fill(req.byFormality(), smallShortfall, unbiased) || every == 1 {
			return s, every, err
		}
	}
}

func newSuitcase(req *Request, washEvery int) (*suitcase, error) {
	s := &suitcase{
		ledger: newLedger(req, func(day int) bool { return day%washEvery == 0 }),
		days:   make([]tripDay, len(req.Days)), fits: make([]stylist.Fitting, len(req.Days)),
		random: rand.New(rand.NewPCG(1, 1)), //nolint:gosec // the same trip must give the same list
	}
	pins := req.pins(s.ledger)
	for i := range s.days {
		// Each day sees the closet as it is on leaving. Rotation would only add garments.
		day := req.Days[i]
		day.Date, day.Occasion = req.Days[0].Date, req.occasion(i).Name
		d := &s.days[i]
		d.brief = req.brief(req.Closet, &day)
		d.brief.History, d.brief.Pinned = nil, pins[i]
		var err error
		if d.Stylist, err = stylist.New(d.brief); err != nil {
			return nil, req.failedOn(i, err)
		}
		d.best, _ = d.Try(noSurcharge, nil)
		s.allowForLaundry(d)
	}
	return s, nil
}

// allowForLaundry counts as clean the dirty garments that the stylist uses because
// nothing clean suits. The outfit says that it needs washing.
func (s *suitcase) allowForLaundry(d *tripDay) {
	for _, p := range guards.NewChecker(&d.brief).Usable() {
		if a := s.accounts[p.ID]; p.Dirty() {
			a.first = a.later
		}
	}
}

// finish presents a day. The search does not choose among the accessories that a
// rule calls for, so one that is worn out is replaced here.
func (s *suitcase) finish(req *Request, i int) (wardrobe.PlanDay, error) {
	d := &s.days[i]
	chooser := d.Stylist
	if s.fits[i].Look == nil {
		s.set(i, d.best) // even a daily wash is not enough, and a day must be dressed
	}
	for brief := d.brief; ; {
		at := slices.IndexFunc(s.fits[i].Look, func(w guards.Worn) bool { return !w.Pinned && s.wornOut(w.ID, i) })
		if at < 0 || slices.Contains(inWash(&brief), s.fits[i].Look[at].ID) {
			return req.present(chooser, i, s.fits[i].Look.IDs())
		}
		sendToWash(&brief, s.fits[i].Look[at].Garment)
		if other, err := stylist.New(brief); err == nil {
			if fit, found := other.Try(stylist.Only(s.fits[i].Look.IDs()), nil); found {
				chooser = other
				s.set(i, fit)
			}
		}
	}
}

// wornOut reports whether the days before this one use up a garment's clean wears.
func (s *suitcase) wornOut(id string, i int) bool {
	left := s.spare(id, i)
	for j := i + 1; j < len(s.fits) && s.cycle[j] == s.cycle[i]; j++ {
		if slices.ContainsFunc(s.fits[j].Look, func(w guards.Worn) bool { return w.ID == id }) {
			left++
		}
	}
	return left < 0
}

func sendToWash(brief *wardrobe.Brief, g *wardrobe.Garment) {
	brief.Absent = append(slices.Clip(brief.Absent), wardrobe.Absent{Garment: *g, Why: wardrobe.InWash})
	brief.Available = slices.DeleteFunc(slices.Clone(brief.Available), func(other wardrobe.Garment) bool { return other.ID == g.ID })
}

// checklist takes one of a garment that is only brought as a change of clothes.
func (s *suitcase) checklist(garments []wardrobe.Garment, days []wardrobe.PlanDay) []wardrobe.PackItem {
	brought := map[string]int{}
	for i := range days {
		for _, g := range days[i].Outfit.Bring {
			brought[g.ID]++
		}
	}
	names := lexicon.DisplayNames(garments)
	items := make([]wardrobe.PackItem, len(garments))
	for i := range garments {
		g := &garments[i]
		items[i] = wardrobe.PackItem{
			GarmentID: g.ID, Name: names[g.ID], Category: g.Category,
			Quantity: max(min(s.accounts[g.ID].copies(), g.Quantity), 1), Wears: s.total(g.ID) + brought[g.ID],
		}
	}
	return items
}

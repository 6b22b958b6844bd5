package planner

import (
	"context"
	"math/rand/v2"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// Pack dresses every day of a trip from as few clean garments as it can find.
// washEvery is the days between washes on the way, or 0 for none. If the closet
// cannot last that long, it washes more often.
func Pack(ctx context.Context, req Request, washEvery int) ([]Choice, error) {
	if washEvery <= 0 || washEvery > len(req.Days) {
		washEvery = len(req.Days)
	}
	// What was worn on the day of leaving does not go into the bag as clean.
	closet := *req.Closet
	closet.SameDay, req.Closet = true, &closet
	s, every, err := firstSuitcase(&req, washEvery)
	if err != nil {
		return nil, err
	}
	if err := s.minimize(ctx); err != nil {
		return nil, err
	}
	s.addAccessories(req.byFormality())
	chosen := make([]Choice, len(req.Days))
	for i := range chosen {
		if chosen[i], err = s.finish(i); err != nil {
			return nil, req.failedOn(i, err)
		}
		if fixed := req.Days[i].Fixed; !req.canWear(fixed) {
			chosen[i].Remarks = []wardrobe.Message{wardrobe.Msg("planner.replaced")}
		} else if fixed != nil {
			chosen[i] = Choice{GarmentIDs: fixed}
		}
		chosen[i].WashFirst = i > 0 && i%every == 0
	}
	return chosen, nil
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
		// A fixed outfit is pinned, so that the other days make use of its garments.
		for _, id := range req.pinMore(i, nil, day.Fixed) {
			pins[i] = append(pins[i], id)
			s.add(id, i, 1)
		}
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

// finish settles a day. The search does not choose among the accessories that a
// rule calls for, so one that is worn out is replaced here.
func (s *suitcase) finish(i int) (Choice, error) {
	d := &s.days[i]
	chooser := d.Stylist
	if s.fits[i].Look == nil {
		s.set(i, d.best) // even a daily wash is not enough, and a day must be dressed
	}
	for brief := d.brief; ; {
		at := slices.IndexFunc(s.fits[i].Look, func(w guards.Worn) bool { return !w.Pinned && s.wornOut(w.ID, i) })
		if at < 0 || slices.Contains(inWash(&brief), s.fits[i].Look[at].ID) {
			outfit, _, err := chooser.Explain(s.fits[i].Look.IDs(), i)
			return choiceOf(outfit), err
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

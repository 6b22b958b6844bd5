package app

import (
	"context"
	"slices"
	"strconv"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// Suggestions are the outfits for one request, for a page that is loaded again
// and again. The built-in stylist's come at once, and a model's when asked for.
type Suggestions struct {
	// Report is the built-in stylist's run, with the forecast as it now stands.
	Report  wardrobe.Report
	Outfits []Suggestion

	closet *Closet
	store  *store.Store
	// request is as the person put it, and settled has the day's weather in place of its source.
	request, settled Request
	brief            wardrobe.Brief
	// acts is what the person has lately done about whole outfits.
	acts []act
}

// Suggestion is an outfit of a run, with any swap that its owner made.
type Suggestion struct {
	wardrobe.Outfit
	RunID    string
	Position int
	Swapped  bool

	// brief is what it was checked against.
	brief *wardrobe.Brief
}

// Key names the suggestion among those of its closet.
func (s Suggestion) Key() string { return s.RunID + "-" + strconv.Itoa(s.Position+1) }

// Title names the day and the occasion that it is for.
func (s Suggestion) Title() string { return DayTitle(s.brief.Occasion.Name, s.brief.Date) }

// Suggest answers a request with the built-in stylist, and calls no model. It
// starts a run only if the last one for this request no longer holds.
func (c *Closet) Suggest(ctx context.Context, req Request) (*Suggestions, error) {
	s, err := c.settleSuggestions(ctx, req)
	if err != nil {
		return nil, err
	}
	if s.Report, err = s.builtInRun(ctx); err != nil {
		return nil, err
	}
	s.Report.Forecast = s.settled.Forecast
	s.brief.Date, s.brief.Forecast, s.brief.Constraints = s.Report.Date, *s.Report.Forecast, *s.Report.Constraints
	s.brief.Seen = nil // a swap may lead back to an outfit that was passed over
	s.Outfits, err = s.current(ctx, s.Report, &s.brief, wardrobe.SourceRules)
	// A closet with nothing else still dresses the person.
	if wanted := slices.DeleteFunc(slices.Clone(s.Outfits), s.wasTurnedDown); len(wanted) > 0 {
		s.Outfits = wanted
	}
	return s, err
}

func (c *Closet) settleSuggestions(ctx context.Context, asked Request) (*Suggestions, error) {
	req, err := c.checked(ctx, asked)
	if err != nil {
		return nil, err
	}
	day, err := c.app.day(ctx, req.When)
	if err != nil {
		return nil, err
	}
	req.Date = day.Date
	s := &Suggestions{closet: c, request: req, settled: req}
	s.settled.When = When{Date: day.Date, Hours: req.Hours, Forecast: &day.Forecast}
	if s.store, err = c.open(ctx); err != nil {
		return nil, err
	}
	s.acts, err = recentActs(ctx, s.store, day.Date, c.app.Today())
	return s, err
}

// builtInRun sets the brief, and returns the run to show: the one shown last if it
// still holds, or else a new one, which takes over its swaps.
func (s *Suggestions) builtInRun(ctx context.Context) (wardrobe.Report, error) {
	question, err := s.closet.question(s.request)
	if err != nil {
		return wardrobe.Report{}, err
	}
	last, err := s.lastShown(ctx, question)
	if err != nil {
		return wardrobe.Report{}, err
	}
	if s.settled.Overlooked, err = s.wearsToOverlook(ctx, last); err != nil {
		return wardrobe.Report{}, err
	}
	if s.brief, err = s.closet.brief(ctx, s.settled); err != nil {
		return wardrobe.Report{}, err
	}
	now, err := s.basis()
	if err != nil {
		return wardrobe.Report{}, err
	}
	// A visitor who leaves must not leave a halted run behind.
	ctx = context.WithoutCancel(ctx)
	run := last.run
	if !last.holdsFor(now) {
		req := s.settled
		req.BuiltIn = true
		if run, err = s.closet.Recommend(ctx, req); err != nil {
			return run, err
		}
	}
	return run, s.remember(ctx, question, last, run, now)
}

// current returns those of a run's outfits from one source that pass the guards
// with the closet as it now is. A swap that no longer passes gives way to the original.
func (s *Suggestions) current(ctx context.Context, run wardrobe.Report, brief *wardrobe.Brief, source wardrobe.Source) ([]Suggestion, error) {
	swaps, err := s.store.Swaps(ctx, run.ID)
	if err != nil {
		return nil, err
	}
	builtIn, err := stylist.New(*brief)
	if err != nil {
		return nil, err
	}
	var current []Suggestion
	for i, outfit := range run.Outfits {
		if outfit.Source != source {
			continue
		}
		suggestion := Suggestion{RunID: run.ID, Position: i, brief: brief}
		if ids, ok := swaps[i]; ok && !wardrobe.SameGarments(ids, outfit.GarmentIDs()) {
			suggestion.Outfit, err = builtIn.Recheck(wardrobe.Proposal{GarmentIDs: ids}, source)
			suggestion.Swapped = err == nil
		}
		if !suggestion.Swapped {
			suggestion.Outfit, err = builtIn.RecheckOutfit(outfit)
		}
		if err == nil {
			current = append(current, suggestion)
		}
	}
	return current, nil
}

// wasTurnedDown is true of an outfit that was turned down before today. On the day
// itself it stays in its place, where the tap can be taken back.
func (s *Suggestions) wasTurnedDown(outfit Suggestion) bool {
	ids := outfit.GarmentIDs()
	return hasOutfit(s.brief.Taste.TurnedDown, ids) && !slices.ContainsFunc(s.acts, func(a act) bool {
		return a.Verdict == wardrobe.TurnedDown && wardrobe.SameGarments(a.GarmentIDs, ids)
	})
}

func hasOutfit(outfits [][]string, ids []string) bool {
	return slices.ContainsFunc(outfits, func(other []string) bool { return wardrobe.SameGarments(other, ids) })
}

package app

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math"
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

// Suggest answers a request with the built-in stylist, and calls no model. It
// starts a run only if the request, the closet or the weather is new.
func (c *Closet) Suggest(ctx context.Context, req Request) (*Suggestions, error) {
	s, err := c.settleSuggestions(ctx, req)
	if err != nil {
		return nil, err
	}
	forecast := s.settled.Forecast
	if s.Report, err = s.builtInRun(ctx); err != nil {
		return nil, err
	}
	s.Report.Forecast = forecast
	s.brief.Date, s.brief.Forecast, s.brief.Constraints = s.Report.Date, *forecast, *s.Report.Constraints
	s.brief.Seen = nil // a swap may lead back to an outfit that was passed over
	s.Outfits, err = s.current(ctx, s.Report, &s.brief, wardrobe.SourceRules)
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
	s.settled.Steady = true
	if s.brief, err = c.brief(ctx, s.settled); err != nil {
		return nil, err
	}
	s.store, err = c.create(ctx)
	return s, err
}

func (s *Suggestions) builtInRun(ctx context.Context) (wardrobe.Report, error) {
	// Neither a forecast fetched anew with the same figures, nor a tap on "like",
	// should change the outfits that someone is looking at.
	brief := s.brief
	brief.Taste = wardrobe.Taste{}
	// Nor should logging one of them, which pushes the oldest wear out of memory
	// or turns a nil history into an empty one.
	brief.History = append([]wardrobe.Wear{}, brief.History[max(0, len(brief.History)-store.RememberedWears/2):]...)
	question, err := digest(s.request, brief, shownFigures(s.settled.Forecast, brief.Units), s.settled.Forecast.Place)
	if err != nil {
		return wardrobe.Report{}, err
	}
	runID, asked, err := s.store.Answer(ctx, question)
	if err != nil {
		return wardrobe.Report{}, err
	}
	if asked {
		return s.closet.Report(ctx, runID, false)
	}
	req := s.settled
	req.BuiltIn = true
	// A visitor who leaves must not leave a halted run behind.
	ctx = context.WithoutCancel(ctx)
	report, err := s.closet.Recommend(ctx, req)
	if err != nil {
		return report, err
	}
	return report, s.store.SaveAnswer(ctx, question, report.ID)
}

// shownFigures returns a forecast's figures, rounded about as they are shown.
func shownFigures(f *wardrobe.Forecast, units wardrobe.Units) []any {
	feelsLow, feelsHigh := f.Feels()
	rounded := func(figure *float64, step float64) any {
		if figure == nil {
			return nil
		}
		return math.Round(*figure / step)
	}
	return []any{
		units.Degrees(f.LowC), units.Degrees(f.HighC), units.Degrees(feelsLow), units.Degrees(feelsHigh),
		rounded(f.RainPct, 1), rounded(f.RainMM, 0.1), rounded(f.WindKPH, 1), f.Snow,
	}
}

func digest(parts ...any) (string, error) {
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode(parts)
	return hex.EncodeToString(hash.Sum(nil)), err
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

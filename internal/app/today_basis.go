package app

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"wardrobe/internal/store"
	"wardrobe/internal/wardrobe"
)

// question names what a checked request asks, whoever asks it and whenever. It leaves out
// the closet, the usual hours and the figures of a fetched forecast: those change the answer.
func (c *Closet) question(req Request, more ...any) (string, error) {
	settings := c.app.Settings()
	req.Date, req.Occasion = cmp.Or(req.Date, c.app.Today()), strings.ToLower(req.Occasion)
	req.Strict, req.BuiltIn, req.Overlooked = false, false, nil
	if req.Hours == settings.Hours.AsTyped() {
		req.Hours = ""
	}
	if req.Place == "" && req.Forecast == nil && settings.Home != nil {
		req.Place = settings.Home.Name
	}
	return digest(c.name, req, more)
}

func digest(parts ...any) (string, error) {
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode(parts)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// basis is everything that a built-in run rests on. Any change in it has the outfits chosen
// again, with one exception: acts on the run's own outfits do not take them off the page.
type basis struct {
	// Facts is a digest of the brief and the weather, and Taste one of the leanings, which every act moves.
	Facts string `json:"facts"`
	Taste string `json:"taste"`
	Acts  []act  `json:"acts"`
	// Overlooked has the wears that were logged from this page, which the brief leaves out.
	Overlooked []string `json:"overlooked"`
}

// act is an outfit that was worn, rated or, with neither a wear nor a verdict, kept.
type act struct {
	WearID     string           `json:"wear,omitempty"`
	Verdict    wardrobe.Verdict `json:"verdict,omitempty"`
	GarmentIDs []string         `json:"garment_ids"`
}

func (a act) same(b act) bool {
	return a.WearID == b.WearID && a.Verdict == b.Verdict && slices.Equal(a.GarmentIDs, b.GarmentIDs)
}

// recentActs returns the wears of a date, the opinions given today, and the favorites.
func recentActs(ctx context.Context, s *store.Store, date, today wardrobe.Date) (acts []act, _ error) {
	wears, err := s.Wears(ctx, date, date)
	if err != nil {
		return nil, err
	}
	for _, w := range wears {
		acts = append(acts, act{WearID: w.ID, GarmentIDs: w.GarmentIDs})
	}
	opinions, err := s.Opinions(ctx)
	if err != nil {
		return nil, err
	}
	for _, o := range opinions {
		if o.Date >= today && (o.Verdict == wardrobe.Liked || o.Verdict == wardrobe.TurnedDown) {
			acts = append(acts, act{Verdict: o.Verdict, GarmentIDs: o.GarmentIDs})
		}
	}
	favorites, err := s.Favorites(ctx)
	for _, f := range favorites {
		acts = append(acts, act{GarmentIDs: f.GarmentIDs})
	}
	return acts, err
}

func (s *Suggestions) basis() (b basis, err error) {
	brief, forecast := s.brief, s.settled.Forecast
	b.Acts, b.Overlooked = s.acts, s.settled.Overlooked
	if b.Taste, err = digest(brief.Taste, brief.Taste.Saved); err != nil {
		return b, err
	}
	brief.Taste = wardrobe.Taste{ColderByC: brief.Taste.ColderByC}
	// An overlooked wear still pushes the oldest one out of memory, and makes a nil history an empty one.
	brief.History = append([]wardrobe.Wear{}, brief.History[max(0, len(brief.History)-store.RememberedWears/2):]...)
	// With today's date in it, yesterday's acts count like all earlier ones.
	b.Facts, err = digest(brief, shownFigures(forecast, brief.Units), forecast.Place, s.closet.app.Today())
	return b, err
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

// shown is what a request was last answered with. It is zero for a new request.
type shown struct {
	answer store.Answer
	basis  basis
	run    wardrobe.Report
	swaps  map[int][]string
	// own has the garment ids of the page's outfits, the model's and the swapped ones too.
	own [][]string
}

func (s *Suggestions) lastShown(ctx context.Context, question string) (last shown, err error) {
	if last.answer, err = s.store.Answer(ctx, question); err != nil || last.answer.RunID == "" {
		return last, err
	}
	if err := json.Unmarshal([]byte(last.answer.Basis), &last.basis); err != nil {
		return last, err
	}
	if last.run, last.swaps, err = s.swappedRun(ctx, last.answer.RunID); err != nil {
		return last, err
	}
	last.own = outfitsOf(last.run, last.swaps)
	if len(changedActs(last.basis.Acts, s.acts)) == 0 {
		return last, nil
	}
	modelRun, err := s.closet.modelRunFor(ctx, s.request)
	if err != nil || modelRun == "" {
		return last, err
	}
	run, swaps, err := s.swappedRun(ctx, modelRun)
	last.own = append(last.own, outfitsOf(run, swaps)...)
	return last, err
}

func (s *Suggestions) swappedRun(ctx context.Context, id string) (wardrobe.Report, map[int][]string, error) {
	run, err := s.closet.Report(ctx, id, false)
	if err != nil {
		return run, nil, err
	}
	swaps, err := s.store.Swaps(ctx, id)
	return run, swaps, err
}

// outfitsOf returns the garment ids of a run's outfits, and those that were swapped in for them.
func outfitsOf(run wardrobe.Report, swaps map[int][]string) [][]string {
	outfits := slices.Collect(maps.Values(swaps))
	for _, outfit := range run.Outfits {
		outfits = append(outfits, outfit.GarmentIDs(), slices.Concat(outfit.GarmentIDs(), wardrobe.IDsOf(outfit.Bring)))
	}
	return outfits
}

// changedActs returns the acts that were done or taken back between two times.
func changedActs(before, now []act) (changed []act) {
	for _, a := range slices.Concat(before, now) {
		if !slices.ContainsFunc(before, a.same) || !slices.ContainsFunc(now, a.same) {
			changed = append(changed, a)
		}
	}
	return changed
}

// wearsToOverlook returns the wears that the page overlooked before, and its own outfits that were worn since.
// Two pages may have one outfit. The wear is then that of the page shown first after it, to which the button leads back.
func (s *Suggestions) wearsToOverlook(ctx context.Context, last shown) (ids []string, _ error) {
	for _, a := range s.acts {
		switch {
		case a.WearID == "":
		case slices.Contains(last.basis.Overlooked, a.WearID):
			ids = append(ids, a.WearID)
		case !slices.ContainsFunc(last.basis.Acts, a.same) && hasOutfit(last.own, a.GarmentIDs):
			taken, err := s.store.OverlookedWears(ctx)
			if err != nil {
				return nil, err
			}
			if !slices.Contains(taken, a.WearID) {
				ids = append(ids, a.WearID)
			}
		}
	}
	return ids, nil
}

func (last shown) holdsFor(now basis) bool {
	changed := changedActs(last.basis.Acts, now.Acts)
	if len(changed) == 0 && last.basis.Taste != now.Taste {
		return false
	}
	return last.basis.Facts == now.Facts && !slices.ContainsFunc(changed, func(a act) bool { return !hasOutfit(last.own, a.GarmentIDs) })
}

// remember stores a run as the answer to the question, unless that is what is stored.
func (s *Suggestions) remember(ctx context.Context, question string, last shown, run wardrobe.Report, now basis) (err error) {
	if s.store, err = s.closet.create(ctx); err != nil {
		return err
	}
	encoded, err := json.Marshal(now)
	answer := store.Answer{RunID: run.ID, Basis: string(encoded)}
	if err != nil || answer == last.answer {
		return err
	}
	var swaps map[int][]string
	if run.ID != last.run.ID {
		if swaps, err = s.carriedSwaps(last, run); err != nil {
			return err
		}
	}
	return s.store.Atomically(ctx, func(tx *store.Store) error {
		for position, ids := range swaps {
			if err := tx.SaveSwap(ctx, run.ID, position, ids); err != nil {
				return err
			}
		}
		return tx.SaveAnswer(ctx, question, answer)
	})
}

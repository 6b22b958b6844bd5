package app

import (
	"context"
	"slices"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Explanation says why a run did or did not suggest a garment.
type Explanation struct {
	Run       string           `json:"run"`
	Date      wardrobe.Date    `json:"date"`
	Occasion  string           `json:"occasion"`
	Garment   wardrobe.Garment `json:"garment"`
	Suggested bool             `json:"suggested"`
	// Reason is a word for programs, such as in_wash, too_warm or outscored.
	Reason string `json:"reason"`
	// Code and Args are the explanation, and Message is their text.
	Code    string        `json:"code"`
	Args    wardrobe.Args `json:"args"`
	Message string        `json:"message"`
	// Outfits has the numbers, from 1, of the outfits that hold it.
	Outfits wardrobe.List[int] `json:"outfits"`
	// Instead has what was chosen in its place, if it was outscored.
	Instead wardrobe.List[wardrobe.Garment] `json:"instead"`
}

const outscored = "outscored"

// record is a finished run, with the swaps that its owner made on Today.
type record struct {
	report  wardrobe.Report
	reasons wardrobe.Reasons
	swaps   map[int][]string
	// request is the run's own.
	request Request
}

// holding returns the numbers of the outfits that hold a garment, as they were shown.
func (r *record) holding(id string) (numbers []int) {
	for _, outfit := range r.report.Shown() {
		ids, swapped := r.swaps[outfit.Number-1]
		if !swapped {
			ids = outfit.GarmentIDs()
		}
		if slices.Contains(ids, id) {
			numbers = append(numbers, outfit.Number)
		}
	}
	return numbers
}

// Why explains a garment from the record of a run, or for "" of the latest, and from the
// swaps made in it. What has happened to the closet since does not change the answer.
func (c *Closet) Why(ctx context.Context, garmentID, runID string) (Explanation, error) {
	g, err := c.Garment(ctx, garmentID)
	if err != nil {
		return Explanation{}, err
	}
	r, err := c.recordOf(ctx, runID)
	if err != nil {
		return Explanation{}, err
	}
	return r.explain(g, c.app.Writer(words.CommandLine)), nil
}

// WhyEach is Why for every confirmed garment, in id order.
func (c *Closet) WhyEach(ctx context.Context, runID string) ([]Explanation, error) {
	r, err := c.recordOf(ctx, runID)
	if err != nil {
		return nil, err
	}
	garments, err := c.Garments(ctx, wardrobe.Confirmed)
	explanations, w := make([]Explanation, len(garments)), c.app.Writer(words.CommandLine)
	for i, g := range garments {
		explanations[i] = r.explain(g, w)
	}
	return explanations, err
}

func (c *Closet) recordOf(ctx context.Context, runID string) (r record, err error) {
	if runID, err = c.runOrLatest(ctx, runID); err != nil {
		return r, err
	}
	s, run, req, err := c.storedRun(ctx, runID)
	if err != nil {
		return r, err
	}
	state, progress := &pipeline.Recommendation{Brief: req.outline()}, &pipeline.Progress{Checkpoints: run.Checkpoints}
	if err := state.Restore(progress); err != nil {
		return r, err
	}
	r.report, r.reasons, r.request = state.Report(progress), state.Reasons(), req
	c.Writer(ctx, words.CommandLine).RewordReport(&r.report)
	if r.report.ID = run.ID; r.report.Status != wardrobe.RunOK {
		return r, wardrobe.Conflict.Err("request.run_unfinished", "run", run.ID)
	}
	r.swaps, err = s.Swaps(ctx, run.ID)
	return r, err
}

// Fact returns the explanation as a message.
func (e Explanation) Fact() wardrobe.Message { return wardrobe.Message{Code: e.Code, Args: e.Args} }

func (r *record) explain(g wardrobe.Garment, w words.Writer) Explanation {
	report, reason := &r.report, r.reasons.Of(g.ID)
	e := Explanation{Run: report.ID, Date: report.Date, Occasion: strings.ToLower(report.Occasion), Garment: g, Outfits: r.holding(g.ID)}
	e.Suggested = len(e.Outfits) > 0
	word, code := wordAndCode(reason)
	switch chosen := reason == wardrobe.Suggested; {
	case e.Suggested && !chosen && len(r.swaps) > 0:
		word, code = "swapped_in", "why.swapped_in"
	case reason == wardrobe.WasLeftOut && len(r.request.Packed) > 0 && !slices.Contains(r.request.Without, g.ID):
		word, code = "left_at_home", "why.left_at_home"
	case chosen && !e.Suggested:
		word, code = "swapped_out", "why.swapped_out"
	}
	e.Reason = word
	m := wardrobe.Msg(code, "garment", g, "outfits", e.Outfits, "low_c", report.Forecast.LowC, "high_c", report.Forecast.HighC,
		"occasion", guards.OccasionMessage(lexicon.ParseOccasion(report.Occasion)))
	if word == outscored {
		e.Instead = slices.DeleteFunc(chosenInstead(&g, report.Outfits), func(other wardrobe.Garment) bool { return r.holding(other.ID) == nil })
		m = wardrobe.Msg("why.outscored", "garment", g, "instead", e.Instead, "because", m)
	}
	e.Code, e.Args, e.Message = m.Code, m.Args, w.Say(m)
	return e
}

// chosenInstead returns what the outfits have in a garment's place. Where they have
// nothing of its category, that is the other way to dress.
func chosenInstead(g *wardrobe.Garment, outfits []wardrobe.Outfit) []wardrobe.Garment {
	otherWay := map[wardrobe.Category]wardrobe.Category{wardrobe.Dress: wardrobe.Top, wardrobe.Top: wardrobe.Dress, wardrobe.Bottom: wardrobe.Dress}
	var chosen []wardrobe.Garment
	for _, slot := range []wardrobe.Category{g.Category, otherWay[g.Category]} {
		for _, outfit := range outfits {
			for _, item := range outfit.Items {
				if item.Slot == slot && item.Garment.TypeInfo().Covers == g.TypeInfo().Covers && !slices.Contains(wardrobe.IDsOf(chosen), item.Garment.ID) {
					chosen = append(chosen, item.Garment)
				}
			}
		}
		if len(chosen) > 0 {
			break
		}
	}
	return chosen
}

// wordAndCode returns a reason's word for programs, and the code of its message.
func wordAndCode(reason wardrobe.Reason) (word, code string) {
	both := map[wardrobe.Reason][2]string{
		wardrobe.NotInRun:       {"not_in_run", "why.not_in_run"},
		wardrobe.Suggested:      {"suggested", "why.suggested"},
		wardrobe.WasInWash:      {"in_wash", "why.in_wash"},
		wardrobe.WasLent:        {"lent", "why.lent"},
		wardrobe.WasPackedAway:  {"packed_away", "why.packed_away"},
		wardrobe.WasUntagged:    {"outside_capsule", "why.outside_capsule"},
		wardrobe.WasLeftOut:     {"left_out", "why.left_out"},
		wardrobe.OtherOccasions: {"other_occasions", "why.other_occasions"},
		wardrobe.RuledOut:       {"rule", "why.rule"},
		wardrobe.Displaced:      {"displaced", "why.displaced"},
		wardrobe.SetIncomplete:  {"set_incomplete", "why.set_incomplete"},
		wardrobe.NoteAvoids:     {"note", "why.note"},
		wardrobe.TooWarm:        {"too_warm", "why.too_warm"},
		wardrobe.TooLight:       {"too_light", "why.too_light"},
		wardrobe.TooCasual:      {"too_casual", "why.too_casual"},
		wardrobe.TooDressy:      {"too_dressy", "why.too_dressy"},
		wardrobe.NotNeeded:      {"not_needed", "why.not_needed"},
		wardrobe.PassedOver:     {outscored, "why.outscored_passed_over"},
		wardrobe.Warmer:         {outscored, "why.outscored_warmer"},
		wardrobe.Lighter:        {outscored, "why.outscored_lighter"},
		wardrobe.MoreCasual:     {outscored, "why.outscored_more_casual"},
		wardrobe.Dressier:       {outscored, "why.outscored_dressier"},
		wardrobe.LessCover:      {outscored, "why.outscored_less_cover"},
		wardrobe.WornLately:     {outscored, "why.outscored_worn_lately"},
		wardrobe.LessLiked:      {outscored, "why.outscored_less_liked"},
		wardrobe.CutOrFabric:    {outscored, "why.outscored_cut_or_fabric"},
		wardrobe.WorseInWhole:   {outscored, "why.outscored_worse_in_whole"},
	}[reason]
	return both[0], both[1]
}

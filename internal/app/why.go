package app

import (
	"context"
	"slices"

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

// Why explains a garment from the record of a run, or for "" of the latest. What
// has happened to the closet since does not change the answer.
func (c *Closet) Why(ctx context.Context, garmentID, runID string) (Explanation, error) {
	g, err := c.Garment(ctx, garmentID)
	if err != nil {
		return Explanation{}, err
	}
	report, reasons, err := c.recordOf(ctx, runID)
	if err != nil {
		return Explanation{}, err
	}
	return explain(g, reasons.Of(g.ID), &report, c.app.Writer(words.CommandLine)), nil
}

// WhyEach is Why for every confirmed garment, in id order.
func (c *Closet) WhyEach(ctx context.Context, runID string) ([]Explanation, error) {
	report, reasons, err := c.recordOf(ctx, runID)
	if err != nil {
		return nil, err
	}
	garments, err := c.Garments(ctx, wardrobe.Confirmed)
	explanations, w := make([]Explanation, len(garments)), c.app.Writer(words.CommandLine)
	for i, g := range garments {
		explanations[i] = explain(g, reasons.Of(g.ID), &report, w)
	}
	return explanations, err
}

func (c *Closet) recordOf(ctx context.Context, runID string) (report wardrobe.Report, reasons wardrobe.Reasons, err error) {
	if runID, err = c.runOrLatest(ctx, runID); err != nil {
		return report, reasons, err
	}
	_, run, req, err := c.storedRun(ctx, runID)
	if err != nil {
		return report, reasons, err
	}
	state, progress := &pipeline.Recommendation{Brief: req.outline()}, &pipeline.Progress{Checkpoints: run.Checkpoints}
	if err := state.Restore(progress); err != nil {
		return report, reasons, err
	}
	report = state.Report(progress)
	c.Writer(ctx, words.CommandLine).RewordReport(&report)
	if report.ID = run.ID; report.Status != wardrobe.RunOK {
		err = wardrobe.Conflict.Err("request.run_unfinished", "run", run.ID)
	}
	return report, state.Reasons(), err
}

// Fact returns the explanation as a message.
func (e Explanation) Fact() wardrobe.Message { return wardrobe.Message{Code: e.Code, Args: e.Args} }

func explain(g wardrobe.Garment, reason wardrobe.Reason, report *wardrobe.Report, w words.Writer) Explanation {
	word, code := wordAndCode(reason)
	e := Explanation{Run: report.ID, Date: report.Date, Occasion: report.Occasion, Garment: g, Suggested: reason == wardrobe.Suggested, Reason: word}
	for _, outfit := range report.Shown() {
		if slices.Contains(outfit.GarmentIDs(), g.ID) {
			e.Outfits = append(e.Outfits, outfit.Number)
		}
	}
	m := wardrobe.Msg(code, "garment", g, "outfits", e.Outfits, "low_c", report.Forecast.LowC, "high_c", report.Forecast.HighC,
		"occasion", guards.OccasionMessage(lexicon.ParseOccasion(report.Occasion)))
	if word == outscored {
		e.Instead = chosenInstead(&g, report.Outfits)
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
				if item.Slot == slot && item.Garment.TypeInfo().Covers == g.TypeInfo().Covers && !slices.Contains(idsOf(chosen), item.Garment.ID) {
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

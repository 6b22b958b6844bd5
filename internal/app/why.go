package app

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
)

// Explanation says why a run did or did not suggest a garment.
type Explanation struct {
	Run       string           `json:"run"`
	Date      wardrobe.Date    `json:"date"`
	Occasion  string           `json:"occasion"`
	Garment   wardrobe.Garment `json:"garment"`
	Suggested bool             `json:"suggested"`
	// Reason is a word for programs, such as in_wash, too_warm or outscored.
	Reason  string `json:"reason"`
	Message string `json:"message"`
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
	return explain(g, reasons.Of(g.ID), &report, c.app.Settings().Units), nil
}

// WhyEach is Why for every confirmed garment, in id order.
func (c *Closet) WhyEach(ctx context.Context, runID string) ([]Explanation, error) {
	report, reasons, err := c.recordOf(ctx, runID)
	if err != nil {
		return nil, err
	}
	garments, err := c.Garments(ctx, wardrobe.Confirmed)
	explanations := make([]Explanation, len(garments))
	for i, g := range garments {
		explanations[i] = explain(g, reasons.Of(g.ID), &report, c.app.Settings().Units)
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
	if report.ID = run.ID; report.Status != wardrobe.RunOK {
		err = wardrobe.Errorf(wardrobe.Conflict, "run %s has not finished; go on with `wardrobe runs resume %[1]s`", run.ID)
	}
	return report, state.Reasons(), err
}

func explain(g wardrobe.Garment, reason wardrobe.Reason, report *wardrobe.Report, units wardrobe.Units) Explanation {
	e := Explanation{Run: report.ID, Date: report.Date, Occasion: report.Occasion, Garment: g, Suggested: reason == wardrobe.Suggested}
	var numbers, rivals []string
	for i, outfit := range report.Outfits {
		if slices.Contains(outfit.GarmentIDs(), g.ID) {
			e.Outfits, numbers = append(e.Outfits, i+1), append(numbers, strconv.Itoa(i+1))
		}
	}
	word, clause := wordingOf(reason)
	if e.Reason = word; word == outscored {
		e.Instead = rivalsOf(&g, report.Outfits)
	}
	for i := range e.Instead {
		rivals = append(rivals, "the "+lexicon.Label(&e.Instead[i]))
	}
	if len(rivals) > 0 {
		clause = "{was} outscored by " + wardrobe.JoinWords(rivals, "and") + ": " + clause
	} else if word == outscored {
		clause = "{was} outscored: " + clause
	}
	p := guards.Piece{Garment: &g}
	e.Message = "The " + lexicon.Label(&g) + " " + strings.NewReplacer(
		"{was}", p.Verb("was", "were"), "{it is}", p.Verb("it is", "they are"), "{it}", p.Verb("it", "them"),
		"{outfits}", pluralIf(len(numbers) > 1, "outfit")+" "+wardrobe.JoinWords(numbers, "and"),
		"{temperatures}", units.TempRange(report.Forecast.LowC, report.Forecast.HighC),
		"{occasion}", guards.OccasionPhrase(lexicon.ParseOccasion(report.Occasion)),
	).Replace(clause) + "."
	return e
}

func pluralIf(several bool, noun string) string {
	if several {
		return noun + "s"
	}
	return noun
}

// rivalsOf returns what the outfits have in a garment's place. Where they have
// nothing of its category, that is the other way to dress.
func rivalsOf(g *wardrobe.Garment, outfits []wardrobe.Outfit) []wardrobe.Garment {
	otherWay := map[wardrobe.Category]wardrobe.Category{wardrobe.Dress: wardrobe.Top, wardrobe.Top: wardrobe.Dress, wardrobe.Bottom: wardrobe.Dress}
	var rivals []wardrobe.Garment
	for _, slot := range []wardrobe.Category{g.Category, otherWay[g.Category]} {
		for _, outfit := range outfits {
			for _, item := range outfit.Items {
				if item.Slot == slot && item.Garment.TypeInfo().Covers == g.TypeInfo().Covers && !slices.Contains(idsOf(rivals), item.Garment.ID) {
					rivals = append(rivals, item.Garment)
				}
			}
		}
		if len(rivals) > 0 {
			break
		}
	}
	return rivals
}

// wordingOf returns a reason's word for programs, and its clause for people.
func wordingOf(reason wardrobe.Reason) (word, clause string) {
	wording := map[wardrobe.Reason][2]string{
		wardrobe.NotInRun:       {"not_in_run", "{was} not in the closet as a confirmed garment at the time"},
		wardrobe.Suggested:      {"suggested", "{was} suggested, in {outfits}, for {occasion} at {temperatures}"},
		wardrobe.WasInWash:      {"in_wash", "{was} in the wash"},
		wardrobe.WasLent:        {"lent", "{was} lent out"},
		wardrobe.WasLeftOut:     {"left_out", "{was} left out by the request"},
		wardrobe.OtherOccasions: {"other_occasions", "{was} kept for occasions other than {occasion}"},
		wardrobe.RuledOut:       {"rule", "{was} ruled out by one of your rules"},
		wardrobe.Displaced:      {"displaced", "{was} displaced by what you pinned"},
		wardrobe.SetIncomplete:  {"set_incomplete", "{was} held back with a set of which a part was in the wash, lent or left out"},
		wardrobe.NoteAvoids:     {"note", "{was} avoided because of your note"},
		wardrobe.TooWarm:        {"too_warm", "{was} too warm for {temperatures}"},
		wardrobe.TooLight:       {"too_light", "{was} too light for {temperatures}"},
		wardrobe.TooCasual:      {"too_casual", "{was} too casual for {occasion}"},
		wardrobe.TooDressy:      {"too_dressy", "{was} too dressy for {occasion}"},
		wardrobe.NotNeeded:      {"not_needed", "{was} not needed for {occasion} at {temperatures}; pin {it} to wear {it} anyway"},
		wardrobe.PassedOver:     {outscored, "the model was offered {it}, and chose otherwise"},
		wardrobe.Warmer:         {outscored, "{it is} on the warm side for {temperatures}"},
		wardrobe.Lighter:        {outscored, "{it is} on the light side for {temperatures}"},
		wardrobe.MoreCasual:     {outscored, "{it is} on the casual side for {occasion}"},
		wardrobe.Dressier:       {outscored, "{it is} on the dressy side for {occasion}"},
		wardrobe.LessCover:      {outscored, "{it is} less use against the day's rain or wind"},
		wardrobe.WornLately:     {outscored, "you had worn {it} more recently"},
		wardrobe.LessLiked:      {outscored, "{it is} further from your taste"},
		wardrobe.CutOrFabric:    {outscored, "the cut or fabric suited the day less"},
		wardrobe.WorseInWhole:   {outscored, "nothing was wrong with {it}, but other outfits came out ahead as a whole"},
	}[reason]
	return wording[0], wording[1]
}

package pipeline

import (
	"cmp"
	"context"
	"slices"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
	"wardrobe/weather"
)

// Day is a forecast and the date that it is for.
type Day struct {
	Date     wardrobe.Date     `json:"date"`
	Forecast wardrobe.Forecast `json:"forecast"`
}

// Recommendation is the state of one recommendation: what it is given, and
// what its stages have produced so far.
type Recommendation struct {
	// Brief is the request and the closet. The stages add the day's weather.
	Brief wardrobe.Brief
	// Day finds the forecast.
	Day func(context.Context) (Day, error)
	// A nil model leaves the work to the built-in agent.
	WeatherModel, StylistModel *llm.Model
	// Constraints, unless nil, stand in place of the weather agent's.
	Constraints *wardrobe.Constraints
	// Adjustments has the owner's changes to dress codes, for one that the model chooses.
	Adjustments map[string]wardrobe.Adjustment

	day        *Day
	assessment *weather.Assessment
	shortlist  *shortlist
	styling    styling
	dressCode  wardrobe.CodeTaken
	prepared   *stylist.Stylist
}

// RecommendationStages lists the stages of a recommendation, in order.
func RecommendationStages() []Step[Recommendation] {
	return []Step[Recommendation]{forecastStage(), constraintsStage(), shortlistStage(), stylistStage(askStylist), reportStage()}
}

// Restore puts every stored output into the state, for showing a run.
func (r *Recommendation) Restore(p *Progress) error {
	for _, step := range RecommendationStages() {
		if err := step.restore(r, p.checkpoint(step.Name)); err != nil {
			return err
		}
	}
	return nil
}

// Report says what the run has produced so far. Its id, start and calls are the caller's to add.
func (r *Recommendation) Report(p *Progress) wardrobe.Report {
	report := wardrobe.Report{
		Status: wardrobe.RunOK, Date: r.Brief.Date, Occasion: r.Brief.Occasion.Name, Requested: r.Brief.Count,
		Outfits: r.styling.Outfits, Findings: r.findings(), Advice: r.styling.Advice, AdviceCodes: r.styling.AdviceCodes,
		DressCode: cmp.Or(r.dressCode, r.Brief.Occasion.Taken()),
		Returned:  r.styling.Returned, Dropped: r.styling.Dropped, Alternative: r.styling.Alternative,
	}
	if r.day != nil {
		report.Date, report.Forecast = r.day.Date, &r.day.Forecast
	}
	if r.assessment != nil {
		report.Constraints, report.ReasonCodes = &r.assessment.Constraints, r.assessment.ReasonCodes
	}
	for _, step := range RecommendationStages() {
		c := p.checkpoint(step.Name)
		report.Stages = append(report.Stages, c.StageResult)
		if !c.Done() {
			report.Status = wardrobe.RunHalted
		}
	}
	return report
}

// Proposals returns what the model said in each of its replies, before the guards.
func (r *Recommendation) Proposals() [][]wardrobe.Proposal { return r.styling.Rounds }

// Shortlisted returns the ids that the stylist could choose from, or nil before that stage.
func (r *Recommendation) Shortlisted() []string {
	if r.shortlist == nil {
		return nil
	}
	return r.shortlist.GarmentIDs
}

func (r *Recommendation) findings() []wardrobe.Finding {
	if r.assessment == nil {
		return nil
	}
	return slices.Concat(r.assessment.Findings, r.styling.Findings)
}

// stylist prepares the stylist when a stage first needs it. In a resumed run it
// sees today's closet, but the shortlist that was sent.
func (r *Recommendation) stylist() (*stylist.Stylist, error) {
	if r.prepared != nil {
		return r.prepared, nil
	}
	s, err := r.newStylist(r.Brief)
	r.prepared = s
	return s, err
}

// dressedFor prepares a stylist for the dress code that a model chose.
func (r *Recommendation) dressedFor(code string) (*stylist.Stylist, error) {
	return r.newStylist(r.briefFor(code))
}

// takeDressCode makes a model's choice of dress code, if there is one, that of the later stages and the report.
func (r *Recommendation) takeDressCode(code string) {
	if code != "" {
		r.Brief, r.prepared = r.briefFor(code), nil
	}
}

func (r *Recommendation) briefFor(name string) wardrobe.Brief {
	brief := r.Brief
	if code, ok := wardrobe.LookupDressCode(name); ok {
		brief.Occasion, brief.Adjustment = code.Occasion(brief.Occasion.Name), r.Adjustments[name]
		if formality := brief.Adjustment.Formality; formality != nil {
			brief.Occasion = brief.Occasion.At(*formality)
		}
	}
	return brief
}

func (r *Recommendation) newStylist(brief wardrobe.Brief) (*stylist.Stylist, error) {
	brief.Date, brief.Forecast, brief.Constraints = r.day.Date, r.day.Forecast, r.assessment.Constraints
	s, err := stylist.New(brief)
	if err != nil {
		return nil, err
	}
	if r.shortlist != nil {
		s.UseShortlist(r.shortlist.GarmentIDs)
	}
	return s, nil
}

// Reasons says why each garment was or was not suggested.
func (r *Recommendation) Reasons() wardrobe.Reasons { return r.styling.Reasons }

package eval

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Conditions say what an eval measured, and with what.
type Conditions struct {
	// ID is "e" and a number.
	ID string `json:"id"`
	app.Stamp
	Closet string `json:"closet"`
	// Model is nil for the built-in stylist, and JudgeModel if the judges were not run.
	Model          *string           `json:"model"`
	JudgeModel     *string           `json:"judge_model"`
	PromptVersion  string            `json:"prompt_version"`
	RubricVersions map[string]string `json:"rubric_versions"`
	Trials         int               `json:"trials"`
	Samples        int               `json:"samples"`
	// RescoredFrom names the eval whose outfits these are, if not this one.
	RescoredFrom *string `json:"rescored_from"`
	// Stopped says why the eval ended early, if it did.
	Stopped     *string          `json:"stopped"`
	StoppedCode wardrobe.Message `json:"stopped_code,omitzero"`
}

// Stylist names who was measured.
func (c *Conditions) Stylist() string {
	if c.Model == nil {
		return words.Text("eval.built_in_stylist")
	}
	return *c.Model
}

// record is a saved eval: all that is needed to score it again, though the closet has changed.
type record struct {
	Conditions
	// Owner is the id of the closet in which it was made, even if of the sample garments.
	Owner    string                          `json:"owner"`
	Units    wardrobe.Units                  `json:"units"`
	Garments wardrobe.List[wardrobe.Garment] `json:"garments"`
	Rules    wardrobe.List[wardrobe.Rule]    `json:"rules"`
	Cycling  bool                            `json:"cycling"`
	Cases    wardrobe.List[caseRecord]       `json:"cases"`
	// Skipped has a sentence for each case that the closet cannot dress.
	Skipped      wardrobe.List[string]           `json:"skipped"`
	SkippedCodes wardrobe.List[wardrobe.Message] `json:"skipped_codes"`
}

type caseRecord struct {
	Case
	Shortlist wardrobe.List[string] `json:"shortlist"`
	// BuiltIn is the built-in stylist's answer, which shows what the closet allows.
	BuiltIn trial                `json:"built_in"`
	Trials  wardrobe.List[trial] `json:"trials"`
}

// checker gives the guards' view of a case.
func (r *record) checker(c *caseRecord) *guards.Checker {
	return guards.NewChecker(new(c.brief(wardrobe.Brief{Units: r.Units, Available: r.Garments, Rules: r.Rules, Cycling: r.Cycling})))
}

// exhibit shows outfits of a case to a judge or the owner.
func (r *record) exhibit(c *caseRecord, outfits ...wardrobe.Proposal) Exhibit {
	e := Exhibit{Occasion: c.Occasion, Weather: words.Writer{Units: r.Units}.Forecast(&c.Forecast), Note: c.Note, forecast: c.Forecast}
	for _, f := range c.BuiltIn.Findings {
		if f.Cause == wardrobe.CauseCloset && !slices.ContainsFunc(e.gaps, f.Fact().Equal) {
			e.Gaps, e.gaps = append(e.Gaps, f.Message), append(e.gaps, f.Fact())
		}
	}
	for _, p := range outfits {
		var pieces []*guards.Piece
		for i := range r.Garments {
			if slices.Contains(p.GarmentIDs, r.Garments[i].ID) {
				pieces = append(pieces, &guards.Piece{Garment: &r.Garments[i]})
			}
		}
		e.Outfits = append(e.Outfits, wardrobe.Outfit{Items: guards.Arrange(pieces).Items(), Rationale: p.Rationale})
	}
	return e
}

// eachTrial yields every trial with its case.
func (r *record) eachTrial(yield func(*caseRecord, *trial) bool) {
	for i := range r.Cases {
		for j := range r.Cases[i].Trials {
			if !yield(&r.Cases[i], &r.Cases[i].Trials[j]) {
				return
			}
		}
	}
}

// asBuiltIn returns the eval that the built-in stylist would have had, unjudged.
func (r *record) asBuiltIn() *record {
	other := *r
	other.Conditions = Conditions{ID: BuiltIn, Stamp: r.Stamp, Closet: r.Closet, Trials: 1, Samples: r.Samples}
	other.Cases = slices.Clone(r.Cases)
	for i := range other.Cases {
		other.Cases[i].Trials = []trial{other.Cases[i].BuiltIn}
	}
	return &other
}

// named returns nil for no name.
func named(name string) *string {
	if name == "" {
		return nil
	}
	return &name
}

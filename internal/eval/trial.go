package eval

import (
	"context"
	"errors"
	"slices"
	"time"

	"wardrobe/internal/llm"
	"wardrobe/internal/pipeline"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// trial is one pass of the pipeline over a case.
type trial struct {
	// Raw has each reply's proposals. Guarded has those that survived, with the
	// stylist's own rationales, and Shown what the person would have seen.
	Raw     wardrobe.List[wardrobe.List[wardrobe.Proposal]] `json:"raw"`
	Guarded wardrobe.List[wardrobe.Proposal]                `json:"guarded"`
	Shown   wardrobe.List[wardrobe.Proposal]                `json:"shown"`
	// RationaleCodes has those of each outfit in Shown.
	RationaleCodes wardrobe.List[wardrobe.List[wardrobe.Message]] `json:"rationale_codes"`
	Findings       wardrobe.List[wardrobe.Finding]                `json:"findings"`
	Calls          wardrobe.List[wardrobe.Call]                   `json:"calls"`
	// DurationMS is the whole pipeline's, calls included.
	DurationMS int64                      `json:"duration_ms"`
	Verdicts   wardrobe.List[judgeResult] `json:"verdicts"`
}

// unanswered reports whether the model was not reached, which is not its fault.
func (t *trial) unanswered() bool {
	return len(t.Calls) > 0 && (t.Calls[0].Outcome == wardrobe.OutcomeError || t.Calls[0].Outcome == wardrobe.OutcomeTimeout)
}

// scores returns what one judge gave, leaving out the calls that failed.
func (t *trial) scores(judge string) []float64 {
	var scores []float64
	for _, v := range t.Verdicts {
		if v.Judge == judge && v.Score != nil {
			scores = append(scores, *v.Score)
		}
	}
	return scores
}

// runTrial runs the pipeline once. It runs strictly, to learn why a model failed, and
// then resumes without the model, which is what falling back does. The error is
// one after which no trial could succeed.
func runTrial(ctx context.Context, state *pipeline.Recommendation) (trial, error) {
	started, byModel := time.Now(), state.StylistModel != nil
	progress := &pipeline.Progress{Strict: true}
	err := pipeline.Run(ctx, progress, state, pipeline.RecommendationStages()...)
	if halt, ok := errors.AsType[*pipeline.HaltError](err); ok && halt.Strict {
		progress.Strict, state.StylistModel = false, nil
		err = pipeline.Run(ctx, progress, state, pipeline.RecommendationStages()...)
		if failure, ok := errors.AsType[*llm.Error](halt.Cause); ok && failure.Fatal {
			err = failure
		}
	}
	t := trial{DurationMS: time.Since(started).Milliseconds()}
	report := state.Report(progress)
	t.Findings = report.Findings
	for _, round := range state.Proposals() {
		t.Raw = append(t.Raw, round)
	}
	for _, outfit := range report.Outfits {
		shown := wardrobe.Proposal{GarmentIDs: outfit.GarmentIDs(), Rationale: outfit.Rationale}
		t.Shown, t.RationaleCodes = append(t.Shown, shown), append(t.RationaleCodes, outfit.RationaleCodes)
		if outfit.Source == wardrobe.SourceModel {
			t.Guarded = append(t.Guarded, t.asProposed(shown))
		}
	}
	if !byModel {
		t.Raw, t.Guarded = []wardrobe.List[wardrobe.Proposal]{t.Shown}, t.Shown
	}
	return t, err
}

// asProposed gives an outfit back the model's rationale, which a guard may have replaced.
func (t *trial) asProposed(outfit wardrobe.Proposal) wardrobe.Proposal {
	const longest = 600
	for _, p := range slices.Concat(t.Raw...) {
		if wardrobe.SameGarments(outfit.GarmentIDs, p.GarmentIDs) {
			outfit.Rationale = words.OneLine(p.Rationale, longest)
			break
		}
	}
	return outfit
}

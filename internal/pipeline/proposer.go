package pipeline

import (
	"context"

	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// Proposer gives outfits in place of the model stylist's first call.
type Proposer func(context.Context, *stylist.Stylist) ([]wardrobe.Proposal, error)

// StylistStageBy is the stylist stage with another source of first proposals.
// The guards, the retry and the fallback stay as they are.
func StylistStageBy(propose Proposer) Step[Recommendation] {
	return Stage[Recommendation, stylistInput, styling]{
		Name: wardrobe.StageStylist,
		Input: func(r *Recommendation) (stylistInput, error) {
			s, err := r.stylist()
			return stylistInput{Stylist: s, model: r.StylistModel, count: r.Brief.Count}, err
		},
		Run: func(ctx context.Context, in stylistInput) (styling, error) {
			first, err := propose(ctx, in.Stylist)
			if err != nil {
				return styling{}, err
			}
			if sel := in.Review(first); in.NeedsRetry(sel) {
				return newStyling([][]wardrobe.Proposal{first}, sel, true), nil
			}
			return in.filled(first), nil
		},
		RetryIf: func(out styling) bool { return out.Short },
		Retry:   askStylistAgain,
		Check:   checkStyling,
		Fallback: func(_ context.Context, in stylistInput, out styling) (styling, error) {
			return in.filled(out.Rounds...), nil
		},
		Output: func(r *Recommendation, out styling) { r.styling = out },
	}.Step()
}

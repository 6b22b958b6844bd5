package pipeline

import (
	"context"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

type shortlist struct {
	GarmentIDs []string `json:"garment_ids"`
}

// shortlistStage halts if the closet cannot dress the day, before a stylist is paid.
func shortlistStage() Step[Recommendation] {
	return Stage[Recommendation, *stylist.Stylist, shortlist]{
		Name:  wardrobe.StageShortlist,
		Input: (*Recommendation).stylist,
		Run: func(_ context.Context, s *stylist.Stylist) (out shortlist, _ error) {
			for _, g := range s.Shortlist() {
				out.GarmentIDs = append(out.GarmentIDs, g.ID)
			}
			return out, nil
		},
		Check:  func(s *stylist.Stylist, _ shortlist) error { return s.CheckShortlist() },
		Output: func(r *Recommendation, out shortlist) { r.shortlist = &out },
	}.Step()
}

type stylistInput struct {
	*stylist.Stylist
	model *llm.Model
	count int
	// code is the dress code that the model chose, if it has.
	code string
	// dressedFor returns the stylist for a dress code that the model chose.
	dressedFor func(code string) (*stylist.Stylist, error)
}

// styling is the stylist stage's output.
type styling struct {
	stylist.Selection
	// Rounds has what the model proposed in each call, before the guards.
	Rounds [][]wardrobe.Proposal `json:"rounds"`
	// Short says that drops left too few outfits and nothing has filled them in.
	Short   bool             `json:"short"`
	Reasons wardrobe.Reasons `json:"reasons"`
	// Alternative is nil unless it is better than each of the model's outfits.
	Alternative *wardrobe.Outfit `json:"alternative"`
	// DressCode is empty unless the model chose it.
	DressCode string `json:"dress_code"`
}

// Proposer gives outfits in place of the model stylist's first call.
type Proposer func(context.Context, *stylist.Stylist) ([]wardrobe.Proposal, error)

// StylistStageBy is the stylist stage with another source of first proposals.
// The guards, the retry and the fallback stay as they are.
func StylistStageBy(propose Proposer) Step[Recommendation] {
	return stylistStage(func(ctx context.Context, in stylistInput) (styling, error) {
		first, err := propose(ctx, in.Stylist)
		if err != nil {
			return styling{}, err
		}
		return in.afterFirst(first), nil
	})
}

// stylistStage retries once with the findings, then falls back to the built-in stylist.
func stylistStage(ask func(context.Context, stylistInput) (styling, error)) Step[Recommendation] {
	return Stage[Recommendation, stylistInput, styling]{
		Name: wardrobe.StageStylist,
		Input: func(r *Recommendation) (stylistInput, error) {
			s, err := r.stylist()
			return stylistInput{s, r.StylistModel, r.Brief.Count, "", r.dressedFor}, err
		},
		Run:     ask,
		RetryIf: func(out styling) bool { return out.Short },
		Retry:   askStylistAgain,
		Check:   checkStyling,
		Fallback: func(_ context.Context, in stylistInput, out styling) (styling, error) {
			in, err := in.under(out.DressCode)
			if err != nil {
				return styling{}, err
			}
			return in.filled(out.Rounds...), nil
		},
		Output: func(r *Recommendation, out styling) {
			r.styling = out
			r.takeDressCode(out.DressCode)
		},
	}.Step()
}

// filled keeps what passes the guards and has the built-in stylist add the rest.
func (in stylistInput) filled(rounds ...[]wardrobe.Proposal) styling {
	sel := in.Fill(in.Review(rounds...))
	out := styling{Selection: sel, Rounds: rounds, Alternative: in.Instead(sel.Outfits), DressCode: in.code}
	shown := wardrobe.Report{Outfits: sel.Outfits, Alternative: out.Alternative}
	out.Reasons = in.Reasons(shown.ShownOutfits())
	return out
}

// under returns the input with the stylist for a dress code, if the model chose one.
func (in stylistInput) under(code string) (stylistInput, error) {
	if code == "" {
		return in, nil
	}
	s, err := in.dressedFor(code)
	if err == nil {
		in.Stylist, in.code = s, code
	}
	return in, err
}

func askStylist(ctx context.Context, in stylistInput) (styling, error) {
	if in.model == nil {
		return in.filled(), nil
	}
	first, err := in.Consult(ctx, in.model, stylist.Selection{})
	if err != nil {
		return styling{}, err
	}
	// A dress code that the closet cannot dress is passed over, and the guess stands.
	if chosen, err := in.under(first.DressCode); err == nil {
		in = chosen
	}
	return in.afterFirst(first.Outfits), nil
}

// afterFirst finishes the stage with the first proposals, unless they call for the retry.
func (in stylistInput) afterFirst(first []wardrobe.Proposal) styling {
	if sel := in.Review(first); in.NeedsRetry(sel) {
		return styling{Selection: sel, Rounds: [][]wardrobe.Proposal{first}, Short: true, DressCode: in.code}
	}
	return in.filled(first)
}

// askStylistAgain makes the second call. In a resumed run it takes the place of
// a second call that failed or left too few.
func askStylistAgain(ctx context.Context, in stylistInput, sofar styling) (styling, error) {
	in, err := in.under(sofar.DressCode)
	if err != nil {
		return styling{}, err
	}
	first := sofar.Rounds[0]
	sel := in.Review(first)
	if in.model == nil || !in.NeedsRetry(sel) {
		return in.filled(sofar.Rounds...), nil
	}
	second, err := in.Ask(ctx, in.model, sel)
	if err != nil {
		return styling{}, err
	}
	if sel = in.Review(first, second); len(sel.Outfits) < in.count {
		return styling{Selection: sel, Rounds: [][]wardrobe.Proposal{first, second}, Short: true, DressCode: in.code}, nil
	}
	return in.filled(first, second), nil
}

// TooFew is the code of the stylist stage's note when the guards left fewer outfits than were asked for.
const TooFew = "pipeline.too_few"

func checkStyling(in stylistInput, out styling) error {
	if out.Short {
		return wardrobe.Internal.Err(TooFew, "passed", len(out.Outfits), "count", in.count)
	}
	if len(out.Outfits) == 0 {
		return wardrobe.Conflict.Err("pipeline.no_outfit")
	}
	return nil
}

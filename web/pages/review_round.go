package pages

import (
	"net/url"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// The two parts of Review, as its address names them.
const (
	surePart      = "sure"
	questionsPart = "questions"
)

// How many drafts one page shows. Corrections carry over from one page to the next.
const (
	surePerRound      = 48
	questionsPerRound = 12
)

// reviewRound is the drafts that one page of Review shows and one button accepts.
type reviewRound struct {
	part    string
	reviews []app.Review
	// sure and doubtful count all the drafts of each part, and waiting the photos still to be catalogued.
	sure, doubtful, waiting int
}

// reviewRound returns the drafts of the requested part that follow the id "after". When there are
// none, the questions follow the sure drafts, and then review starts again with what was left.
func (v *visit) reviewRound() (round reviewRound, err error) {
	drafts, err := v.closet.Garments(v.ctx, wardrobe.Draft)
	if err != nil {
		return round, err
	}
	parts := map[string][]wardrobe.Garment{}
	for _, g := range drafts {
		if len(g.Uncertain) == 0 {
			parts[surePart] = append(parts[surePart], g)
		} else {
			parts[questionsPart] = append(parts[questionsPart], g)
		}
	}
	round = reviewRound{part: v.r.FormValue("part"), sure: len(parts[surePart]), doubtful: len(parts[questionsPart])}
	after := v.r.FormValue("after")
	shown := slices.DeleteFunc(slices.Clone(parts[round.part]), func(g wardrobe.Garment) bool { return wardrobe.CompareIDs(g.ID, after) <= 0 })
	if len(shown) == 0 {
		if round.sure == 0 || round.part == surePart && round.doubtful > 0 {
			round.part = questionsPart
		} else {
			round.part = surePart
		}
		shown = parts[round.part]
	}
	size := questionsPerRound
	if round.part == surePart {
		size = surePerRound
	}
	round.reviews, err = v.closet.Reviews(v.ctx, shown[:min(len(shown), size)]...)
	return round, err
}

func (r reviewRound) drafts() []wardrobe.Garment {
	drafts := make([]wardrobe.Garment, len(r.reviews))
	for i := range r.reviews {
		drafts[i] = r.reviews[i].Draft
	}
	return drafts
}

func partPath(part string) string { return "/review?part=" + part }

// nextPath is the address of the round after this one, which must not be empty.
func (r reviewRound) nextPath() string {
	return partPath(r.part) + "&after=" + url.QueryEscape(r.reviews[len(r.reviews)-1].Draft.ID)
}

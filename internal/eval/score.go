package eval

import (
	"slices"
	"strings"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// The stages at which outfits are scored.
const (
	stageRaw     = "raw"
	stageGuarded = "guarded"
	stageShown   = "shown"
)

func stages() []string { return []string{stageRaw, stageGuarded, stageShown} }

// The kinds of scorer.
const (
	kindDeterministic = "deterministic"
	kindJudge         = "judge"
)

// Score is how one scorer went at one stage.
type Score struct {
	Name   string `json:"name"`
	Kind   string `json:"kind"`
	Stage  string `json:"stage"`
	Passed int    `json:"passed"`
	Total  int    `json:"total"`
	// Excused counts what only a gap in the closet kept from passing, and Unscored
	// the answers lost to a call that failed. Neither is in Total.
	Excused  int `json:"excused"`
	Unscored int `json:"unscored"`
	// Status is "scored", "nothing_to_score", or "not_run" for a judge with no model.
	Status string `json:"status"`
	Interval
}

type mark int

const (
	notApplicable mark = iota
	passed
	failed
	excused
	unscored
)

func (s *Score) add(marks ...mark) {
	for _, m := range marks {
		switch m {
		case passed:
			s.Passed++
			s.Total++
		case failed:
			s.Total++
		case excused:
			s.Excused++
		case unscored:
			s.Unscored++
		}
	}
	s.Interval, s.Status = intervalOf(s.Passed, s.Total), "scored"
	if s.Total == 0 {
		s.Status = "nothing_to_score"
	}
}

// answer is a trial's outfits at one stage, with all that the guards find in them.
type answer struct {
	outfits []surveyed
	// offered has those that were given as the answer: at stage raw, the first reply.
	offered []surveyed
	// silent says that the model replied, but with nothing that could be read as an outfit.
	silent     bool
	count      int
	needsCover bool
	// builtIn is the built-in stylist's answer. What that cannot do, the closet does not allow.
	builtIn []surveyed
}

type surveyed struct {
	look     guards.Arrangement
	findings []wardrobe.Finding
}

type scorer struct {
	name  string
	marks func(*answer) []mark
}

func scorers() []scorer {
	return []scorer{
		{"known_ids", byGuards("unknown_id")},
		{"complete", byGuards("incomplete")},
		{"slot_limits", byGuards("slots")},
		{"no_repeats", byGuards("duplicate")},
		{"warmth", byGuards("warmth")},
		{"requested_count", requestedCount},
		{"weather_cover", weatherCover},
		{"formality", byGuards("formality", "dress_code")},
		{"variety", variety},
	}
}

// byGuards marks each outfit by what the named guards find. Saying nothing, or
// naming no real garment, is no way to pass.
func byGuards(names ...string) func(*answer) []mark {
	return func(a *answer) []mark {
		if a.silent {
			return []mark{failed}
		}
		marks := make([]mark, len(a.outfits))
		for i, outfit := range a.outfits {
			marks[i] = outfit.mark(names)
		}
		return marks
	}
}

func (s surveyed) mark(names []string) mark {
	if len(s.look) == 0 {
		return failed
	}
	m := passed
	for _, f := range s.findings {
		switch {
		case !slices.Contains(names, f.Guard):
		case isGap(f):
			m = excused
		default:
			return failed
		}
	}
	return m
}

// isGap reports whether no stylist could have avoided a finding.
func isGap(f wardrobe.Finding) bool {
	return f.Cause == wardrobe.CauseCloset || f.Cause == wardrobe.CauseRequest
}

// weatherCover leaves out the days that need none, which nothing could fail, and
// excuses those for which the closet has none.
func weatherCover(a *answer) []mark {
	if !a.needsCover {
		return nil
	}
	names := []string{"waterproof", "windproof"}
	marks := byGuards(names...)(a)
	for i := range marks {
		empty := a.silent || len(a.outfits[i].look) == 0
		if empty && a.builtIn[0].mark(names) == excused {
			marks[i] = excused
		}
	}
	return marks
}

func requestedCount(a *answer) []mark {
	switch n := len(a.offered); {
	case n == a.count:
		return []mark{passed}
	case n < a.count && n >= len(a.builtIn):
		return []mark{excused}
	}
	return []mark{failed}
}

func variety(a *answer) []mark {
	switch {
	case a.count < 2, len(a.offered) < 2 && !a.silent:
		return nil
	case !a.silent && varied(a.offered):
		return []mark{passed}
	case len(a.builtIn) < a.count || !varied(a.builtIn):
		return []mark{excused}
	}
	return []mark{failed}
}

// varied reports whether every outfit has a top, bottom or dress that sets it
// apart from each other one.
func varied(outfits []surveyed) bool {
	seen := map[string]bool{"": true}
	for _, outfit := range outfits {
		var ids []string
		for _, w := range outfit.look {
			if w.Category == wardrobe.Top || w.Category == wardrobe.Bottom || w.Category == wardrobe.Dress {
				ids = append(ids, w.ID)
			}
		}
		core := strings.Join(ids, " ")
		if seen[core] {
			return false
		}
		seen[core] = true
	}
	return true
}

// survey runs every guard over each proposal. sent is nil if any garment could be chosen.
func survey(checker *guards.Checker, sent map[string]bool, proposals []wardrobe.Proposal) []surveyed {
	round := guards.Round{Sent: sent}
	outfits := make([]surveyed, len(proposals))
	for i, p := range proposals {
		o := &outfits[i]
		o.look, o.findings = checker.Survey(p, round)
		if !slices.ContainsFunc(o.findings, func(f wardrobe.Finding) bool { return f.Severity == wardrobe.Drop }) {
			round.Accepted = append(round.Accepted, wardrobe.Outfit{Items: o.look.Items()})
		}
	}
	return outfits
}

// answerAt returns nil if the stage has nothing of the model's because it was not reached.
func (r *record) answerAt(stage string, checker *guards.Checker, c *caseRecord, t *trial) *answer {
	if t.unanswered() && (stage != stageShown || len(t.Shown) == 0) {
		return nil
	}
	var sent map[string]bool
	if r.Model != nil && stage != stageShown {
		sent = map[string]bool{}
		for _, id := range c.Shortlist {
			sent[id] = true
		}
	}
	proposals := map[string][]wardrobe.Proposal{stageRaw: slices.Concat(t.Raw...), stageGuarded: t.Guarded, stageShown: t.Shown}[stage]
	a := &answer{
		outfits: survey(checker, sent, proposals), builtIn: survey(checker, nil, c.BuiltIn.Shown), count: c.Count,
		silent: stage == stageRaw && len(proposals) == 0, needsCover: checker.NeedsRainCover() || checker.NeedsWindCover(),
	}
	a.offered = a.outfits
	if stage == stageRaw && !a.silent {
		a.offered = a.outfits[:len(t.Raw[0])]
	}
	return a
}

// deterministicScores gives every scorer at every stage.
func (r *record) deterministicScores() []Score {
	var scores []Score
	answers := map[string][]*answer{}
	for c, t := range r.eachTrial {
		checker := r.checker(c)
		for _, stage := range stages() {
			answers[stage] = append(answers[stage], r.answerAt(stage, checker, c, t))
		}
	}
	for _, scorer := range scorers() {
		for _, stage := range stages() {
			score := Score{Name: scorer.name, Kind: kindDeterministic, Stage: stage}
			for _, a := range answers[stage] {
				if a == nil {
					score.add(unscored)
				} else {
					score.add(scorer.marks(a)...)
				}
			}
			scores = append(scores, score)
		}
	}
	return scores
}

// judgeScore marks each answer once, by the mean of its samples: more samples of
// one answer are not more evidence about the stylist.
func (r *record) judgeScore(judge string) Score {
	score := Score{Name: judge, Kind: kindJudge, Stage: stageGuarded, Status: "not_run"}
	if r.JudgeModel == nil {
		return score
	}
	for _, t := range r.eachTrial {
		switch scores := t.scores(judge); {
		case len(t.Guarded) == 0:
			score.add(notApplicable)
		case len(scores) == 0:
			score.add(unscored)
		case passes(mean(scores)):
			score.add(passed)
		default:
			score.add(failed)
		}
	}
	return score
}

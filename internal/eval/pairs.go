package eval

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"wardrobe/internal/wardrobe"
)

const fewestPairs = 10

// Pair is two outfits for one day, one a model's and one the built-in stylist's.
// Nothing in it tells which is which; it has no rationales, whose style would.
type Pair struct {
	Key string `json:"key"`
	// Exhibit has the outfits A and B, in that order.
	Exhibit
	// Left counts the pairs still to choose from, this one included.
	Left int `json:"left"`
}

// Choice is which of a pair the owner would rather wear.
type Choice string

// The choices.
const (
	ChooseA    Choice = "a"
	ChooseB    Choice = "b"
	ChooseSame Choice = "same"
)

// duel is a pair with what is hidden from the owner, and their choice once it is made.
type duel struct {
	Pair      Pair   `json:"pair"`
	Closet    string `json:"closet"`
	Model     string `json:"model"`
	ModelSide Choice `json:"model_side"`
	// Usage is that of the request which gave the model's outfit.
	Usage  wardrobe.Usage `json:"usage"`
	Choice Choice         `json:"choice"`
}

// duels pairs each outfit of a model on this closet with the built-in stylist's of the same rank.
func (l Lab) duels(closet string) ([]duel, error) {
	records, err := l.records(closet)
	byKey := map[string]duel{}
	for _, r := range records {
		if r.Closet != closet || r.Model == nil {
			continue
		}
		for c, t := range r.eachTrial {
			for i := range min(len(t.Guarded), len(c.BuiltIn.Shown)) {
				if !sameGarments(t.Guarded[i], c.BuiltIn.Shown[i]) {
					d := r.duel(c, t, i)
					byKey[d.Pair.Key] = d
				}
			}
		}
	}
	return slices.SortedFunc(maps.Values(byKey), func(a, b duel) int { return cmp.Compare(a.Pair.Key, b.Pair.Key) }), err
}

func (r *record) duel(c *caseRecord, t *trial, rank int) duel {
	exhibit := r.exhibit(c, wardrobe.Proposal{GarmentIDs: t.Guarded[rank].GarmentIDs}, wardrobe.Proposal{GarmentIDs: c.BuiltIn.Shown[rank].GarmentIDs})
	key := digest(r.Closet, *r.Model, exhibit.prompt())
	d := duel{Pair: Pair{Key: key, Exhibit: exhibit}, Closet: r.Closet, Model: *r.Model, ModelSide: ChooseA, Usage: wardrobe.UsageOf(t.Calls)}
	if coin := digest(key, "side"); coin[0] < '8' {
		slices.Reverse(d.Pair.Outfits)
		d.ModelSide = ChooseB
	}
	return d
}

// CanMakePairs reports whether there is a model, and a closet that no saved eval has put to it.
func (l Lab) CanMakePairs(ctx context.Context, closet string) (bool, error) {
	model := l.App.Settings().Models.Stylist
	if _, err := l.closet(ctx, closet); model == "" || wardrobe.KindOf(err) == wardrobe.Conflict {
		return false, nil
	} else if err != nil {
		return false, err
	}
	records, err := l.records(closet)
	return !slices.ContainsFunc(records, func(r *record) bool {
		return r.Closet == closet && r.Model != nil && *r.Model == model && r.Stopped == nil
	}), err
}

// MakePairs runs an eval on the closet with no judges: a call for each case, and any retries.
func (l Lab) MakePairs(ctx context.Context, closet string) error {
	_, err := l.Run(ctx, Options{Closet: closet, Trials: 1, Samples: 1, NoJudges: true})
	return err
}

// NextPair returns a pair from the closet's saved evals in which no choice has
// been made, or nil if there is none. It passes over the keys in skip.
func (l Lab) NextPair(closet string, skip ...string) (*Pair, error) {
	duels, err := l.duels(closet)
	duels = slices.DeleteFunc(duels, func(d duel) bool { return slices.Contains(skip, d.Pair.Key) || l.has(pairsDir, d.Pair.Key) })
	if len(duels) == 0 {
		return nil, err
	}
	duels[0].Pair.Left = len(duels)
	return &duels[0].Pair, err
}

// Choose stores the owner's choice in a pair, in place of any earlier one.
func (l Lab) Choose(closet, key string, choice Choice) error {
	if choice != ChooseA && choice != ChooseB && choice != ChooseSame {
		return wardrobe.Errorf(wardrobe.Invalid, "choose a, b or same, not %q", choice)
	}
	duels, err := l.duels(closet)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(duels, func(d duel) bool { return d.Pair.Key == key })
	if i < 0 {
		return wardrobe.Errorf(wardrobe.NotFound, "that pair is in no saved eval of this closet")
	}
	duels[i].Choice = choice
	return writeJSON(l.path(pairsDir, key+".json"), duels[i])
}

// Preference is how one model fared against the built-in stylist.
type Preference struct {
	Model string `json:"model"`
	// Preferred counts the model's wins among the N pairs that were not ties.
	Preferred int `json:"preferred"`
	N         int `json:"n"`
	Ties      int `json:"ties"`
	Interval
	// Seconds and Cents are the model's means for one request.
	Seconds float64  `json:"seconds"`
	Cents   *float64 `json:"cents"`
	// Verdict is "model", "built_in", "no_clear_winner" or "too_few".
	Verdict string `json:"verdict"`
}

func (l Lab) preferences(closet string) (preferences []Preference, _ error) {
	duels, err := readAll[duel](l.path(pairsDir))
	byModel := map[string][]duel{}
	for _, d := range duels {
		if d.Closet == closet {
			byModel[d.Model] = append(byModel[d.Model], d)
		}
	}
	for _, model := range slices.Sorted(maps.Keys(byModel)) {
		preferences = append(preferences, preferenceOf(byModel[model]))
	}
	return preferences, err
}

func preferenceOf(duels []duel) Preference {
	p := Preference{Model: duels[0].Model}
	var seconds, cents []float64
	for _, d := range duels {
		p.Preferred += int(indicator(d.Choice == d.ModelSide))
		p.Ties += int(indicator(d.Choice == ChooseSame))
		if seconds = append(seconds, float64(d.Usage.DurationMS)/1000); d.Usage.CostUSD != nil {
			cents = append(cents, *d.Usage.CostUSD*100)
		}
	}
	p.N, p.Seconds = len(duels)-p.Ties, mean(seconds)
	if len(cents) == len(duels) {
		p.Cents = meanOf(cents)
	}
	switch p.Interval = intervalOf(p.Preferred, p.N); {
	case p.N < fewestPairs:
		p.Verdict = "too_few"
	case *p.Low > 0.5:
		p.Verdict = "model"
	case *p.High < 0.5:
		p.Verdict = "built_in"
	default:
		p.Verdict = "no_clear_winner"
	}
	return p
}

func (p Preference) String() string {
	verdict := map[string]string{
		"too_few": fmt.Sprintf("That is too few to tell; it takes at least %d.", fewestPairs), "model": "You prefer the model.",
		"built_in": "You prefer the built-in stylist, which is free.", "no_clear_winner": "Neither is clearly better, and the built-in stylist is free.",
	}[p.Verdict]
	cost := "an unknown cost"
	if p.Cents != nil {
		cost = fmt.Sprintf("%.2f cents", *p.Cents)
	}
	return fmt.Sprintf("%s was preferred in %d of %d (%s apart), for %.1f seconds and %s a request. %s",
		p.Model, p.Preferred, p.N, wardrobe.CountOf(p.Ties, "tie"), p.Seconds, cost, verdict)
}

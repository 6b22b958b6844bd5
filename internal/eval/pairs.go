package eval

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"wardrobe/internal/wardrobe"
)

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

// blindPair is a pair with what is hidden from the owner, and their choice once it is made.
type blindPair struct {
	Pair Pair `json:"pair"`
	// Closet is the id of the closet, which is its first name.
	Closet    string `json:"closet"`
	Model     string `json:"model"`
	ModelSide Choice `json:"model_side"`
	// Usage is that of the request which gave the model's outfit.
	Usage  wardrobe.Usage `json:"usage"`
	Choice Choice         `json:"choice"`
	// FactsKey names the pair, whichever eval it came from. It is a digest with the
	// model's outfit first, so showing it would reveal which that is.
	FactsKey string `json:"facts_key"`
	// id names the choice's file.
	id string
}

func (d blindPair) keys() (key, releaseKey string) {
	modelFirst := d.Pair.Exhibit
	if d.ModelSide == ChooseB {
		modelFirst.Outfits = slices.Clone(modelFirst.Outfits)
		slices.Reverse(modelFirst.Outfits)
	}
	return d.FactsKey, digest(d.Closet, d.Model, modelFirst.releaseKey())
}

// blindPairs pairs each outfit of a model on this closet with the built-in stylist's of the same rank.
func (l Lab) blindPairs(closet string) ([]blindPair, error) {
	byID, files := map[string]blindPair{}, readAnswerFiles(l.path(pairsDir), func(blindPair) bool { return true })
	err := l.eachRecord(closet, func(r *record) {
		if r.Closet != closet || r.Model == nil {
			return
		}
		for c, t := range r.eachTrial {
			for i := range min(len(t.Guarded), len(c.BuiltIn.Shown)) {
				if !wardrobe.SameGarments(t.Guarded[i].GarmentIDs, c.BuiltIn.Shown[i].GarmentIDs) {
					d := r.blindPair(c, t, i)
					d.id = files.nameOf(d, d.FactsKey)
					byID[d.id] = d
				}
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return slices.SortedFunc(maps.Values(byID), func(a, b blindPair) int { return cmp.Compare(a.Pair.Key, b.Pair.Key) }), nil
}

// blindPair takes, of the two orders, the one with the lower digest. So the pair, key
// and all, would be just the same if each stylist had chosen the other's outfit.
func (r *record) blindPair(c *caseRecord, t *trial, rank int) blindPair {
	models, builtIn := wardrobe.Proposal{GarmentIDs: t.Guarded[rank].GarmentIDs}, wardrobe.Proposal{GarmentIDs: c.BuiltIn.Shown[rank].GarmentIDs}
	modelFirst, modelLast := r.exhibit(c, models, builtIn), r.exhibit(c, builtIn, models)
	d := blindPair{
		FactsKey: digest(r.Owner, *r.Model, modelFirst.key()), Closet: r.Owner, Model: *r.Model, Usage: wardrobe.UsageOf(t.Calls),
		Pair: Pair{Exhibit: modelFirst}, ModelSide: ChooseA,
	}
	if modelLast.key() < modelFirst.key() {
		d.Pair.Exhibit, d.ModelSide = modelLast, ChooseB
	}
	d.Pair.Key = digest(r.ID, c.Name, strconv.Itoa(rank), d.Pair.key())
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
	made := false
	err := l.eachRecord(closet, func(r *record) {
		made = made || r.Closet == closet && r.Model != nil && *r.Model == model && r.Stopped == nil
	})
	return !made, err
}

// MakePairs runs an eval on the closet with no judges: a call for each case, and any retries.
func (l Lab) MakePairs(ctx context.Context, closet string) error {
	_, err := l.Run(ctx, Options{Closet: closet, Trials: 1, Samples: 1, NoJudges: true})
	return err
}

// NextPair returns a pair from the closet's saved evals in which no choice has
// been made, or nil if there is none. It passes over the keys in skip.
func (l Lab) NextPair(closet string, skip ...string) (*Pair, error) {
	blindPairs, err := l.blindPairs(closet)
	blindPairs = slices.DeleteFunc(blindPairs, func(d blindPair) bool { return slices.Contains(skip, d.Pair.Key) || l.has(pairsDir, d.id) })
	if len(blindPairs) == 0 {
		return nil, err
	}
	blindPairs[0].Pair.Left = len(blindPairs)
	blindPairs[0].Pair.reword(l.writer(closet))
	return &blindPairs[0].Pair, err
}

// Choose stores the owner's choice in a pair, in place of any earlier one.
func (l Lab) Choose(closet, key string, choice Choice) error {
	if choice != ChooseA && choice != ChooseB && choice != ChooseSame {
		return wardrobe.WithField("choice", wardrobe.Invalid.Err("eval.bad_choice", "choice", choice))
	}
	blindPairs, err := l.blindPairs(closet)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(blindPairs, func(d blindPair) bool { return d.Pair.Key == key })
	if i < 0 {
		return wardrobe.NotFound.Err("eval.no_such_pair")
	}
	blindPairs[i].Choice = choice
	return writeJSON(l.path(pairsDir, blindPairs[i].id+".json"), blindPairs[i])
}

package eval

import (
	"cmp"
	"os"
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// TopRating is the best rating, and 1 the worst. One step below the best is still a yes.
const TopRating = 5

// SuitabilityQuestion is the first question that the owner and the judges both answer.
func SuitabilityQuestion() string { return words.Text("eval.ask_suitability") }

// FaithfulnessQuestion is the second.
func FaithfulnessQuestion() string { return words.Text("eval.ask_faithfulness") }

// Item is one outfit to rate. It shows no judge's score and no stylist's name.
type Item struct {
	// Key names the outfit on its day, with its rationale.
	Key string `json:"key"`
	Exhibit
	// Left counts the outfits still to rate, this one included.
	Left int `json:"left"`
}

// Rating is the owner's answer to the two questions.
type Rating struct {
	Suitability  int `json:"suitability"`
	Faithfulness int `json:"faithfulness"`
}

func (r Rating) on(judge string) int {
	if judge == suitability {
		return r.Suitability
	}
	return r.Faithfulness
}

// rated is a rating with all that was shown, so that it outlives its eval and any rubric.
type rated struct {
	Item   Item   `json:"item"`
	Closet string `json:"closet"`
	// Owner is as in record.
	Owner  string `json:"owner"`
	Rating Rating `json:"rating"`
	// Scores has what judges gave this outfit alone, by scoreKey.
	Scores map[string]float64 `json:"scores"`
	// FactsKey is the exhibit's key. Item.Key names the file, which is one closet's.
	FactsKey string `json:"facts_key"`
}

func (r rated) keys() (key, releaseKey string) { return r.FactsKey, r.Item.releaseKey() }

// rateable returns each outfit that survived in a saved eval, once: the newest eval's first,
// and within one in the order of their keys, which mixes the cases.
func (l Lab) rateable(closet string) ([]rated, error) {
	var all []rated
	owner := l.idOf(closet)
	seen, files := map[string]bool{}, readAnswerFiles(l.path(ratingsDir), func(r rated) bool { return l.ownerOf(r.Owner, r.Closet) == owner })
	err := l.eachRecord(closet, func(r *record) {
		start := len(all)
		for c, t := range r.eachTrial {
			for i, outfit := range t.Guarded {
				exhibit := r.exhibit(c, outfit)
				if r.Model == nil && i < len(t.RationaleCodes) {
					exhibit.Outfits[0].RationaleCodes = t.RationaleCodes[i]
				}
				one := rated{Item: Item{Exhibit: exhibit}, Closet: r.Closet, Owner: r.Owner, FactsKey: exhibit.key()}
				if one.Item.Key = files.nameOf(one, digest(owner, one.FactsKey)); !seen[one.Item.Key] {
					seen[one.Item.Key] = true
					all = append(all, one)
				}
			}
		}
		slices.SortFunc(all[start:], func(a, b rated) int { return cmp.Compare(a.Item.Key, b.Item.Key) })
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

func (l Lab) has(dir, key string) bool {
	_, err := os.Stat(l.path(dir, key+".json"))
	return err == nil
}

// NextItem returns an outfit that has not been rated, from the saved evals of a
// closet, or nil if there is none. It passes over the keys in skip.
func (l Lab) NextItem(closet string, skip ...string) (*Item, error) {
	all, err := l.rateable(closet)
	all = slices.DeleteFunc(all, func(r rated) bool { return slices.Contains(skip, r.Item.Key) || l.has(ratingsDir, r.Item.Key) })
	if len(all) == 0 {
		return nil, err
	}
	all[0].Item.Left = len(all)
	all[0].Item.reword(l.writer(all[0].Closet))
	return &all[0].Item, err
}

// Rate stores the owner's rating of an item, in place of any earlier one.
func (l Lab) Rate(closet, key string, rating Rating) error {
	if min(rating.Suitability, rating.Faithfulness) < 1 || max(rating.Suitability, rating.Faithfulness) > TopRating {
		return wardrobe.Invalid.Err("eval.bad_rating", "top", TopRating)
	}
	all, err := l.rateable(closet)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(all, func(r rated) bool { return r.Item.Key == key })
	if i < 0 {
		return wardrobe.NotFound.Err("eval.no_such_item")
	}
	all[i].Rating = rating
	return writeJSON(l.path(ratingsDir, key+".json"), all[i])
}

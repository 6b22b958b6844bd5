package eval

import (
	"maps"
	"slices"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// fewestPairs is how many choices, ties apart, a verdict takes.
const fewestPairs = 10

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
	blindPairs, err := readAll[blindPair](l.path(pairsDir))
	byModel, owner := map[string][]blindPair{}, l.idOf(closet)
	for _, d := range blindPairs {
		if d.Closet == owner {
			byModel[d.Model] = append(byModel[d.Model], d)
		}
	}
	for _, model := range slices.Sorted(maps.Keys(byModel)) {
		preferences = append(preferences, preferenceOf(byModel[model]))
	}
	return preferences, err
}

func preferenceOf(blindPairs []blindPair) Preference {
	p := Preference{Model: blindPairs[0].Model}
	var seconds, cents []float64
	for _, d := range blindPairs {
		switch d.Choice {
		case d.ModelSide:
			p.Preferred++
		case ChooseSame:
			p.Ties++
		}
		seconds = append(seconds, float64(d.Usage.DurationMS)/1000)
		if d.Usage.CostUSD != nil {
			cents = append(cents, *d.Usage.CostUSD*100)
		}
	}
	p.N, p.Seconds = len(blindPairs)-p.Ties, mean(seconds)
	if len(cents) == len(blindPairs) {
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
	return words.Text("eval.preference", "model", p.Model, "preferred", p.Preferred, "pairs", p.N, "count", p.Ties, "seconds", p.Seconds,
		"priced", p.Cents != nil, "cents", p.Cents, "verdict", wardrobe.Msg("eval.prefer_"+p.Verdict, "least", fewestPairs))
}

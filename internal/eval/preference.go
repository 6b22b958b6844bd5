package eval

import (
	"fmt"
	"maps"
	"slices"

	"wardrobe/internal/wardrobe"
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

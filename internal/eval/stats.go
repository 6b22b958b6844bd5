package eval

import (
	"math"
	"slices"
	"sort"

	"wardrobe/internal/wardrobe"
)

// Interval is a rate with its 95% Wilson bounds. All are nil if nothing was counted.
type Interval struct {
	Rate *float64 `json:"rate"`
	Low  *float64 `json:"low"`
	High *float64 `json:"high"`
}

func intervalOf(part, whole int) Interval {
	if whole == 0 {
		return Interval{}
	}
	low, high := wardrobe.Wilson(part, whole)
	return Interval{wardrobe.Rate(part, whole), &low, &high}
}

// above reports whether the interval lies wholly above another.
func (i Interval) above(other Interval) bool {
	return i.Rate != nil && other.Rate != nil && *i.Low > *other.High
}

// mean and coSquares are written out because gonum's would link its linear
// algebra into the binary, at about 2 MiB of the server's memory.
func mean(values []float64) float64 {
	var sum float64
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

// coSquares sums the products of a's and b's distances from their means.
func coSquares(a, b []float64) (sum float64) {
	meanA, meanB := mean(a), mean(b)
	for i := range a {
		sum += (a[i] - meanA) * (b[i] - meanB)
	}
	return sum
}

// meanOf returns nil for no values.
func meanOf(values []float64) *float64 { return finite(mean(values)) }

func finite(x float64) *float64 {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	return &x
}

// kappa is Cohen's, for two raters who each say yes or no. It is nil where chance
// alone would make them always agree.
func kappa(a, b []bool) *float64 {
	var same, yesA, yesB float64
	for i := range a {
		same += indicator(a[i] == b[i])
		yesA += indicator(a[i])
		yesB += indicator(b[i])
	}
	n := float64(len(a))
	chance := (yesA*yesB + (n-yesA)*(n-yesB)) / (n * n)
	return finite((same/n - chance) / (1 - chance))
}

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// spearman is nil if either side gave one value throughout.
func spearman(a, b []float64) *float64 {
	if len(a) < 2 {
		return nil
	}
	a, b = ranks(a), ranks(b)
	return finite(coSquares(a, b) / math.Sqrt(coSquares(a, a)*coSquares(b, b)))
}

// ranks gives tied values the mean of their ranks.
func ranks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranked := make([]float64, len(values))
	for i, v := range values {
		below := sort.SearchFloat64s(sorted, v)
		through := sort.Search(len(sorted), func(j int) bool { return sorted[j] > v })
		ranked[i] = float64(below+1+through) / 2
	}
	return ranked
}

// Variation splits the variance of a judge's scores within a case by its source.
type Variation struct {
	Judge string   `json:"judge"`
	Mean  *float64 `json:"mean"`
	// BetweenTrials is the variance of the trials' mean scores, which has both
	// sources in it. It needs two trials.
	BetweenTrials *float64 `json:"between_trials"`
	// OfJudge is the variance among samples of one answer. It needs two samples.
	OfJudge *float64 `json:"judge_variance"`
	// OfStylist is what the judge's share leaves of BetweenTrials. It needs both.
	OfStylist *float64 `json:"stylist_variance"`
}

// variationOf takes scores by case, trial and sample. Every trial has at least one.
func variationOf(cases [][][]float64) Variation {
	var within, between pooled
	var allMeans, inverseSizes []float64
	for _, trials := range cases {
		var means []float64
		for _, samples := range trials {
			within.add(samples)
			means = append(means, mean(samples))
			inverseSizes = append(inverseSizes, 1/float64(len(samples)))
		}
		between.add(means)
		allMeans = append(allMeans, means...)
	}
	v := Variation{Mean: meanOf(allMeans), BetweenTrials: between.variance(), OfJudge: within.variance()}
	if v.BetweenTrials != nil && v.OfJudge != nil {
		v.OfStylist = new(max(0, *v.BetweenTrials-*v.OfJudge*mean(inverseSizes)))
	}
	return v
}

// pooled is the variance within groups.
type pooled struct{ squares, freedom float64 }

func (p *pooled) add(group []float64) {
	if freedom := float64(len(group) - 1); freedom > 0 {
		p.squares += coSquares(group, group)
		p.freedom += freedom
	}
}

func (p *pooled) variance() *float64 { return finite(p.squares / p.freedom) }

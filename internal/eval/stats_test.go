package eval

import (
	"math"
	"testing"
)

func near(t *testing.T, what string, got *float64, want float64) {
	t.Helper()
	if got == nil {
		t.Errorf("%s is nil, want %v", what, want)
	} else if math.Abs(*got-want) > 5e-5 {
		t.Errorf("%s is %v, want %v", what, *got, want)
	}
}

// The values are from ProofWiki's medical diagnosis example, SciPy's spearmanr
// documentation and Newcombe (1998).
func TestStatisticsMatchPublishedValues(t *testing.T) {
	var a, b []bool
	for answers, n := range map[[2]bool]int{{true, true}: 32, {true, false}: 8, {false, true}: 5, {false, false}: 35} {
		for range n {
			a, b = append(a, answers[0]), append(b, answers[1])
		}
	}
	near(t, "kappa", kappa(a, b), 0.675)
	near(t, "Spearman's rho", spearman([]float64{1, 2, 3, 4, 5}, []float64{5, 6, 7, 8, 7}), 0.8207826817)
	near(t, "the low of 81/263", intervalOf(81, 263).Low, 0.2553)
	near(t, "the high of 81/263", intervalOf(81, 263).High, 0.3662)
	near(t, "the high of 0/20", intervalOf(0, 20).High, 0.1611)
}

func TestWhatIsUndefinedIsNil(t *testing.T) {
	for what, got := range map[string]*float64{
		"kappa of nothing": kappa(nil, nil), "kappa of all yes": kappa([]bool{true, true}, []bool{true, true}),
		"rho of one": spearman([]float64{1}, []float64{1}), "rho of a constant": spearman([]float64{1, 2, 3}, []float64{0.9, 0.9, 0.9}),
		"the stylist's share with one sample": variationOf([][][]float64{{{0.2}, {0.8}}}).OfStylist, "a rate of nothing": intervalOf(0, 0).Rate,
	} {
		if got != nil {
			t.Errorf("%s is %v", what, *got)
		}
	}
}

func TestVariationIgnoresHowCasesDiffer(t *testing.T) {
	v := variationOf([][][]float64{{{0.1, 0.3}, {0.5, 0.7}}, {{0.4, 0.6}, {0.8, 1}}})
	near(t, "the judge's variance", v.OfJudge, 0.02)
	near(t, "the stylist's variance", v.OfStylist, 0.08-0.02/2)
}

package wardrobe

import (
	"fmt"
	"testing"
)

// The first two are from Newcombe 1998, Statistics in Medicine 17:857.
func TestWilsonGivesThePublishedIntervals(t *testing.T) {
	for trials, want := range map[[2]int]string{{81, 263}: "0.2553 0.3662", {0, 20}: "0.0000 0.1611", {0, 0}: "0.0000 1.0000"} {
		low, high := Wilson(trials[0], trials[1])
		if got := fmt.Sprintf("%.4f %.4f", low, high); got != want {
			t.Errorf("%v gives %s, want %s", trials, got, want)
		}
	}
}

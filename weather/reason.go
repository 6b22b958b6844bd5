package weather

import (
	"fmt"
	"strings"

	"wardrobe/internal/wardrobe"
)

// From these lows nobody wants a jacket against rain, or against wind.
const warmRainC, warmWindC = 22, 15

// reason explains constraints from the forecast's figures alone, so it stays
// true whoever chose them.
func reason(f *wardrobe.Forecast, c wardrobe.Constraints, u wardrobe.Units) string {
	sentences := []string{rainReason(f, c, u), windReason(f, c, u)}
	if swings(f) {
		sentences = append(sentences, "It swings from "+u.TempRange(f.LowC, f.HighC)+", so wear layers that come off.")
	}
	return strings.Join(sentences, " ")
}

func rainReason(f *wardrobe.Forecast, c wardrobe.Constraints, u wardrobe.Units) string {
	what := "Rain"
	if f.Snow {
		what = "Snow"
	}
	v := rainVerdict(f)
	if v == unknown {
		return what + " is unknown."
	}
	if v == no && f.RainPct == nil {
		return "No " + strings.ToLower(what) + " is forecast."
	}
	likelihood := map[verdict]string{no: "unlikely", leansNo: "possible", leansYes: "possible", yes: "likely"}[v]
	sentence := fmt.Sprintf("%s is %s (%s)", what, likelihood, rainFigure(f, u))
	switch {
	case c.Waterproof && f.LowC >= warmRainC:
		return sentence + ", so take an umbrella."
	case c.Waterproof:
		return sentence + ", so take something waterproof."
	}
	return sentence + "."
}

// rainFigure writes the figure that the verdict rests on, which must be known.
func rainFigure(f *wardrobe.Forecast, u wardrobe.Units) string {
	if f.RainPct != nil {
		return percent(*f.RainPct)
	}
	if depth := u.Depth(*f.RainMM); depth != u.Depth(0) {
		return depth
	}
	return "a trace"
}

func windReason(f *wardrobe.Forecast, c wardrobe.Constraints, u wardrobe.Units) string {
	v := windVerdict(f)
	if v == unknown {
		return "Wind is unknown."
	}
	strength := map[verdict]string{no: "light", leansNo: "moderate", leansYes: "brisk", yes: "strong"}[v]
	sentence := fmt.Sprintf("Wind is %s (%s)", strength, u.Speed(*f.WindKPH))
	if c.Windproof && f.LowC < warmWindC {
		return sentence + ", so a windproof layer helps."
	}
	return sentence + "."
}

func percent(n float64) string { return fmt.Sprintf("%g%%", *tenths(&n)) }

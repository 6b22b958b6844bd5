package weather

import (
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// The ambiguous band of each figure, and the value within it from which the flag is on.
const (
	rainOnFromPct, rainLikelyAbovePct                     = 45, 70
	rainOnFromMM, rainLikelyFromMM                        = 0.5, 1
	windNoticedFromKPH, windOnFromKPH, windStrongAboveKPH = 15, 25, 35
)

// level is how strongly one figure calls for its flag. Its numbers are in message codes.
type level int

const (
	unknown level = iota
	no
	leansNo
	leansYes
	yes
)

func (v level) on() bool        { return v >= leansYes }
func (v level) ambiguous() bool { return v == leansNo || v == leansYes }

// Rules returns what a forecast asks of an outfit, with no model. The reason
// is written in u.
func Rules(f wardrobe.Forecast, u wardrobe.Units) wardrobe.Constraints {
	low, high := f.Feels()
	rain, wind := rainLevel(&f), windLevel(&f)
	c := wardrobe.Constraints{
		WarmthMin:  wardrobe.WarmthAt(high),
		WarmthMax:  wardrobe.WarmthAt(low),
		Waterproof: rain.on(),
		Windproof:  wind.on(),
		Ambiguous:  rain.ambiguous() || wind.ambiguous() || f.Swings(),
		Source:     wardrobe.SourceRules,
	}
	c.Reason = words.Writer{Units: u}.Paragraph(Reasons(&f, c))
	return c
}

// rainLevel goes by the amount only where no probability is given.
func rainLevel(f *wardrobe.Forecast) level {
	switch {
	case f.RainPct != nil:
		return band(*f.RainPct, wardrobe.RainPossibleFromPct, rainOnFromPct, rainLikelyAbovePct)
	case f.RainMM == nil:
		return unknown
	case *f.RainMM >= rainLikelyFromMM:
		return yes
	case *f.RainMM >= rainOnFromMM:
		return leansYes
	case *f.RainMM > 0:
		return leansNo
	}
	return no
}

func windLevel(f *wardrobe.Forecast) level {
	if f.WindKPH == nil {
		return unknown
	}
	return band(*f.WindKPH, windNoticedFromKPH, windOnFromKPH, windStrongAboveKPH)
}

// band judges a figure whose ambiguous band runs from first through last.
func band(n, first, onFrom, last float64) level {
	switch {
	case n > last:
		return yes
	case n >= onFrom:
		return leansYes
	case n >= first:
		return leansNo
	}
	return no
}

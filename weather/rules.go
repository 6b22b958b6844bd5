package weather

import "wardrobe/internal/wardrobe"

// verdict is what one figure says about one flag.
type verdict int

const (
	unknown verdict = iota
	no
	leansNo
	leansYes
	yes
)

func (v verdict) on() bool        { return v >= leansYes }
func (v verdict) ambiguous() bool { return v == leansNo || v == leansYes }

// Rules returns what a forecast asks of an outfit, with no model. The reason
// is written in u.
func Rules(f wardrobe.Forecast, u wardrobe.Units) wardrobe.Constraints {
	low, high := f.Feels()
	rain, wind := rainVerdict(&f), windVerdict(&f)
	c := wardrobe.Constraints{
		WarmthMin:  wardrobe.WarmthAt(high),
		WarmthMax:  wardrobe.WarmthAt(low),
		Waterproof: rain.on(),
		Windproof:  wind.on(),
		Ambiguous:  rain.ambiguous() || wind.ambiguous() || swings(&f),
		Source:     wardrobe.SourceRules,
	}
	c.Reason = reason(&f, c, u)
	return c
}

// rainVerdict goes by the amount only where no probability is given.
func rainVerdict(f *wardrobe.Forecast) verdict {
	switch {
	case f.RainPct != nil:
		return band(*f.RainPct, 20, 45, 70)
	case f.RainMM == nil:
		return unknown
	case *f.RainMM >= 1:
		return yes
	case *f.RainMM >= 0.5:
		return leansYes
	case *f.RainMM > 0:
		return leansNo
	}
	return no
}

func windVerdict(f *wardrobe.Forecast) verdict {
	if f.WindKPH == nil {
		return unknown
	}
	return band(*f.WindKPH, 15, 25, 35)
}

// band judges a figure whose ambiguous band runs from first through last.
func band(n, first, onFrom, last float64) verdict {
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

// swings reports whether the air warms or cools by 10 °C or more.
func swings(f *wardrobe.Forecast) bool {
	const slack = 1e-6 // in floating point, 16.4 - 6.4 is less than 10
	return f.HighC-f.LowC >= 10-slack
}

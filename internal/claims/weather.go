package claims

import (
	"math"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// A degree is how strongly a sentence states rain or wind. Each but the first is a role of vocabulary.toml.
type degree string

const (
	stated   degree = ""
	denied   degree = "negates"
	slight   degree = "slight"
	possible degree = "possible"
	probable degree = "likely"
	strong   degree = "strong"
)

// conditions are a forecast's figures. One that is unknown is NaN, which fails every comparison.
type conditions struct {
	lowC, highC, rainPct, rainMM, windKPH float64
	snow                                  bool
}

func orNaN(n *float64) float64 {
	if n == nil {
		return math.NaN()
	}
	return *n
}

func conditionsOf(f *wardrobe.Forecast) conditions {
	feelsLow, feelsHigh := f.Feels()
	c := conditions{min(f.LowC, feelsLow), max(f.HighC, feelsHigh), orNaN(f.RainPct), orNaN(f.RainMM), orNaN(f.WindKPH), f.Snow}
	if f.RainPct == nil && f.RainMM != nil {
		c.rainPct = min(c.rainMM*100, 100) // the weather rules take 1 mm as likely rain
	}
	return c
}

// partsOfDay has the first and last hour of each.
var partsOfDay = map[string][2]int{"morning": {5, 12}, "afternoon": {12, 18}, "evening": {17, 23}, "tonight": {17, 23}}

// conditionsAt narrows the rain and wind to the one part of the day that a clause names, if the hours are known.
func (r *reader) conditionsAt(s sentence, i int) conditions {
	c := conditionsOf(&r.Forecast)
	start, end := s.clause(i)
	parts := slices.DeleteFunc(slices.Clone(s[start:end]), func(t term) bool { return partsOfDay[t.text] == [2]int{} })
	if len(parts) != 1 || s[start:end].has("bounds") {
		return c
	}
	var rain, wind []float64
	for _, reading := range r.Forecast.Hourly {
		if hours := partsOfDay[parts[0].text]; reading.Time.Hour() >= hours[0] && reading.Time.Hour() <= hours[1] && reading.RainPct != nil {
			rain, wind = append(rain, *reading.RainPct), append(wind, orNaN(reading.WindKPH))
		}
	}
	if len(rain) > 0 {
		c.rainPct, c.windKPH = slices.Max(rain), slices.Max(wind)
	}
	return c
}

// degreeOf reads the words on either side: "a slight chance of rain", "the wind is strong".
func (s sentence) degreeOf(i int) degree {
	start := s.skip(i, -1, func(j int) bool {
		return s.is(j, "adjective", "adverb", "possible", "likely", "slight", "filler") && !s.is(j, "negates") || s[j].text == "of"
	})
	end := s.skip(i, 1, func(j int) bool { return s.is(j, "copula", "auxiliary", "adverb", "keeps", "chance") })
	near := s[start+1 : min(end+1, len(s))]
	if end == i+1 && s.at(end+1).kind != plainWord {
		near = s[start+1 : end]
	}
	playedDown := s.at(end).text == "not" && s.is(s.skip(end, 1, func(j int) bool { return s.is(j, "adverb", "copula") }), "strong", "sure")
	negated := playedDown || s.negator(i) >= 0
	switch measured := slices.Contains([]string{"rain", "wet", "wind"}, s[i].meaning); {
	case negated && measured && (playedDown || near.has("strong", "filler") || s.at(end).text == "unlikely"):
		return slight
	case negated:
		return denied
	}
	for _, d := range []degree{slight, strong, probable, possible} {
		if near.has(string(d)) {
			if d == slight && s[i].meaning != "wind" && near.has("gentle") {
				return stated
			}
			return d
		}
	}
	return stated
}

func (r *reader) weatherHolds(s sentence, i int) bool {
	t, d := s[i], s.degreeOf(i)
	start, end := s.clause(i)
	switch {
	case t.meaning == "stays_dry", s.isSupposed(i), strings.HasSuffix(s.at(s.negator(i)).text, "than"), s.at(s.skip(i, -1, s.describes)).text == "any" && d != denied:
		return true
	case d != denied && r.toldOf(t):
		return true
	case d != denied && d != strong && s[start:end].givesFigure(t.meaning):
		return true
	}
	return r.conditionsAt(s, i).bearOut(t.meaning, d)
}

// toldOf reports whether the person has spoken of this weather, which may be that of another place.
func (r *reader) toldOf(t term) bool {
	return slices.ContainsFunc(r.told, func(stem string) bool { return vocabulary()[stem].meaning == t.meaning })
}

// givesFigure reports whether a figure says how much rain or wind there is, so that the bare word claims nothing.
func (s sentence) givesFigure(meaning string) bool {
	units := map[string][]string{"rain": {"%", "mm", "in"}, "wet": {"%", "mm", "in"}, "wind": {"km/h", "mph"}}[meaning]
	for i := range s {
		if s[i].kind == numberWord && slices.Contains(units, s.figure(i).unit) {
			return true
		}
	}
	return false
}

// bearOut is lenient at the edges, where two people would use different words.
// A forecast has no figure for clouds, so sun and cloud go by the chance of rain.
func (c conditions) bearOut(meaning string, d degree) bool {
	// Each has what must hold for it to be stated, and for it to be denied.
	either := func(is, isNot bool) bool { return d == denied && isNot || d != denied && is }
	wet := c.rainPct >= wardrobe.RainPossibleFromPct
	switch meaning {
	case "rain":
		return c.falls(d) && (d == denied || d == slight || !c.snow || c.highC > wardrobe.FreezingC)
	case "wet":
		return c.falls(d)
	case "heavy_rain":
		return d == slight || either(c.falls(strong), !c.falls(strong))
	case "snow":
		snowy := c.snow || wet && c.lowC <= wardrobe.FreezingC
		return either(snowy && (d != strong || c.falls(d)), !c.snow || c.falls(denied))
	case "dry", "sun":
		return either(c.rainPct < 35, wet)
	case "cloud":
		return either(wet, c.rainPct < 35)
	case "wind":
		return c.blows(d)
	case "gale":
		return either(c.blows(strong), c.windKPH < 40)
	case "breeze":
		return either(c.windKPH >= 5, c.windKPH < 15)
	case "calm":
		return either(c.blows(denied), c.blows(stated))
	case "freezing":
		return either(c.lowC <= 2, c.lowC > 0)
	case "cold":
		return either(c.lowC <= 12 && (d != strong || c.lowC <= 5), c.highC >= 10)
	case "cool":
		return either(c.lowC <= 17, c.highC >= 15)
	case "mild":
		return either(c.highC >= 10 && c.lowC <= 22, c.lowC < 10 || c.highC > 24)
	case "warm":
		return either(c.highC >= 17, c.highC < 27)
	case "hot":
		return either(c.highC >= 24, c.highC < 29)
	}
	return false
}

func (c conditions) falls(d degree) bool {
	return map[degree]bool{
		denied: c.rainPct < 30, slight: c.rainPct < 50, possible: c.rainPct >= 10, stated: c.rainPct >= wardrobe.RainPossibleFromPct,
		probable: c.rainPct >= 40, strong: c.rainMM >= 4 || math.IsNaN(c.rainMM) && c.rainPct >= 70,
	}[d]
}

func (c conditions) blows(d degree) bool {
	return map[degree]bool{
		denied: c.windKPH < 20, slight: c.windKPH <= 25, possible: c.windKPH >= 10, stated: c.windKPH >= 15, probable: c.windKPH >= 15, strong: c.windKPH >= 25,
	}[d]
}

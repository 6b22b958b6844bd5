package claims

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

// A figure is a number with its unit, which is empty if it has none.
type figure struct {
	value float64
	unit  string
}

func (f figure) String() string {
	if f.unit == "time" {
		return "the hour"
	}
	return strconv.FormatFloat(f.value, 'f', -1, 64) + " " + f.unit
}

// unitOf has the unit that each word of the role "unit" stands for. "°" is either scale, and "s" is that of "the 60s".
var unitOf = map[string]string{
	"°": "°", "degree": "°", "degrees": "°", "c": "°C", "celsius": "°C", "f": "°F", "fahrenheit": "°F", "s": "s",
	"%": "%", "percent": "%", "km / h": "km/h", "kph": "km/h", "kmh": "km/h", "mph": "mph", "mm": "mm",
	"inch": "in", "inches": "in", "am": "time", "pm": "time", "o clock": "time",
}

// figure reads the number at i. The first of a range takes the unit of the second.
func (s sentence) figure(i int) figure {
	value, err := strconv.ParseFloat(strings.Replace(s[i].text, "−", "-", 1), 64)
	if err != nil {
		return figure{unit: "time"}
	}
	if s.at(i-1).text == "minus" {
		value = -value
	}
	f, next := figure{value, unitOf[s.at(i+1).text]}, s.at(i+1).text
	if scale := unitOf[s.at(i+2).text]; f.unit == "°" && strings.HasPrefix(scale, "°") {
		f.unit = scale
	}
	switch {
	case f.unit != "":
	case (next == "to" || next == "and") && s.at(i+2).kind == numberWord:
		f.unit = s.figure(i + 2).unit
	case next == "in" && s.at(i+2).text == "of":
		f.unit = "in"
	case s[max(i-3, 0):i].has("extreme", "thermal"):
		f.unit = "°"
	}
	return f
}

// isLevel admits a number without a unit if the occasion has it, or if it is a step of warmth or formality.
func (r *reader) isLevel(s sentence, f figure) bool {
	return slices.Contains(spell(r.Occasion.Name), strconv.Itoa(int(f.value))) || f.value >= 1 && f.value <= 5 && s.has("scale")
}

func (r *reader) figureHolds(s sentence, i int, f figure) bool {
	if slices.Contains(r.told, strings.TrimPrefix(s[i].text, "−")) {
		return true
	}
	day := &r.Forecast
	// near accepts the day's figure or that of any hour.
	near := func(value, slack float64, whole *float64, hourly func(wardrobe.Reading) *float64) bool {
		return math.Abs(value-orNaN(whole)) <= slack ||
			slices.ContainsFunc(day.Hourly, func(h wardrobe.Reading) bool { return math.Abs(value-orNaN(hourly(h))) <= slack })
	}
	scale := map[string]float64{"km/h": 1, "mph": wardrobe.KPHPerMPH, "mm": 1, "in": wardrobe.MMPerInch}[f.unit]
	switch f.unit {
	case "time":
		return len(day.Hourly) > 0
	case "%":
		return s.at(i+2).kind != qualityWord && near(f.value, 5, day.RainPct, func(h wardrobe.Reading) *float64 { return h.RainPct })
	case "km/h", "mph":
		return near(f.value*scale, 4, day.WindKPH, func(h wardrobe.Reading) *float64 { return h.WindKPH })
	case "mm", "in":
		return near(f.value*scale, max(0.5, f.value*scale/5), day.RainMM, func(h wardrobe.Reading) *float64 { return h.RainMM })
	case "s":
		return r.temperatureHolds(nil, 0, f.value+2, wardrobe.US) || r.temperatureHolds(nil, 0, f.value+7, wardrobe.US) || r.temperatureHolds(nil, 0, f.value+2, wardrobe.Metric)
	}
	return s.isSupposed(i) || f.unit != "°F" && r.temperatureHolds(s, i, f.value, wardrobe.Metric) || f.unit != "°C" && r.temperatureHolds(s, i, f.value, wardrobe.US)
}

// temperatureHolds accepts a reading within the day's range, or the high, low or difference that it is said to be.
func (r *reader) temperatureHolds(s sentence, i int, value float64, units wardrobe.Units) bool {
	const slackC = 2
	c, celsius, difference := conditionsOf(&r.Forecast), value, value
	if units == wardrobe.US {
		celsius, difference = (value-32)/1.8, value/1.8
	}
	lowC, highC := c.lowC, c.highC
	feelsLow, feelsHigh := r.Forecast.Feels()
	switch s.at(s.skip(i, -1, func(j int) bool { return s.is(j, "approximates", "copula") })).text {
	case "high", "highs":
		lowC = min(r.Forecast.HighC, feelsHigh)
	case "low", "lows":
		highC = max(r.Forecast.LowC, feelsLow)
	case "below", "under":
		highC += 5
	case "above", "over":
		lowC -= 5
	}
	return celsius >= lowC-slackC && celsius <= highC+slackC || s.has("difference") && math.Abs(difference-(r.Forecast.HighC-r.Forecast.LowC)) <= 1
}

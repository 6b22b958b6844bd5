package lexicon

import (
	"math"
	"strconv"
	"strings"

	"wardrobe/internal/wardrobe"
)

// ParseTemp reads a temperature in the given units, or in the one that it names
// ("28F", "-2 °C"), and returns it in °C.
func ParseTemp(text string, u wardrobe.Units) (float64, error) {
	n, unit, ok := splitMeasure(text)
	if unit = strings.TrimLeft(unit, "°º"); unit == "" && u == wardrobe.US {
		unit = "f"
	}
	celsius, known := ToCelsius(n, unit)
	if !ok || !known {
		return 0, wardrobe.Invalid.Err("weather.not_a_temperature", "text", text)
	}
	return hundredths(celsius), nil
}

// ParseSpeed reads a wind speed in the given units, or in the one that it names
// ("15mph", "4 m/s"), and returns it in km/h.
func ParseSpeed(text string, u wardrobe.Units) (float64, error) {
	n, unit, ok := splitMeasure(text)
	if unit == "" && u == wardrobe.US {
		unit = "mph"
	}
	kph, known := ToKPH(n, unit)
	if !ok || !known {
		return 0, wardrobe.Invalid.Err("weather.not_a_speed", "text", text)
	}
	return hundredths(kph), nil
}

// splitMeasure parts "−2,5 °C" into its number and its lower-case unit.
func splitMeasure(text string) (n float64, unit string, ok bool) {
	text = strings.NewReplacer("−", "-", "–", "-", ",", ".", " ", "", "\u00a0", "").Replace(strings.ToLower(text))
	unit = strings.TrimLeft(text, "+-.0123456789")
	n, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	return n, unit, err == nil
}

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }

// ToCelsius converts from a lower-case unit, and reports whether it knows it. No unit means °C.
func ToCelsius(n float64, unit string) (float64, bool) {
	switch unit {
	case "", "c", "celsius":
		return n, true
	case "f", "fahrenheit":
		return (n - 32) * 5 / 9, true
	}
	return 0, false
}

// ToKPH is ToCelsius for speeds.
func ToKPH(speed float64, unit string) (float64, bool) {
	factor, known := kphPer[unit]
	return speed * factor, known
}

var kphPer = map[string]float64{
	"": 1, "km/h": 1, "kmh": 1, "kph": 1, "mph": wardrobe.KPHPerMPH, "mp/h": wardrobe.KPHPerMPH,
	"m/s": 3.6, "ms": 3.6, "kn": 1.852, "kt": 1.852, "knots": 1.852,
}

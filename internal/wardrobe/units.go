package wardrobe

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Units are what a person reads and types. The zero value is metric.
type Units string

// The systems of units.
const (
	Metric Units = "metric"
	US     Units = "us"
)

// Conversion factors.
const (
	KPHPerMPH  = 1.609344
	kphPerMPS  = 3.6
	kphPerKnot = 1.852
	MMPerInch  = 25.4
)

// Fahrenheit converts a temperature from °C.
func Fahrenheit(celsius float64) float64 { return celsius*9/5 + 32 }

// Degrees converts a temperature to these units and rounds it to a whole number.
func (u Units) Degrees(celsius float64) int {
	if u == US {
		return int(math.Round(Fahrenheit(celsius)))
	}
	return int(math.Round(celsius))
}

func (u Units) degreeSign() string {
	if u == US {
		return "°F"
	}
	return "°C"
}

// Temp writes a temperature: "7 °C".
func (u Units) Temp(celsius float64) string {
	return fmt.Sprintf("%d %s", u.Degrees(celsius), u.degreeSign())
}

// TempRange writes "7 to 12 °C", or one temperature if both round alike.
func (u Units) TempRange(lowC, highC float64) string {
	if u.Degrees(lowC) == u.Degrees(highC) {
		return u.Temp(highC)
	}
	return fmt.Sprintf("%d to %s", u.Degrees(lowC), u.Temp(highC))
}

// Speed writes a wind speed: "25 km/h".
func (u Units) Speed(kph float64) string {
	if u == US {
		return fmt.Sprintf("%.0f mph", kph/KPHPerMPH)
	}
	return fmt.Sprintf("%.0f km/h", kph)
}

// Depth writes an amount of rain: "2.9 mm".
func (u Units) Depth(mm float64) string {
	if u == US {
		return fmt.Sprintf("%.2f in", mm/MMPerInch)
	}
	return fmt.Sprintf("%.1f mm", mm)
}

// ParseTemp reads a temperature in these units, or in the one that it names
// ("28F", "-2 °C"), and returns it in °C.
func (u Units) ParseTemp(text string) (float64, error) {
	n, unit, ok := splitMeasure(text)
	unit = strings.TrimLeft(unit, "°º")
	switch {
	case ok && (unit == "f" || unit == "" && u == US):
		return hundredths((n - 32) * 5 / 9), nil
	case ok && (unit == "c" || unit == ""):
		return n, nil
	}
	return 0, Errorf(Invalid, "%q is not a temperature; write it like 12, -3C or 28F", text)
}

// ParseSpeed reads a wind speed in these units, or in the one that it names
// ("15mph", "4 m/s"), and returns it in km/h.
func (u Units) ParseSpeed(text string) (float64, error) {
	n, unit, ok := splitMeasure(text)
	if unit == "" && u == US {
		unit = "mph"
	}
	kph, known := ToKPH(n, unit)
	if !ok || !known {
		return 0, Errorf(Invalid, "%q is not a wind speed; write it like 20, 20km/h or 15mph", text)
	}
	return hundredths(kph), nil
}

// ToKPH converts a speed from the named unit, and reports whether it knows
// that unit. No unit means km/h.
func ToKPH(speed float64, unit string) (float64, bool) {
	switch unit {
	case "", "km/h", "kmh", "kph":
		return speed, true
	case "mph", "mp/h":
		return speed * KPHPerMPH, true
	case "m/s", "ms":
		return speed * kphPerMPS, true
	case "kn", "kt", "knots":
		return speed * kphPerKnot, true
	}
	return 0, false
}

// splitMeasure parts "−2,5 °C" into its number and its lower-case unit.
func splitMeasure(text string) (n float64, unit string, ok bool) {
	text = strings.NewReplacer("−", "-", "–", "-", ",", ".", " ", "", "\u00a0", "").Replace(strings.ToLower(text))
	unit = strings.TrimLeft(text, "+-.0123456789")
	n, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	return n, unit, err == nil
}

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }

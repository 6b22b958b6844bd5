package wardrobe

import (
	"fmt"
	"math"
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
	KPHPerMPH = 1.609344
	MMPerInch = 25.4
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

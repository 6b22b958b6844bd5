package wardrobe

import "math"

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

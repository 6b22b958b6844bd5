package weather

import (
	"strings"

	"wardrobe/internal/wardrobe"
)

// quantity converts a figure from the named unit to metric, and reports
// whether it knows the unit. No unit means metric.
type quantity func(n float64, unit string) (float64, bool)

func toMM(n float64, unit string) (float64, bool) {
	switch unit {
	case "", "mm":
		return n, true
	case "cm":
		return n * 10, true
	case "inch", "in":
		return n * wardrobe.MMPerInch, true
	}
	return 0, false
}

func unconverted(n float64, _ string) (float64, bool) { return n, true }

// converter reads the figures of one reply, and keeps the first unit that it
// did not know: guessing one would invent weather.
type converter struct {
	units map[string]string
	err   error
}

func (c *converter) metric(n *float64, variable string, convert quantity) *float64 {
	if n == nil {
		return nil
	}
	value, ok := convert(*n, plainUnit(c.units[variable]))
	if !ok && c.err == nil {
		c.err = wardrobe.Unreadable.Err("weather.unknown_unit", "name", variable, "unit", plainText(c.units[variable], 20))
	}
	return &value
}

// plainUnit drops the degree sign, along with whatever a wrong code page has
// made of it.
func plainUnit(unit string) string {
	plain := strings.TrimLeftFunc(unit, func(r rune) bool { return r > '~' || r == '?' || r == ' ' })
	if plain == "" {
		return unit
	}
	return strings.ToLower(plain)
}

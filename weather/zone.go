package weather

import (
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone database.

	"wardrobe/internal/wardrobe"
)

// LoadZone returns the time zone with the given IANA name.
func LoadZone(name string) (*time.Location, error) {
	name = strings.TrimSpace(name)
	// Package time takes "" for UTC, which would hide a missing value.
	if zone, err := time.LoadLocation(strings.ReplaceAll(name, " ", "_")); err == nil && name != "" {
		return zone, nil
	}
	return nil, wardrobe.Invalid.Err("weather.not_a_zone", "name", name)
}

// zoneOr returns the named zone, or fallback if there is none such. A nil
// fallback is the machine's zone.
func zoneOr(name string, fallback *time.Location) *time.Location {
	if zone, err := LoadZone(name); err == nil {
		return zone
	}
	if fallback == nil {
		return time.Local
	}
	return fallback
}

// zoneName is empty for the machine's zone, whose name Go does not know.
func zoneName(zone *time.Location) string {
	if zone == time.Local {
		return ""
	}
	return zone.String()
}

package weather

import (
	"path"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone database.

	"wardrobe/internal/wardrobe"
)

// loadedZones has the zones by their names. Package time reads a file for each that it is asked for.
var loadedZones sync.Map

// LoadZone returns the time zone with the given IANA name.
func LoadZone(name string) (*time.Location, error) {
	name = strings.TrimSpace(name)
	if zone, ok := loadedZones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	// Package time takes "" for UTC, which would hide a missing value.
	if zone, err := time.LoadLocation(strings.ReplaceAll(name, " ", "_")); err == nil && name != "" {
		if name == path.Clean(name) { // "Europe//Oslo" loads too, and such names have no end
			loadedZones.Store(name, zone)
		}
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

package wardrobe

import (
	"strings"
	"time"
)

// Date is a calendar day with no zone, written 2026-03-05. Dates compare and
// sort as strings. The empty Date means that none was given.
type Date string

// DateOf returns the day on which t falls in t's own zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// At returns the given hour of the day by the clocks of zone. Hours past 23
// run into the next day. An hour that the clocks skip is the moment of their change.
func (d Date) At(hour int, zone *time.Location) time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // the empty Date gives year 1
	at := time.Date(t.Year(), t.Month(), t.Day(), hour, 0, 0, 0, zone)
	_, offset := at.Zone()
	start, end := at.ZoneBounds()
	switch shown, asked := at.Unix()+int64(offset), t.Add(time.Duration(hour)*time.Hour).Unix(); {
	case shown < asked:
		return end
	case shown > asked:
		return start
	}
	return at
}

// AddDays returns the day n days later, or earlier if n is negative.
func (d Date) AddDays(n int) Date { return DateOf(d.At(0, time.UTC).AddDate(0, 0, n)) }

// DaysSince returns how many days d lies after earlier.
func (d Date) DaysSince(earlier Date) int {
	const secondsPerDay = 24 * 60 * 60
	return int((d.At(0, time.UTC).Unix() - earlier.At(0, time.UTC).Unix()) / secondsPerDay)
}

// Format writes the day in a layout of package time.
func (d Date) Format(layout string) string { return d.At(0, time.UTC).Format(layout) }

// Weekday returns the day of the week as Weekdays spells it.
func (d Date) Weekday() string { return strings.ToLower(d.At(0, time.UTC).Weekday().String()) }

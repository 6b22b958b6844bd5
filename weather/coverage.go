package weather

import (
	"math"
	"slices"
	"time"

	"wardrobe/internal/wardrobe"
)

// notCovered explains hours that have no temperature. listed says that the
// reply has those hours, but only nulls for them.
func (s *Series) notCovered(date wardrobe.Date, hours Hours, zone *time.Location, listed bool) error {
	known := slices.DeleteFunc(slices.Clone(s.Instants), func(in instant) bool { return !hasTemp(in) })
	if len(known) == 0 {
		return wardrobe.Unreadable.Err("weather.no_temperatures", "date", date)
	}
	return wardrobe.Unreadable.Err("weather.hours_not_covered", "listed", listed, "date", date, "hours", hours,
		"from", known[0].Time.In(zone), "to", known[len(known)-1].Time.In(zone))
}

// notes says where the figures for a window rest on less than hourly data.
func (s *Series) notes(w window, periods []period) []wardrobe.Message {
	var notes []wardrobe.Message
	missing, coarse := s.gaps(w)
	if len(missing) > 0 {
		notes = append(notes, wardrobe.Msg("weather.hours_missing", "times", clockTimes(missing)))
	}
	if coarse {
		notes = append(notes, wardrobe.Msg("weather.readings_coarse"))
	}
	if len(missing) == 0 && rainIsPartial(periods) {
		notes = append(notes, wardrobe.Msg("weather.rain_partial"))
	}
	if s.farFrom(w[0].from) {
		notes = append(notes, wardrobe.Msg("weather.zone_far", "offset", w[0].from.Format("UTC-07:00")))
	}
	return notes
}

// gaps returns the runs of whole hours in the window that have no temperature,
// and whether any other hour lies between two widely spaced readings.
func (s *Series) gaps(w window) (missing []interval, coarse bool) {
	for _, span := range w {
		for t := span.from; span.holds(t); t = t.Add(time.Hour) {
			if s.hasTempNear(t) {
				continue
			}
			if _, _, ok := s.around(t); ok {
				coarse = true
			} else if n := len(missing); n > 0 && t.Sub(missing[n-1].to) == time.Hour {
				missing[n-1].to = t
			} else {
				missing = append(missing, interval{t, t})
			}
		}
	}
	return missing, coarse
}

// hasTempNear allows half an hour, since in some zones a reading taken on the
// hour in UTC falls between the local hours.
func (s *Series) hasTempNear(t time.Time) bool {
	const slack = 30 * time.Minute
	return slices.ContainsFunc(s.Instants[s.search(t.Add(-slack)):s.search(t.Add(slack+time.Second))], hasTemp)
}

func clockTimes(runs []interval) []any {
	times := make([]any, len(runs))
	for i, run := range runs {
		if times[i] = run.from.Format("15:04"); run.to.After(run.from) {
			times[i] = wardrobe.Msg("common.range", "low", times[i], "high", run.to.Format("15:04"))
		}
	}
	return times
}

func rainIsPartial(periods []period) bool {
	var chances, amounts int
	for _, p := range periods {
		if p.RainPct != nil {
			chances++
		}
		if p.RainMM != nil {
			amounts++
		}
	}
	someOnly := func(n int) bool { return n > 0 && n < len(periods) }
	return someOnly(chances) || someOnly(amounts)
}

// farFrom reports whether t's offset differs from solar time at the series'
// longitude by more than that of any real time zone does.
func (s *Series) farFrom(t time.Time) bool {
	if s.Longitude == nil {
		return false
	}
	const furthestHours, degreesPerHour = 3.5, 15
	_, offset := t.Zone()
	return math.Abs(math.Remainder(float64(offset)/3600-*s.Longitude/degreesPerHour, 24)) > furthestHours
}

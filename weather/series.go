package weather

import (
	"slices"
	"time"

	"wardrobe/internal/wardrobe"
)

// Series is one provider's reply in metric units and real time. It survives a
// round trip through JSON.
type Series struct {
	// Source and Credit pass into every forecast taken from the series.
	Source string          `json:"source"`
	Credit wardrobe.Credit `json:"credit"`
	// Zone is the reply's own time zone, or empty if it names none.
	Zone string `json:"zone"`
	// Offset is the reply's distance from UTC in seconds, if it states one.
	Offset    *int     `json:"offset,omitempty"`
	Longitude *float64 `json:"longitude,omitempty"`
	// FetchedAt is nil for a saved reply.
	FetchedAt *time.Time `json:"fetched_at,omitempty"`
	// Instants and Periods are in order of time. Periods do not overlap.
	Instants []instant `json:"instants"`
	Periods  []period  `json:"periods"`
}

// instant is what is measured at a moment.
type instant struct {
	Time    time.Time `json:"time"`
	TempC   *float64  `json:"temp_c,omitempty"`
	FeelsC  *float64  `json:"feels_c,omitempty"`
	WindKPH *float64  `json:"wind_kph,omitempty"`
}

// period is what is measured over a stretch of time. Naming both ends settles
// that one provider counts backward from a time and another forward.
type period struct {
	From    time.Time `json:"from"`
	To      time.Time `json:"to"`
	RainPct *float64  `json:"rain_pct,omitempty"`
	RainMM  *float64  `json:"rain_mm,omitempty"`
	Falls   fall      `json:"falls,omitempty"`
	// LowC and HighC are the air's extremes, at times that are not known.
	LowC  *float64 `json:"low_c,omitempty"`
	HighC *float64 `json:"high_c,omitempty"`
}

// fall is what comes down in a period. It is empty if nothing does, or if the
// provider does not say what.
type fall string

const (
	fallsRain fall = "rain"
	fallsSnow fall = "snow"
)

// longestStep is the widest spacing of readings that still counts as cover.
const longestStep = 6 * time.Hour

// ZoneOr returns the reply's own zone, or fallback if it has none. A nil
// fallback is the machine's zone.
func (s *Series) ZoneOr(fallback *time.Location) *time.Location {
	if s.Offset != nil {
		name := "UTC" + time.Unix(0, 0).In(time.FixedZone("", *s.Offset)).Format("-07:00")
		fallback = time.FixedZone(name, *s.Offset)
	}
	return zoneOr(s.Zone, fallback)
}

// normalize puts a freshly parsed series in order, and makes unknown any figure
// that no weather reaches, such as a -999 that stands for a missing one.
func (s *Series) normalize() {
	slices.SortStableFunc(s.Instants, func(a, b instant) int { return a.Time.Compare(b.Time) })
	s.Instants = slices.CompactFunc(s.Instants, func(a, b instant) bool { return a.Time.Equal(b.Time) })
	for i := range s.Instants {
		in := &s.Instants[i]
		in.TempC = within(in.TempC, minTempC, maxTempC)
		in.FeelsC = within(in.FeelsC, minFeelsC, maxFeelsC)
		in.WindKPH = within(in.WindKPH, 0, maxWindKPH)
	}
	slices.SortStableFunc(s.Periods, func(a, b period) int { return a.From.Compare(b.From) })
	s.Periods = slices.CompactFunc(s.Periods, func(a, b period) bool { return a.From.Equal(b.From) })
	for i := range s.Periods {
		p := &s.Periods[i]
		p.RainPct = within(p.RainPct, 0, 100)
		p.RainMM = within(p.RainMM, 0, maxRainMM)
		p.LowC, p.HighC = within(p.LowC, minTempC, maxTempC), within(p.HighC, minTempC, maxTempC)
		if i+1 < len(s.Periods) && s.Periods[i+1].From.Before(p.To) {
			p.cutAt(s.Periods[i+1].From)
		}
	}
}

// cutAt ends the period early, keeping its share of the rain.
func (p *period) cutAt(end time.Time) {
	if p.RainMM != nil {
		p.RainMM = new(p.rainOver(end.Sub(p.From)))
	}
	p.To, p.LowC, p.HighC = end, nil, nil
}

// rainOver returns the rain of part of the period, taking it to fall evenly.
func (p *period) rainOver(part time.Duration) float64 {
	return *p.RainMM * (float64(part) / float64(p.To.Sub(p.From)))
}

// search returns the index of the first instant at or after t.
func (s *Series) search(t time.Time) int {
	i, _ := slices.BinarySearchFunc(s.Instants, t, func(in instant, t time.Time) int { return in.Time.Compare(t) })
	return i
}

// around returns the neighboring instants on either side of t, if both have a
// temperature and they are one step apart.
func (s *Series) around(t time.Time) (before, after instant, ok bool) {
	i := s.search(t)
	if i == 0 || i == len(s.Instants) {
		return before, after, false
	}
	before, after = s.Instants[i-1], s.Instants[i]
	return before, after, before.TempC != nil && after.TempC != nil && after.Time.Sub(before.Time) <= longestStep
}

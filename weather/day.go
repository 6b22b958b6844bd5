package weather

import (
	"slices"
	"time"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Day reduces the series to the given hours of one date, by the clocks of
// zone. A nil zone is the reply's own, else the machine's. Hours without any
// temperature are an Unreadable error that says what the series does cover.
func (s *Series) Day(date wardrobe.Date, hours Hours, zone *time.Location) (wardrobe.Forecast, error) {
	if zone == nil {
		zone = s.ZoneOr(nil)
	}
	w := hours.on(date, zone)
	instants := s.instantsIn(w)
	if !slices.ContainsFunc(instants, hasTemp) {
		return wardrobe.Forecast{}, s.notCovered(date, hours, zone, len(instants) > 0)
	}
	periods := s.periodsIn(w)
	f := wardrobe.Forecast{
		Source:    s.Source,
		Zone:      zoneName(zone),
		Hours:     hours.String(),
		FetchedAt: s.FetchedAt,
		Credit:    new(s.Credit),
		Hourly:    readings(instants, periods, zone),
	}
	words.Writer{}.AddNotes(&f, s.notes(w, periods)...)
	if note, likely := hours.Doubt(); likely != "" {
		words.Writer{}.AddNotes(&f, note)
	}
	reduceAir(&f, instants)
	widenToExtremes(&f, periods, w)
	reduceRain(&f, periods, w)
	return f, nil
}

func hasTemp(in instant) bool { return in.TempC != nil }

// instantsIn returns the readings within the window, and an estimate for each of
// its ends that lies between two widely spaced readings.
func (s *Series) instantsIn(w window) []instant {
	var found []instant
	for _, span := range w {
		inside := s.Instants[s.search(span.from):s.search(span.to.Add(time.Nanosecond))]
		found = slices.Concat(found, s.estimate(span.from), inside, s.estimate(span.to))
	}
	return found
}

// estimate returns one instant at t, or none if there is a reading then or the readings are hourly.
func (s *Series) estimate(t time.Time) []instant {
	before, after, ok := s.around(t)
	if !ok || after.Time.Equal(t) || after.Time.Sub(before.Time) <= time.Hour {
		return nil
	}
	return []instant{between(before, after, t)}
}

func between(before, after instant, t time.Time) instant {
	share := float64(t.Sub(before.Time)) / float64(after.Time.Sub(before.Time))
	mix := func(a, b *float64) *float64 {
		if a == nil || b == nil {
			return nil
		}
		return new(*a + (*b-*a)*share)
	}
	return instant{t, mix(before.TempC, after.TempC), mix(before.FeelsC, after.FeelsC), mix(before.WindKPH, after.WindKPH)}
}

func (s *Series) periodsIn(w window) []period {
	var found []period
	for i := range s.Periods {
		if w.overlap(&s.Periods[i]) > 0 {
			found = append(found, s.Periods[i])
		}
	}
	return found
}

// reduceAir needs at least one temperature among the instants.
func reduceAir(f *wardrobe.Forecast, instants []instant) {
	var low, high, feelsLow, feelsHigh, wind *float64
	feelsThroughout := true
	for _, in := range instants {
		low, high = lower(low, in.TempC), higher(high, in.TempC)
		feelsLow, feelsHigh = lower(feelsLow, in.FeelsC), higher(feelsHigh, in.FeelsC)
		wind = higher(wind, in.WindKPH)
		feelsThroughout = feelsThroughout && (in.TempC == nil || in.FeelsC != nil)
	}
	f.LowC, f.HighC, f.WindKPH = *tenths(low), *tenths(high), tenths(wind)
	// The rules prefer feels-like, so one known for the noon alone would hide a cold morning.
	if feelsThroughout {
		f.FeelsLowC, f.FeelsHighC = tenths(feelsLow), tenths(feelsHigh)
	}
}

// widenToExtremes takes the low and high of each period that lies wholly in the window.
// Those of any other may have fallen outside it.
func widenToExtremes(f *wardrobe.Forecast, periods []period, w window) {
	for _, p := range periods {
		if w.overlap(&p) == p.To.Sub(p.From) {
			f.LowC, f.HighC = *tenths(lower(new(f.LowC), p.LowC)), *tenths(higher(new(f.HighC), p.HighC))
		}
	}
}

func reduceRain(f *wardrobe.Forecast, periods []period, w window) {
	var pct, mm *float64
	falling := map[fall]time.Duration{}
	for _, p := range periods {
		part := w.overlap(&p)
		pct = higher(pct, p.RainPct)
		if p.RainMM != nil {
			mm = sum(mm, new(p.rainOver(part)))
		}
		falling[p.Falls] += part
	}
	f.RainPct, f.RainMM = tenths(pct), tenths(mm)
	f.Snow = falling[fallsSnow] > falling[fallsRain]
}

func readings(instants []instant, periods []period, zone *time.Location) []wardrobe.Reading {
	all := make([]wardrobe.Reading, len(instants))
	for i, in := range instants {
		all[i] = wardrobe.Reading{
			Time: in.Time.In(zone), TempC: tenths(in.TempC), FeelsC: tenths(in.FeelsC), WindKPH: tenths(in.WindKPH),
		}
		if j := slices.IndexFunc(periods, func(p period) bool { return p.To.Equal(in.Time) }); j >= 0 {
			all[i].RainPct, all[i].RainMM = tenths(periods[j].RainPct), tenths(periods[j].RainMM)
		}
	}
	return all
}

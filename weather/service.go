package weather

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/singleflight"

	"wardrobe/internal/wardrobe"
)

// Service asks the live providers. The zero value works, without a cache. It
// is safe for concurrent use if its Cache is.
type Service struct {
	// These are the scheme and host of Open-Meteo's forecast, its geocoder and
	// MET Norway. Empty is the real service.
	ForecastURL, GeocodeURL, FallbackURL string
	// UserAgent names the program and a contact, as MET Norway requires.
	UserAgent string
	// Requests, if set, makes one request of those for one address that overlap.
	// Open-Meteo limits how many may be open at once.
	Requests *singleflight.Group
	Cache    Cache
	// Decoded, if set, spares decoding what was read from the Cache last time.
	Decoded *Decoded
	Now     func() time.Time
}

// Query asks for one day's weather at a place.
type Query struct {
	Place wardrobe.Place
	// Date is today where the place is, if empty.
	Date  wardrobe.Date
	Hours Hours
	// Zone, if set, overrides every other zone.
	Zone *time.Location
	// HomeZone is used when neither the reply nor the place has one. Nil is the machine's.
	HomeZone *time.Location
}

// day reduces a series for the query, and returns the date that it took.
func (q *Query) day(s *Series, now time.Time) (wardrobe.Forecast, wardrobe.Date, error) {
	zone := cmp.Or(q.Zone, s.ZoneOr(zoneOr(q.Place.Zone, q.HomeZone)))
	date := cmp.Or(q.Date, wardrobe.DateOf(now.In(zone)))
	f, err := s.Day(date, q.Hours, zone)
	f.Place = q.Place.Name
	return f, date, err
}

func (q *Query) coveredBy(s *Series, now time.Time) bool {
	_, _, err := q.day(s, now)
	return err == nil
}

// firstCovering returns the first series that has the query's day, or nil.
func (q *Query) firstCovering(all []*Series, now time.Time) *Series {
	for _, s := range all {
		if q.coveredBy(s, now) {
			return s
		}
	}
	return nil
}

func (s *Service) now() time.Time {
	if s.Now == nil {
		return time.Now()
	}
	return s.Now()
}

// Forecast returns the weather for a query, and the date that it is for, which
// is set even on failure. It takes the first provider that has the day, else
// the newest saved forecast that does; with neither, the error is Unavailable.
// A reply is cached whole, so other days at the place need no further request.
func (s *Service) Forecast(ctx context.Context, q Query) (wardrobe.Forecast, wardrobe.Date, error) {
	now := s.now()
	from := s.ask(ctx, &q, now, func(reply *Series) bool { return q.coveredBy(reply, now) })
	day := from.outlook(&q, now)
	switch {
	case ctx.Err() != nil:
		return wardrobe.Forecast{}, day.Date, ctx.Err()
	case day.Err != nil:
		return wardrobe.Forecast{}, day.Date, wardrobe.Wrap(day.Err, "weather.no_forecast")
	}
	return day.Forecast, day.Date, nil
}

// current returns what is kept of a provider's forecasts, renewed if it has
// expired, and any note for the person. On an error it returns them as they were.
func (s *Service) current(ctx context.Context, p *provider, q *Query, now time.Time) (cached, []wardrobe.Message, error) {
	lat, lon := coordinate(q.Place.Latitude), coordinate(q.Place.Longitude)
	key := "forecast/" + p.source + "/" + lat + "," + lon
	old := s.loadForecasts(ctx, key)
	if old.fresh(now) {
		return old, nil, nil
	}
	if old.recentlyOverloaded(now) && q.firstCovering(old.all(), now) != nil {
		return old, nil, wardrobe.Unavailable.Err("weather.overloaded")
	}
	renewed, err := s.renew(ctx, p.address(s, lat, lon), old, now)
	if _, overloaded := errors.AsType[overloadError](err); overloaded && old.Latest != nil && ctx.Err() == nil {
		old.OverloadedAt = now
		_ = s.save(ctx, key, old) // failing that, it is asked again sooner
	}
	if err != nil {
		return old, nil, err
	}
	if q.firstCovering(renewed.all(), now) == nil {
		renewed.Earlier = q.firstCovering(old.all(), now)
	}
	var notes []wardrobe.Message
	if renewed.deprecated {
		notes = append(notes, wardrobe.Msg("weather.service_ending", "provider", p.title))
	}
	if err := s.save(ctx, key, renewed); err != nil {
		notes = append(notes, wardrobe.Msg("weather.not_saved", "cause", err))
	}
	return renewed, notes, nil
}

func (s *Service) renew(ctx context.Context, address string, old cached, now time.Time) (cached, error) {
	resp, err := s.get(ctx, address, old.LastModified)
	if err != nil {
		return cached{}, err
	}
	renewed := old
	if resp.notModified && old.Latest != nil {
		renewed.Latest = new(*old.Latest)
	} else {
		series, err := parseReply(resp.body)
		if err != nil {
			return cached{}, wardrobe.Unavailable.Err("weather.bad_reply", "cause", err)
		}
		// Open-Meteo sends nulls during a fault, which must not displace a good forecast.
		if !slices.ContainsFunc(series.Instants, hasTemp) {
			return cached{}, wardrobe.Unavailable.Err("weather.only_nulls")
		}
		renewed = cached{Latest: series, LastModified: resp.header.Get("Last-Modified")}
	}
	renewed.OverloadedAt, renewed.deprecated = time.Time{}, resp.deprecated
	renewed.Latest.FetchedAt, renewed.Expires = new(now.UTC()), expiry(resp.header, now)
	return renewed, nil
}

// coordinate writes at most four decimals; MET Norway refuses more.
func coordinate(degrees float64) string {
	return strconv.FormatFloat(math.Round(degrees*1e4)/1e4+0, 'f', -1, 64)
}

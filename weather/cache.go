package weather

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"sync/atomic"
	"time"
)

// Cache keeps replies between runs.
type Cache interface {
	// Load returns nil when nothing is saved under the key.
	Load(ctx context.Context, key string) ([]byte, error)
	Save(ctx context.Context, key string, data []byte) error
}

// load reports whether it found a value. One that is unreadable costs only a request, so it counts as none.
func (s *Service) load(ctx context.Context, key string, value any) bool {
	return json.Unmarshal(s.loadBytes(ctx, key), value) == nil
}

// loadBytes returns nil if there is no cache, or it fails.
func (s *Service) loadBytes(ctx context.Context, key string) []byte {
	if s.Cache == nil {
		return nil
	}
	data, err := s.Cache.Load(ctx, key)
	if err != nil {
		return nil
	}
	return data
}

func (s *Service) save(ctx context.Context, key string, value any) error {
	if s.Cache == nil {
		return nil
	}
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.Cache.Save(ctx, key, data)
}

// cached is what is kept of one provider's forecasts for one place.
type cached struct {
	Latest *Series `json:"latest"`
	// Earlier is the reply before Latest, kept only if it covered the day then
	// asked for and Latest did not.
	Earlier      *Series   `json:"earlier,omitempty"`
	Expires      time.Time `json:"expires"`
	LastModified string    `json:"last_modified,omitempty"`
	// OverloadedAt is when the provider last timed out or answered 429 or 503, if it has not answered since.
	OverloadedAt time.Time `json:"overloaded_at,omitzero"`

	deprecated bool
}

// recentlyOverloaded reports whether a saved forecast should be used without asking the
// provider, which also saves each page the wait for a timeout.
func (c *cached) recentlyOverloaded(now time.Time) bool {
	const rest = 5 * time.Minute
	return !now.Before(c.OverloadedAt) && now.Before(c.OverloadedAt.Add(rest))
}

// fresh is false for a reply from the future, which means the clock was wrong.
func (c *cached) fresh(now time.Time) bool {
	return c.Latest != nil && !now.Before(*c.Latest.FetchedAt) && now.Before(c.Expires)
}

// all returns the series that are kept, newest first.
func (c *cached) all() []*Series {
	var all []*Series
	for _, s := range []*Series{c.Latest, c.Earlier} {
		if s != nil {
			all = append(all, s)
		}
	}
	return all
}

// Decoded holds the forecasts that were last read from a Cache, so that a server does not
// decode 16 days for each request. The zero value is ready, and safe for concurrent use.
type Decoded struct{ last atomic.Pointer[decoding] }

type decoding struct {
	data      []byte
	forecasts cached
}

// loadForecasts returns series that may be shared, and must not be changed.
func (s *Service) loadForecasts(ctx context.Context, key string) cached {
	data, decoded := s.loadBytes(ctx, key), cmp.Or(s.Decoded, new(Decoded))
	if last := decoded.last.Load(); last != nil && bytes.Equal(last.data, data) {
		return last.forecasts
	}
	var c cached
	if json.Unmarshal(data, &c) != nil || slices.ContainsFunc(c.all(), func(s *Series) bool { return s.FetchedAt == nil }) {
		return cached{}
	}
	decoded.last.Store(&decoding{data, c})
	return c
}

// expiry returns when to ask again: at the reply's Expires, or in half an hour
// if it has none.
func expiry(header http.Header, now time.Time) time.Time {
	const usual, longest = 30 * time.Minute, 6 * time.Hour
	expires, err := http.ParseTime(header.Get("Expires"))
	if err != nil {
		return now.Add(usual)
	}
	return now.Add(min(expires.Sub(now), longest))
}

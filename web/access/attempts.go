package access

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Wrong passwords allowed at once, and the time in which one more is earned.
const (
	clientBurst, clientPause       = 10, 30 * time.Second
	strangersBurst, strangersPause = 50, 10 * time.Second
)

// knownFor is how long a client that gave the right password is no stranger.
const knownFor = 24 * time.Hour

// attempts limits wrong passwords: for each client, and for all strangers
// together, so that many addresses guess no faster than a few.
type attempts struct {
	mu        sync.Mutex
	strangers *rate.Limiter
	clients   map[netip.Addr]*client
}

type client struct {
	failures *rate.Limiter
	// admitted is when it last gave the right password. While it is known, others'
	// guesses cannot lock it out.
	admitted time.Time
}

func (c *client) known(now time.Time) bool { return now.Sub(c.admitted) < knownFor }

func newAttempts() *attempts {
	return &attempts{strangers: rate.NewLimiter(rate.Every(strangersPause), strangersBurst), clients: map[netip.Addr]*client{}}
}

// record counts an attempt, unless the client must wait first: then it returns for how long.
func (a *attempts) record(addr netip.Addr, right bool, now time.Time) (wait time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	c, seen := a.clients[addr]
	if !seen {
		c = &client{failures: rate.NewLimiter(rate.Every(clientPause), clientBurst)}
	}
	limits := []*rate.Limiter{c.failures}
	if !c.known(now) {
		limits = append(limits, a.strangers)
	}
	for _, limit := range limits {
		wait = max(wait, time.Duration((1-limit.TokensAt(now))/float64(limit.Limit())*float64(time.Second)))
	}
	if wait > 0 {
		return wait
	}
	if !seen {
		a.forget(now)
		a.clients[addr] = c
	}
	if right {
		c.admitted = now
		return 0
	}
	for _, limit := range limits {
		limit.AllowN(now, 1)
	}
	return 0
}

// forget drops the clients that a new one would not differ from.
func (a *attempts) forget(now time.Time) {
	maps.DeleteFunc(a.clients, func(_ netip.Addr, c *client) bool {
		return !c.known(now) && c.failures.TokensAt(now) >= clientBurst
	})
}

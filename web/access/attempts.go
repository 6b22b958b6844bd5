package access

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// How many wrong passwords are allowed in a burst, and how often one more is allowed.
const (
	clientBurst, clientPause   = 10, 30 * time.Second
	unknownBurst, unknownPause = 50, 10 * time.Second
)

// knownFor is how long a client stays known after it gives the right password.
const knownFor = 24 * time.Hour

// attempts rate-limits wrong passwords for each client, and for all unknown clients together, so that
// an attacker gains nothing from having many addresses.
type attempts struct {
	mu      sync.Mutex
	unknown *rate.Limiter
	clients map[netip.Addr]*client
}

type client struct {
	failures *rate.Limiter
	// lastSuccess is when it last gave the right password. A known client cannot be locked out by the
	// failures of others.
	lastSuccess time.Time
}

func (c *client) known(now time.Time) bool { return now.Sub(c.lastSuccess) < knownFor }

func newAttempts() *attempts {
	return &attempts{unknown: rate.NewLimiter(rate.Every(unknownPause), unknownBurst), clients: map[netip.Addr]*client{}}
}

// record counts an attempt. If the client is over its limit, nothing is counted and wait is positive.
func (a *attempts) record(addr netip.Addr, right bool, now time.Time) (wait time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	c, limits := a.limitsOf(addr, now)
	if wait := longestWait(limits, now); wait > 0 {
		return wait
	}
	if a.clients[addr] == nil {
		a.prune(now)
		a.clients[addr] = c
	}
	if right {
		c.lastSuccess = now
		return 0
	}
	for _, limit := range limits {
		limit.AllowN(now, 1)
	}
	return 0
}

// wait is record that counts nothing.
func (a *attempts) wait(addr netip.Addr, now time.Time) time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	_, limits := a.limitsOf(addr, now)
	return longestWait(limits, now)
}

// limitsOf returns a client, which is new if it has not been seen, and the limits that it is under.
func (a *attempts) limitsOf(addr netip.Addr, now time.Time) (*client, []*rate.Limiter) {
	c := a.clients[addr]
	if c == nil {
		c = &client{failures: rate.NewLimiter(rate.Every(clientPause), clientBurst)}
	}
	if c.known(now) {
		return c, []*rate.Limiter{c.failures}
	}
	return c, []*rate.Limiter{c.failures, a.unknown}
}

func longestWait(limits []*rate.Limiter, now time.Time) (wait time.Duration) {
	for _, limit := range limits {
		wait = max(wait, time.Duration((1-limit.TokensAt(now))/float64(limit.Limit())*float64(time.Second)))
	}
	return wait
}

// prune removes the clients that are unknown and have no recent failures.
func (a *attempts) prune(now time.Time) {
	maps.DeleteFunc(a.clients, func(_ netip.Addr, c *client) bool {
		return !c.known(now) && c.failures.TokensAt(now) >= clientBurst
	})
}

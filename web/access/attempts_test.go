package access

import (
	"net/netip"
	"testing"
	"time"

	"wardrobe/internal/testclock"
)

func TestManyStrangersShareOneLimit(t *testing.T) {
	a, now, owner := newAttempts(), testclock.Now(), netip.MustParseAddr("198.51.100.7")
	a.record(owner, true, now)
	tried, addr := 0, netip.MustParseAddr("2001:db8::")
	for range 1000 {
		if addr = addr.Next(); a.record(addr, false, now) == 0 {
			tried++
		}
	}
	if tried != unknownBurst || len(a.clients) != unknownBurst+1 {
		t.Errorf("%d guesses were tried, and %d clients kept", tried, len(a.clients))
	}
	if wait := a.record(owner, true, now); wait != 0 {
		t.Errorf("the owner must wait %v", wait)
	}
	if a.record(addr, true, now.Add(time.Hour)) != 0 || len(a.clients) != 2 {
		t.Errorf("an hour later, %d clients are kept", len(a.clients))
	}
}

func TestWaitingEarnsOneGuess(t *testing.T) {
	a, now, addr := newAttempts(), testclock.Now(), netip.MustParseAddr("192.0.2.1")
	for range clientBurst {
		a.record(addr, false, now)
	}
	wait := a.record(addr, false, now)
	later := now.Add(wait + time.Millisecond)
	if wait.Round(time.Second) != clientPause || a.record(addr, false, later) != 0 || a.record(addr, false, later) == 0 {
		t.Errorf("waiting %v did not earn exactly one guess", wait)
	}
}

// Package testclock is the clock of every test, so that none depends on the day,
// hour or zone that it runs in. A linter rule keeps time.Now out of tests.
package testclock

import (
	"testing"
	"time"
)

// Now returns noon UTC on Thursday, March 5, 2026.
func Now() time.Time { return time.Date(2026, 3, 5, 12, 0, 0, 0, time.UTC) }

// Await polls until done reports true. Its time limit only keeps a fault from hanging the test.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for limit := time.After(3 * time.Minute); !done(); {
		select {
		case <-limit:
			t.Fatalf("gave up waiting for %s", what)
		case <-time.After(5 * time.Millisecond):
		}
	}
}

package web

import (
	"net/http"
	"time"
)

// restAfter is how long after its last request a server counts as idle.
const restAfter = 500 * time.Millisecond

// resting calls rest once whenever no request has begun or ended for restAfter.
// A server is idle for most of the day, and Go would keep the memory of its
// busiest moment, such as an import, for minutes.
func resting(next http.Handler, rest func()) http.Handler {
	timer := time.AfterFunc(restAfter, rest)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		timer.Stop()
		defer timer.Reset(restAfter)
		next.ServeHTTP(w, r)
	})
}

package web

import (
	"net/http"
	"time"
)

// idleAfter is how long after its last request a server counts as idle.
const idleAfter = 500 * time.Millisecond

// whenIdle calls onIdle once each time that no request has begun or ended for idleAfter. The server
// uses it to free memory, which Go would otherwise keep for minutes after an import.
func whenIdle(next http.Handler, onIdle func()) http.Handler {
	timer := time.AfterFunc(idleAfter, onIdle)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		timer.Stop()
		defer timer.Reset(idleAfter)
		next.ServeHTTP(w, r)
	})
}

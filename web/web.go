// Package web serves the pages and the JSON API behind one set of access checks.
package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"sync"

	"wardrobe/internal/app"
	"wardrobe/internal/words"
	"wardrobe/web/access"
	"wardrobe/web/api"
	"wardrobe/web/httpstatus"
	"wardrobe/web/pages"
)

// Handler returns the whole site for a listener on loopback.
func Handler(a *app.App) http.Handler { return handler(a, false) }

// handler returns the whole site. exposed says that other machines can reach the listener.
func handler(a *app.App, exposed bool) http.Handler {
	gate := access.New(a, access.Options{Exposed: exposed, Fail: writeError, LoginPage: pages.Login})
	return withRecovery(withSecurityHeaders(withBodyLimit(withFreshSettings(a, gate.Protect(routes(a))))))
}

func routes(a *app.App) http.Handler {
	apiHandler, pageHandler := api.New(a), pages.New(a)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/healthz":
			w.Header().Set("Content-Type", "text/plain; charset=utf-8")
			fmt.Fprintln(w, "ok")
		case api.Owns(r):
			apiHandler.ServeHTTP(w, r)
		default:
			pageHandler.ServeHTTP(w, r)
		}
	})
}

// writeError answers with an error in the form that the client reads.
func writeError(w http.ResponseWriter, r *http.Request, err error) {
	if api.Owns(r) {
		api.WriteError(w, r, err)
		return
	}
	status, message := httpstatus.Describe(r, err)
	http.Error(w, words.Writer{Surface: words.Page}.Sentence(message), status)
}

// withSecurityHeaders sets the headers of every response. Handlers of cacheable content replace
// Cache-Control.
func withSecurityHeaders(next http.Handler) http.Handler {
	const policy = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; " +
		"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("X-Frame-Options", "DENY")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		// Under no-referrer a browser would blank the Origin that the write check reads.
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "private, no-cache")
		next.ServeHTTP(w, r)
	})
}

// withFreshSettings reloads the saved settings before each request, so that `wardrobe config set`
// applies at once. If they are invalid, the last valid ones stay in force.
func withFreshSettings(a *app.App, next http.Handler) http.Handler {
	var (
		mu      sync.Mutex
		failing bool
	)
	reload := func() {
		mu.Lock()
		defer mu.Unlock()
		err := a.Reload()
		if err != nil && !failing {
			slog.Warn("keeping the earlier settings", "error", err)
		}
		failing = err != nil
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reload()
		next.ServeHTTP(w, r)
	})
}

// withRecovery logs a panic and responds with 500. If the response has begun, it closes the
// connection, so that the client does not take a partial response for a complete one.
func withRecovery(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		out := &deadlineWriter{ResponseWriter: w}
		defer func() {
			cause := recover()
			if cause == nil {
				return
			}
			if cause != http.ErrAbortHandler { //nolint:errorlint // net/http compares it the same way
				err := fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
				if !out.begun {
					writeError(out, r, err)
					return
				}
				slog.Error("request failed", "method", r.Method, "path", r.URL.Path, "error", err)
			}
			panic(http.ErrAbortHandler)
		}()
		next.ServeHTTP(out, r)
	})
}

// Package api is the JSON API. Each subject's file lists its routes, and both
// the router and the OpenAPI document are built from those lists.
package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/web/httpstatus"
)

const (
	root = "/api/v1"
	// inCloset begins the path of a route that works on one closet.
	inCloset = "/closets/{closet}"
)

// subject is a group of routes, and a tag in the document.
type subject struct {
	name   string
	routes []route
}

func subjects() []subject {
	return []subject{
		{"closets", closetRoutes()},
		{"garments", garmentRoutes()},
		{"photos", photoRoutes()},
		{"recommendations", recommendationRoutes()},
		{"data", dataRoutes()},
		{"plans", planRoutes()},
		{"trips", tripRoutes()},
		{"insights", insightRoutes()},
		{"notification", notificationRoutes()},
		{"wears", wearRoutes()},
		{"rules", ruleRoutes()},
		{"taste", tasteRoutes()},
		{"why", whyRoutes()},
		{"reference", referenceRoutes()},
	}
}

// Owns reports whether r is addressed to the API.
func Owns(r *http.Request) bool { return strings.HasPrefix(r.URL.Path+"/", "/api/") }

// New returns the handler of everything under /api.
func New(a *app.App) http.Handler {
	mux := http.NewServeMux()
	var methods []string
	for _, s := range subjects() {
		for _, route := range s.routes {
			mux.Handle(route.method+" "+root+route.path, route.handler(a))
			methods = append(methods, route.method)
		}
	}
	slices.Sort(methods)
	mux.Handle("/", notRouted(mux, slices.Compact(methods)))
	return mux
}

// notRouted writes the mux's 404 and 405 responses as problems.
func notRouted(mux *http.ServeMux, methods []string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var allowed []string
		for _, method := range methods {
			if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "/" {
				allowed = append(allowed, method)
			}
		}
		if len(allowed) == 0 {
			WriteProblem(w, http.StatusNotFound, fmt.Sprintf("there is no route %q; %s/openapi.json lists them", r.URL.Path, root))
			return
		}
		allow := strings.Join(allowed, ", ")
		w.Header().Set("Allow", allow)
		WriteProblem(w, http.StatusMethodNotAllowed, fmt.Sprintf("this route takes %s, not %s", allow, r.Method))
	}
}

// problem is an error as RFC 9457 has it. As a Go error, it is sent as it is.
type problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail" jsonschema_description:"A sentence that names the cause, and can be shown to a person."`
	Run    string `json:"run,omitempty" jsonschema_description:"The id of the run that halted, which can be read and resumed."`
}

func (p *problem) Error() string { return p.Detail }

func newProblem(status int, detail string) *problem {
	return &problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: detail}
}

func problemOf(r *http.Request, err error) *problem {
	if p, ok := errors.AsType[*problem](err); ok {
		return p
	}
	return newProblem(httpstatus.Explain(r, err))
}

// WriteProblem answers with an error.
func WriteProblem(w http.ResponseWriter, status int, detail string) {
	newProblem(status, detail).write(w)
}

func (p *problem) write(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // fails only if the client has disconnected
}

// Package api is the JSON API. Each subject's file lists its routes, and both
// the router and the OpenAPI document are built from those lists.
package api

import (
	"net/http"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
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
		{"garments", append(garmentRoutes(), garmentChangeRoutes()...)},
		{"photos", photoRoutes()},
		{"recommendations", recommendationRoutes()},
		{"data", dataRoutes()},
		{"days", dayRoutes()},
		{"plans", planRoutes()},
		{"trips", tripRoutes()},
		{"insights", insightRoutes()},
		{"shopping", shoppingRoutes()},
		{"notification", notificationRoutes()},
		{"wears", wearRoutes()},
		{"rules", ruleRoutes()},
		{"dress-codes", dressCodeRoutes()},
		{"outfits", outfitRoutes()},
		{"taste", tasteRoutes()},
		{"why", whyRoutes()},
		{"share", shareRoutes()},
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
			WriteError(w, r, wardrobe.NotFound.Err("api.no_route", "path", r.URL.Path))
			return
		}
		allow := strings.Join(allowed, ", ")
		w.Header().Set("Allow", allow)
		err := wardrobe.Invalid.Err("api.wrong_method", "allowed", allow, "method", r.Method)
		WriteError(w, r, httpstatus.With(http.StatusMethodNotAllowed, err))
	}
}

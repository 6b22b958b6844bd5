// Package pages serves the web app's pages: parse, call the app, render.
//
// Each subject has a file of handlers, a file of templates and one line in New.
package pages

import (
	"net/http"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

//go:generate go tool templ generate

// New returns the handler of every page and of the assets under /static/.
func New(a *app.App) http.Handler { return newSite(a).mux }

func newSite(a *app.App) *site {
	s := &site{app: a, mux: http.NewServeMux()}
	s.registerAssets()
	s.registerOffline()
	s.registerNavigation()
	s.registerStart()
	s.registerToday()
	s.registerSwap()
	s.registerWhy()
	s.registerShare()
	s.registerLog()
	s.registerLaundry()
	s.registerBuilder()
	s.registerFavorites()
	s.registerRules()
	s.registerDressCodes()
	s.registerTaste()
	s.registerCloset()
	s.registerPhotos()
	s.registerPictures()
	s.registerRecognizer()
	s.registerReview()
	s.registerRuns()
	s.registerEvals()
	s.registerImport()
	s.registerBackup()
	s.registerCalendar()
	s.registerPlans()
	s.registerInsights()
	s.registerShopping()
	s.registerMessage()
	s.registerSettings()
	s.registerClosets()
	s.mux.Handle("/", s.serve(func(*visit) error {
		return wardrobe.NotFound.Err("web.no_page")
	}))
	return s
}

type site struct {
	app *app.App
	mux *http.ServeMux
	// routes has the pattern of each page under /c/{closet}.
	routes []string
}

// handle serves a pattern such as "GET /garments/{id}" under /c/{closet}. An
// error that the handler returns is shown as an error page.
func (s *site) handle(pattern string, handler func(*visit) error) {
	method, path, _ := strings.Cut(pattern, " ")
	if path == "/" {
		path = "/{$}"
	}
	pattern = method + " /c/{closet}" + path
	s.routes = append(s.routes, pattern)
	s.mux.Handle(pattern, s.serve(handler))
}

// forHousehold wraps a handler that changes what all closets share, which a closet's own password does not open.
func forHousehold(handler func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		if err := v.app.CheckHousehold(); err != nil {
			return err
		}
		return handler(v)
	}
}

func (s *site) serve(handler func(*visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v, err := s.begin(w, r)
		if err == nil && !v.redirectToClosetName() {
			err = handler(v)
		}
		if err != nil {
			v.fail(err)
		}
	})
}

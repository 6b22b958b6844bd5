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
func New(a *app.App) http.Handler {
	s := &site{app: a, mux: http.NewServeMux()}
	s.registerAssets()
	s.registerNavigation()
	s.registerStart()
	s.registerToday()
	s.registerSwap()
	s.registerWhy()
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
	s.registerPlans()
	s.registerInsights()
	s.registerMessage()
	s.registerSettings()
	s.mux.Handle("/", s.serve(func(*visit) error {
		return wardrobe.NotFound.Err("web.no_page")
	}))
	return s.mux
}

type site struct {
	app *app.App
	mux *http.ServeMux
}

// handle serves a pattern such as "GET /garments/{id}" under /c/{closet}. An
// error that the handler returns is shown as an error page.
func (s *site) handle(pattern string, handler func(*visit) error) {
	method, path, _ := strings.Cut(pattern, " ")
	if path == "/" {
		path = "/{$}"
	}
	s.mux.Handle(method+" /c/{closet}"+path, s.serve(handler))
}

func (s *site) serve(handler func(*visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v, err := s.begin(w, r)
		if err == nil {
			err = handler(v)
		}
		if err != nil {
			v.fail(err)
		}
	})
}

package pages

import (
	"net/http"
	"slices"
	"strings"
)

// destination is a page that the navigation leads to. Its name selects the catalog's label.
type destination struct{ path, name string }

func (d destination) label() string { return nameOf("label.page_", d.name) }

// tab is an entry of the main navigation.
type tab struct {
	destination
	icon string
	// pages are listed while the tab is open, its own first.
	pages []destination
	// unlisted has the paths that belong to the tab, and are reached from its pages.
	unlisted []string
}

// tabs is the whole navigation.
func tabs() []tab {
	return []tab{
		{destination{"/", "today"}, "sun", nil, []string{"/today", "/start"}},
		{destination{"/garments", "closet"}, "hanger", []destination{
			{"/garments", "garments"},
			{"/laundry", "laundry"},
			{"/insights", "insights"},
			{wishlistPath, "wishlist"},
			{letGoPath, "let_go"},
		}, []string{"/photos", "/review", "/consider"}},
		{destination{favoritesPath, "outfits"}, "heart", []destination{
			{favoritesPath, "saved"},
			{"/rules", "rules"},
			{routinePath, "routine"},
			{dressCodesPath, "dress_codes"},
			{tastePath, "taste"},
		}, nil},
		{destination{calendarPath, "calendar"}, "calendar", []destination{
			{calendarPath, "days"},
			{"/pack", "pack"},
		}, []string{"/plan", "/log"}},
		{destination{"/settings", "settings"}, "sliders", []destination{
			{"/settings", "general"},
			{"/message", "message_short"},
			{"/import", "import_short"},
			{"/runs", "runs"},
			{"/evals", "evals"},
		}, []string{"/restore", "/recognizer"}},
	}
}

func (s *site) registerNavigation() {
	s.mux.Handle("GET /{$}", s.serve(movedTo("/")))
	s.handle("GET /more", movedTo("/settings"))
}

// movedTo serves an address whose page is at another.
func movedTo(path string) func(*visit) error {
	return func(v *visit) error {
		http.Redirect(v.w, v.r, link(v.ctx, path), http.StatusFound)
		return nil
	}
}

// pageLabel returns the label of a listed page.
func pageLabel(path string) (label string) {
	for _, t := range tabs() {
		if i := slices.IndexFunc(t.pages, func(d destination) bool { return d.path == path }); i >= 0 {
			label = t.pages[i].label()
		}
	}
	return label
}

// position is where in the navigation a visit is.
type position struct {
	// tab is zero for a page that belongs to none.
	tab tab
	// page is the listed page that the visited one is, or lies under. exact says that it is that page.
	page  destination
	exact bool
}

func (v *visit) position() (at position) {
	path, ok := strings.CutPrefix(v.r.URL.Path, link(v.ctx, ""))
	if !ok {
		return at
	}
	under := func(parent string) bool { return path == parent || strings.HasPrefix(path, parent+"/") }
	for _, t := range tabs() {
		if under(t.path) || slices.ContainsFunc(t.unlisted, under) {
			at.tab = t
		}
		for _, d := range t.pages {
			if under(d.path) && len(d.path) > len(at.page.path) {
				at = position{t, d, path == d.path}
			}
		}
	}
	return at
}

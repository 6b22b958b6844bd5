package pages

import (
	"net/http"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/words"
)

// destination is a page that the navigation leads to.
type destination struct {
	// name selects the catalog's label, and its description for the More page.
	path, name, icon string
	// group is empty for a tab of the phone's bottom bar. The rest are listed
	// under their group on the More page, and in a wide screen's sidebar.
	group string
}

func (d destination) label() string { return nameOf("label.page_", d.name) }
func (d destination) about() string { return nameOf("label.about_", d.name) }

// destinations is the whole navigation.
func destinations() []destination {
	return []destination{
		{"/", "today", "sun", ""},
		{"/garments", "closet", "hanger", ""},
		{"/plan", "plan", "calendar", ""},
		{"/log", "log", "book", ""},
		{"/photos", "photos", "camera", "clothes"},
		{"/review", "review", "check", "clothes"},
		{"/laundry", "laundry", "drop", "clothes"},
		{"/pack", "pack", "bag", "clothes"},
		{"/rules", "rules", "heart", "you"},
		{"/insights", "insights", "chart", "you"},
		{"/message", "message", "bell", "you"},
		{"/import", "import", "box", "app"},
		{"/runs", "runs", "pulse", "app"},
		{"/settings", "settings", "sliders", "app"},
	}
}

func (s *site) registerNavigation() {
	s.mux.Handle("GET /{$}", s.serve(func(v *visit) error {
		http.Redirect(v.w, v.r, link(v.ctx, "/"), http.StatusFound)
		return nil
	}))
	s.handle("GET /more", func(v *visit) error { return v.show(words.Text("label.page_more"), morePage(menu()[1:])) })
}

// menu returns the destinations by group, the tabs first.
func menu() [][]destination {
	groups := [][]destination{nil}
	name := ""
	for _, d := range destinations() {
		if d.group != name {
			groups, name = append(groups, nil), d.group
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], d)
	}
	return groups
}

// at reports whether the page being visited is path or lies under it.
func (v *visit) at(path string) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(v.r.URL.Path, "/c/"+v.closet.Name()+"/"), "/")
	if parent, ok := map[string]string{"today": "", "evals": "runs"}[first]; ok {
		first = parent
	}
	return v.r.PathValue("closet") != "" && path == "/"+first
}

// underMore reports whether the page being visited is reached through the More tab.
func (v *visit) underMore() bool {
	return v.at("/more") || slices.ContainsFunc(destinations(), func(d destination) bool { return d.group != "" && v.at(d.path) })
}

// ownCloset names the closet that the banner links to.
func (s *site) ownCloset() string {
	if name := s.app.Settings().Closet; name != app.SampleCloset {
		return name
	}
	return "default"
}

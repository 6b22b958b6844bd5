package pages

import (
	"net/http"
	"slices"
	"strings"

	"wardrobe/internal/app"
)

// destination is a page that the navigation leads to.
type destination struct {
	path, label, icon string
	// group is empty for a tab of the phone's bottom bar. The rest are listed
	// under their group on the More page, and in a wide screen's sidebar.
	group string
	// about says on the More page what it is for.
	about string
}

// destinations is the whole navigation.
func destinations() []destination {
	return []destination{
		{"/", "Today", "sun", "", ""},
		{"/garments", "Closet", "hanger", "", ""},
		{"/plan", "Plan", "calendar", "", ""},
		{"/log", "Log", "book", "", ""},
		{"/photos", "Add photos", "camera", "Clothes", "Photograph garments to add them"},
		{"/review", "Review", "check", "Clothes", "Confirm new garments"},
		{"/laundry", "Laundry", "drop", "Clothes", "What is in the wash"},
		{"/pack", "Packing", "bag", "Clothes", "The fewest garments for a trip"},
		{"/rules", "Rules and taste", "heart", "You", "What you always and never wear"},
		{"/insights", "Insights", "chart", "You", "Cost per wear, colors and gaps"},
		{"/message", "Daily message", "bell", "You", "Your outfit on your phone each morning"},
		{"/import", "Import and backup", "box", "App", "Bring a list in, or take everything out"},
		{"/runs", "Runs", "pulse", "App", "What was checked, and what it cost"},
		{"/settings", "Settings", "sliders", "App", "Home, units, closets and model"},
	}
}

func (s *site) registerNavigation() {
	s.mux.Handle("GET /{$}", s.serve(func(v *visit) error {
		http.Redirect(v.w, v.r, link(v.ctx, "/"), http.StatusFound)
		return nil
	}))
	s.handle("GET /more", func(v *visit) error { return v.show("More", morePage(menu()[1:])) })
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

// ownCloset names the closet to which the sample's banner leads back.
func (s *site) ownCloset() string {
	if name := s.app.Settings().Closet; name != app.SampleCloset {
		return name
	}
	return "default"
}

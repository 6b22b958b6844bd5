package pages

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerWhy() {
	s.handle("GET /today/why/{run}", showWhyEach)
	s.handle("GET /today/why/{run}/{id}", showWhy)
	s.handle("GET /garments/{id}/why", showWhy)
}

// The overview shows the first few garments of each reason, and a reason's own page more.
const (
	whyOverviewSize = 18
	whyPageSize     = 120
)

func whyPath(runID string) string { return "/today/why/" + runID }

// whyRank gives the order in which the reasons of explanations are shown. One that is not listed comes last.
func whyRank(reason string) int {
	order := []string{
		"suggested", "swapped_in", "swapped_out", "in_wash", "lent", "rule", "set_incomplete", "left_out", "left_at_home", "note", "displaced", "outscored",
		"too_warm", "too_light", "too_casual", "too_dressy", "other_occasions", "not_needed", "not_in_run",
	}
	return slices.Index(append(order, reason), reason)
}

func whyTitle(reason string) string {
	title, _ := words.Lookup("label.why_" + reason)
	return cmp.Or(title, words.Text("page.not_suggested"))
}

// whyGroup is some of the garments that share a reason.
type whyGroup struct {
	reason   string
	garments []wardrobe.Garment
	// total counts them all, and next is where the following page starts, or 0.
	total, next int
}

// whyGroups returns the start of every group or, for one reason, the page of it that starts at from.
func whyGroups(all []app.Explanation, only string, from int) (groups []whyGroup) {
	byReason := map[string][]wardrobe.Garment{}
	for i := range all {
		byReason[all[i].Reason] = append(byReason[all[i].Reason], all[i].Garment)
	}
	size := whyOverviewSize
	if garments := byReason[only]; len(garments) > 0 {
		byReason, size, from = map[string][]wardrobe.Garment{only: garments}, whyPageSize, max(0, min(from, len(garments)-1))
	} else {
		from = 0
	}
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		garments := byReason[reason]
		end := min(from+size, len(garments))
		groups = append(groups, whyGroup{reason, garments[from:end], len(garments), end % len(garments)})
	}
	slices.SortStableFunc(groups, func(a, b whyGroup) int { return whyRank(a.reason) - whyRank(b.reason) })
	return groups
}

func (g whyGroup) nextPath(q query, runID string) string {
	q = maps.Clone(q)
	q["reason"], q["from"] = []string{g.reason}, []string{strconv.Itoa(g.next)}
	return q.at(whyPath(runID))
}

func whyOccasion(e app.Explanation) string {
	return words.Text("page.why_subtitle", "occasion", valueName(e.Occasion), "date", e.Date)
}

func showWhyEach(v *visit) error {
	all, err := v.closet.WhyEach(v.ctx, v.r.PathValue("run"))
	if err != nil {
		return err
	}
	if len(all) == 0 {
		return v.redirect("/")
	}
	from, _ := strconv.Atoi(v.r.FormValue("from")) // anything else is the start
	return v.show(words.Text("page.why"), whyEachPage(v.query(), all[0], whyGroups(all, v.r.FormValue("reason"), from)))
}

// showWhy explains a garment from the run in the path, or else from the latest.
func showWhy(v *visit) error {
	g, err := v.closet.Garment(v.ctx, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	run := v.r.PathValue("run")
	e, err := v.closet.Why(v.ctx, g.ID, run)
	if run == "" && wardrobe.KindOf(err) == wardrobe.NotFound {
		return v.show(g.Name, nothingToExplain(g))
	}
	if err != nil {
		return err
	}
	return v.show(g.Name, whyPage(v.query(), e, run != ""))
}

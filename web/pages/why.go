package pages

import (
	"cmp"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerWhy() {
	s.handle("GET /today/why/{run}", showWhyEach)
	s.handle("GET /today/why/{run}/{id}", showWhy)
	s.handle("GET /garments/{id}/why", showWhy)
}

func whyPath(runID string) string { return "/today/why/" + runID }

// whyReasons returns the reasons of an explanation, in the order shown.
func whyReasons() []string {
	return []string{
		"suggested", "in_wash", "lent", "rule", "set_incomplete", "left_out", "note", "displaced", "outscored",
		"too_warm", "too_light", "too_casual", "too_dressy", "other_occasions", "not_needed", "not_in_run",
	}
}

func whyTitle(reason string) string {
	title, _ := words.Lookup("label.why_" + reason)
	return cmp.Or(title, words.Text("page.not_suggested"))
}

func garmentsWithReason(all []app.Explanation, reason string) (garments []wardrobe.Garment) {
	for i := range all {
		if all[i].Reason == reason {
			garments = append(garments, all[i].Garment)
		}
	}
	return garments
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
	return v.show(words.Text("page.why"), whyEachPage(v.query(), all))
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

package pages

import (
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func (s *site) registerWhy() {
	s.handle("GET /today/why/{run}", showWhyEach)
	s.handle("GET /today/why/{run}/{id}", showWhy)
	s.handle("GET /garments/{id}/why", showWhy)
}

func whyPath(runID string) string { return "/today/why/" + runID }

// whyReason is how the pages word one of an explanation's reasons.
type whyReason struct {
	reason, title string
	// mend is the path of a page where the cause can be changed, and label its button.
	mend, label string
}

// whyReasons has them in the order shown.
func whyReasons() []whyReason {
	return []whyReason{
		{reason: "suggested", title: "Suggested"},
		{"in_wash", "In the wash", "/laundry", "Laundry"},
		{"lent", "Lent", "/laundry", "Laundry"},
		{"rule", "Against a rule", "/rules", "Your rules"},
		{"set_incomplete", "Waiting for its set", "/laundry", "Laundry"},
		{reason: "left_out", title: "Left out by you"},
		{reason: "note", title: "Against your note"},
		{reason: "displaced", title: "Displaced by a pin"},
		{reason: "outscored", title: "Others came out ahead"},
		{reason: "too_warm", title: "Too warm"},
		{reason: "too_light", title: "Too light"},
		{reason: "too_casual", title: "Too casual"},
		{reason: "too_dressy", title: "Too dressy"},
		{reason: "other_occasions", title: "Kept for other occasions"},
		{reason: "not_needed", title: "Not needed"},
		{reason: "not_in_run", title: "Not in the closet then"},
	}
}

func whyReasonOf(e app.Explanation) whyReason {
	reasons := whyReasons()
	if i := slices.IndexFunc(reasons, func(r whyReason) bool { return r.reason == e.Reason }); i >= 0 {
		return reasons[i]
	}
	return whyReason{reason: e.Reason, title: "Not suggested"}
}

func (r whyReason) among(all []app.Explanation) (garments []wardrobe.Garment) {
	for i := range all {
		if all[i].Reason == r.reason {
			garments = append(garments, all[i].Garment)
		}
	}
	return garments
}

func whyOccasion(e app.Explanation) string {
	return capitalized(e.Occasion) + " · " + e.Date.Format("Mon, January 2")
}

func showWhyEach(v *visit) error {
	all, err := v.closet.WhyEach(v.ctx, v.r.PathValue("run"))
	if err != nil {
		return err
	}
	if len(all) == 0 {
		return v.redirect("/")
	}
	return v.show("Why these?", whyEachPage(v.query(), all))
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

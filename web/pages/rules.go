package pages

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func (s *site) registerRules() {
	s.handle("GET /rules", showRules)
	s.handle("POST /rules", addRule)
	s.handle("POST /rules/remove", removeRule)
	s.handle("GET /rules/sets/new", showNewSet)
	s.handle("POST /rules/sets", saveSet)
	s.handle("POST /rules/sets/remove", removeSet)
	s.handle("GET "+routinePath, showRoutine)
	s.handle("POST "+routinePath, saveRoutine)
}

type rulesView struct {
	*form
	rules    []app.StandingRule
	garments []wardrobe.Garment
}

func (v *visit) rulesView(f *form) (view rulesView, err error) {
	view.form = f
	if view.rules, err = v.closet.Rules(v.ctx); err != nil {
		return view, err
	}
	view.garments, err = v.closet.Garments(v.ctx, wardrobe.Confirmed)
	return view, err
}

func showRules(v *visit) error {
	view, err := v.rulesView(newForm(url.Values{"kind": {string(wardrobe.Never)}}))
	if err != nil {
		return err
	}
	return v.show("Rules", rulesPage(view))
}

// matchingGarments returns the garments that a rule is about.
func (r rulesView) matchingGarments(rule app.StandingRule) []wardrobe.Garment {
	ids := slices.Concat(rule.Matches...)
	return garmentsWhere(r.garments, func(g *wardrobe.Garment) bool { return slices.Contains(ids, g.ID) })
}

// commonRules returns common rules that are not kept yet, and that bear on this closet.
func (r rulesView) commonRules() []wardrobe.Rule {
	idea := func(kind wardrobe.RuleKind, subjects ...string) wardrobe.Rule {
		return wardrobe.Rule{Kind: kind, Subjects: subjects}
	}
	coldOffice := idea(wardrobe.Always, "layer")
	coldOffice.Occasions = []string{wardrobe.Work}
	ideas := []wardrobe.Rule{
		idea(wardrobe.Never, "shorts"), idea(wardrobe.Never, "sleeveless"), idea(wardrobe.Always, "headscarf"), coldOffice,
		idea(wardrobe.Allow, "dress", "pants"), idea(wardrobe.Allow, "blazer", "knit"),
	}
	unowned := func(subject string) bool {
		return len(garmentsWhere(r.garments, lexicon.NewMatcher(subject).Matches)) == 0
	}
	return slices.DeleteFunc(ideas, func(idea wardrobe.Rule) bool {
		kept := slices.ContainsFunc(r.rules, func(rule app.StandingRule) bool { return slices.Equal(rule.Subjects, idea.Subjects) })
		return kept || slices.ContainsFunc(idea.Subjects, unowned)
	})
}

// sets returns the garments of each set, in the order of the sets' names.
func (r rulesView) sets() (sets [][]wardrobe.Garment) {
	byName := map[string][]wardrobe.Garment{}
	for i := range r.garments {
		if name := strings.ToLower(r.garments[i].Set); name != "" {
			byName[name] = append(byName[name], r.garments[i])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		sets = append(sets, byName[name])
	}
	return sets
}

func ruleInWords(text string) string { return strings.TrimSuffix(withoutIDs(text), ".") }

func ruleCoverage(rule app.StandingRule, meant int) string {
	if slices.ContainsFunc(rule.Matches, func(ids wardrobe.List[string]) bool { return len(ids) == 0 }) {
		return "Nothing in your closet fits it yet"
	}
	return "Covers " + wardrobe.CountOf(meant, "garment")
}

// ruleFields writes a rule as the form that addRule reads.
func ruleFields(rule wardrobe.Rule) url.Values {
	return url.Values{"kind": {string(rule.Kind)}, "what": rule.Subjects[:1], "other": rule.Subjects[1:], "occasion": rule.Occasions}
}

// parseRule reads the rule that a form names.
func parseRule(f *form) wardrobe.Rule {
	rule := wardrobe.Rule{Kind: wardrobe.RuleKind(f.Get("kind")), Subjects: []string{f.Get("what")}, Occasions: f.Values["occasion"]}
	if rule.Kind != wardrobe.Always {
		rule.Subjects = append(rule.Subjects, f.Get("other"))
	}
	return rule
}

func addRule(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	before, err := v.rulesView(f)
	if err != nil {
		return err
	}
	if strings.TrimSpace(f.Get("what")) == "" {
		return v.showAgain(f, wardrobe.Errorf(wardrobe.Invalid, "say what the rule is about, like “shorts”"), "Rules", rulesPage(before))
	}
	added, err := v.closet.AddRule(v.ctx, parseRule(f))
	if err != nil {
		return v.showAgain(f, err, "Rules", rulesPage(before))
	}
	if slices.ContainsFunc(before.rules, func(rule app.StandingRule) bool { return rule.ID == added.ID }) {
		return v.done("/rules", "You have that rule already.")
	}
	return v.undoable("/rules", "Rule added.", "/rules/remove", url.Values{"id": {added.ID}})
}

func removeRule(v *visit) error {
	rule, err := v.closet.RemoveRule(v.ctx, v.r.PostFormValue("id"))
	if wardrobe.KindOf(err) == wardrobe.NotFound {
		return v.done("/rules", "That rule is already gone.")
	}
	if err != nil {
		return err
	}
	return v.undoable("/rules", "Rule removed.", "/rules", ruleFields(rule.Rule))
}

func showNewSet(v *visit) error {
	garments, err := v.closet.Garments(v.ctx, wardrobe.Confirmed)
	if err != nil {
		return err
	}
	return v.show("Make a set", newSetPage(newForm(nil), garments))
}

func saveSet(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	if ids := f.Values["garment"]; strings.TrimSpace(f.Get("name")) == "" || len(ids) < 2 {
		err = wardrobe.Errorf(wardrobe.Invalid, "give the set a name, and tap at least two garments")
	} else if _, err = v.closet.Edit(v.ctx, ids, wardrobe.Edits{wardrobe.FieldSet: f.Get("name")}); err == nil {
		return v.done("/rules#sets", "These are now worn together.")
	}
	garments, readErr := v.closet.Garments(v.ctx, wardrobe.Confirmed)
	if readErr != nil {
		return readErr
	}
	// Each garment refuses a bad name in the same words.
	return v.showAgain(f, firstRefusal(err), "Make a set", newSetPage(f, garments))
}

func removeSet(v *visit) error {
	f, err := v.form()
	if err != nil {
		return err
	}
	if _, err := v.closet.Edit(v.ctx, f.Values["garment"], wardrobe.Edits{wardrobe.FieldSet: ""}); err != nil {
		return v.refuse("/rules#sets", err)
	}
	return v.undoable("/rules#sets", "These can now be worn apart.", "/rules/sets", f.Values)
}

package pages

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerRules() {
	s.handle("GET /rules", showRules)
	s.handle("POST /rules", withForm(addRule))
	s.handle("POST /rules/remove", removeRule)
	s.handle("GET "+newSetPath, withForm(func(v *visit, f *form) error { return v.showSetForm(f, nil) }))
	s.handle("POST /rules/sets", withForm(saveSet))
	s.handle("POST /rules/sets/remove", recorded(withForm(removeSet)))
	s.handle("GET "+routinePath, showRoutine)
	s.handle("POST "+routinePath, withForm(saveRoutine))
}

type rulesView struct {
	*form
	rules    []app.StandingRule
	garments []wardrobe.Garment
	sets     [][]wardrobe.Garment
}

func (v *visit) rulesView(f *form) (view rulesView, err error) {
	view.form = f
	if view.rules, err = v.closet.Rules(v.ctx); err != nil {
		return view, err
	}
	if view.sets, err = v.closet.Sets(v.ctx); err != nil {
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
	return v.show(words.Text("page.rules"), rulesPage(view))
}

// matchingGarments returns the garments that a rule is about.
func (r rulesView) matchingGarments(rule app.StandingRule) []wardrobe.Garment {
	ids := slices.Concat(rule.Matches...)
	return garmentsWhere(r.garments, func(g *wardrobe.Garment) bool { return slices.Contains(ids, g.ID) })
}

// commonRules returns common rules that are not kept yet, and that match garments in this closet.
func (r rulesView) commonRules() []wardrobe.Rule {
	rule := func(kind wardrobe.RuleKind, subjects ...string) wardrobe.Rule {
		return wardrobe.Rule{Kind: kind, Subjects: subjects}
	}
	coldOffice := rule(wardrobe.Always, "layer")
	coldOffice.Occasions = []string{wardrobe.Work}
	common := []wardrobe.Rule{
		rule(wardrobe.Never, "shorts"), rule(wardrobe.Never, "sleeveless"), rule(wardrobe.Always, "headscarf"), coldOffice,
		rule(wardrobe.Allow, "dress", "pants"), rule(wardrobe.Allow, "blazer", "knit"),
	}
	unowned := func(subject string) bool {
		return len(garmentsWhere(r.garments, lexicon.NewMatcher(subject).Matches)) == 0
	}
	return slices.DeleteFunc(common, func(candidate wardrobe.Rule) bool {
		kept := slices.ContainsFunc(r.rules, func(rule app.StandingRule) bool { return slices.Equal(rule.Subjects, candidate.Subjects) })
		return kept || slices.ContainsFunc(candidate.Subjects, unowned)
	})
}

func ruleText(ctx context.Context, rule wardrobe.Message) string {
	return words.Capitalize(writerOf(ctx).Say(rule))
}

func ruleCoverage(rule app.StandingRule, matching int) string {
	if slices.ContainsFunc(rule.Matches, func(ids wardrobe.List[string]) bool { return len(ids) == 0 }) {
		return words.Text("page.rule_unmatched")
	}
	return count(matching, "page.rule_covers")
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

func addRule(v *visit, f *form) error {
	before, err := v.rulesView(f)
	if err != nil {
		return err
	}
	if strings.TrimSpace(f.Get("what")) == "" {
		return v.showAgain(f, wrongField("what", "form.no_subject"), words.Text("page.rules"), rulesPage(before))
	}
	added, err := v.closet.AddRule(v.ctx, parseRule(f))
	if err != nil {
		return v.showAgain(f, err, words.Text("page.rules"), rulesPage(before))
	}
	if slices.ContainsFunc(before.rules, func(rule app.StandingRule) bool { return rule.ID == added.ID }) {
		return v.done("/rules", words.Text("flash.rule_exists"))
	}
	return v.undoable("/rules", words.Text("flash.rule_added"), "/rules/remove", url.Values{"id": {added.ID}})
}

func removeRule(v *visit) error {
	rule, err := v.closet.RemoveRule(v.ctx, v.r.PostFormValue("id"))
	if wardrobe.KindOf(err) == wardrobe.NotFound {
		return v.done("/rules", words.Text("flash.rule_gone"))
	}
	if err != nil {
		return err
	}
	return v.undoable("/rules", words.Text("flash.rule_removed"), "/rules", ruleFields(rule.Rule))
}

package pages

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// doubtGroup is drafts to which one question can be put.
type doubtGroup struct {
	question string
	field    wardrobe.Field
	answers  []option
	drafts   []wardrobe.Garment
}

// groupByDoubt puts each draft with its first doubt, and those with none in sure.
// The groups keep their order as drafts leave them.
func groupByDoubt(drafts []wardrobe.Garment) (sure []wardrobe.Garment, groups []doubtGroup) {
	for _, g := range drafts {
		if len(g.Uncertain) == 0 {
			sure = append(sure, g)
			continue
		}
		group := firstDoubt(g)
		i := slices.IndexFunc(groups, func(other doubtGroup) bool { return other.question == group.question })
		if i < 0 {
			i, groups = len(groups), append(groups, group)
		}
		groups[i].drafts = append(groups[i].drafts, g)
	}
	fields := wardrobe.Fields()
	slices.SortFunc(groups, func(a, b doubtGroup) int {
		return cmp.Or(slices.Index(fields, a.field)-slices.Index(fields, b.field), cmp.Compare(a.question, b.question))
	})
	return sure, groups
}

// firstDoubt asks for the type before anything else, since much follows from it.
func firstDoubt(g wardrobe.Garment) doubtGroup {
	if types := app.LikelyTypes(g); len(types) > 0 {
		return doubtGroup{question: typeQuestion(&g), field: wardrobe.FieldType, answers: optionsOf(types)}
	}
	fields := wardrobe.Fields()
	name := fields[max(slices.IndexFunc(fields, g.Doubts), 0)]
	question := map[wardrobe.Field]string{
		wardrobe.FieldColors: "What color?", wardrobe.FieldWarmth: "For what weather?", wardrobe.FieldFormality: "How formal?",
		wardrobe.FieldWaterproof: "Waterproof?", wardrobe.FieldWindproof: "Windproof?",
	}[name]
	return doubtGroup{question: cmp.Or(question, "What "+string(name)+"?"), field: name, answers: fieldOptions(name)}
}

func typeQuestion(g *wardrobe.Garment) string {
	if !g.Doubts(wardrobe.FieldCategory) {
		return "What kind of " + strings.ToLower(fieldInWords(g, wardrobe.FieldCategory)) + "?"
	}
	return cmp.Or(map[wardrobe.Category]string{
		"": "What kind of garment?", wardrobe.Bottom: "A bottom, or something else?", wardrobe.Dress: "A dress, or something else?",
		wardrobe.Shoes: "Shoes, or something else?", wardrobe.Accessory: "An accessory, or something else?",
	}[g.Category], "A top, a layer, or something else?")
}

// guessed reports whether any of the drafts has a value that could be approved.
func (d doubtGroup) guessed() bool {
	return slices.ContainsFunc(d.drafts, func(g wardrobe.Garment) bool { return g.Category != "" })
}

// approval labels the answer that keeps each draft's own value.
func (d doubtGroup) approval() string {
	if slices.ContainsFunc(d.drafts, func(g wardrobe.Garment) bool { return g.Text(d.field) != "" }) {
		return "Guess is right"
	}
	return "Leave unknown"
}

// guess is what a draft has for the field in doubt; "" if nothing, or if its name says so.
func (d doubtGroup) guess(g *wardrobe.Garment) string {
	if text := g.Text(d.field); text == "" || len(text) > len("no") && strings.Contains(" "+strings.ToLower(g.Name), " "+text) {
		return ""
	}
	return fieldInWords(g, d.field) + "?"
}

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
	// id is the group's place on the page, which lasts while any draft is in it.
	id, question string
	field        wardrobe.Field
	answers      []option
	drafts       []wardrobe.Garment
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
		i := slices.IndexFunc(groups, func(other doubtGroup) bool { return other.id == group.id })
		if i < 0 {
			i, groups = len(groups), append(groups, group)
		}
		groups[i].drafts = append(groups[i].drafts, g)
	}
	fields := wardrobe.Fields()
	slices.SortFunc(groups, func(a, b doubtGroup) int {
		return cmp.Or(slices.Index(fields, a.field)-slices.Index(fields, b.field), cmp.Compare(a.id, b.id))
	})
	return sure, groups
}

// firstDoubt asks for the type before anything else, since much follows from it.
func firstDoubt(g wardrobe.Garment) doubtGroup {
	if types := app.LikelyTypes(g); len(types) > 0 {
		return doubtGroup{
			id:       "doubt-" + strings.ReplaceAll(strings.Join(types[:3], "-"), " ", "-"),
			question: typeQuestion(&g), field: wardrobe.FieldType, answers: optionsOf(types),
		}
	}
	fields := wardrobe.Fields()
	name := fields[max(slices.IndexFunc(fields, g.Doubts), 0)]
	question := map[wardrobe.Field]string{
		wardrobe.FieldColors: "What color?", wardrobe.FieldWarmth: "For what weather?", wardrobe.FieldFormality: "How formal?",
		wardrobe.FieldWaterproof: "Waterproof?", wardrobe.FieldWindproof: "Windproof?",
	}[name]
	return doubtGroup{id: "doubt-" + string(name), question: cmp.Or(question, "What "+string(name)+"?"), field: name, answers: fieldOptions(name)}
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

// guess is the caption of a draft in the group.
func (d doubtGroup) guess(g *wardrobe.Garment) string {
	if g.Text(d.field) == "" {
		return g.Name
	}
	return fieldInWords(g, d.field) + "?"
}

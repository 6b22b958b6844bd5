package pages

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerSwap() {
	s.handle("GET /today/outfits/{outfit}/{garment}", showAlternatives)
	s.handle("POST /today/outfits/{outfit}", swapPiece)
}

func outfitPath(s app.Suggestion) string { return "/today/outfits/" + s.Key() }

// suggestionCard makes each garment lead to its alternatives.
func suggestionCard(ctx context.Context, q query, s app.Suggestion, title string) card {
	c := card{Outfit: s.Outfit, ID: s.Key(), Title: title, Caption: s.Title()}
	c.Link = func(g wardrobe.Garment) string { return link(ctx, q.at(outfitPath(s)+"/"+g.ID)) }
	if s.Swapped {
		c.Badge = words.Text("page.swapped")
	}
	return c
}

type swapView struct {
	query        query
	outfit       app.Suggestion
	item         wardrobe.Item
	alternatives []app.Alternative
}

func (s swapView) pinned() bool { return slices.Contains(s.query["with"], s.item.Garment.ID) }

// suggested returns the outfit that the path names.
func (v *visit) suggested(q query) (*app.Suggestions, app.Suggestion, error) {
	all, err := v.suggest(q)
	if err != nil {
		return nil, app.Suggestion{}, err
	}
	outfit, err := all.Find(v.ctx, v.r.PathValue("outfit"))
	return all, outfit, err
}

func showAlternatives(v *visit) error {
	view := swapView{query: v.query()}
	var err error
	if _, view.outfit, err = v.suggested(view.query); err == nil {
		view.item, view.alternatives, err = view.outfit.Alternatives(v.r.PathValue("garment"))
	}
	if err != nil {
		return v.refuse(view.query.at("/"), err)
	}
	return v.show(words.Text("page.swap"), swapPage(view))
}

func swapPiece(v *visit) error {
	q := v.query()
	all, outfit, err := v.suggested(q)
	if err == nil {
		err = v.checkSaw(sortedIDs(outfit.GarmentIDs()))
	}
	swapped := strings.Fields(v.r.PostFormValue("garments"))
	if err == nil {
		err = all.Swap(v.ctx, outfit, swapped)
	}
	if err != nil {
		return v.refuse(q.at("/"), err)
	}
	back := q.at("/") + "#" + outfit.Key()
	if v.r.PostFormValue("undo") != "" {
		return v.redirect(back)
	}
	before := url.Values{"garments": {strings.Join(outfit.GarmentIDs(), " ")}, "undo": {"yes"}, sawControl: {wardrobe.Digest(sortedIDs(swapped))}}
	return v.undoable(back, words.Text("flash.swapped"), q.at(outfitPath(outfit)), before)
}

func sortedIDs(ids []string) []string { return slices.Sorted(slices.Values(ids)) }

// cautionFor is a warning in the few words that fit under a picture.
func cautionFor(ctx context.Context, f wardrobe.Finding) string {
	if short, ok := words.Lookup("label.caution_" + f.Guard); ok {
		return short
	}
	return say(ctx, f.Fact())
}

package pages

import (
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// sawControl names what a page showed when its form was made, so that the action can be refused
// if that has changed. Its value is a wardrobe.Digest. A request without it is not checked.
const sawControl = "saw"

// checkSaw returns a Conflict error unless the things are as the form saw them.
func (v *visit) checkSaw(things ...any) error {
	if seen := v.r.FormValue(sawControl); seen != "" && seen != wardrobe.Digest(things...) {
		return wardrobe.Conflict.Err("form.changed_since")
	}
	return nil
}

// sawGarments is sawControl for a form that acts on some of the garments, each judged by itself.
func sawGarments(garments ...wardrobe.Garment) url.Values {
	digests := make([]string, len(garments))
	for i := range garments {
		digests[i] = wardrobe.Digest(&garments[i])
	}
	return url.Values{sawControl: {strings.Join(digests, ".")}}
}

// chosenAsSeen returns the garments of a form's "id" fields that are as sawGarments had them,
// and a Conflict error if there are others.
func (v *visit) chosenAsSeen(f *form) ([]wardrobe.Garment, error) {
	chosen, err := v.chosen(f)
	if err != nil || !f.Has(sawControl) {
		return chosen, err
	}
	seen := strings.Split(f.Get(sawControl), ".")
	asSeen := garmentsWhere(chosen, func(g *wardrobe.Garment) bool { return slices.Contains(seen, wardrobe.Digest(g)) })
	if changed := len(f.Values["id"]) - len(asSeen); changed > 0 {
		err = wardrobe.Conflict.Err("form.garments_changed_since", "count", changed)
	}
	return asSeen, err
}

// chosen returns the garments of a form's "id" fields, deleted ones included.
func (v *visit) chosen(f *form) (chosen []wardrobe.Garment, _ error) {
	for _, status := range []wardrobe.Status{wardrobe.AnyStatus, wardrobe.Deleted} {
		garments, err := v.closet.Garments(v.ctx, status)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, garmentsWhere(garments, func(g *wardrobe.Garment) bool { return f.chosen("id", g.ID) })...)
	}
	return chosen, nil
}

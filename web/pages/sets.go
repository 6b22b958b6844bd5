package pages

import (
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const newSetPath = "/rules/sets/new"

func (v *visit) showSetForm(f *form, refusal error) error {
	garments, err := v.closet.Garments(v.ctx, wardrobe.Confirmed)
	if err != nil {
		return err
	}
	others, err := v.closet.OthersInSet(v.ctx, f.Get("name"), f.Values["garment"])
	if err != nil {
		return err
	}
	return v.showAgain(f, refusal, words.Text("page.make_set"), newSetPage(f, newPicker(f, newSetPath, garments), len(garments) == 0, others))
}

func saveSet(v *visit, f *form) error {
	name, ids := strings.TrimSpace(f.Get("name")), f.Values["garment"]
	// The box names the set that it was ticked for, since the name may have been changed since.
	join := f.Has("join") && wardrobe.SetKey(f.Get("join")) == wardrobe.SetKey(name)
	if name == "" || len(ids) == 0 || len(ids) == 1 && !join {
		return v.showSetForm(f, wardrobe.Invalid.Err("form.incomplete_set"))
	}
	if err := v.closet.MakeSet(v.ctx, name, ids, join); err != nil {
		return v.showSetForm(f, splitErrors(err)[0]) // each garment refuses a bad name alike
	}
	return v.done("/rules#sets", words.Text("flash.set_made"))
}

func removeSet(v *visit, f *form) error {
	if _, err := v.closet.Edit(v.ctx, f.Values["garment"], wardrobe.Edits{wardrobe.FieldSet: ""}); err != nil {
		return v.refuse("/rules#sets", err)
	}
	return v.doneWithUndo("/rules#sets", words.Text("flash.set_split"))
}

package pages

import (
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const letGoPath = "/let-go"

func showLetGo(v *visit) error {
	result, err := v.closet.LetGo(v.ctx)
	if err != nil {
		return err
	}
	return v.show(words.Text("label.page_let_go"), letGoPage(&result))
}

// showParting asks what becomes of a garment.
func (v *visit) showParting(f *form, refusal error) error {
	g, err := v.closet.Garment(v.ctx, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	return v.showAgain(f, refusal, g.Name, partingPage(f, g))
}

func letGo(v *visit, f *form) error {
	edits := wardrobe.Edits{}
	for _, name := range []wardrobe.Field{wardrobe.FieldRetiredAs, wardrobe.FieldSoldFor} {
		edits[name] = f.Get(string(name))
	}
	retired, err := v.closet.RetireAs(v.ctx, []string{v.r.PathValue("id")}, edits)
	if err != nil {
		return v.showParting(f, err)
	}
	return v.doneWithUndo(letGoPath, words.Text("shopping.let_go_done", "name", retired[0].Name))
}

func soldDetail(result *wardrobe.LetGo) string {
	if result.SoldFor == nil {
		return ""
	}
	return words.Text("shopping.for_price", "amount", result.SoldFor)
}

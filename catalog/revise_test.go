package catalog

import (
	"slices"
	"testing"

	"wardrobe/catalog/recognize"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func revised(t *testing.T, g wardrobe.Garment, seen recognize.Result) wardrobe.Garment {
	t.Helper()
	after, err := Revise(g, draftOf(t, "a.jpg", seen))
	if err != nil {
		t.Fatal(err)
	}
	if slices.ContainsFunc(g.Stated, func(f wardrobe.Field) bool { return after.Text(f) != g.Text(f) }) || !slices.Equal(after.Stated, g.Stated) {
		t.Errorf("%+v changed what was stated in %+v", after, g)
	}
	return after
}

func confirmed(t *testing.T, g wardrobe.Garment) wardrobe.Garment {
	t.Helper()
	g, err := g.Confirm()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestReviseKeepsWhatAPersonSet(t *testing.T) {
	fresh := pretrained("dress", of("denim"), func(r *recognize.Result) { r.Colors, r.Pattern = []string{"green"}, "floral" })
	for want, edits := range map[string]wardrobe.Edits{
		"Green floral denim dress: dress dress [green], doubts []":      nil,
		"Navy denim dress: dress dress [navy], doubts []":               {"colors": "navy", "warmth": "5", "pattern": "solid"},
		"Green floral parka: parka outer [green], doubts []":            {"type": "parka"},
		"Green floral trousers: trousers bottom [green], doubts [type]": {"category": "bottom"},
		"Old red trousers: trousers bottom [red], doubts []":            {"name": "Old red trousers"},
		"Navy baseball cap: cap accessory [navy], doubts []":            {"name": "Navy baseball cap"},
		"The one from Lisbon: dress dress [green], doubts []":           {"name": "The one from Lisbon"},
	} {
		after := revised(t, edited(t, draftOf(t, "a.jpg", embedded("trousers")), edits), fresh)
		if brief(after) != want || after.Type == "parka" && after.Warmth != 5 {
			t.Errorf("%v: got %q with warmth %d, want %q", edits, brief(after), after.Warmth, want)
		}
	}
}

func TestReviseUpgradesAndNeverDowngrades(t *testing.T) {
	striped := func(r *recognize.Result) { r.Pattern = "striped" }
	old := confirmed(t, draftOf(t, "a.jpg", embedded("trousers")))
	jeans := revised(t, old, pretrained("jeans", of("denim"), striped))
	if jeans.Name != "Red striped jeans" || jeans.Formality != 2 || jeans.Assumes(wardrobe.FieldPattern) || jeans.Status != wardrobe.Draft {
		t.Fatalf("upgraded to %+v", jeans)
	}
	jeans = confirmed(t, jeans)
	for name, seen := range map[string]recognize.Result{
		"the same, unsure": pretrained("jeans", of("denim"), striped, ranking("type"), ranking("colors")),
		"embedded":         embedded("trousers"),
		"not clothes":      pretrained("bag", showing(recognize.NotClothes)),
	} {
		if g := revised(t, jeans, seen); brief(g) != brief(jeans) || g.Pattern != "striped" || g.Material != "denim" || g.Status != wardrobe.Confirmed {
			t.Errorf("%s: got %+v", name, g)
		}
	}
	g := revised(t, jeans, pretrained("jeans", of("denim"), ranking("pattern"), ranking("colors")))
	if got := brief(g); got != "Red jeans: jeans bottom [red], doubts [pattern]" {
		t.Errorf("only what changed should be asked again: %s", got)
	}
}

func TestReviseKeepsWhatATypedNameSays(t *testing.T) {
	g, err := lexicon.NewGarment(wardrobe.Edits{"name": "Chunky navy wool Christmas cardigan"})
	if err != nil {
		t.Fatal(err)
	}
	g = confirmed(t, g)
	for _, seen := range []recognize.Result{pretrained("cardigan", of("knit")), pretrained("sweater", of("knit"))} {
		after := revised(t, g, seen)
		if slices.ContainsFunc(photoFields(), func(f wardrobe.Field) bool { return after.Text(f) != g.Text(f) }) || after.Source != wardrobe.SourceManual {
			t.Errorf("%+v became %+v", g, after)
		}
	}
}

func TestReviseKeepsTheQuestionAboutASecondPhoto(t *testing.T) {
	g := draftOf(t, "a.jpg", pretrained("jeans"))
	g.Doubt(wardrobe.FieldPhoto)
	if after := revised(t, g, pretrained("jeans")); !after.Doubts(wardrobe.FieldPhoto) {
		t.Errorf("got %v", after.Uncertain)
	}
}

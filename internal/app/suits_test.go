package app_test

import (
	"fmt"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

func (r sheetRig) wantSets(want string) {
	r.t.Helper()
	garments, err := r.Closet.Garments(r.t.Context(), "")
	var got []string
	for _, g := range garments {
		got = append(got, fmt.Sprintf("%s/%s/%s", g.Type, g.Set, g.Text(wardrobe.FieldPrice)))
	}
	if err != nil || strings.Join(got, "; ") != want {
		r.t.Errorf("got %q, want %q: %v", strings.Join(got, "; "), want, err)
	}
}

func TestATypedSuitIsASetOfItsOwn(t *testing.T) {
	r := newSheetRig(t)
	for _, fields := range []wardrobe.Edits{{"name": "Navy suit", "price": "300.01"}, {"name": "Suit", "colors": "navy"}, {"name": "Tux", "set": "gala"}} {
		if _, err := r.Closet.Add(t.Context(), fields); err != nil {
			t.Fatal(err)
		}
	}
	r.wantSets("suit jacket/navy suit/150.01; suit trousers/navy suit/150; suit jacket/navy suit 2/; suit trousers/navy suit 2/; tuxedo jacket/gala/; suit trousers/gala/")
	r.imports("Navy suit\nwhite shirt\n", "+1 ~0 =2 !0")
}

func TestAnImportedSuitComesInOnceAndFollowsItsRow(t *testing.T) {
	r := newSheetRig(t)
	const sheet = "Item,Category,Color,Price\nSuit,Suits,Navy,300\nSuit,Suits,Navy,200\nSkirt suit,Work,Gray,\nShirt,Tops,White,\n"
	r.imports(sheet, "+7 ~0 =0 !0")
	r.imports(sheet, "+0 ~0 =7 !0")
	r.imports(r.export("csv"), "+0 ~0 =7 !0")
	r.imports(strings.Replace(sheet, "200", "250", 1), "+0 ~2 =5 !0")
	r.wantSets("suit jacket/navy suit/150; suit trousers/navy suit/150; suit jacket/navy suit 2/125; suit trousers/navy suit 2/125; " +
		"suit jacket/gray skirt suit/; pencil skirt/gray skirt suit/; shirt//")
	if _, err := r.Closet.Delete(t.Context(), []string{"g2"}); err != nil {
		t.Fatal(err)
	}
	r.imports(strings.Replace(sheet, "200", "250", 1), "+0 ~0 =7 !0")
}

func TestASuitThatTheClosetHasAsOneGarmentStaysSo(t *testing.T) {
	r := newSheetRig(t)
	if _, err := r.Closet.Add(t.Context(), wardrobe.Edits{"name": "Navy suit", "type": "suit jacket"}); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		r.imports("Navy suit\n", "+0 ~0 =1 !0")
	}
	for _, format := range []app.ExportFormat{"csv", "json"} {
		r.imports(r.export(format), "+0 ~0 =1 !0")
		newSheetRig(t).imports(r.export(format), "+1 ~0 =0 !0")
	}
}

func TestASuitInTwoRowsIsNotSplitAgain(t *testing.T) {
	newSheetRig(t).imports("Item,Category\nNavy suit,Tops\nNavy suit,Pants\n", "+2 ~0 =0 !0")
}

func TestTwoSuitsOfDifferentSheetsShareNoJacket(t *testing.T) {
	r := newSheetRig(t)
	r.imports("skirt suit\nwhite shirt\nblue jeans\nred scarf\nblack boots\n", "+6 ~0 =0 !0")
	r.imports("Item,Category,Color\nSuit,Suits,Brown\nShirt,Tops,Pink\n", "+3 ~0 =0 !0")
}

package app_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
)

// sheetRig is a closet that sheets go in and out of.
type sheetRig struct {
	*apptest.Rig
	t *testing.T
}

func newSheetRig(t *testing.T) sheetRig { return sheetRig{apptest.New(t), t} }

// imports checks the counts of garments added, updated and unchanged, and of conflicts.
func (r sheetRig) imports(text, want string) {
	r.t.Helper()
	result, err := r.Closet.Import(r.t.Context(), strings.NewReader(text), app.ImportOptions{})
	got := fmt.Sprintf("+%d ~%d =%d !%d", len(result.Added), len(result.Updated), result.Unchanged, len(result.Conflicts))
	if err != nil || got != want || len(result.Rejected) > 0 {
		r.t.Fatalf("got %s, want %s: %v %v %v %+v", got, want, err, result.Rejected, result.Conflicts, result.Updated)
	}
}

func (r sheetRig) export(format app.ExportFormat) string {
	r.t.Helper()
	var out bytes.Buffer
	if _, err := r.Closet.Export(r.t.Context(), &out, format); err != nil {
		r.t.Fatal(err)
	}
	return out.String()
}

func (r sheetRig) edit(id string, f wardrobe.Field, text string) {
	r.t.Helper()
	if _, err := r.Closet.Edit(r.t.Context(), []string{id}, wardrobe.Edits{f: text}); err != nil {
		r.t.Fatal(err)
	}
}

func (r sheetRig) all() []wardrobe.Garment {
	r.t.Helper()
	all, err := r.Closet.Garments(r.t.Context(), "")
	if err != nil {
		r.t.Fatal(err)
	}
	return all
}

func (r sheetRig) holds(f wardrobe.Field, want string) {
	r.t.Helper()
	var got []string
	for _, g := range r.all() {
		got = append(got, g.Text(f))
	}
	if strings.Join(got, ",") != want {
		r.t.Fatalf("%s is %q, want %q", f, got, want)
	}
}

func swap(text, old, with string) string { return strings.Replace(text, old, with, 1) }

func TestSomebodysSheetAgainAndAgain(t *testing.T) {
	const first = "Item,Color,Cost\nTee,black,9\nTee,black,9\nCoat,navy,200\nScarf,red,15\n"
	r := newSheetRig(t)
	r.imports(first, "+4 ~0 =0 !0")
	r.imports("Cost,Item,Color\n15,Scarf,red\n9,Tee,black\n", "+0 ~0 =2 !0")
	r.edit("g3", wardrobe.FieldPrice, "180")
	if _, err := r.Closet.Reject(t.Context(), []string{"g4"}); err != nil {
		t.Fatal(err)
	}
	r.imports(first, "+0 ~0 =4 !0")

	second := swap(swap(swap(first, "black", "white"), "navy,200", "navy,210"), "15", "16")
	r.imports(second, "+0 ~1 =3 !1")
	r.imports(second, "+0 ~0 =4 !0")
	r.imports(first, "+0 ~0 =4 !2")
	r.holds(wardrobe.FieldColors, "black,white,navy")
	r.holds(wardrobe.FieldPrice, "9,9,180")

	r.imports(swap(second, "Coat", "Wool coat")+"Boots,navy,90\n", "+1 ~1 =3 !0")
	r.holds(wardrobe.FieldType, "t-shirt,t-shirt,overcoat,boots")
	r.imports("Item,Color,Cost\nTee,green,9\nHat,red,5\n", "+2 ~0 =0 !0")
}

func TestEditsToAListOrASingleRow(t *testing.T) {
	r := newSheetRig(t)
	r.Add("navy peacoat")
	r.imports("navy peacoat\nblue jeans\nblack tee\n", "+2 ~0 =1 !0")
	r.imports("navy peacoat\nold blue jeans\n2x black tee\nred tee\n", "+1 ~2 =1 !0")
	r.imports("name,warmth\nparka,4\n", "+1 ~0 =0 !0")
	r.imports("name,warmth\nparka,5\n", "+0 ~1 =0 !0")
}

func TestExportEditImport(t *testing.T) {
	r := newSheetRig(t)
	r.Add("navy coat", "red tee", "gray scarf")
	first := r.export("csv")
	r.imports(first, "+0 ~0 =3 !0")
	if r.export("csv") != first {
		t.Error("an import that changed nothing changed the export")
	}
	r.edit("g1", wardrobe.FieldColors, "black")
	r.edit("g2", wardrobe.FieldBrand, "Alp")
	r.imports(first, "+0 ~0 =3 !0")

	second := swap(swap(first, ",navy,", ",green,"), "red tee,t-shirt,top,red", "best tee,t-shirt,top,pink")
	r.imports(second, "+0 ~1 =2 !1")
	r.imports(swap(second, "pink", "teal"), "+0 ~1 =2 !0")
	r.imports(first, "+0 ~0 =3 !3")
	r.holds(wardrobe.FieldColors, "black,teal,gray")
	r.holds(wardrobe.FieldBrand, ",Alp,")

	fresh := r.export("csv")
	lines := strings.Split(fresh, "\n")
	grown := swap(fresh, lines[3], swap(lines[3], "gray scarf", "other scarf")+"\n"+swap(lines[3], "confirmed", "retired")) + ",wellies\n"
	r.imports(grown, "+2 ~1 =2 !0")
	r.imports(grown, "+0 ~0 =5 !0")
	r.holds(wardrobe.FieldName, "navy coat,best tee,gray scarf,other scarf,wellies")
	if status := r.all()[2].Status; status != wardrobe.Retired {
		t.Errorf("the scarf is %s", status)
	}
}

func TestAnotherClosetsIDsSelectNothing(t *testing.T) {
	mine, theirs := newSheetRig(t), newSheetRig(t)
	mine.Add("navy coat")
	theirs.Add("red tee")
	mine.imports(theirs.export("csv"), "+1 ~0 =0 !0")
	theirs.edit("g1", wardrobe.FieldName, "old shirt")
	mine.imports(theirs.export("csv"), "+0 ~1 =0 !0")
	mine.imports("id,name\ng1,boots\n", "+1 ~0 =0 !0")
	mine.holds(wardrobe.FieldName, "navy coat,old shirt,boots")
}

// Without its stamp, a renamed row could as well be another closet's garment of that id.
func TestAnExportWithoutStampsIsMatchedByName(t *testing.T) {
	r := newSheetRig(t)
	r.Add("navy coat", "red tee")
	unstamped := regexp.MustCompile(`(?m),[^,\n]*$`).ReplaceAllString(r.export("csv"), "")
	r.imports(swap(unstamped, "red tee", "best tee"), "+1 ~0 =1 !0")
	r.holds(wardrobe.FieldName, "navy coat,red tee,best tee")
}

func TestRoundTrip(t *testing.T) {
	from := newSheetRig(t)
	from.Seed()
	from.Add("=SUM(A1)", "+size café tee", "'=quoted", "-", "Total", "Tops", "2x tee", "007", "tee", "tee")
	from.imports("Item,Category,Kind,Color,Cost,Notes\nRed one,Outerwear,Haori,Multi,1.2340,\"@two\nlines, \"\"quoted\"\"\"\nFlannel,,,,,n/a\n", "+2 ~0 =0 !0")
	from.edit("g2", wardrobe.FieldLent, "yes")
	from.edit("g2", wardrobe.FieldBought, "2024-02-01")
	from.edit("g3", wardrobe.FieldMaterial, "")
	for f, text := range (wardrobe.Edits{
		wardrobe.FieldTags: "ski trip|fall/winter|shoes", wardrobe.FieldSize: "08", wardrobe.FieldCare: "30°, no dryer", wardrobe.FieldLocation: "-1 floor", wardrobe.FieldPackedAway: "yes",
	}) {
		from.edit("g4", f, text)
	}
	if _, err := from.Closet.RetireAs(t.Context(), []string{"g1"}, wardrobe.Edits{wardrobe.FieldRetiredAs: "sold", wardrobe.FieldSoldFor: "1.2340"}); err != nil {
		t.Fatal(err)
	}
	want := from.all()
	if text := from.export("csv"); !strings.Contains(text, ",'=SUM(A1),") || !strings.Contains(text, ",'+size") {
		t.Error("a spreadsheet would run a name as a formula")
	}
	for _, format := range []app.ExportFormat{"csv", "json", "xlsx"} {
		to, text := newSheetRig(t), from.export(format)
		to.imports(text, fmt.Sprintf("+%d ~0 =0 !0", len(want)))
		if diff := cmp.Diff(want, to.all(), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s: %s", format, diff)
		}
		to.imports(text, fmt.Sprintf("+0 ~0 =%d !0", len(want)))
		from.imports(text, fmt.Sprintf("+0 ~0 =%d !0", len(want)))
	}
}

func TestPhotosComeOnlyFromTheSheetsFolder(t *testing.T) {
	r, outside := apptest.New(t), t.TempDir()
	folder := filepath.Join(outside, "sheet")
	var picture bytes.Buffer
	if err := errors.Join(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 64, 64))), os.Mkdir(folder, 0o700),
		os.WriteFile(filepath.Join(folder, "my coat.png"), picture.Bytes(), 0o600), os.WriteFile(filepath.Join(folder, "bad.png"), []byte("no"), 0o600),
		os.WriteFile(filepath.Join(outside, "private.png"), picture.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	const text = "name,photo\ncoat,my%20coat.png\ntee,../private.png\nhat,bad.png\ncap,https://shop.example/cap.png\n"
	result, err := r.Closet.Import(t.Context(), strings.NewReader(text), app.ImportOptions{Folder: folder})
	if err != nil || len(result.Added) != 4 || len(result.Warnings) != 2 {
		t.Fatalf("got %+v, %v", result, err)
	}
	if g := result.Added; g[0].Photo == "" || g[0].File != "my coat.png" || g[1].Photo+g[2].Photo+g[3].Photo != "" || !strings.Contains(g[3].Notes, "shop.example") {
		t.Errorf("got %+v", g)
	}
	if again, err := r.Closet.Import(t.Context(), strings.NewReader(text), app.ImportOptions{Folder: folder}); err != nil || again.Unchanged != 4 {
		t.Errorf("the second import gave %+v, %v", again, err)
	}
}

func BenchmarkImport(b *testing.B) {
	for _, n := range []int{5_000, 10_000, 50_000} {
		rows := []string{"Item,Category,Color,Price,Where"}
		for i := range n {
			rows = append(rows, fmt.Sprintf("Chunky wool cardigan,Top,\"Navy, Cream\",%d.90,attic", i))
		}
		first := strings.Join(rows, "\n")
		for name, texts := range map[string][]string{"new": {first}, "then every row edited": {first, strings.ReplaceAll(first, "attic", "hall")}} {
			b.Run(fmt.Sprint(n, " rows ", name), func(b *testing.B) {
				for b.Loop() {
					r := apptest.New(b)
					for _, text := range texts {
						if result, err := r.Closet.Import(b.Context(), strings.NewReader(text), app.ImportOptions{Confirm: true}); err != nil || len(result.Added)+len(result.Updated) != n {
							b.Fatal(len(result.Added), len(result.Updated), err)
						}
					}
				}
			})
		}
	}
}

func (r sheetRig) importWith(text string, opts app.ImportOptions) app.Imported {
	r.t.Helper()
	result, err := r.Closet.Import(r.t.Context(), strings.NewReader(text), opts)
	if err != nil {
		r.t.Fatal(err)
	}
	return result
}

func (r sheetRig) undo(id string) app.UndoneImport {
	r.t.Helper()
	undone, err := r.Closet.UndoImport(r.t.Context(), id)
	if err != nil {
		r.t.Fatal(err)
	}
	return undone
}

func TestARowNeverOverwritesAnotherGarment(t *testing.T) {
	const first = "id,Item,Color,Brand,Price,Where,Fit\n1,Tee,red,Alp,9,hall,ok\n2,Coat,navy,Alp,99,hall,ok\n3,Boots,black,Blondo,150,hall,ok\n"
	withoutIDs := regexp.MustCompile(`(?m)^\w+,`)
	for _, other := range []string{"Boots,brown,Blundstone,210", "Sandals,black,Blondo,150", "Loafers,tan,Alp,150"} {
		second := swap(first, "Boots,black,Blondo,150", other)
		for _, texts := range [][2]string{{first, second}, {withoutIDs.ReplaceAllString(first, ""), withoutIDs.ReplaceAllString(second, "")}} {
			r := newSheetRig(t)
			r.imports(texts[0], "+3 ~0 =0 !0")
			r.imports(texts[1], "+1 ~0 =2 !0")
		}
	}
}

func TestAPreviewHasOldAndNewValues(t *testing.T) {
	r := newSheetRig(t)
	r.imports("Item,Color,Price\nTee,red,9\nCoat,navy,99", "+2 ~0 =0 !0")
	got := r.importWith("Item,Color,Price\nTee,red,9\nCoat,navy,120", app.ImportOptions{DryRun: true})
	if len(got.Changes) != 1 || got.Changes[0].ID != "g2" || !cmp.Equal([]app.FieldChange(got.Changes[0].Fields), []app.FieldChange{{Field: "price", Old: "99", New: "120"}}) {
		t.Errorf("got %+v", got.Changes)
	}
}

func TestDeletedGarmentsAreNamedAndComeBack(t *testing.T) {
	const list = "red tee\nnavy coat\n"
	for _, exported := range []bool{false, true} {
		r, text := newSheetRig(t), list
		r.importWith(list, app.ImportOptions{Confirm: true})
		r.edit("g1", wardrobe.FieldBrand, "Alp")
		if exported {
			text = r.export("csv")
		}
		if _, err := r.Closet.Delete(t.Context(), []string{"g1", "g2"}); err != nil {
			t.Fatal(err)
		}
		if got := r.importWith(text, app.ImportOptions{}); got.Unchanged != 0 || len(got.Deleted) != 2 || got.Deleted[1].Name != "navy coat" || len(r.all()) > 0 {
			t.Fatalf("got %+v", got)
		}
		if got := r.importWith(text, app.ImportOptions{Restore: true}); len(got.Restored) != 2 || len(got.Added)+got.Unchanged > 0 {
			t.Fatalf("got %+v", got)
		}
		r.holds(wardrobe.FieldBrand, "Alp,")
		if undone := r.undo(""); undone.Removed != 2 || len(r.all()) > 0 {
			t.Fatalf("got %+v", undone)
		}
		r.SetNow(r.Now().Add(8 * 24 * time.Hour))
		r.importWith(text, app.ImportOptions{Restore: true})
		r.holds(wardrobe.FieldName, "red tee,navy coat")
		r.imports(text, "+0 ~0 =2 !0")
	}
}

func TestUndoingAnImport(t *testing.T) {
	const first, second = "Item,Price\nTee,9\nCoat,99\n", "Item,Price\nTee,10\nCoat,99\nHat,5\nBelt,7\nScarf,8\n"
	r := newSheetRig(t)
	older := r.importWith(first, app.ImportOptions{})
	newer := r.importWith(second, app.ImportOptions{})
	r.edit("g4", wardrobe.FieldColors, "red")
	if _, err := r.Closet.Confirm(t.Context(), []string{"g3"}); err != nil {
		t.Fatal(err)
	}
	if _, err := r.Closet.UndoImport(t.Context(), older.ID); wardrobe.KindOf(err) != wardrobe.Conflict {
		t.Errorf("undoing the older import gave %v", err)
	}
	if got := r.undo(newer.ID); got.Removed != 2 || got.Reverted != 1 || len(got.Kept) != 1 || got.Kept[0].Name != "Belt" {
		t.Errorf("got %+v", got)
	}
	r.holds(wardrobe.FieldPrice, "9,99,7")
	r.imports(second, "+2 ~1 =2 !0")
	r.undo("")
	r.undo(older.ID)
	r.holds(wardrobe.FieldName, "Belt")
	if _, err := r.Closet.UndoImport(t.Context(), ""); wardrobe.KindOf(err) != wardrobe.NotFound {
		t.Errorf("with nothing to undo, got %v", err)
	}
}

func TestUndoingAnImportKeepsWhatAnOutfitARuleOrADayNames(t *testing.T) {
	r, ctx := newSheetRig(t), t.Context()
	r.importWith("Red tee\nBlue jeans\nGreen parka\nRed dress\nOld hat", app.ImportOptions{Confirm: true})
	_, saved := r.Closet.SaveOutfit(ctx, app.OutfitChoice{GarmentIDs: ids("g1", "g2")}, app.OutfitLabels{})
	_, ruled := r.Closet.AddRule(ctx, wardrobe.Rule{Kind: wardrobe.Never, Subjects: []string{"g3"}})
	_, planned := r.Closet.ChangeDay(ctx, r.Closet.App().Today().AddDays(2), app.DayChange{Outfit: &app.OutfitChoice{GarmentIDs: ids("g4")}})
	if err := errors.Join(saved, ruled, planned); err != nil {
		t.Fatal(err)
	}
	r.undo("")
	r.holds(wardrobe.FieldName, "Red tee,Blue jeans,Green parka,Red dress")
}

func TestAWearLogBringsItsHistory(t *testing.T) {
	const log = "date,top,bottom\n2025-03-03,Green blouse,black skirt\n2025-03-04,white tee,black skirt\n2099-01-01,white tee,black skirt\n"
	r := newSheetRig(t)
	r.Add("green blouse")
	if got := r.importWith(log, app.ImportOptions{DryRun: true}); got.DaysLogged != 2 {
		t.Errorf("the preview has %d days", got.DaysLogged)
	}
	got := r.importWith(log, app.ImportOptions{Confirm: true})
	wears, err := r.Closet.Wears(t.Context(), "", "")
	if err != nil || len(got.Added) != 2 || got.DaysLogged != 2 || len(wears) != 2 || !wardrobe.SameGarments(wears[0].GarmentIDs, []string{"g1", "g2"}) {
		t.Fatalf("got %+v and %v, %v", got, wears, err)
	}
	if laundry, err := r.Closet.Laundry(t.Context()); err != nil || len(laundry) > 0 {
		t.Errorf("last year's wears left %+v, %v", laundry, err)
	}
	if again := r.importWith(log, app.ImportOptions{}); again.DaysLogged != 0 || again.Unchanged != 3 || again.ID != "" {
		t.Errorf("the second import gave %+v", again)
	}
	r.undo(got.ID)
	r.holds(wardrobe.FieldName, "green blouse")
	if wears, err := r.Closet.Wears(t.Context(), "", ""); err != nil || len(wears) > 0 {
		t.Errorf("after undoing, got %v, %v", wears, err)
	}
}

func TestWishlistRowsStayOnTheWishlistUntilBought(t *testing.T) {
	const text = "Item,Color,Status\nTee,red,owned\nCoat,navy,wishlist\n"
	r := newSheetRig(t)
	r.importWith(text, app.ImportOptions{Confirm: true})
	r.holds(wardrobe.FieldName, "Tee")
	other := newSheetRig(t)
	if got := other.importWith(r.export("xlsx"), app.ImportOptions{Confirm: true}); got.Wished() != 1 {
		t.Errorf("the export gave %+v", got.Added)
	}
	r.imports(text, "+0 ~0 =2 !0")
	r.imports(swap(text, "wishlist", "owned"), "+0 ~1 =1 !0")
	r.holds(wardrobe.FieldName, "Tee,Coat")
}

func TestAPurchaseInTheFutureIsKeptAsANote(t *testing.T) {
	got := newSheetRig(t).importWith("name,bought\ncoat,2099-01-01", app.ImportOptions{})
	if g := got.Added[0]; g.Bought != nil || g.Notes != "bought: 2099-01-01" || len(got.Warnings) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestASearchFindsASheetsOwnPatternWordAndNoOther(t *testing.T) {
	r := newSheetRig(t)
	r.imports("Item,Pattern\nWrap skirt,Ikat\nWool scarf,Houndstooth\nPaisley tie,\nTee,Solid", "+4 ~0 =0 !0")
	for words, want := range map[string][]string{"ikat": {"g1"}, "houndstooth": {"g2"}, "paisley": {"g3"}, "print": {"g1", "g2", "g3"}} {
		equal(t, words, searchIDs(t, r.Rig, app.GarmentQuery{Search: words}), want)
	}
}

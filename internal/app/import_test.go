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
	if _, err := from.Closet.Retire(t.Context(), []string{"g1"}); err != nil {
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

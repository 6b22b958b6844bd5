package sheet

import (
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
)

func mustRead(t testing.TB, text string) *Sheet {
	t.Helper()
	s, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// fieldOfAll joins one field of every garment.
func fieldOfAll(s *Sheet, f wardrobe.Field) string {
	var values []string
	for _, row := range s.Rows {
		values = append(values, row.Garment.Text(f))
	}
	return strings.Join(values, ",")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "name,colors,price\nCafé cardigan,gray|pink,49.90\nBlack tee,,9\n"
	encode := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := mustRead(t, clean)
	if got := fieldOfAll(want, wardrobe.FieldType) + " " + fieldOfAll(want, wardrobe.FieldPrice); got != "cardigan,t-shirt 49.9,9" {
		t.Fatalf("the clean file gives %s", got)
	}
	for name, text := range map[string]string{
		"BOM and CRLF":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":         encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"bare UTF-16BE":  encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Windows-1252":   encode(charmap.Windows1252),
		"semicolons":     "sep=;\n" + strings.ReplaceAll(clean, ",", ";"),
		"tabs":           strings.ReplaceAll(clean, ",", "\t"),
		"spaces":         strings.ReplaceAll(clean, ",", " , "),
		"empty rows":     clean + "\n,,\n\n",
		"other order":    "Price,NAME,Colors\n49.90,Cafe\u0301 cardigan,gray|pink\n9,Black tee\n",
		"trailing comma": strings.ReplaceAll(clean, "\n", ",\n"),
	} {
		if got := mustRead(t, text); !reflect.DeepEqual(got.Rows, want.Rows) || len(got.Skipped)+len(got.Rejected) > 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestRowsAreReportedByNumber(t *testing.T) {
	s := mustRead(t, "My closet\n\nname,warmth,notes\ncoat,4,\"two\nlines\"\nshirt,9\n\n,3\njeans,3,32\" waist\ntee,1,a,b\nTotal,,4\n***\n")
	var numbers []int
	for _, row := range s.Rows {
		numbers = append(numbers, row.Number)
	}
	for _, p := range slices.Concat(s.Rejected, s.Skipped) {
		numbers = append(numbers, p.Number)
	}
	if want := []int{4, 8, 5, 7, 9, 1, 10, 11}; !slices.Equal(numbers, want) || len(s.Rejected) != 3 {
		t.Fatalf("rows, rejected and skipped are %v, want %v", numbers, want)
	}
	if !strings.HasPrefix(s.Rejected[0].Reason, "warmth must be") || s.Rows[1].Garment.Notes != `32" waist` {
		t.Errorf("got %+v", s)
	}
}

func TestCells(t *testing.T) {
	for _, c := range []struct {
		text  string
		field wardrobe.Field
		want  string
	}{
		{"name,category\nFleece,outer\nBlazer,Tops\nOld one,Jumper", wardrobe.FieldCategory, "outer,mid,top"},
		{"name,type\nFlip flops,shoes\nRed one,haori", wardrobe.FieldType, "flip-flops,haori"},
		{"Item,Category,Kind\nV-neck,Top,Sweater\nV-neck,Top,Shirt\nSatin sandal,Shoes,Heel\nRed one,Outerwear,Haori", wardrobe.FieldType, "sweater,t-shirt,heeled sandals,Haori"},
		{"Item,Category\nOxford,Shoes\nOxford,Top\nMystery,Bottoms", wardrobe.FieldCategory, "shoes,top,bottom"},
		{"Type,Where\nTank Top,drawer", wardrobe.FieldName, "Tank Top"},
		{"Item,Color,Where\ntee,\"Red, Multi\",attic", wardrobe.FieldNotes, "Color: Red, Multi; Where: attic"},
		{"Item,Print\ntee,Ikat\ncoat,Plain\nhat,Striped", wardrobe.FieldNotes, "Print: Ikat,,"},
		{"Item,Occasions\ntee,date\ncoat,work", wardrobe.FieldOccasions, ","},
		{"Item,Cost\ntee,1.5E+01\ncoat,\"49,90 €\"\nhat,gift", wardrobe.FieldPrice, "15,49.9,"},
		{"Item,Bought\ntee,01/02/2024\ncoat,25/12/2023\nhat,45366\ncap,\"Mar 5, 2020\"", wardrobe.FieldBought, "2024-02-01,2023-12-25,2024-03-15,2020-03-05"},
		{"Item,Bought\ntee,01/02/2024\ncoat,12/25/2023", wardrobe.FieldBought, "2024-01-02,2023-12-25"},
		{"Item,Bought\ntee,\"March 3rd, 2024 4:05 PM\"\ncoat,5. März 2021\nhat,7 de agosto de 2020\ncap,2024-03-05T10:00:00Z", wardrobe.FieldBought, "2024-03-03,2021-03-05,2020-08-07,2024-03-05"},
		{"Item;Price\ncoat;1.234\ntee;9,50", wardrobe.FieldPrice, "1234,9.5"},
		{"Item;Price\ncoat;1.234\ntee;US$9.50", wardrobe.FieldPrice, "1.2340,9.5"},
		{"Item;Price\ncoat;1.234\ntee;9", wardrobe.FieldPrice, ",9"},
		{"name,warmth\ncoat,9\ntee,2\nparka,10", wardrobe.FieldWarmth, "2"},
		{"Item,Warmth\ncoat,9\ntee,2\nparka,10", wardrobe.FieldWarmth, "5,1,5"},
		{"Item,Warmth\njacket,heavy\njacket,Light\njacket,★★★", wardrobe.FieldWarmth, "4,2,3"},
		{"Item,Waterproof\ncoat,1\nmac,0", wardrobe.FieldWaterproof, "yes,no"},
		{"Item,Description\njacket,not waterproof\njacket,Waterproof shell", wardrobe.FieldWaterproof, "no,yes"},
		{"Item,Bought\ntee,01/02/2024", wardrobe.FieldNotes, "Bought: 01/02/2024"},
	} {
		if got := fieldOfAll(mustRead(t, c.text), c.field); got != c.want {
			t.Errorf("%q: %s is %q, want %q", c.text, c.field, got, c.want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct {
		text string
		kind wardrobe.Kind
		want string
	}{
		{" \n", wardrobe.Unreadable, "empty"},
		{"PK\x03\x04", wardrobe.Unreadable, "workbook"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", wardrobe.Unreadable, "not text"},
		{"%PDF-1.7\n", wardrobe.Unreadable, "a PDF"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", wardrobe.Unreadable, ".xls"},
		{"<!DOCTYPE html><p>coat</p>", wardrobe.Unreadable, "web page"},
		{"\ufeff\n<table><tr><td>coat</td></tr></table>\r\n", wardrobe.Unreadable, "web page"},
		{`<?xml version="1.0"?><coat/>`, wardrobe.Unreadable, "XML"},
		{"<closet>\n<item>blue shirt</item>\n<item>jeans</item>\n</closet>\n", wardrobe.Unreadable, "XML"},
		{"var CLOTHES = {\n  tops: [\n  {\n  name: \"Striped shirt\",\n  }]};\n", wardrobe.Unreadable, "source code"},
		{"/* mine\n */\nimport a from './a'\n\nexport const closet: Item[] = [\n'blue shirt',\n'jeans',\n]\n", wardrobe.Unreadable, "source code"},
		{"# closet\ntops = [\"blue shirt\", \"white tee\"]\n", wardrobe.Unreadable, "source code"},
		{"[shirt]\nname = \"blue shirt\"\n", wardrobe.Unreadable, "TOML"},
		{"-- dump\nINSERT INTO clothes VALUES (1,'blue shirt','top');\n", wardrobe.Unreadable, "SQL"},
		{"[{\n\"name\": coat}]", wardrobe.Unreadable, "JSON at line 2"},
		{"Dear Sam,\nI left my coat at your house when we were there.\nIt is the blue one, and I will fetch it.", wardrobe.Unreadable, "list of clothes"},
		{zipOf(t, "xl/workbook.xml", maxUnpackedMB+1), wardrobe.TooLarge, "unpacks to more"},
		{zipOf(t, "holiday.txt", 0), wardrobe.Unreadable, "zip archive"},
		{"a,b\n1,2", wardrobe.Unreadable, `column called "name"`},
		{"name\n" + strings.Repeat("a\n", maxRows+1), wardrobe.TooLarge, "50,000 rows"},
		{strings.Repeat("a", MaxBytes+1), wardrobe.TooLarge, "20 MB"},
	} {
		if _, err := Read(strings.NewReader(c.text)); wardrobe.KindOf(err) != c.kind || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: %v, want %q", c.text, err, c.want)
		}
	}
}

func TestAListWithSomeMarksOfCodeIsRead(t *testing.T) {
	for _, text := range []string{
		"<b>new</b> shirt\njeans", "shirt = blue\njeans", "[x] shirt\n[ ] jeans", "name,notes\nshirt,\"a\nsize = [M]\"\njeans,",
	} {
		if got := len(mustRead(t, text).Rows); got != 2 {
			t.Errorf("%q gives %d garments, want 2", text, got)
		}
	}
}

func readRealCloset(t *testing.T) *Sheet {
	t.Helper()
	data, err := os.ReadFile(sharedtest.Path(t, "sheets/real-closet.csv"))
	if err != nil {
		t.Fatal(err)
	}
	s := mustRead(t, string(data))
	if len(s.Rows) != 109 || len(s.Skipped)+len(s.Rejected) > 0 {
		t.Fatalf("%d garments; skipped %v; rejected %v", len(s.Rows), s.Skipped, s.Rejected)
	}
	return s
}

func TestRealClosetColumns(t *testing.T) {
	want := map[string]string{
		"Item": "name", "Category": "category", "Sub-Category": "type", "Color": "colors", "Pattern": "pattern",
		"Brand": "brand", "Bought": "notes", "Cost": "notes", "2023": "notes", "Price": "price",
	}
	got := map[string]string{}
	for _, c := range readRealCloset(t).Columns {
		got[c.Header] = c.Meaning
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestRealClosetGarments(t *testing.T) {
	// Each is the category, the warmth and the occasions, or the start of that.
	want := map[string]string{
		"Blazer": "mid", "Cardigan": "mid", "Duster": "mid", "Vest": "mid", "Sport Coat": "mid", "Sports Jacket": "outer", "Chunky heel": "shoes 3",
		"Jean Jacket": "outer 2", "Sleeveless Turtleneck": "top 2", "Skort": "bottom", "Leggings - Red": "bottom",
		"Tights": "accessory", "Chain Bikini": "dress 1 pinned", "Corset": "top 1 pinned", "Christmas Sweater": "top 4 pinned",
		"Christmas Vest": "mid 3 pinned", "Christmas Tree Hoops": "accessory 3 pinned", "Sports Bra - Clay": "top 1 sport",
	}
	unseen := maps.Clone(want)
	for _, row := range readRealCloset(t).Rows {
		g := row.Garment
		got := strings.Join([]string{string(g.Category), g.Text(wardrobe.FieldWarmth), g.Text(wardrobe.FieldOccasions)}, " ")
		if !strings.HasPrefix(got, want[g.Name]) || g.Type == "" || len(g.Colors) == 0 || len(g.Uncertain) > 0 || g.Source != wardrobe.SourceSheet {
			t.Errorf("row %d: want %q, got %+v", row.Number, want[g.Name], g)
		}
		delete(unseen, g.Name)
	}
	if len(unseen) > 0 {
		t.Errorf("missing: %v", unseen)
	}
}

func BenchmarkRead10000Rows(b *testing.B) {
	text := "Item,Category,Color,Price,Where\n" + strings.Repeat("Chunky wool cardigan,Top,\"Navy, Cream\",49.90,attic\n", 10_000)
	for b.Loop() {
		mustRead(b, text)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("name,warmth,bought\n\"navy\ncoat\",4,1/2/2024\n")
	f.Add("Item;Category;Kind;Color;Cost\nV-neck;Top;Sweater;#123;9,50\n")
	f.Add("Tops:\n- 2x tee, old\n\nJEANS\n1. blue (2)\n")
	f.Add(`[{"name":"coat","status":"draft","source":"sheet","warmth":1,"formality":1,"stamp":"g1.a.0.AAAA"}]`)
	f.Add("Category,Item,Qty,Notes\nTops,\"Big\" tee,2 pcs,=1\n,\"shirt,,'+\n,,3")
	f.Add("Tops,Shoes\ntee,boots\n")
	f.Add("tops: &a\n  - name: tee\n    color: [red]\n  - boots: tan\nshoes: *a\n")
	f.Add("// mine\n{\"hats\":{\"Cap\":{\"fit\":1}},\"v\":[[\"name\",\"size\"],[\"tee\",2]],\"log\":{\"2025-03-13\":[\"tee\"]},}")
	f.Add(`{"name":["tee","coat"],"color":{"0":"red"}}`)
	f.Add("---\na: b\n---\n## Tops\n- [tee](u)\n\n|Item|Color|\n|a|red|\n\n|Size|Name|\n|M|coat|\n```\n")
	f.Add("## Ines\n- type: blouse\n- color: red\n")
	f.Add("Date,Top,Bottom\n2025-03-13,tee,jeans\n")
	f.Add("Date,tee,jeans\n2025-03-13,x,\n")
	f.Add("Item,Color,,Item,Color\ntee,red,,coat\n")
	f.Add("Item,tee,coat\nColor,red\nWorn,2025-03-13;1/2/25\n")
	f.Add("Mon: tee, jeans\nShirts: 5\nI own a suit.\n")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Read(strings.NewReader(text))
		if err != nil {
			if wardrobe.KindOf(err) == wardrobe.Internal {
				t.Fatalf("an error with no kind: %v", err)
			}
			return
		}
		s.Merge(Closet{Marks: map[string]string{"a": "g1"}, Garments: []wardrobe.Garment{{ID: "g1", Name: "coat"}}})
		for _, row := range s.Rows {
			if err := row.Garment.Validate(); err != nil {
				t.Errorf("row %d: %v", row.Number, err)
			}
			checkSurvivesExport(t, row.Garment)
		}
	})
}

func checkSurvivesExport(t *testing.T, g wardrobe.Garment) {
	t.Helper()
	g.ID = "g1"
	var export strings.Builder
	if err := Write(&export, CSV, Closet{Garments: []wardrobe.Garment{g}, Marks: map[string]string{"a": "g1"}}); err != nil {
		t.Fatal(err)
	}
	if s := mustRead(t, export.String()); len(s.Rows) != 1 || fingerprintOf(&s.Rows[0].Garment) != fingerprintOf(&g) {
		t.Errorf("%q came back as %+v", export.String(), s)
	}
}

package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
)

// summary gives the named fields of each garment.
func summary(s *Sheet, fields string) string {
	var rows []string
	for _, row := range s.Rows {
		var values []string
		for f := range strings.FieldsSeq(fields) {
			values = append(values, row.Garment.Text(wardrobe.Field(f)))
		}
		rows = append(rows, strings.Join(values, "/"))
	}
	for _, p := range s.Rejected {
		rows = append(rows, "rejected: "+p.Reason)
	}
	return strings.Join(rows, "; ")
}

func TestKindsOfSheet(t *testing.T) {
	for _, c := range []struct{ kind, text, fields, want string }{
		{"Notion", "Name,Tags,Primary Color,Season,Status,Created time\n" +
			"Everyday one,\"Work, Tops\",Cream,Summer,Keep,\"May 1, 2024 3:04 PM\"\nBig coat,Outerwear,Camel,Winter,Keep,\nOld jeans,Bottoms,Blue,All,Donated,",
			"category colors warmth formality bought", "top/white/2/3/; outer/beige/4/3/"},
		{"Airtable", "Item,Attachments,Category,Colors,Waterproof?,Brand Name,Cost per wear,Purchase Price\n" +
			"Torrent,a.jpg (https://cdn.example/a.jpg),Coats & Jackets,\"Teal,Gray\",checked,Alp,$2.00,$120.00\nField,,Coats & Jackets,Olive,,,,",
			"category colors waterproof brand price", "outer/teal|gray/yes/Alp/120; outer/olive/no//"},
		{"Google Sheets", ",,,\n,My capsule,,\n,#,Piece,Shade\n,1,Linen shirt,White\n,2,Loafers,Tan\n,Total,2,",
			"name colors notes", "Linen shirt/white/; Loafers/beige/"},
		{"closet app", "Category,Brand,Size,Color,Fabric\nWomen > Shoes > Ankle Boots,Mira,38,Black,Suede\nDresses,Mira,S,Red,Silk",
			"name category material", "Black ankle boots/shoes/suede; Red dress/dress/silk"},
		{"shop orders", "Order ID,Order Date,Product Name,Quantity,Unit Price,Shipping Charge,Order Status\n" +
			"1-2,2024-03-05T10:00:00Z,Women's Boot Cut Jeans,2,39.99,0,Closed\n1-3,2024-04-05T10:00:00Z,Knit Dress,1,20,0,Cancelled\n1-4,2024-04-06T10:00:00Z,USB cable,1,5,0,Closed",
			"category quantity price bought", "bottom/2/39.99/2024-03-05; /1/5/2024-04-06"},
		{"German", "Bezeichnung;Kategorie;Farbe;Größe;Preis;Kaufdatum\nWollmantel;Jacken;dunkelblau;M;199,-;03.02.2025\nRote Bluse;Oberteile;;S;29,95 €;\nLaufschuhe;Schuhe;weiß;39;;",
			"category colors price bought", "outer/navy/199/2025-02-03; top/red/29.95/; shoes/white//"},
		{"French", "Vêtement;Couleur;Matière;Saison\nPull col rond;bleu marine;laine;hiver\nJupe plissée;noire;coton;été",
			"type colors material warmth", "sweater/navy/wool/4; skirt/black/cotton/2"},
		{"Spanish", "Prenda,Color,Marca\nCamisa de lino,blanca,Sol\nBotas,marrón,Sol", "type colors brand", "shirt/white/Sol; boots/brown/Sol"},
		{"a column for each category", "Tops,Bottoms,Shoes\nwhite tee,blue jeans,Sambas\n2x Marlowe,,", "name category quantity",
			"white tee/top/1; blue jeans/bottom/1; Sambas/shoes/1; Marlowe/top/2"},
		{"section headings", "Item,Color\nTOPS,\nMarlowe,blue\nJeans,\n501,black\nShoes,\nGazelle,green", "name category", "Marlowe/top; 501/bottom; Gazelle/shoes"},
		{"numbered notes", "My wardrobe\n\nTops:\n1. white tee x3\n2) striped shirt, a bit tight\n\n## Shoes\n- [ ] Sambas\n• boots (brown, waterproof)\nWishlist:\n- cape",
			"name category quantity colors waterproof", "white tee/top/3/white/no; striped shirt/top/1//no; Sambas/shoes/1//no; boots/shoes/1/brown/yes; cape/outer/1//no"},
		{"commas in a list", "navy coat\nblack, white and red scarf\njeans, goes with any shirt\ngray hoodie, white sneakers\n3 pairs of socks",
			"type quantity", "coat/1; scarf/1; jeans/1; hoodie/1; sneakers/1; socks/3"},
		{"no-break spaces", "-\u00a02x\u00a0white tee\nblack\u00a0jeans,\u00a0a bit tight", "name quantity notes", "white tee/2/; black jeans/1/a bit tight"},
		{"lines by category", "Tops: white tee, Marlowe\nShoes: loafers", "name category", "white tee/top; Marlowe/top; loafers/shoes"},
		{"pasted cells", "Oxford shirt\tblue\t$45\nChinos\tkhaki\t$60", "name colors price", "Oxford shirt/blue/45; Chinos/beige/60"},
		{"no header", "shirt,top,blue\nchinos,bottom,beige\nboots,shoes,brown", "name category colors", "shirt/top/blue; chinos/bottom/beige; boots/shoes/brown"},
		{"unknown headers", "Wat,Tint\nwool coat,gray\nsandals,tan", "type colors", "overcoat/gray; sandals/beige"},
		{"Markdown", "| Item | Color |\n|---|---|\n| Parka | olive |", "name colors", "Parka/olive"},
		{"one column", "Item\nblack jeans, slim\ntee", "type", "jeans; t-shirt"},
		{"capitals in a list", "white tee\nLBD\nnavy suit\nUGGS\nMarlowe", "name category", "white tee/top; LBD/dress; navy suit/mid; UGGS/shoes; Marlowe/"},
		{"counts and prices in a list", "Stuff I own\ntwo white shirts\n5 pocket jeans $40\nthree pairs of socks (9,90 €)\ntwo tone brogues\n2 indigo tees",
			"name quantity price", "white shirts/2/; 5 pocket jeans/1/40; socks/3/9.9; two tone brogues/1/; indigo tees/2/"},
		{"quotation marks as text", "Item,Color\n\"Big\" coat,\"red, blue\"\n32\" jeans,blue\n\"Lucky\" shirt,green",
			"name colors", `"Big" coat/red|blue; 32" jeans/blue; "Lucky" shirt/green`},
		{"questions as headers", "What,How warm (1-5),When bought,How much,Qty\nCoat,5,13/02/2023,\"1.249,-\",two\nSocks,1,,9.50,5 pairs",
			"warmth bought price quantity", "5/2023-02-13/1249/2; 1//9.5/5"},
		{"amounts", "Item,Cost per wear,Amount\nCoat,£1,£120\nTee,£2,gift\n,£3,£120", "name price", "Coat/120; Tee/"},
		{"levels in words", "Item,Warmth,Formality,Season\nJacket,Very warm,Low,All year\nShirt,Med,High,\nSkirt,,,AW", "warmth formality", "4/2; 3/4; 4/3"},
		{"merged cells", "Category,Item\nTops,Marlowe\n,Ines\nShoes,Roam\n,Gazelle\n,4 items", "name category", "Marlowe/top; Ines/top; Roam/shoes; Gazelle/shoes"},
		{"things for clothes", "name\nShoe rack\nCoat hangers\nBoot polish\nCoat", "category", "; ; ; outer"},
		{"a date and time as a number", "Item,Bought\nCoat,45351.5", "bought", "2024-02-29"},
		{"other JSON", `{"items":[{"title":"Parka","color":["olive","tan"],"price":1.234}]}`, "name colors price", "Parka/olive|beige/1.2340"},
	} {
		s, err := Read(strings.NewReader(c.text))
		if err != nil {
			t.Errorf("%s: %v", c.kind, err)
		} else if got := summary(s, c.fields); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s\n%v", c.kind, got, c.want, s.Columns)
		}
	}
}

func TestAStrayQuoteCostsOneRow(t *testing.T) {
	s := mustRead(t, "name,notes\ncoat,\"two\nlines\"\n\n\"shirt,old\njeans,\"a, b\"\nboots,\n")
	if len(s.Rows) != 3 || len(s.Rejected) != 1 || s.Rejected[0].Number != 4 || s.Rows[2].Number != 6 || s.Rows[1].Garment.Notes != "a, b" {
		t.Errorf("got %s, rejecting %v", summary(s, "name notes"), s.Rejected)
	}
}

func TestStampsSettleRewrittenDates(t *testing.T) {
	coat := mustRead(t, "name,bought\ncoat,2024-02-03").Rows[0].Garment
	coat.ID = "g1"
	var export strings.Builder
	if err := Write(&export, CSV, Closet{Garments: []wardrobe.Garment{coat}, Marks: map[string]string{"a": "g1"}}); err != nil {
		t.Fatal(err)
	}
	for _, rewritten := range []string{"2/3/2024", "03/02/24"} {
		s := mustRead(t, strings.Replace(export.String(), "2024-02-03", rewritten, 1))
		if got := summary(s, "bought"); got != "2024-02-03" || len(s.Warnings) > 0 {
			t.Errorf("%s gave %q and %v", rewritten, got, s.Warnings)
		}
	}
}

func TestOneEditCorrectsARowAndTwoReplaceIt(t *testing.T) {
	var closet Closet
	for i, c := range mustRead(t, "Item,Color,Price\nTee,black,5\nCoat,red,9").Merge(closet) {
		c.Garment.ID = fmt.Sprint("g", i+1)
		c.Memory.GarmentID = c.Garment.ID
		closet.Garments, closet.Memories = append(closet.Garments, c.Garment), append(closet.Memories, c.Memory)
	}
	c := mustRead(t, "Item,Color,Price\nTee,black,5\nCoat,green,9").Merge(closet)[1]
	if c.Outcome != Updated || c.Garment.ID != "g2" || c.Garment.Colors[0] != "green" {
		t.Errorf("got %+v", c.Garment)
	}
	c = mustRead(t, "Item,Color,Price\nTee,black,5\nCoat,green,19").Merge(closet)[1]
	if got := NewProblem(c.Place, c.Warning).Reason; c.Outcome != Added || !strings.Contains(got, "differs from g2 in its colors and price") {
		t.Errorf("got %+v: %s", c.Garment, got)
	}
}

func TestCorrections(t *testing.T) {
	const text = "Thing,Color,When\nMarlowe,blue,01/02/2024\n"
	s, err := Read(strings.NewReader(text), Correction{"thing", "name"}, Correction{"Color", "ignore"}, Correction{"When", "bought-dmy"})
	if err != nil || summary(s, "name colors bought notes") != "Marlowe//2024-02-01/" {
		t.Errorf("got %+v, %v", s, err)
	}
	for _, wrong := range []Correction{{"Size", "notes"}, {"Color", "flavor"}} {
		if _, err := Read(strings.NewReader("name,Color\ntee,red"), wrong); wardrobe.KindOf(err) != wardrobe.Invalid {
			t.Errorf("%v: %v", wrong, err)
		}
	}
}

func TestAmbiguityIsSaid(t *testing.T) {
	s := mustRead(t, "name,bought,price\ntee,01/02/2024,1.234\ncoat,03/04/2024,\n")
	if len(s.Warnings) != 2 || !strings.Contains(s.Warnings[0].Reason, "bought-dmy") || len(s.Rows[0].Garment.Uncertain) != 2 {
		t.Errorf("got %+v", s)
	}
}

func TestWorkbookWithSeveralTabs(t *testing.T) {
	book := excelize.NewFile()
	for i, rows := range [][][]any{
		{{"Item", "Bought", "Price"}, {}, {"Marlowe", time.Date(2024, 2, 1, 0, 0, 0, 0, time.UTC), 1.234, "needs mending"}},
		{{"Sambas"}, {"brown boots"}},
		{{"Item"}, {"cape"}},
		{{"Month", "Spent"}, {"May", 40}},
	} {
		tab := []string{"Tops", "Shoes", "Wishlist", "Budget"}[i]
		_, err := book.NewSheet(tab)
		for n := range rows {
			err = errors.Join(err, book.SetSheetRow(tab, fmt.Sprint("B", n+1), &rows[n]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	data, _ := book.WriteToBuffer()
	s := mustRead(t, data.String())
	if got := summary(s, "name category bought price"); got != "Marlowe/top/2024-02-01/1.2340; Sambas/shoes//; brown boots/shoes//; cape/outer//" || s.Rows[3].Garment.Status != wardrobe.Wishlist ||
		s.Rows[0].Place != (Place{3, "Tops"}) || !strings.Contains(s.Rows[0].Garment.Notes, "needs mending") || len(s.Skipped) != 1 {
		t.Errorf("got %s, skipping %v", got, s.Skipped)
	}
}

// zipOf returns an archive whose one file claims to be of that size.
func zipOf(t *testing.T, name string, megabytes uint64) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	_, err := w.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: megabytes << 20})
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func readShared(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(sharedtest.Path(t, "sheets/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTypedClosets(t *testing.T) {
	for _, c := range []struct{ file, fields, want string }{
		{"uk-words.csv", "category colors waterproof", "top/beige/no; outer/green/yes; top/white/no; top/navy/no; bottom/orange/no; shoes/olive/yes; shoes/white/no; mid/gray/no; dress/navy/no"},
		{"uk-words.csv", "warmth pattern", "4/solid; 3/solid; 1/solid; 3/striped; 4/solid; 3/solid; 3/solid; 4/solid; 2/solid"},
		{"tags.csv", "category colors", "top/blue; bottom/navy; shoes/gray; outer/olive"},
		{"excel-europe.csv", "name colors price bought quantity", "Café cardigan/gray|pink/49.9/2025-02-03/1; Black tee/black/9.5/2024-11-28/4; Ski trousers/red/1249/2023-01-15/1"},
		{"no-names.csv", "name category warmth formality", "Tank Top/top/1/2; Tank Top/top/2/4; Fleece/mid/4/2; Cargo Pants/bottom/3/2; Snow Boots/shoes/5/2"},
		{"ratings.csv", "category warmth waterproof windproof", "outer/5/yes/yes; outer/2/yes/yes; outer/2/no/no; top/4/no/no; shoes/1/yes/no"},
		{"plain-list.txt", "category quantity waterproof", "top/1/no; top/2/no; bottom/1/no; outer/1/yes; shoes/1/no; /1/no; /1/no"},
	} {
		if got := summary(mustRead(t, readShared(t, "typed/"+c.file)), c.fields); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.file, got, c.want)
		}
	}
}

func TestAnotherAppsExport(t *testing.T) {
	s := mustRead(t, readShared(t, "app-export.csv"))
	for _, row := range s.Rows {
		g := row.Garment
		if g.Category == "" || g.Bought != nil || row.photo != "" ||
			strings.Contains(g.Name, "dress pants") && (g.Category != wardrobe.Bottom || g.Formality < 4) ||
			strings.Contains(g.Name, "Jersey") && (g.Category != wardrobe.Top || g.Formality > 2) || strings.Contains(g.Notes, "summer") && g.Warmth > 2 {
			t.Errorf("row %d: %+v", row.Number, g)
		}
	}
	if len(s.Rows) != 21 {
		t.Errorf("%d garments", len(s.Rows))
	}
}

func TestShopTitles(t *testing.T) {
	titles, err := csv.NewReader(strings.NewReader(readShared(t, "shop-titles.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	s, err := Read(strings.NewReader(readShared(t, "shop-titles.csv")), Correction{"categories", "ignore"})
	if err != nil {
		t.Fatal(err)
	}
	right, wrong, all := 0, 0, len(titles)-1
	for _, row := range s.Rows {
		if slices.Contains(strings.Split(titles[row.Number-1][1], "|"), string(row.Garment.Category)) {
			right++
		} else if !row.Garment.Doubts(wardrobe.FieldCategory) {
			wrong++
		}
	}
	t.Logf("of %d titles, %d are right and %d wrong without a doubt", all, right, wrong)
	if 100*right < 90*all || 100*wrong >= 3*all {
		t.Error("want 90% right, and under 3% wrong without a doubt")
	}
}

package sheet

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"wardrobe/internal/wardrobe"
)

// verdicts gives each row's name and category, a "?" if that is in doubt, a status
// other than draft, and its days.
func verdicts(s *Sheet) string {
	var rows []string
	for _, row := range s.Rows {
		g := row.Garment
		text := g.Name + "=" + string(g.Category)
		if g.Doubts(wardrobe.FieldCategory) {
			text += "?"
		}
		if g.Status != wardrobe.Draft {
			text += " " + string(g.Status)
		}
		parts := []string{text}
		for _, worn := range row.worn {
			parts = append(parts, string(worn.Date[5:]))
		}
		rows = append(rows, strings.Join(parts, " "))
	}
	for _, p := range s.Rejected {
		rows = append(rows, "rejected: "+p.Reason)
	}
	return strings.Join(rows, "; ")
}

func checkVerdicts(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if s, err := Read(strings.NewReader(c[0])); err != nil {
			t.Errorf("%q: %v", c[0], err)
		} else if got := verdicts(s); got != c[1] {
			t.Errorf("%q:\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestARowsCellsBeatAProductsName(t *testing.T) {
	checkVerdicts(t, [][2]string{
		{"name,tags\nOxford Cardigan Low,casual|shoes\nCloud Longline Bra,active|top", "Oxford Cardigan Low=shoes; Cloud Longline Bra=top"},
		{"Item,Category\nSunday Trench,Shoes\nRidge down hoodie,Outerwear\nRace Vest,Accessories", "Sunday Trench=shoes; Ridge down hoodie=outer; Race Vest=accessory"},
		{"Item,Category\nGiacca di jeans,jacket", "Giacca di jeans=outer"},
		// A broader word is no contradiction, unless the sheet has the exact one too.
		{"Item,Category\nNavy blazer,Tops\nRain jacket,Tops\nBrown boots,Accessories", "Navy blazer=mid; Rain jacket=outer; Brown boots=shoes"},
		{"Item,Category\nRain jacket,Tops\nParka,Outerwear", "Rain jacket=top?; Parka=outer"},
		{"Item,Category\nBlue jeans,Tops\nWhite tee,Outerwear\nMerino boxers,Bottoms", "Blue jeans=top?; White tee=outer?; Merino boxers=accessory"},
		{"Item,Category\nWrap dress,Tops / Dresses\nMarlowe,Tops / Dresses", "Wrap dress=dress; Marlowe=top?"},
	})
	if got := summary(mustRead(t, "name,category\nOxford Cardigan Low,shoes\nLongline bra,top"), "type occasions"); got != "/; sports bra/sport" {
		t.Errorf("the types are %s", got)
	}
}

func TestOnlyGoodEvidenceIsSure(t *testing.T) {
	checkVerdicts(t, [][2]string{
		{"Clothes:\nwool coat\nZara bag\njeans size 8\nBits:\nsnack bags\nTop Gun soundtrack\nstove\nred scarf\nmatches",
			"wool coat=outer; Zara bag=accessory; jeans size 8=bottom; snack bags=accessory?; Top Gun soundtrack=top?; stove=?; red scarf=accessory; matches=?"},
		{"tee\njeans\nsleeping bag\nwatch strap\nblue flannel\nflat sheet", "tee=top; jeans=bottom; sleeping bag=?; watch strap=?; blue flannel=top; flat sheet=shoes?"},
		{"Dress:\nAlden calf\noxford shirt\nUnderwear:\nAirism\nboxers", "Alden calf=dress?; oxford shirt=top; Airism=accessory?; boxers=accessory"},
		{"Tops:\nMarlowe\nblue jeans\nAcme 12 jeans", "Marlowe=top; blue jeans=bottom; Acme 12 jeans=top?"},
		{"tee\njeans\npics/coat.jpg\nI wear all of these with my old boots.", "tee=top; jeans=bottom; pics/coat.jpg=?"},
	})
}

func TestGroupedAndNestedGarments(t *testing.T) {
	checkVerdicts(t, [][2]string{
		{`{"me":"Jo","categories":{"longSleeveTops":[{"item":"Ines"}],"shoes":["Roam"],"wishlist":{"coats":["Ranger"]}}}`, "Ines=top; Roam=shoes; Ranger=outer wishlist"},
		{`[{"n":1,"info":{"name":"parka"},"color":{"name":"olive"}},{"n":2,"info":{"name":"kilt skirt"}}]`, "parka=outer; kilt skirt=bottom"},
		{`{"name":"Jo","owners":[{"name":"Al"}],"categories":[{"name":"Tops"}],"things":[{"name":"tee"}],"outfits":[{"name":"Coat day"}]}`, "tee=top"},
		{`{"hats":{"Old beanie":{"color":"red"},"7":{"color":"gray"}}}`, "Old beanie=accessory; Gray hat=accessory"},
		{`{"shoes":{"Roam":{"fit":"snug"}},"shirts":{"1":"Ines"}}`, "Roam=shoes; Ines=top"},
		{`[{"name":"Blazer","category":"Tops","goesWith":{"tops":["tee"]}}]`, "Blazer=mid"},
		{"{\"name\":\"tee\"}\n{\"name\":\"coat\"}", "tee=top; coat=outer"},
		{"- section: Jackets\n  items:\n    - name: Puff Hoody\n      brand: Alp\n", "Puff Hoody=outer"},
		{"Upper:\n  Tshirts:\n    - 'White_Arket'\nShoes: [Roam]\n", "White Arket=top; Roam=shoes"},
		{"# Mine\n\n## Field 12\n- category: shoes\n- color: red\n\n## Ines\n- **Type:** blouse\n", "Field 12=shoes; Ines=top"},
		{"Name: Linen shirt\nColor: green\n\nName: Wool coat\nColor: gray\n", "Linen shirt=top; Wool coat=outer"},
		{"---\ntitle: Coats\n---\n## Tops\n| Item | Color |\n|---|---|\n| Ines | red |\n## Shoes\n| Item | Color |\n| Roam | tan |", "Ines=top; Roam=shoes"},
		{"# Wishlist\n## Shoes\n- Roam\n# Owned\n- Tops\n  - Ines\n- ~~old tee~~", "Roam=shoes wishlist; Ines=top"},
		{"Kind,Items\ntops,red tee; polo with stripes\nshoes,suede boots; Gazelle", "red tee=top; polo with stripes=top; suede boots=shoes; Gazelle=shoes"},
		{"white tee, black tee\njeans, loafers, Sambas\nshirt and tie", "white tee=top; black tee=top; jeans=bottom; loafers=shoes; Sambas=?; shirt=top; tie=accessory"},
	})
}

func TestWearLogs(t *testing.T) {
	const want = "red tee=top 03-13 03-14; jeans=bottom 03-13; skirt=bottom 03-14"
	for _, text := range []string{
		"Day,Top,Bottom,Coat,Mood\n2025-03-13,red tee,jeans,none,ok\n2025-03-14,Red tee,skirt,-,",
		"Date,Top,Bottom\n45729,red tee,jeans\n45730,red tee,skirt",
		"2025-03-13,red tee,jeans\n2025-03-14,red tee,skirt",
		"Date;Outfit\n13/03/2025;red tee + jeans\n14/03/2025;red tee, skirt",
		"Date,Item,Weather\n2025-03-13,red tee,cold\n2025-03-13,jeans,cold\n2025-03-14,red tee,hot\n2025-03-14,skirt,hot",
		"## 2025-03-13\n- red tee\n- jeans\n\n2025-03-14: red tee, skirt",
		`[{"date":"2025-03-13","top":"red tee","bottom":"jeans"},{"date":"2025-03-14","items":["red tee","skirt"]}]`,
		`{"items":[{"id":"a1","name":"red tee"},{"id":"a2","name":"jeans"},{"id":"a3","name":"skirt"}],"log":{"2025-03-13":["a1","a2"],"2025-03-14":["a1","skirt","a9"]}}`,
	} {
		checkVerdicts(t, [][2]string{{text, want}})
	}
	checkVerdicts(t, [][2]string{
		{"Item,Last worn\ntee,2025-03-13\ntee,", "tee=top 03-13; tee=top"},
		{"Date,Item,Price\n2025-03-13,tee,9\n2025-03-14,tee,9", "tee=top; tee=top"},
		{"top,bottom\ntee,jeans\ntee,skirt", "tee=top; jeans=bottom; skirt=bottom"},
	})
}

func TestAnAmbiguousDayIsNotLoggedUntilItIsMapped(t *testing.T) {
	const text = "When,Top,Bottom\n01/02/2025,tee,jeans"
	if s := mustRead(t, text); verdicts(s) != "tee=top; jeans=bottom" || len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0].Reason, "worn-dmy") {
		t.Errorf("got %s and %v", verdicts(s), s.Warnings)
	}
	if s, err := Read(strings.NewReader(text), Correction{"When", "worn-dmy"}); err != nil || verdicts(s) != "tee=top 02-01; jeans=bottom 02-01" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestAWorkbooksLogGoesToItsGarments(t *testing.T) {
	book := excelize.NewFile()
	for tab, rows := range map[string][][]string{
		"Sheet1":   {{"Item", "Color"}, {"Tee", "red"}, {"Jeans", "blue"}},
		"Wear log": {{"Date", "Top", "Bottom"}, {"2025-03-13", "red tee", "Jeans"}},
	} {
		_, err := book.NewSheet(tab)
		for n := range rows {
			err = cmp.Or(err, book.SetSheetRow(tab, fmt.Sprint("A", n+1), &rows[n]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	data, _ := book.WriteToBuffer()
	checkVerdicts(t, [][2]string{{data.String(), "Tee=top 03-13; Jeans=bottom 03-13"}})
}

func TestAShapeThatIsNotUnderstoodIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"services:\n  web:\n    ports:\n      - 80\n":                  "JSON or YAML with no list of garments",
		`{"users":[{"name":"Jo"},{"name":"Al"}]}`:                      "JSON or YAML with no list of garments",
		"- name: tee\n  color: red\n - name: \"coat\n":                 "not valid YAML",
		"date,top_id,bottom_id\n2025-03-13,1,2\n":                      "none of its columns names garments: date, top_id and bottom_id",
		"date,top,bottom,shoes\n":                                      "a header, and no rows",
		`{"tops":{"tees":{"white":3}},"bottoms":{"jeans":{"blue":2}}}`: "no list of garments",
		"a: &a\n  b: x\n" + aliasesOfAliases(24):                       "a million values",
		"a: &a\n  b: *a\n  c: *a\n  d: *a\n  e: *a\n":                  "YAML",
		strings.Repeat("[", 5000) + strings.Repeat("]", 5000):          "no list of garments",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func aliasesOfAliases(n int) (text string) {
	last := "a"
	for i := range n {
		text += fmt.Sprintf("k%d: &k%[1]d [*%s, *%[2]s, *%[2]s, *%[2]s, *%[2]s, *%[2]s, *%[2]s, *%[2]s, *%[2]s]\n", i, last)
		last = fmt.Sprint("k", i)
	}
	return text
}

func TestTagsSizeCareAndLocation(t *testing.T) {
	s := mustRead(t, "Item,Labels,Size,Washing,Stored in,Status\nCoat,#Work #winter,M,Dry clean,Attic,\nTee,,"+strings.Repeat("x", 50)+",,,To buy")
	if got := summary(s, "tags size care location"); got != "work|winter/M/Dry clean/Attic; ///" || !strings.HasPrefix(s.Rows[1].Garment.Notes, "Size: x") {
		t.Errorf("got %s", got)
	}
	if got := verdicts(s); got != "Coat=outer; Tee=top wishlist" {
		t.Errorf("got %s", got)
	}
}

func TestKindsThatPeopleKeep(t *testing.T) {
	for _, c := range []struct{ file, fields, want string }{
		{"grouped.json", "category colors", "top/green; bottom/brown; shoes/beige"},
		{"grouped-wrapped.json", "category colors", "top/red; bottom/navy"},
		{"nested-name.json", "name", "linen shirt; cord trousers"},
		{"closet.yml", "name brand", "Linen shirt/Acme; Wool coat/Acme"},
		{"many-in-a-cell.csv", "colors", "pink; olive; white; brown; navy; beige; red"},
		{"wear-log.csv", "colors", "green; black; beige; white; blue; red"},
		{"wear-log-wide.csv", "category", "top; bottom; shoes"},
		{"category-overruled.csv", "category", "outer; top; outer; bottom"},
		{"qualifier-column.csv", "category waterproof", "outer/yes; shoes/yes; shoes/no; top/no; bottom/no"},
		{"links.md", "name quantity category colors", "Acme Chrono 12/1//; Acme Merino Tee/3/top/; Acme Chinos/1/bottom/"},
		{"owner-and-description.csv", "name category", "orange polo/top; navy chinos/bottom; brown boots/shoes"},
		{"filename-as-name.csv", "name", "Red dress; Blue jeans; Green dress"},
		{"description-color.csv", "colors", "orange; navy"},
		{"spanish.csv", "category colors formality warmth waterproof", "mid/gray/5/4/no; shoes/red/2/2/no; shoes/brown/5/3/no; shoes/green/2/4/yes"},
		{"colors.csv", "colors", "blue; beige; brown"},
	} {
		if got := summary(mustRead(t, readShared(t, "kinds/"+c.file)), c.fields); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.file, got, c.want)
		}
	}
	for file, want := range map[string]int{"packing.md": 2, "heading.md": 0, "links.md": 2, "qualifier-column.csv": 5} {
		if rows := mustRead(t, readShared(t, "kinds/"+file)).Rows; count(rows, func(r Row) bool { return !r.Garment.Doubts(wardrobe.FieldCategory) }) != want {
			t.Errorf("%s: want %d sure, got %s", file, want, verdicts(&Sheet{Rows: rows}))
		}
	}
}

package sheet

import (
	"strings"
	"testing"
)

func TestSeveralTablesInOneFile(t *testing.T) {
	checkVerdicts(t, [][2]string{
		{"TOPS\nItem,Color\nInes,pink\n\nSHOES\nItem,Size,Color,Heel\nRoam,38,black,7cm", "Ines=top; Roam=shoes"},
		{"## Tops\n- Ines\n## Shoes\n| Item | Color |\n|---|---|\n| Roam | tan |\n## Bags\n- canvas tote", "Ines=top; Roam=shoes; canvas tote=accessory"},
		{"# Wishlist\n## Tops\n|Item|Color|\n|Ines|red|\n## Shoes\n|Brand|Model|Size|\n|Alp|Roam|9|", "Ines=top wishlist; Roam=shoes wishlist"},
		{"Item,Color\ntee,red\n\nBrand,Price\nAlp,90", "tee=top"},
		{"Tops,,,Shoes\nItem,Color,,Item,Color\nInes,red,,Roam,tan\nMarlowe,blue", "Ines=top; Marlowe=top; Roam=shoes"},
	})
}

func TestTablesInOtherLayouts(t *testing.T) {
	for _, text := range []string{
		"Item,Tee,Jeans\nColor,white,blue\nSize,M,32",
		"Item    Color\nTee     white\nJeans   blue\n",
		`[["name","color"],["Tee","white"],["Jeans","blue"]]`,
		`{"range":"A1:B2","values":[["Tee","white"],["Jeans","blue"]]}`,
		`{"name":["Tee","Jeans"],"color":["white","blue"]}`,
		`{"name":{"0":"Tee","1":"Jeans"},"color":{"0":"white","1":"blue"}}`,
		"Here is your closet:\n```json\n[{\"name\":\"Tee\",\"color\":\"white\"},\n{\"name\":\"Jeans\",\"color\":\"blue\"}]\n```\nEnjoy!",
		"// mine\n[{\"name\":\"Tee\",\"color\":\"white\"}, /* old */ {\"name\":\"Jeans\",\"color\":\"blue\"},]",
		"- name:\u00a0\"Tee\"\n  color: white\n- name:\u00a0'Jeans'\n  color:\u00a0blue\n",
		"clothes:\n  tops:\n    - Tee: white\n  bottoms:\n    - Jeans: blue\n",
	} {
		if s, err := Read(strings.NewReader(text)); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := summary(s, "name colors"); got != "Tee/white; Jeans/blue" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestAFenceWithinACellIsText(t *testing.T) {
	if got := summary(mustRead(t, "name,notes\nInes,\"a\n```\nb\"\nRoam,c"), "name"); got != "Ines; Roam" {
		t.Errorf("got %s", got)
	}
}

func TestDaysAsTicksAndInOneCell(t *testing.T) {
	for _, text := range []string{
		"Date,red tee,jeans,coat\n2025-03-13,x,x,\n2025-03-14,1,,",
		"Date, red tee, jeans, coat\n45729, x, x,\n45730, x, ,",
		"Item,13/03/2025,14/03/2025\nred tee,x,x\njeans,x,\ncoat",
		"Item,Dates worn\nred tee,\"2025-03-13, 2025-03-14\"\njeans,2025-03-13\ncoat,",
		`[{"name":"red tee","wearHistory":["2025-03-13","2025-03-14"]},{"name":"jeans","wearHistory":["2025-03-13"]},{"name":"coat"}]`,
		`{"items":[{"id":"a","name":"red tee"},{"id":"b","name":"jeans"},{"id":"c","name":"coat"}],
		"wears":[{"itemId":"a","date":"2025-03-13"},{"itemId":"b","date":"2025-03-13"},{"itemId":"a","date":"2025-03-14"}]}`,
	} {
		checkVerdicts(t, [][2]string{{text, "red tee=top 03-13 03-14; jeans=bottom 03-13; coat=outer"}})
	}
}

func TestTheFirstTickedDayStandsForAllInACorrection(t *testing.T) {
	const text = "Item,01/03/2025,02/03/2025\ntee,x,x"
	if s := mustRead(t, text); verdicts(s) != "tee=top" || len(s.Warnings) != 1 || len(s.Columns) != 2 {
		t.Errorf("got %+v", s)
	}
	if s, err := Read(strings.NewReader(text), Correction{"01/03/2025", "worn-dmy"}); err != nil || verdicts(s) != "tee=top 03-01 03-02" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestADiaryWithoutYearsGivesEachGarmentOnce(t *testing.T) {
	for _, text := range []string{"Monday: tee, jeans\nTue: skirt, tee", "3/13 - tee, jeans\nMar 14: skirt, tee"} {
		if s := mustRead(t, text); verdicts(s) != "tee=top; jeans=bottom; skirt=bottom" || len(s.Warnings) != 1 {
			t.Errorf("%q: got %s and %v", text, verdicts(s), s.Warnings)
		}
	}
	checkVerdicts(t, [][2]string{{"Sunday dress\n3/4 sleeve top", "Sunday dress=dress; 3/4 sleeve top=top"}})
}

func TestListsAsPeopleWordThem(t *testing.T) {
	for text, want := range map[string]string{
		"Shirts: 5\nSocks: 10 pairs\n12 white tees\n32 jeans":   "Shirts/5; Socks/10; white tees/12; 32 jeans/1",
		"T-shirts: black, white\nJeans: blue, black":            "black t-shirt/1; white t-shirt/1; blue jeans/1; black jeans/1",
		"- Sweaters\n  - gray merino x2":                        "gray merino sweater/2",
		"I own a navy coat, two pairs of jeans, and red boots.": "navy coat/1; jeans/2; red boots/1",
		"a line skirt\n*Roam* boots\njeans # the old ones":      "a line skirt/1; Roam boots/1; jeans/1",
		"Tops (2)\nInes\ntee\nShoes (1)\nRoam":                  "Ines/1; tee/1; Roam/1",
		"Shoes (2)\nSocks (5)":                                  "Shoes/2; Socks/5",
	} {
		if got := summary(mustRead(t, text), "name quantity"); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestOtherGoodsAreNotConfirmedByAGarmentsWord(t *testing.T) {
	checkVerdicts(t, [][2]string{
		{"Item,Category\nTable top,Furniture\nBoot disk,Electronics\nBlue shirt,Clothing", "Table top=?; Boot disk=?; Blue shirt=top"},
		{`[{"name":"parka"},{"name":"Bottoms","pk":1},{"name":"tee","archived":true}]`, "parka=outer; Bottoms=bottom?; tee=top retired"},
	})
}

package sheet

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"

	"wardrobe/internal/wardrobe"
)

func TestAListOfUnknownWordsAsksForCategories(t *testing.T) {
	for text, want := range map[string]string{
		"haori\n2x hakama\n- Grandpa's gho $40": "haori/1; hakama/2; Grandpa's gho/1",
		"Синее пальто\nДжинсы":                  "Синее пальто/1; Джинсы/1",
		"着物":                                    "着物/1",
	} {
		s := mustRead(t, text)
		if got := summary(s, "name quantity"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		for _, row := range s.Rows {
			if g := row.Garment; g.Category != "" || !g.Doubts(wardrobe.FieldCategory) || g.Status != wardrobe.Draft {
				t.Errorf("got %+v", g)
			}
		}
	}
}

func TestWhatIsPlainlyNoClosetIsRefused(t *testing.T) {
	for _, text := range []string{
		"12\n13\n14", "Thanks for coming.\nSee you soon!", "package main\nfunc main() {\n}", "host = example\nport = 80",
		"2026-03-05 10:11:12 started\n2026-03-05 10:11:13 stopped", "ann@example.org\nbo@example.org", "city,river\nLeeds,Aire,north\nYork",
	} {
		if _, err := Read(strings.NewReader(text)); wardrobe.KindOf(err) != wardrobe.Unreadable {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestATabOfUnknownWordsIsReadOnlyAlone(t *testing.T) {
	book := excelize.NewFile()
	for _, c := range []struct{ tab, first, second string }{{"Sheet1", "Marlowe", "Ines"}, {"Mine", "navy coat", "jeans"}} {
		_, err := book.NewSheet(c.tab)
		if err := errors.Join(err, book.SetSheetCol(c.tab, "A1", &[]string{c.first, c.second})); err != nil {
			t.Fatal(err)
		}
		data, _ := book.WriteToBuffer()
		if got := summary(mustRead(t, data.String()), "name"); got != c.first+"; "+c.second {
			t.Errorf("with the tab %s, got %s", c.tab, got)
		}
	}
}

func TestAHalfStepIsRoundedAndSaid(t *testing.T) {
	for _, header := range []string{"name;warmth;formality", "Item;How warm;Dressiness"} {
		s := mustRead(t, header+"\ntee;1;2\ncoat;2.5;3,2\nshirt;1.4;4\nparka;5.5;2")
		if got := summary(s, "warmth formality"); !strings.HasPrefix(got, "1/2; 3/3; 1/4; rejected: warmth must be") {
			t.Errorf("%s: got %s", header, got)
		}
		if len(s.Warnings) != 2 || s.Warnings[0].Number != 3 || s.Warnings[0].Reason != `the warmth "2.5" is rounded to 3 (and 1 more in that column)` {
			t.Errorf("%s: got %+v", header, s.Warnings)
		}
	}
}

func TestAnEncodingIsNamedOrElseTheAssumptionIsSaid(t *testing.T) {
	text, err := charmap.Windows1251.NewEncoder().String("name,category\ntee,top\nПальто,outer\n")
	if err != nil {
		t.Fatal(err)
	}
	s, err := ReadEncoded(strings.NewReader(text), "Windows-1251")
	if err != nil || summary(s, "name") != "tee; Пальто" || len(s.Warnings) > 0 {
		t.Errorf("got %+v, %v", s, err)
	}
	if got := mustRead(t, text).Warnings; len(got) != 1 || got[0].Number != 3 || !strings.Contains(got[0].Reason, `read as Windows 1252; if "Ïàëüòî`) {
		t.Errorf("got %+v", got)
	}
	for name, want := range map[string]wardrobe.Kind{"utf-8": wardrobe.Unreadable, "cyrillish": wardrobe.Invalid} {
		if _, err := ReadEncoded(strings.NewReader(text), name); wardrobe.KindOf(err) != want {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestMeasurementsAreNotRoundedToRatings(t *testing.T) {
	for _, header := range []string{"Item,Insulation", "name,warmth"} {
		if got := summary(mustRead(t, header+"\nCoat,1.2\nParka,1.4\nTee,0.1"), "warmth"); got != "4; 5; 2" {
			t.Errorf("%s: got %q, want each type's usual warmth", header, got)
		}
	}
}

func TestAStrayNoteIsNoCloset(t *testing.T) {
	for _, text := range []string{"hello world", "this is not a spreadsheet\n"} {
		if _, err := Read(strings.NewReader(text)); wardrobe.KindOf(err) != wardrobe.Unreadable {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAListMayBeginLikeAnotherFormat(t *testing.T) {
	for _, name := range []string{"MZ Wallace tote", "BMW jacket", "ID3 shirt", "GIF89a shirt", "<b>bold</b> shirt"} {
		if got := summary(mustRead(t, name+"\njeans\n"), "name"); got != name+"; jeans" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestEveryWordListIsFilled(t *testing.T) {
	for field, list := range reflect.ValueOf(known().Lists).Fields() {
		if list.Len() == 0 {
			t.Errorf("words.toml has no list %s", field.Name)
		}
	}
	for header, m := range known().Headers {
		if !slices.Contains(Meanings(), m) {
			t.Errorf("the header %s has the unknown meaning %s", header, m)
		}
	}
}

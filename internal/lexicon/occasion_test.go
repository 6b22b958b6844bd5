package lexicon

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestTheReleasedOccasionsKeepTheirKind(t *testing.T) {
	for _, kind := range wardrobe.Occasions() {
		if o := ParseOccasion(kind); o.Kind != kind || o.Name != kind || !o.Understood {
			t.Errorf("%s gives %+v", kind, o)
		}
	}
}

func TestOccasionsAreReadAsTheirDressCodes(t *testing.T) {
	text, err := os.ReadFile("testdata/occasions.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		want, list, ok := strings.Cut(strings.TrimSpace(line), ": ")
		for phrase := range strings.SplitSeq(list, " | ") {
			o := ParseOccasion(phrase)
			got := o.Code
			if !o.Understood {
				got = "ask"
			}
			if ok && got != want {
				t.Errorf("%q gives %s (%s), want %s", phrase, got, o.Code, want)
			}
		}
	}
}

func TestEveryPhraseOfTheTableIsReadAsItsHeadingSays(t *testing.T) {
	headings, count := map[string]string{}, 0
	eachOccasionList(func(heading, code string, list []string) {
		role, known := roleNamed[heading]
		if _, ok := wardrobe.LookupDressCode(code); role >= ask && !ok || !known && !slices.Contains([]string{"rules", "alone", "by day", "formality", "someone", "proper", "landmarks", "often typed"}, heading) {
			t.Errorf("[%s: %s] means nothing", heading, code)
		}
		for _, phrase := range list {
			key := OccasionKey(phrase)
			if other, ok := headings[key]; known && ok && other != heading+code {
				t.Errorf("%q is under both %s and %s", phrase, other, heading+code)
			}
			if known {
				headings[key] = heading + code
			}
			if role < ask {
				continue
			}
			count++
			if o := ParseOccasion("the " + phrase); o.Code != code || o.Understood != (role > ask) {
				t.Errorf("%q under [%s: %s] gives %+v", phrase, heading, code, o)
			}
		}
	})
	if count < 7000 {
		t.Errorf("the table has %d phrases", count)
	}
	for _, rule := range occasions().rules {
		for _, name := range []string{rule.governing, strings.TrimPrefix(rule.tag, "at "), rule.code} {
			if _, ok := wardrobe.LookupDressCode(name); !ok && !strings.HasPrefix(name, "@") {
				t.Errorf("%v names no dress code", rule)
			}
		}
	}
}

func TestTheNameOfADressCodeIsThatCodeInTheTableToo(t *testing.T) {
	for _, code := range wardrobe.DressCodes() {
		for _, text := range []string{code.Name, "the " + code.Name} {
			if o := ParseOccasion(text); o != code.Occasion(text) {
				t.Errorf("%q gives %+v", text, o)
			}
		}
	}
}

func TestADayHasPartsWishesAndUnreadClauses(t *testing.T) {
	for text, want := range map[string]string{
		"Gym then office":                     "business casual [gym] [] []",
		"office -> climbing, then dinner":     "dinner [business casual gym] [] []",
		"hiking then pub lunch":               "hike [casual] [] []",
		"hike at dawn, wedding at 6pm":        "wedding evening [hike] [] []",
		"trade show, on my feet all day":      "business casual [] [on my feet all day] []",
		"conference with lots of walking":     "business casual [] [with lots of walking] []",
		"dinner but keep it comfy":            "dinner [] [keep it comfy] []",
		"dinner with Amber and Ruby":          "dinner [] [] []",
		"yoga before work":                    "business casual [gym] [] []",
		"dinner after the funeral":            "mourning [dinner] [] []",
		"work and the gym":                    "business casual [gym] [] []",
		"dinner, all black":                   "dinner [] [all black] []",
		"party in all black":                  "party [] [in all black] []",
		"work no jeans or heels":              "business casual [] [no jeans or heels] []",
		"work, lots of walking":               "business casual [] [lots of walking] []",
		"wedding, black tie":                  "black tie [] [] []",
		"date wearing the red dress":          "date [] [wearing the red dress] []",
		"office then zorbing":                 "business casual [] [] [zorbing]",
		"office, Leander Pavilion":            "business casual [] [] [Leander Pavilion]",
		"dinner, must have pockets":           "dinner [] [] [must have pockets]",
		"dinner with Priya and Tom":           "dinner [] [] []",
		"track and field":                     "gym [] [] []",
		"dinner, not a date":                  "dinner [] [] []",
		"interview, then lunch, then the gym": "interview [casual gym] [] []",
	} {
		r := ReadOccasion(&wardrobe.Routine{}, text)
		var others []string
		for _, p := range r.Others {
			others = append(others, p.Code)
		}
		if got := fmt.Sprint(r.Occasion.Code, " ", others, r.Wishes, r.Unread); got != want || !r.Occasion.Understood {
			t.Errorf("%q gives %s, understood %v; want %s", text, got, r.Occasion.Understood, want)
		}
	}
}

func TestAnUnknownPartBesideAnEverydayOneIsAskedAbout(t *testing.T) {
	for text, want := range map[string]string{"hike then the gaudy": "the gaudy", "regatta, Leander Pavilion": "Leander Pavilion", "groceries then the reception": "the reception"} {
		if r := ReadOccasion(&wardrobe.Routine{}, text); r.Occasion.Understood || r.Main.Words != want {
			t.Errorf("%q asks about %q, understood %v; want %q", text, r.Main.Words, r.Occasion.Understood, want)
		}
	}
}

func TestAnOwnersWordsComeBeforeTheTables(t *testing.T) {
	routine := &wardrobe.Routine{Words: map[string]string{"standup": "business casual", "church": "casual", "the parkin lot": "gym", "work": "dirty work"}}
	for text, want := range map[string]string{
		"Stand-up": "business casual", "gym then the standup": "business casual", "church": "casual", "church wedding": "wedding day",
		"parkin lot with Sam": "gym", "work": "dirty work", "work party": "casual party",
	} {
		if o := ReadOccasion(routine, text).Occasion; o.Code != want || !o.Understood {
			t.Errorf("%q gives %+v, want %s", text, o, want)
		}
	}
}

func TestPlainWorkIsAsFormalAsTheOwnersWork(t *testing.T) {
	routine := &wardrobe.Routine{WorkFormality: new(5)}
	for text, want := range map[string]int{"work": 4, "gym then the office": 4, "casual friday": 2, "work from home": 1} {
		if o := ReadOccasion(routine, text).Occasion; o.MinFormality != want {
			t.Errorf("%q gives %+v, want at least %d", text, o, want)
		}
	}
}

func TestAnyTextGivesADressCode(t *testing.T) {
	pieces := []string{"no", "then", "and", ",", "gym", "all", "black", "with", "the", "'", "wedding", "İ", "葬式", "\xff", "->", "at", "after", "jeans", "x"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var typed strings.Builder
		for range random.IntN(7) {
			typed.WriteString(pieces[random.IntN(len(pieces))] + " "[:min(random.IntN(5), 1)])
		}
		text := typed.String()
		if _, ok := wardrobe.LookupDressCode(ParseOccasion(text).Code); !ok {
			t.Fatalf("%q has no dress code", text)
		}
	}
}

func TestAllBlackRefusesEveryOtherColor(t *testing.T) {
	tee := func(colors ...string) *wardrobe.Garment {
		return &wardrobe.Garment{Name: "Tee", Type: "t-shirt", Category: wardrobe.Top, Colors: colors}
	}
	for _, text := range []string{"All black", "all-black please", "black only", "nothing but black", "head to toe black", "I want to be all in black", "a black outfit"} {
		note := ReadNote(text)
		if note.Refuses(tee("black")) || !note.Refuses(tee("navy")) || !note.Refuses(tee("black", "white")) || len(note.Unread) > 0 {
			t.Errorf("%q gives %+v", text, note)
		}
	}
	if note := ReadNote("all black and white"); note.Refuses(tee("white", "black")) || !note.Refuses(tee("red")) {
		t.Errorf("two colors give %+v", note)
	}
	for _, text := range []string{"not all black", "my all black sneakers", "black"} {
		if note := ReadNote(text); note.Refuses(tee("navy")) || note.Refuses(tee("black")) {
			t.Errorf("%q gives %+v", text, note)
		}
	}
	if note := ReadNote("no jeans and something with pockets"); !slices.Equal(note.Unread, []string{"something with pockets"}) {
		t.Errorf("unread: %q", note.Unread)
	}
}

func TestANoteSpeaksOfTheWholeOutfit(t *testing.T) {
	tank := &wardrobe.Garment{Name: "Tank", Type: "tank top", Category: wardrobe.Top, Colors: []string{"yellow"}}
	shirt := &wardrobe.Garment{Name: "Shirt", Type: "shirt", Category: wardrobe.Top, Colors: []string{"black"}}
	for text, want := range map[string]string{
		"something colorful": "wanted", "Bright colours please": "wanted", "pastels": "wanted",
		"nothing too bright": "refused", "neutral colours": "refused", "dress modestly": "refused", "long sleeves": "refused",
	} {
		note := ReadNote(text)
		if note.WantsColorOf(tank) != (want == "wanted") || note.Refuses(tank) != (want == "refused") || note.WantsColorOf(shirt) || note.Refuses(shirt) || len(note.Unread) > 0 {
			t.Errorf("%q gives %+v", text, note)
		}
	}
	if note := ReadNote("my bright red dress"); len(note.Wanted) != 1 || note.Wanted[0].Words != "red dress" {
		t.Errorf("a bright garment gives %+v", note)
	}
	for _, style := range noteStyles() {
		style.wish() // panics on a word that means nothing
	}
}

func TestEitherOfTwoWishesWillDo(t *testing.T) {
	note := ReadNote("red or green, with my scarf")
	green := &wardrobe.Garment{Name: "Sweater", Category: wardrobe.Top, Colors: []string{"green"}}
	if len(note.Wanted) != 2 || !note.WantsColorOf(green) || note.Wanted[0].Definite || !note.Wanted[1].Definite {
		t.Errorf("%+v", note)
	}
}

func TestNamesKeepTheirCapitals(t *testing.T) {
	for text, want := range map[string]string{
		"Work": "work", "Job interview": "job interview", "Dinner with Priya": "dinner with Priya", "Eid": "Eid", "Yom Kippur": "Yom Kippur",
		"Hindu cremation": "Hindu cremation", "Walk in the Lake District": "walk in the Lake District", "Vatican and St Peter's": "Vatican and St Peter's",
	} {
		if got := ParseOccasion(text).Name; got != want {
			t.Errorf("%q is named %q, want %q", text, got, want)
		}
	}
}

func TestAFinerCodeFollowsWhatTheOwnerSaidOfItsBroadCode(t *testing.T) {
	closet := wardrobe.Situation{Routine: wardrobe.Routine{Adjustments: map[string]wardrobe.Adjustment{
		wardrobe.CodeWorship: {Allow: []string{"jeans"}}, "graduation": {Allow: []string{"shorts"}},
	}}}
	for text, want := range map[string]string{"christening": "jeans", "graduation": "shorts"} {
		o := ParseOccasion(text)
		if allowed := closet.Brief("2026-05-01", o).Adjustment.Allow; len(allowed) != 1 || allowed[0] != want || !o.GoesBy(wardrobe.CodeWorship) {
			t.Errorf("%s allows %v", text, allowed)
		}
	}
}

func TestNearCodesExist(t *testing.T) {
	for _, code := range wardrobe.DressCodes() {
		for _, name := range code.Near {
			if near, ok := wardrobe.LookupDressCode(name); !ok || near == code {
				t.Errorf("%s is near %q", code.Name, name)
			}
		}
	}
}

func BenchmarkLoadOccasions(b *testing.B) {
	for b.Loop() {
		loadOccasions()
	}
}

func BenchmarkParseOccasion(b *testing.B) {
	for b.Loop() {
		ParseOccasion("gym, then dinner after my aunt's funeral")
	}
}

func TestSuitsOccasion(t *testing.T) {
	for _, c := range []struct {
		limits   wardrobe.List[string]
		occasion string
		want     bool
	}{
		{nil, "work", true},
		{wardrobe.List[string]{wardrobe.Sport}, "yoga", true},
		{wardrobe.List[string]{wardrobe.Sport}, "work", false},
		{wardrobe.List[string]{"wedding"}, "Wedding", true},
		{wardrobe.List[string]{"wedding"}, "funeral", false},
		{wardrobe.List[string]{wardrobe.OnlyPinned}, "pinned", false},
	} {
		if got := (&wardrobe.Garment{Occasions: c.limits}).SuitsOccasion(ParseOccasion(c.occasion)); got != c.want {
			t.Errorf("%v for %s: %v", c.limits, c.occasion, got)
		}
	}
}

func TestAWordOfDeathOrACourtNeverLosesSilently(t *testing.T) {
	everyday := []string{"shopping", "picking up flowers", "groceries", "flight", "cleaning", "lunch", "bowling", "work", "walk in the park", "party"}
	for _, grave := range []string{"the funeral", "burying my aunt", "my late father", "the widow", "court", "the custody hearing", "the judge"} {
		for _, plain := range everyday {
			for _, joint := range []string{" ", ", ", " for ", " with ", " and ", " then ", " after ", " at "} {
				for _, text := range []string{plain + joint + grave, grave + joint + plain} {
					modifier := text == grave+" "+plain && (plain == "shopping" || plain == "picking up flowers")
					if o := ParseOccasion(text); o.Understood && !isSober(o.Code) && !modifier {
						t.Errorf("%q is read as %s without a doubt", text, o.Code)
					}
				}
			}
		}
	}
}

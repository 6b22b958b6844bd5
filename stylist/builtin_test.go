package stylist

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
	"wardrobe/weather/weathertest"
)

// faultsOf lists what nobody would wear. Both closets can avoid all of it, but
// for rain cover, which only one has.
func faultsOf(b *wardrobe.Brief, o wardrobe.Outfit, ownsRainCover bool) []string {
	f, kind := &b.Forecast, b.Occasion.Kind
	heavy := wears(o, func(g *wardrobe.Garment) bool { return g.Warmth >= 4 })
	outer := func(test func(*wardrobe.Garment) bool) bool {
		return wears(o, func(g *wardrobe.Garment) bool { return g.Category == wardrobe.Outer && test(g) })
	}
	decisiveRain := f.RainMM != nil && *f.RainMM >= 1 && f.LowC < 22
	var faults []string
	for fault, found := range map[string]bool{
		"shorts or sandals under 12": f.HighC < 12 && (has(o, "shorts") || has(o, "sandals")),
		"no outer layer under 8":     f.HighC < 8 && !outer(func(*wardrobe.Garment) bool { return true }),
		"heavy in the heat":          f.LowC >= 22 && heavy,
		"no rain cover":              ownsRainCover && decisiveRain && !outer(func(g *wardrobe.Garment) bool { return g.Waterproof }),
		"bare legs in frost":         f.LowC <= 0 && has(o, "bare legs") && !has(o, "tights"),
		"sportswear when dressed":    (kind == wardrobe.Work || kind == wardrobe.Dinner) && (has(o, "sportswear") || has(o, "swimsuit")),
		"heels when active":          (kind == wardrobe.Outdoors || kind == wardrobe.Sport) && has(o, "heels"),
		"blazer with leggings":       has(o, "blazer") && has(o, "leggings"),
		"turtleneck over a collar":   has(o, "turtleneck") && has(o, "collared"),
		"sandals with tights":        has(o, "sandals") && has(o, "tights"),
		"winter coat on a mild day":  f.LowC >= 13 && outer(func(g *wardrobe.Garment) bool { return g.Warmth == 5 }),
		"half a suit":                has(o, "suit jacket") != has(o, "suit trousers"),
		"bag or jewelry for sport":   kind == wardrobe.Sport && (has(o, "bag") || has(o, "jewelry")),
		"no shoes":                   !has(o, "shoes"),
	} {
		if found {
			faults = append(faults, fault)
		}
	}
	return faults
}

func withoutShoes(o wardrobe.Outfit) string {
	var ids []string
	for _, item := range o.Items {
		if item.Slot != wardrobe.Shoes && item.Slot != wardrobe.Accessory {
			ids = append(ids, item.Garment.ID)
		}
	}
	return strings.Join(ids, " ")
}

func TestAYearOfOutfitsThatPeopleWouldWear(t *testing.T) {
	days := slices.Concat(weathertest.Year(t, "new-york"), weathertest.Year(t, "seoul"))
	others := []string{"dinner", "casual", "formal", "errands", "outdoors", "sport"}
	for name, closet := range map[string][]wardrobe.Garment{"sample": sampleCloset(), "real": realCloset(t)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for i, day := range days {
				for _, occasion := range []string{"work", others[i%len(others)]} {
					brief := briefFor(closet, day.Forecast, occasion)
					brief.Date = day.Date
					distinct := map[string]bool{}
					sel := builtIn(t, brief)
					for _, outfit := range sel.Outfits {
						distinct[withoutShoes(outfit)] = true
						if faults := faultsOf(&brief, outfit, name == "sample"); faults != nil {
							t.Errorf("%s, %s, %.0f to %.0f: %v: %s", day.Date, occasion, day.Forecast.LowC, day.Forecast.HighC, faults, describe(outfit))
						}
					}
					if len(distinct) != 3 {
						t.Errorf("%s, %s: want three that differ in more than shoes:\n%s", day.Date, occasion, describe(sel.Outfits...))
					}
				}
			}
		})
	}
}

func TestScenariosRaiseNoWarningThatCouldBeAvoided(t *testing.T) {
	for _, scenario := range seed.Scenarios() {
		brief := briefFor(sampleCloset(), scenario.Forecast, scenario.Occasion)
		sel := builtIn(t, brief)
		if len(sel.Outfits) != 3 || len(sel.Findings) != 0 {
			t.Errorf("%s: %v\n%s", scenario.Name, sel.Findings, describe(sel.Outfits...))
		}
		if !reflect.DeepEqual(sel, builtIn(t, brief)) {
			t.Errorf("%s: the same request gave another answer", scenario.Name)
		}
	}
}

func TestWhatSumsDoNotKnow(t *testing.T) {
	closet := sampleCloset()
	for _, c := range []struct {
		name, occasion, pin string
		forecast            wardrobe.Forecast
		want, wantNot       []string
	}{
		{"frost", "casual", "", dry(-15, -8), []string{"beanie", "scarf", "gloves", "boots"}, []string{"tank top"}},
		{"a skirt in the cold", "work", "Plaid wool skirt", dry(4, 9), []string{"tights"}, nil},
		{"a skirt on a mild day", "work", "Olive midi skirt", dry(14, 19), nil, []string{"tights"}},
		{"cool rain", "casual", "", rainy(14, 19), []string{"waterproof outer"}, []string{"sandals", "suede"}},
		{"warm rain", "casual", "", rainy(23, 29), []string{"umbrella"}, []string{"outer"}},
		{"a swing", "casual", "", dry(7, 22), []string{"outer"}, []string{"shorts", "parka"}},
	} {
		brief := briefFor(closet, c.forecast, c.occasion)
		if c.pin != "" {
			brief.Pinned = []string{idOf(t, closet, c.pin)}
		}
		expect(t, c.name, builtIn(t, brief).Outfits, c.want, c.wantNot)
	}
}

func expect(t *testing.T, name string, outfits []wardrobe.Outfit, want, wantNot []string) {
	t.Helper()
	for _, outfit := range outfits {
		for _, words := range slices.Concat(want, wantNot) {
			if wanted := slices.Contains(want, words); has(outfit, words) != wanted {
				t.Errorf("%s: %s wanted: %v; got %s", name, words, wanted, describe(outfit))
			}
		}
	}
}

func TestAFormalOccasionBringsOutTheSuit(t *testing.T) {
	outfits := builtIn(t, briefFor(sampleCloset(), dry(10, 16), "job interview")).Outfits
	if !slices.ContainsFunc(outfits, func(o wardrobe.Outfit) bool { return has(o, "suit jacket") }) {
		t.Errorf("no suit in:\n%s", describe(outfits...))
	}
}

func TestEveryPinIsHonoredOnAnyDay(t *testing.T) {
	closet := sampleCloset()
	for _, g := range closet {
		for _, f := range []wardrobe.Forecast{dry(-10, -4), rainy(24, 31)} {
			brief := briefFor(closet, f, "work")
			brief.Pinned = []string{g.ID}
			sel := builtIn(t, brief)
			expect(t, g.Name, sel.Outfits, brief.Pinned, nil)
			warned := slices.ContainsFunc(sel.Findings, func(f wardrobe.Finding) bool { return f.Guard == "warmth" && f.Cause == wardrobe.CauseRequest })
			if wrong := f.LowC > 22 && g.Warmth >= 4 || f.LowC < 0 && g.Type == "shorts"; wrong && !warned {
				t.Errorf("%s at %.0f: no warning", g.Name, f.LowC)
			}
		}
	}
}

func TestTheNoteIsUsed(t *testing.T) {
	for _, c := range []struct {
		note, occasion string
		want, wantNot  []string
	}{
		{"no jeans", "casual", nil, []string{"jeans"}},
		{"No jeans, chinos or sneakers please", "casual", nil, []string{"jeans", "chinos", "sneakers"}},
		{"I don't want black, I'd like a dress", "dinner", []string{"dress"}, []string{"black"}},
		{"something red", "casual", []string{"red"}, nil},
		{"no jeans and something green", "casual", []string{"green"}, []string{"jeans"}},
		{"my blue jeans are in the wash", "casual", nil, []string{"blue jeans"}},
		{"I wore the blue jeans yesterday", "casual", nil, []string{"blue jeans"}},
		{"a skirt but no heels", "dinner", []string{"skirt"}, []string{"heels"}},
		{"lots of walking", "formal", nil, []string{"heels"}},
		{"with my scarf", "casual", []string{"scarf"}, nil},
		{"dressy", "casual", nil, []string{"hoodie", "t-shirt"}},
	} {
		brief := briefFor(sampleCloset(), dry(15, 20), c.occasion)
		brief.Note = c.note
		sel := builtIn(t, brief)
		expect(t, c.note, sel.Outfits, c.want, c.wantNot)
		if len(sel.Advice) > 0 {
			t.Errorf("%s: %v", c.note, sel.Advice)
		}
	}
}

func TestSomeoneWhoRunsColdIsDressedWarmer(t *testing.T) {
	clo := func(note string) (sum float64) {
		brief := briefFor(sampleCloset(), dry(15, 19), "casual")
		brief.Note = note
		for _, outfit := range builtIn(t, brief).Outfits {
			for _, item := range outfit.Items {
				sum += item.Garment.Clo()
			}
		}
		return sum
	}
	if cold, plain, hot := clo("I run cold"), clo(""), clo("I run hot"); cold <= plain || plain <= hot {
		t.Errorf("clo: runs cold %.2f, no note %.2f, runs hot %.2f", cold, plain, hot)
	}
}

func TestAdviceOwnsUpToWhatTheNoteDidNotGet(t *testing.T) {
	for note, want := range map[string]string{
		"no jeans; seeing Priya later": "“seeing Priya later”",
		"something purple":             "asks for “purple”",
		"no shoes":                     "could not do without",
	} {
		brief := briefFor(sampleCloset(), dry(15, 20), "casual")
		brief.Note = note
		if advice := builtIn(t, brief).Advice; len(advice) != 1 || !strings.Contains(advice[0], want) {
			t.Errorf("%s: got %q, want %q", note, advice, want)
		}
	}
}

func TestStandingRulesAreObeyed(t *testing.T) {
	brief := briefFor(sampleCloset(), dry(24, 30), "casual")
	brief.Rules = []wardrobe.Rule{
		{Kind: wardrobe.Never, Subjects: []string{"bare legs"}},
		{Kind: wardrobe.Never, Subjects: []string{"hat", "sandals"}},
		{Kind: wardrobe.Always, Subjects: []string{"hat"}},
		{Kind: wardrobe.Always, Subjects: []string{"cardigan"}},
	}
	outfits := builtIn(t, brief).Outfits
	expect(t, "rules", outfits, []string{"straw hat", "cotton cardigan"}, []string{"bare legs", "sandals"})
	if len(outfits) != 3 {
		t.Errorf("got %d outfits", len(outfits))
	}
}

func TestAPinOverridesARuleThatLeavesItNoRoom(t *testing.T) {
	brief := briefFor(closetOf(t, "midi dress", "sweater", "cardigan", "boots"), dry(12, 16), "casual")
	brief.Pinned, brief.Rules = []string{"g2"}, []wardrobe.Rule{{Kind: wardrobe.Always, Subjects: []string{"cardigan"}}}
	if f := builtIn(t, brief).Findings; len(f) != 1 || f[0].Guard != "owner_rule" || f[0].Cause != wardrobe.CauseRequest {
		t.Errorf("got %v", f)
	}
}

func TestSmallAndOddClosets(t *testing.T) {
	for _, c := range []struct {
		name     string
		closet   []string
		forecast wardrobe.Forecast
		outfits  int
		findings string
	}{
		{"only dresses", []string{"red dress", "blue dress", "green maxi dress", "flats"}, dry(19, 24), 3, ""},
		{"no shoes", []string{"white tee", "black tee", "gray tee", "jeans"}, dry(19, 24), 3, "no_shoes closet;"},
		{"summer in January", []string{"white tee", "tank top", "shorts", "sandals"}, dry(-6, -1), 2, strings.Repeat("warmth closet;", 3)},
		{"winter in July", []string{"wool sweater", "corduroys", "boots", "parka"}, dry(25, 32), 1, strings.Repeat("warmth closet;", 3)},
		{"the raincoat is never left off for variety", []string{"tee", "jeans", "sneakers", "raincoat"}, rainy(13, 17), 1, ""},
	} {
		sel := builtIn(t, briefFor(closetOf(t, c.closet...), c.forecast, "casual"))
		var findings []string
		for _, f := range sel.Findings {
			findings = append(findings, fmt.Sprintf("%s %s;", f.Guard, f.Cause))
		}
		if len(sel.Outfits) != c.outfits || strings.Join(findings, "") != c.findings {
			t.Errorf("%s: got %v\n%s", c.name, sel.Findings, describe(sel.Outfits...))
		}
		if explained := slices.ContainsFunc(sel.Advice, func(a string) bool { return strings.HasPrefix(a, "Only ") }); explained != (c.outfits < 3) {
			t.Errorf("%s: advice %q", c.name, sel.Advice)
		}
	}
}

func TestRationalesUseThePersonsUnits(t *testing.T) {
	brief := briefFor(sampleCloset(), rainy(8, 12), "errands")
	brief.Units = wardrobe.US
	for _, outfit := range builtIn(t, brief).Outfits {
		if !strings.Contains(outfit.Rationale, "46 to 54 °F") {
			t.Error(outfit.Rationale)
		}
	}
}

func TestRequestsThatCannotBeMet(t *testing.T) {
	for _, c := range []struct {
		closet, pinned []string
		kind           wardrobe.Kind
		says           string
	}{
		{nil, nil, wardrobe.Conflict, "no confirmed garments"},
		{[]string{"shirt", "loafers"}, nil, wardrobe.Conflict, "no bottom and no dress"},
		{[]string{"sports bra", "chinos"}, nil, wardrobe.Conflict, "sports bra is kept for other occasions"},
		{[]string{"dress", "boots", "scarf", "loafers"}, []string{"g2", "g3", "g4"}, wardrobe.Invalid, "the boots (g2) and the loafers (g4)"},
		{[]string{"dress", "chinos"}, []string{"g1", "g2"}, wardrobe.Invalid, "no room"},
		{[]string{"shirt", "sweater", "blazer"}, []string{"g1", "g2", "g3"}, wardrobe.Invalid, "no room"},
		{[]string{"dress", "chinos"}, []string{"g2"}, wardrobe.Conflict, "no top"},
		{[]string{"dress"}, []string{"g7"}, wardrobe.Invalid, "g7"},
	} {
		brief := briefFor(closetOf(t, c.closet...), dry(15, 20), "work")
		brief.Pinned = c.pinned
		if _, err := New(brief); err == nil || wardrobe.KindOf(err) != c.kind || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%v pinning %v: got %v, want %q", c.closet, c.pinned, err, c.says)
		}
	}
}

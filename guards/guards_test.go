package guards_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// testCloset gives each garment a word for its id, so that cases read plainly.
func testCloset(t *testing.T) []wardrobe.Garment {
	t.Helper()
	var closet []wardrobe.Garment
	for _, row := range [][2]string{
		{"tee", "white t-shirt"}, {"shirt", "blue shirt"}, {"sweater", "gray wool sweater"}, {"hoodie", "black hoodie"},
		{"blazer", "navy blazer"}, {"cardigan", "red cardigan"}, {"jeans", "blue jeans"}, {"chinos", "beige chinos"},
		{"shorts", "khaki shorts"}, {"dress", "green midi dress"}, {"raincoat", "yellow raincoat"}, {"coat", "navy wool peacoat"},
		{"jacket", "brown jacket"}, {"parka", "black parka"}, {"sneakers", "white sneakers"}, {"boots", "black leather boots"},
		{"loafers", "brown suede loafers"}, {"sandals", "tan sandals"}, {"beanie", "gray beanie"}, {"cap", "red cap"}, {"scarf", "red scarf"},
	} {
		g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: row[1]})
		if err != nil {
			t.Fatal(err)
		}
		g.ID = row[0]
		closet = append(closet, g)
	}
	return closet
}

type setting struct {
	low, high             float64
	rain, wind            bool
	occasion              string
	pinned, gone, leftOut string
	rule                  wardrobe.Rule
}

func (s setting) checker(t *testing.T) *guards.Checker {
	t.Helper()
	if s.low == 0 && s.high == 0 {
		s.low, s.high = 13, 17
	}
	brief := &wardrobe.Brief{
		Occasion: lexicon.ParseOccasion(s.occasion), Forecast: wardrobe.Forecast{LowC: s.low, HighC: s.high},
		Constraints: wardrobe.Constraints{WarmthMin: wardrobe.WarmthAt(s.high), WarmthMax: wardrobe.WarmthAt(s.low), Waterproof: s.rain, Windproof: s.wind},
		Pinned:      strings.Fields(s.pinned), Rules: []wardrobe.Rule{s.rule},
	}
	for _, g := range testCloset(t) {
		switch {
		case slices.Contains(strings.Fields(s.leftOut), g.ID):
			brief.Absent = append(brief.Absent, wardrobe.Absent{Garment: g, Why: wardrobe.LeftOut})
		case !slices.Contains(strings.Fields(s.gone), g.ID):
			brief.Available = append(brief.Available, g)
		}
	}
	return guards.NewChecker(brief)
}

func propose(ids string) wardrobe.Proposal {
	return wardrobe.Proposal{GarmentIDs: strings.Fields(ids), Rationale: "A good choice."}
}

func summarize(v guards.Result) (summary, messages string) {
	findings := v.Warnings
	if v.Drop != nil {
		findings = append(findings, *v.Drop)
	}
	var parts []string
	for _, f := range findings {
		parts = append(parts, fmt.Sprintf("%s %s %s", f.Severity, f.Guard, f.Cause))
		messages += f.Message
	}
	return strings.Join(parts, "; "), messages
}

func TestGuards(t *testing.T) {
	never := func(subjects ...string) wardrobe.Rule { return wardrobe.Rule{Kind: wardrobe.Never, Subjects: subjects} }
	always := wardrobe.Rule{Kind: wardrobe.Always, Subjects: []string{"scarf"}}
	atWork := wardrobe.Rule{Kind: wardrobe.Never, Subjects: []string{"jeans"}, Occasions: []string{"work"}}
	for _, c := range []struct {
		name string
		setting
		ids, want, says string
	}{
		{"sound", setting{}, "tee jeans sneakers", "", ""},
		{"unknown id comes first", setting{}, "tee g999", "drop unknown_id model", `"g999"`},
		{"nothing", setting{}, "", "drop incomplete model", ""},
		{"no bottom", setting{}, "tee sneakers boots", "drop incomplete model", "no bottom"},
		{"a cardigan is no top", setting{}, "cardigan jeans", "drop incomplete model", "no top"},
		{"dress with trousers", setting{}, "dress jeans", "drop incomplete model", ""},
		{"dress with a shirt", setting{}, "dress shirt", "drop incomplete model", ""},
		{"two plain tops", setting{}, "tee shirt jeans", "drop incomplete model", "more than one top"},
		{"a garment twice", setting{}, "tee tee jeans", "drop slots model", "twice"},
		{"two pairs of shoes", setting{}, "tee jeans sneakers boots", "drop slots model", ""},
		{"two coats", setting{}, "tee jeans coat jacket", "drop slots model", ""},
		{"pullover and cardigan over a top", setting{}, "tee sweater cardigan jeans", "drop slots model", "mid layer"},
		{"two hats", setting{}, "tee jeans beanie cap", "drop slots model", "same place"},
		{"hat and scarf", setting{}, "tee jeans sneakers beanie scarf", "", ""},
		{"pin missing", setting{pinned: "boots"}, "tee jeans sneakers", "drop pinned model", "boots"},

		{"never", setting{rule: never("jeans")}, "tee jeans sneakers", "drop owner_rule model", ""},
		{"a pin overrides never", setting{rule: never("jeans"), pinned: "jeans"}, "tee jeans sneakers", "", ""},
		{"a rule for another occasion", setting{rule: atWork}, "tee jeans sneakers", "", ""},
		{"never together", setting{rule: never("tee", "blue jeans")}, "jeans tee sneakers", "drop owner_rule model", "apart"},
		{"one of a pair", setting{rule: never("tee", "blue jeans")}, "chinos tee sneakers", "", ""},
		{"always", setting{rule: always}, "tee jeans sneakers", "drop owner_rule model", ""},
		{"always, but left out", setting{rule: always, leftOut: "scarf"}, "tee jeans sneakers", "warn owner_rule closet", "left out"},

		{"no coat in frost", setting{low: -12, high: -10}, "sweater jeans boots", "drop warmth model", "outer layer"},
		{"no coat at 8", setting{low: 5, high: 8}, "sweater jeans boots", "", ""},
		{"no coat owned", setting{low: 2, high: 7.9, gone: "coat parka jacket raincoat"}, "sweater jeans boots", "warn warmth closet", "has none"},
		{"a tee as base layer", setting{low: -12, high: -10}, "tee sweater jeans parka boots", "", ""},
		{"a mild jacket in frost", setting{low: -12, high: -10}, "sweater jeans jacket boots", "drop warmth model", "probably too light"},
		{"the warmest jacket owned", setting{low: -12, high: -10, gone: "coat parka"}, "sweater jeans jacket boots", "warn warmth closet", "warmer outer"},
		{"needed rain cover is exempt", setting{low: -1, high: 0, rain: true}, "sweater jeans raincoat boots", "", ""},
		{"a thin shell on a frozen day", setting{low: -3, high: -1, rain: true}, "sweater jeans raincoat boots", "warn waterproof closet", "too light"},
		{"shorts under 12", setting{low: 10, high: 11.9}, "tee shorts sneakers", "drop warmth model", ""},
		{"pinned shorts", setting{low: 10, high: 11, pinned: "shorts"}, "tee shorts sneakers", "warn warmth request", "you asked"},
		{"shorts where a dress would do", setting{low: 10, high: 11, gone: "jeans chinos"}, "tee shorts sneakers", "drop warmth model", ""},
		{"only sandals", setting{low: 10, high: 11, gone: "sneakers boots loafers"}, "tee jeans sandals", "warn warmth closet", ""},
		{"a wool scarf in the heat", setting{low: 22, high: 30}, "tee shorts sandals scarf", "drop warmth model", "too warm"},
		{"the only coat, in the heat", setting{low: 22, high: 30, gone: "coat jacket raincoat"}, "tee shorts sandals parka", "drop warmth model", ""},
		{"jeans in the heat", setting{low: 26, high: 33}, "tee jeans sandals", "", ""},

		{"no raincoat", setting{rain: true}, "tee jeans sneakers", "warn waterproof model", ""},
		{"raincoat left out", setting{rain: true, leftOut: "raincoat"}, "tee jeans sneakers", "warn waterproof closet", "your yellow raincoat is left out"},
		{"assumed not waterproof", setting{rain: true, gone: "raincoat"}, "tee jeans sneakers", "warn waterproof closet", "is your black parka?"},
		{"another coat pinned", setting{rain: true, pinned: "jacket"}, "tee jeans jacket sneakers", "warn waterproof request", ""},
		{"warm rain", setting{low: 22, high: 28, rain: true}, "tee shorts sandals", "", ""},
		{"wind", setting{wind: true}, "tee jeans jacket sneakers", "warn windproof model", "not marked windproof"},
		{"mild wind", setting{low: 15, high: 17, wind: true}, "tee jeans sneakers", "", ""},
		{"jeans at work", setting{occasion: "work"}, "shirt jeans loafers", "warn formality model", "may be too casual for work"},
		{"nothing smarter", setting{occasion: "work", gone: "chinos dress"}, "shirt jeans loafers", "warn formality closet", ""},
		{"suede in rain", setting{rain: true}, "tee jeans raincoat loafers", "warn wet_fabric model", "suede"},
		{"barefoot", setting{}, "tee jeans", "warn no_shoes model", ""},
		{"no shoes owned", setting{gone: "sneakers boots loafers sandals"}, "tee jeans", "warn no_shoes closet", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, messages := summarize(c.checker(t).Check(propose(c.ids), guards.Round{Source: wardrobe.SourceModel}))
			if got != c.want || !strings.Contains(messages, c.says) {
				t.Errorf("got %q (%s), want %q saying %q", got, messages, c.want, c.says)
			}
		})
	}
}

func TestAnIDInTheClosetButNotSentIsUnknown(t *testing.T) {
	round := guards.Round{Sent: map[string]bool{"tee": true, "jeans": true}, Attempt: 2}
	drop := setting{}.checker(t).Check(propose("tee chinos"), round).Drop
	if drop == nil || drop.Guard != "unknown_id" || drop.Attempt != 2 || !slices.Equal(drop.GarmentIDs, []string{"chinos"}) {
		t.Errorf("got %+v", drop)
	}
}

func TestDuplicateIgnoresOrderAndAccessories(t *testing.T) {
	checker := setting{}.checker(t)
	first := checker.Check(propose("tee jeans sneakers"), guards.Round{})
	round := guards.Round{Source: wardrobe.SourceRules, Accepted: []wardrobe.Outfit{{Items: first.Look.Items()}}}
	for ids, want := range map[string]string{"scarf sneakers jeans tee": "drop duplicate rules", "tee jeans boots": ""} {
		if got, _ := summarize(checker.Check(propose(ids), round)); got != want {
			t.Errorf("%s: got %q, want %q", ids, got, want)
		}
	}
}

func TestSlotsDoNotDependOnOrder(t *testing.T) {
	checker := setting{}.checker(t)
	for ids, want := range map[string]string{
		"sweater jeans":        "top:sweater bottom:jeans",
		"sweater shirt jeans":  "top:shirt mid:sweater bottom:jeans",
		"sweater dress":        "dress:dress mid:sweater",
		"sweater hoodie jeans": "top:hoodie mid:sweater bottom:jeans",
		"blazer sweater jeans": "top:sweater mid:blazer bottom:jeans",
	} {
		proposal := propose(ids)
		for range 2 {
			slices.Reverse(proposal.GarmentIDs)
			var got []string
			for _, w := range checker.Check(proposal, guards.Round{}).Look {
				got = append(got, fmt.Sprintf("%s:%s", w.Slot, w.ID))
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%v: got %v, want %s", proposal.GarmentIDs, got, want)
			}
		}
	}
}

func TestGrounding(t *testing.T) {
	checker := setting{}.checker(t)
	check := func(rationale string) string {
		proposal := propose("tee sweater jeans sneakers")
		proposal.Rationale = rationale
		got, _ := summarize(checker.Check(proposal, guards.Round{Source: wardrobe.SourceModel}))
		return got
	}
	for _, fair := range []string{
		"The white tee and blue jeans are a classic, and the grey jumper adds warmth.",
		"No coat needed today.", "A coat isn't necessary.", "Warm enough without a jacket.", "Leave the parka at home.",
		"Take an umbrella, or add a raincoat if it turns.", "Sneakers rather than boots for a mild day.", "It is too mild for a coat.",
		"Denim and wool suit the day.", "Easy to dress up, and a good way to dress for a short walk.",
		"Navy trousers and comfortable shoes.", "The coat can stay at home.", "It is not waterproof.", "No coat, scarf or gloves.",
	} {
		if got := check(fair); got != "" {
			t.Errorf("%q: false alarm %q", fair, got)
		}
	}
	for _, untrue := range []string{
		"The wool coat keeps you warm.", "Take the wool coat.", "The wool coat is warm without bulk.", "The red sweater is cheerful.",
		"The white sweater is crisp.", "A silk top.", "The waterproof sneakers are ready.", "This keeps you dry.", "The boots finish it.",
		"It isn't cold, but the scarf is nice.", "A pop of yellow.", "The dress is lovely.", " ",
		"The wool coat is right for work or dinner.", "The wool coat would be perfect today.",
	} {
		if got := check(untrue); got != "warn grounding model" {
			t.Errorf("%q: got %q", untrue, got)
		}
	}
}

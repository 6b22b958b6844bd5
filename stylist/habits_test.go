package stylist

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wardrobe/internal/proptest"
	"wardrobe/internal/wardrobe"
)

// away moves garments from a brief's available ones to its absent ones.
func away(b *wardrobe.Brief, why wardrobe.Absence, ids ...string) {
	b.Available = slices.DeleteFunc(slices.Clone(b.Available), func(g wardrobe.Garment) bool {
		if slices.Contains(ids, g.ID) {
			b.Absent = append(b.Absent, wardrobe.Absent{Garment: g, Why: why})
		}
		return slices.Contains(ids, g.ID)
	})
}

func TestTheWashIsDrawnOnOnlyWhereNothingCleanWouldDo(t *testing.T) {
	closet := closetOf(t, "white shirt", "blue shirt", "chinos", "shorts", "loafers", "coat", "red dress", "headscarf")
	for _, c := range []struct {
		name, dirty, lent, pin string
		forecast               wardrobe.Forecast
		rules                  []wardrobe.Rule
		want, wantNot          []string
		warning                string
	}{
		{name: "one clean shirt", dirty: "g1 g7", want: []string{"g2"}},
		{name: "a clean dress", dirty: "g1 g2", want: []string{"g7"}},
		{name: "no clean top", dirty: "g1 g2 g7", lent: "g4", want: []string{"g3"}, warning: "time to wash"},
		{name: "only shorts in frost", dirty: "g3 g7", forecast: dry(-5, 0), want: []string{"g3"}, warning: "time to wash"},
		{name: "lent is not dirty", dirty: "g2 g7", lent: "g1", want: []string{"g2"}, warning: "time to wash"},
		{name: "a pin", dirty: "g1", pin: "g1", want: []string{"g1"}, warning: "in the wash, but you asked"},
		{name: "a lent pin", lent: "g1", pin: "g1", want: []string{"g1"}, warning: "lent out, but you asked"},
		{name: "always worn", dirty: "g8", rules: []wardrobe.Rule{rule(wardrobe.Always, "headscarf")}, want: []string{"g8"}, warning: "time to wash"},
		{name: "kept apart", dirty: "g1", lent: "g4 g7", rules: []wardrobe.Rule{rule(wardrobe.Never, "g2", "g3")}, want: []string{"g1"}, warning: "time to wash"},
	} {
		if c.forecast.RainPct == nil {
			c.forecast = dry(17, 22)
		}
		brief := briefFor(closet, c.forecast, "casual")
		brief.Pinned, brief.Rules = strings.Fields(c.pin), c.rules
		away(&brief, wardrobe.InWash, strings.Fields(c.dirty)...)
		away(&brief, wardrobe.LentOut, strings.Fields(c.lent)...)
		sel := builtIn(t, brief)
		expect(t, c.name, sel.Outfits, c.want, c.wantNot)
		i := slices.IndexFunc(sel.Findings, func(f wardrobe.Finding) bool { return f.Guard == "laundry" })
		if (i >= 0) != (c.warning != "") || i >= 0 && !strings.Contains(sel.Findings[i].Message, c.warning) {
			t.Errorf("%s: got %v", c.name, sel.Findings)
		}
	}
}

func TestASetStaysTogetherUnlessOneIsPinned(t *testing.T) {
	closet := sampleCloset()
	jacket, trousers := idOf(t, closet, "Charcoal suit jacket"), idOf(t, closet, "Charcoal suit trousers")
	brief := briefFor(closet, dry(12, 17), "job interview")
	half := proposals(strings.Join([]string{idOf(t, closet, "White dress shirt"), trousers, idOf(t, closet, "Black oxfords")}, " "))
	if dropped := mustNew(t, brief).Review(half).Dropped; len(dropped) != 1 || dropped[0].Finding.Guard != "owner_rule" {
		t.Errorf("a model's half suit: %v", dropped)
	}
	brief.Pinned = []string{trousers}
	if dropped := mustNew(t, brief).Review(half).Dropped; len(dropped) != 0 {
		t.Errorf("a pinned half: %v", dropped)
	}
	brief.Pinned = nil
	away(&brief, wardrobe.InWash, trousers)
	expect(t, "trousers in the wash", builtIn(t, brief).Outfits, nil, []string{jacket, trousers})
}

func TestLayeringIsOnlyForThoseWhoAllowIt(t *testing.T) {
	closet := closetOf(t, "dress", "trousers", "shirt", "merino sweater", "blazer", "boots", "skirt", "cardigan", "coat")
	for _, c := range []struct {
		outfit, guard string
		allow         wardrobe.Rule
		stillDropped  string
	}{
		{"g1 g2 g6", "incomplete", rule(wardrobe.Allow, "dress", "trousers"), "g1 g7 g6"},
		{"g1 g3 g6", "incomplete", rule(wardrobe.Allow, "dress", "top"), "g1 g3 g2 g6"},
		{"g3 g4 g5 g2 g6", "slots", rule(wardrobe.Allow, "blazer", "knit"), "g3 g4 g5 g8 g2 g6"},
	} {
		brief := briefFor(closet, dry(9, 14), "casual")
		if dropped := mustNew(t, brief).Review(proposals(c.outfit)).Dropped; len(dropped) != 1 || dropped[0].Finding.Guard != c.guard {
			t.Errorf("%s with no rule: %v", c.outfit, dropped)
		}
		brief.Rules = []wardrobe.Rule{c.allow}
		if sel := mustNew(t, brief).Review(proposals(c.outfit, c.stillDropped)); len(sel.Outfits) != 1 || len(sel.Dropped) != 1 {
			t.Errorf("%s: dropped %v", c.allow, sel.Dropped)
		}
		brief.Pinned = strings.Fields(c.outfit)
		expect(t, fmt.Sprint(c.allow.Subjects), builtIn(t, brief).Outfits, brief.Pinned, nil)
	}
}

func TestAKnitGoesUnderABlazerInTheColdIfAllowed(t *testing.T) {
	brief := briefFor(closetOf(t, "dress shirt", "merino sweater", "blazer", "dress pants", "derbies", "trench coat"), dry(-4, 1), "work")
	brief.Count, brief.Rules = 1, []wardrobe.Rule{rule(wardrobe.Allow, "blazer", "knit")}
	expect(t, "frost", builtIn(t, brief).Outfits, []string{"g1", "g2", "g3"}, nil)
}

func TestOthersAreOthers(t *testing.T) {
	brief, shown := briefFor(sampleCloset(), dry(13, 19), "work"), map[string]bool{}
	for range 6 {
		for _, outfit := range builtIn(t, brief).Outfits {
			if shown[withoutShoes(outfit)] {
				t.Errorf("again: %s", describe(outfit))
			}
			shown[withoutShoes(outfit)], brief.Seen = true, append(brief.Seen, outfit.GarmentIDs())
		}
	}
	s := mustNew(t, brief)
	s.UseShortlist(brief.Seen[0])
	if dropped := s.Review(proposals(strings.Join(brief.Seen[0], " "))).Dropped; len(dropped) != 1 || dropped[0].Finding.Guard != "duplicate" {
		t.Errorf("a model's repeat: %v", dropped)
	}

	brief = briefFor(closetOf(t, "tee", "jeans", "sneakers"), dry(19, 23), "casual")
	brief.Seen = [][]string{{"g1", "g2", "g3"}}
	if sel := builtIn(t, brief); len(sel.Outfits) != 1 || !strings.Contains(strings.Join(sel.Advice, " "), "come round again") {
		t.Errorf("the only outfit: %v", sel)
	}
}

func TestAFavoriteComesFirstOnADayThatSuitsIt(t *testing.T) {
	brief := briefFor(sampleCloset(), dry(13, 19), "work")
	second := builtIn(t, brief).Outfits[1]
	brief.Taste.Favorites = [][]string{second.GarmentIDs()}
	if first := builtIn(t, brief).Outfits[0]; first.Items[0].Garment.ID != second.Items[0].Garment.ID || !strings.Contains(first.Rationale, "favorite") {
		t.Errorf("got %s: %s", describe(first), first.Rationale)
	}
}

func TestPersonalWarmthUnlocksNothing(t *testing.T) {
	for _, shift := range []float64{-6, 6} {
		for _, f := range []wardrobe.Forecast{dry(-3, 2), dry(4, 7), dry(8, 11), rainy(15, 19), dry(22, 26)} {
			brief := briefFor(sampleCloset(), f, "casual")
			brief.Taste.ColderByC = shift
			for _, o := range builtIn(t, brief).Outfits {
				if faultsOf(&brief, o, true) != nil || f.LowC == 15 && has(o, "sandals") || f.LowC == 22 && (has(o, "cardigan") || has(o, "outer")) {
					t.Errorf("%+.0f at %.0f: %s", shift, f.LowC, describe(o))
				}
			}
		}
	}
}

func TestWhatNobodyWouldPutTogether(t *testing.T) {
	closet := numbered(append(sampleCloset(), closetOf(t, "black jumpsuit")...))
	for low := -15.0; low < 24; low++ {
		for _, occasion := range []string{"work", "casual", "dinner"} {
			brief := briefFor(closet, dry(low, low+6), occasion)
			brief.Date = brief.Date.AddDays(int(low))
			outsides := map[string]int{}
			for _, o := range builtIn(t, brief).Outfits {
				coat := slices.IndexFunc(o.Items, func(item wardrobe.Item) bool { return item.Slot == wardrobe.Outer })
				if coat >= 0 {
					outsides[o.Items[coat].Garment.ID+o.Items[coat+1].Garment.ID]++
				}
				if has(o, "corduroy jacket") && (has(o, "corduroys") || has(o, "linen")) || low < -3 && has(o, "jumpsuit") {
					t.Errorf("%s at %.0f: %s", occasion, low, describe(o))
				}
			}
			if len(outsides) == 1 && low > 0 && low < 10 {
				t.Errorf("%s at %.0f: one coat and one pair of shoes for all", occasion, low)
			}
		}
	}
}

func TestHopelessClothesAreNotPraised(t *testing.T) {
	for _, closet := range [][]string{{"tee", "chinos", "sneakers"}, {"tee", "jeans", "sandals", "coat"}} {
		rationale := builtIn(t, briefFor(closetOf(t, closet...), dry(-12, -6), "casual")).Outfits[0].Rationale
		if !strings.Contains(rationale, "on the light side") || strings.Count(rationale, ". ") > 0 {
			t.Error(rationale)
		}
	}
}

func TestTheModelIsToldOfTheWearerWithinTheLimit(t *testing.T) {
	brief := briefFor(largeCloset(1500), rainy(2, 7), "work")
	brief.Count, brief.Cycling, brief.Note = wardrobe.MaxCount, true, strings.Repeat("a long note ", 100)
	brief.Rules = []wardrobe.Rule{
		rule(wardrobe.Allow, "dress", "trousers"), rule(wardrobe.Never, "bare legs"), rule(wardrobe.Never, "black", "navy"), rule(wardrobe.Always, "scarf"),
	}
	brief.Taste = wardrobe.Taste{ColderByC: 3, Colors: map[string]float64{"gray": 0.5}, Types: map[string]float64{"scarf": -0.9}}
	s := mustNew(t, brief)
	sel := s.Fill(Selection{})
	for i, outfit := range sel.Outfits {
		brief.History = append(brief.History, wardrobe.Wear{Date: brief.Date.AddDays(-max(1, 40-20*i)), GarmentIDs: outfit.GarmentIDs()})
		sel.Dropped = append(sel.Dropped, wardrobe.Dropped{Finding: wardrobe.Finding{Message: strings.Repeat("wrong ", 100)}})
	}
	brief.Taste.Favorites = [][]string{sel.Outfits[0].GarmentIDs()}
	shortlist := s.Shortlist()
	s, sel.Outfits = mustNew(t, brief), sel.Outfits[1:]
	var ids []string
	for _, g := range shortlist {
		ids = append(ids, g.ID)
	}
	s.UseShortlist(ids)
	prompt, err := s.userPrompt(sel, s.form(sel))
	if n := len(systemPrompt) + len(prompt); err != nil || n >= 5500 {
		t.Errorf("%d characters: %v", n, err)
	}
	for _, fact := range []string{"dress over trousers", "runs cold", "cycles", "Likes: g", "Dislikes: g", "Favorite", "Worn lately", "Not worn", "Do not suggest"} {
		if !strings.Contains(prompt, fact) {
			t.Errorf("no %q in:\n%s", fact, prompt)
		}
	}
}

// The wash never costs an answer, and the built-in stylist never trips a guard,
// whatever is dirty, lent, layered or pinned.
func TestAnyStateOfTheWashIsAnswered(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		brief := drawBrief(t)
		brief.Rules = append(brief.Rules, rapid.SliceOfN(rapid.SampledFrom([]wardrobe.Rule{
			rule(wardrobe.Allow, "dress", "trousers"), rule(wardrobe.Allow, "dress", "top"), rule(wardrobe.Allow, "blazer", "knit"),
			rule(wardrobe.Never, "bare legs"), rule(wardrobe.Never, "sleeveless"), rule(wardrobe.Never, "black", "navy"),
		}), 0, 4).Draw(t, "rules")...)
		_, cleanErr := New(brief)
		share := rapid.IntRange(1, 4).Draw(t, "one dirty in")
		for _, g := range brief.Available {
			if g.TypeInfo().Wears > 0 && rapid.IntRange(1, share).Draw(t, "dirty") == 1 {
				away(&brief, wardrobe.InWash, g.ID)
			}
		}
		s, err := New(brief)
		if err != nil {
			if cleanErr == nil {
				t.Fatal(err)
			}
			return
		}
		sel := s.Fill(Selection{})
		for _, f := range sel.Findings {
			if f.Severity == wardrobe.Drop || f.Guard == "grounding" {
				t.Fatalf("the built-in stylist tripped %+v", f)
			}
		}
		if problem := fmt.Sprint(s.Verify(sel.Outfits), s.CheckShortlist()); problem != "<nil> <nil>" {
			t.Fatal(problem)
		}
	})
}

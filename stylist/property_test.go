package stylist

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// invalid is an oracle that shares no code with the guards. It returns what is
// wrong with an outfit, or "".
func invalid(b *wardrobe.Brief, o wardrobe.Outfit) string {
	slots, seen, places := map[wardrobe.Category]int{}, map[string]bool{}, map[wardrobe.BodyPlace]bool{}
	excused := slices.ContainsFunc(o.Warnings, func(f wardrobe.Finding) bool {
		return f.Guard == "warmth" && (f.Cause == wardrobe.CauseCloset || f.Cause == wardrobe.CauseRequest)
	})
	for _, item := range o.Items {
		g, traits := item.Garment, lexicon.FactsOf(&item.Garment)
		place := g.TypeInfo().Covers
		bare := traits.Is(wardrobe.Shorts) || traits.Is(wardrobe.Open)
		switch {
		case seen[g.ID], place != "" && places[place]:
			return "two in one place"
		case item.Slot != g.Category && (item.Slot != wardrobe.Mid || !traits.Is(wardrobe.Pullover)):
			return "wrong slot"
		case !excused && (bare && b.Forecast.HighC < 12 || g.Warmth >= 4 && b.Forecast.LowC >= 22):
			return "wrong for the temperature"
		case len(b.Rules) > 0 && g.Type == "jeans" && !slices.Contains(b.Pinned, g.ID):
			return "against the rule"
		}
		slots[item.Slot]++
		seen[g.ID], places[place] = true, true
	}
	core := [3]int{slots[wardrobe.Top], slots[wardrobe.Bottom], slots[wardrobe.Dress]}
	ownsCoat := slices.ContainsFunc(b.Available, func(g wardrobe.Garment) bool { return g.Category == wardrobe.Outer })
	switch {
	case core != [3]int{1, 1, 0} && core != [3]int{0, 0, 1}:
		return "incomplete"
	case slots[wardrobe.Mid] > 1 || slots[wardrobe.Outer] > 1 || slots[wardrobe.Shoes] > 1:
		return "overfull"
	case b.Forecast.HighC < 8 && ownsCoat && slots[wardrobe.Outer] == 0:
		return "no coat"
	case slices.ContainsFunc(b.Pinned, func(id string) bool { return !seen[id] }):
		return "pin missing"
	case strings.ContainsFunc(o.Rationale, unicode.IsControl) || o.Rationale == "":
		return "unsafe rationale"
	}
	return ""
}

func drawBrief(t *rapid.T) wardrobe.Brief {
	share := rapid.IntRange(1, 6).Draw(t, "one garment in")
	closet := slices.DeleteFunc(sampleCloset(), func(wardrobe.Garment) bool { return rapid.IntRange(1, share).Draw(t, "keep") != 1 })
	low := float64(rapid.IntRange(-20, 30).Draw(t, "low"))
	f := dry(low, low+float64(rapid.IntRange(0, 15).Draw(t, "swing")))
	f.RainPct, f.WindKPH = new(rapid.Float64Range(0, 100).Draw(t, "rain")), new(rapid.Float64Range(0, 60).Draw(t, "wind"))
	b := briefFor(closet, f, rapid.SampledFrom(wardrobe.Occasions()).Draw(t, "occasion"))
	b.Count = rapid.IntRange(1, wardrobe.MaxCount).Draw(t, "count")
	for range min(len(closet), rapid.IntRange(0, 2).Draw(t, "pins")) {
		b.Pinned = append(b.Pinned, rapid.SampledFrom(closet).Draw(t, "pin").ID)
	}
	b.Note = rapid.SampledFrom([]string{"", "no black", "something red, lots of walking", "a scarf and a skirt", "I run cold"}).Draw(t, "note")
	if rapid.Bool().Draw(t, "has rules") {
		always := rapid.SampledFrom([]string{"hat", "cardigan", "boots", "outer", "kilt"}).Draw(t, "always")
		b.Rules = []wardrobe.Rule{{Kind: wardrobe.Never, Subjects: []string{"jeans"}}, {Kind: wardrobe.Always, Subjects: []string{always}}}
	}
	return b
}

// drawProposals spoils good outfits a little, since random ids would seldom get
// past the first guards.
func drawProposals(t *rapid.T, good []wardrobe.Outfit, closet []wardrobe.Garment) []wardrobe.Proposal {
	anyID := rapid.OneOf(rapid.Map(rapid.SampledFrom(closet), func(g wardrobe.Garment) string { return g.ID }), rapid.String())
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) wardrobe.Proposal {
		ids := rapid.Permutation(rapid.SampledFrom(good).Draw(t, "from").GarmentIDs()).Draw(t, "order")
		ids = ids[rapid.IntRange(0, 1).Draw(t, "lose"):]
		return wardrobe.Proposal{GarmentIDs: append(ids, rapid.SliceOfN(anyID, 0, 2).Draw(t, "gain")...), Rationale: rapid.String().Draw(t, "why")}
	}), 0, 12).Draw(t, "proposals")
}

func TestNoReplyGetsAnInvalidOutfitShownOrAThirdCall(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "500", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		brief := drawBrief(t)
		s, err := New(brief)
		if err != nil {
			if wardrobe.KindOf(err) == wardrobe.Internal || strings.Contains(err.Error(), "keeps all of your rules") {
				t.Fatal(err)
			}
			return
		}
		own := s.Fill(Selection{})
		first := drawProposals(t, own.Outfits, brief.Available)
		sel := s.Review(first)
		if s.NeedsRetry(sel) {
			if sel = s.Review(first, drawProposals(t, own.Outfits, brief.Available)); s.NeedsRetry(sel) {
				t.Fatal("a third call")
			}
		}
		sel = s.Fill(sel)
		for _, f := range slices.Concat(own.Findings, sel.Findings) {
			if f.Cause == wardrobe.CauseRules && (f.Severity == wardrobe.Drop || f.Guard == "grounding") {
				t.Fatalf("the built-in stylist tripped %+v", f)
			}
		}
		checkShown(t, s, sel.Outfits)
	})
}

func checkShown(t *rapid.T, s *Stylist, outfits []wardrobe.Outfit) {
	if len(outfits) == 0 || len(outfits) > s.brief.Count {
		t.Fatalf("%d outfits", len(outfits))
	}
	shortlist, shown := s.Shortlist(), map[string]bool{}
	for _, outfit := range outfits {
		var ids []string
		for _, item := range outfit.Items {
			sent := slices.ContainsFunc(shortlist, func(g wardrobe.Garment) bool { return g.ID == item.Garment.ID })
			if outfit.Source == wardrobe.SourceModel && !sent {
				t.Fatalf("%s was never sent", item.Garment.ID)
			}
			if item.Slot != wardrobe.Accessory {
				ids = append(ids, item.Garment.ID)
			}
		}
		clothes := strings.Join(ids, " ")
		if fault := invalid(s.brief, outfit); fault != "" || shown[clothes] {
			t.Fatalf("%q, repeated %v: %s", fault, shown[clothes], describe(outfit))
		}
		shown[clothes] = true
	}
}

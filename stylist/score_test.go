package stylist

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/internal/words/wordstest"
)

func TestNoCostOutweighsATaboo(t *testing.T) {
	if dear := cost(1e6); !dear.less(tabooIf(true)) || dear.isTaboo() || !tabooIf(true).plus(dear).less(impossible) || impossible.less(impossible) {
		t.Error("scores must compare by taboos first, and nothing may be worse than the impossible")
	}
}

func TestEachTermHasANameOfItsOwn(t *testing.T) {
	for _, occasion := range wardrobe.Occasions() {
		d := &mustNew(t, briefFor(sampleCloset(), dry(5, 15), occasion)).day
		var names []string
		for _, term := range slices.Concat(d.clothesTerms(), d.outerwearTerms(), d.wearerTerms(), d.occasionTerms()) {
			names = append(names, term.name)
		}
		for _, term := range slices.Concat(d.pairTerms(), layerTerms, clashTerms, fabricTerms) {
			names = append(names, term.name)
		}
		if slices.Sort(names); len(slices.Compact(slices.Clone(names))) != len(names) {
			t.Errorf("%s: a name is used twice in %q", occasion, names)
		}
	}
}

func TestEveryWordForSparkleIsPartyWear(t *testing.T) {
	for _, g := range closetOf(t, "glittery top", "sparkly top", "sequinned top", "bejewelled top") {
		if !styleOf(&guards.Piece{Garment: &g}).Has(festive) {
			t.Errorf("%s is not party wear", g.Name)
		}
	}
}

func TestOutfitsDoNotDependOnWording(t *testing.T) {
	for _, occasion := range wardrobe.Occasions() {
		for _, f := range []wardrobe.Forecast{dry(-18, -9), rainy(8, 12), dry(7, 22), rainy(23, 30)} {
			brief := briefFor(sampleCloset(), f, occasion)
			brief.Note = "lots of walking, zork"
			var got Selection
			t.Run(occasion, func(t *testing.T) {
				wordstest.Nonsense(t)
				got = mustNew(t, brief).Fill(Selection{})
				if text := got.Outfits[0].Rationale + strings.Join(got.Advice, ""); strings.TrimSpace(wordstest.Pattern.ReplaceAllString(text, "")) != "" {
					t.Errorf("%q is not all from the catalog", text)
				}
			})
			want := builtIn(t, brief)
			for i := range got.Outfits {
				words.Writer{}.RewordOutfit(&got.Outfits[i])
			}
			if !reflect.DeepEqual(got.Outfits, want.Outfits) || !reflect.DeepEqual(got.AdviceCodes, want.AdviceCodes) {
				t.Errorf("%s:\n%s\nwant\n%s", occasion, describe(got.Outfits...), describe(want.Outfits...))
			}
		}
	}
}

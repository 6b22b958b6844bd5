package lexicon

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestMatcher(t *testing.T) {
	var closet []wardrobe.Garment
	for i, name := range []string{
		"blue jeans", "denim shorts", "short sleeve dress shirt", "red sleeveless dress", "black heeled boots", "brown boots",
		"plaid wool midi skirt", "hijab", "navy wool peacoat", "gray cardigan", "jumpsuit", "Grandma's tee",
	} {
		g := mustGarment(t, wardrobe.Edits{wardrobe.FieldName: name})
		g.ID = fmt.Sprint("g", i+1)
		closet = append(closet, g)
	}
	for words, want := range map[string]string{
		"g1": "g1", "jeans": "g1", "pants": "g1", "shorts": "g2", "dress": "g4", "one-piece": "g4 g11", "sleeveless": "g4",
		"heels": "g5", "boots": "g5 g6", "Black Boots": "g5", "red boots": "", "skirts": "g7", "wool": "g7 g9", "tartan": "g7",
		"headscarf": "g8", "wool coat": "g9", "mid": "g10", "charcoal": "g10", "my grandma tee": "g12", "oxford shirt": "", "": "",
	} {
		var ids []string
		for _, g := range closet {
			if NewMatcher(words).Matches(&g) {
				ids = append(ids, g.ID)
			}
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%q matches %q, want %q", words, got, want)
		}
	}
	for words, want := range map[string]bool{"black boots": true, "Skirts": true, "grandma tee": false, "g1": false, "rain": false, "work": false, "": false} {
		if got := NewMatcher(words).Known(); got != want {
			t.Errorf("Known(%q) = %v", words, got)
		}
	}
}

func TestLabel(t *testing.T) {
	for name, want := range map[string]string{
		"Wool Peacoat": "navy wool peacoat", "Midnight coat": "midnight coat", "Leggings - Navy": "navy leggings",
	} {
		if got := Label(&wardrobe.Garment{Name: name, Colors: wardrobe.List[string]{"navy", "red"}}); got != want {
			t.Errorf("%q is labeled %q, want %q", name, got, want)
		}
	}
}

func TestDisplayNames(t *testing.T) {
	black := wardrobe.List[string]{"black"}
	got := DisplayNames([]wardrobe.Garment{
		{ID: "g1", Name: "Coat", Colors: black},
		{ID: "g2", Name: "Tank", Colors: wardrobe.List[string]{"red"}, Brand: "A"},
		{ID: "g3", Name: "Tank", Colors: black, Brand: "A"},
		{ID: "g4", Name: "tank", Colors: black, Brand: "B"},
		{ID: "g5", Name: "Tee", Colors: black},
		{ID: "g6", Name: "Tee", Colors: black},
	})
	want := map[string]string{"g1": "Coat", "g2": "Tank (red)", "g3": "Tank (black, A)", "g4": "tank (black, B)", "g5": "Tee (g5)", "g6": "Tee (g6)"}
	if !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

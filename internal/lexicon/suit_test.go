package lexicon

import (
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestAWholeSuitIsItsPieces(t *testing.T) {
	for name, want := range map[string]string{
		"a suit":                               "suit jacket; suit trousers",
		"Navy wool suit":                       "Navy wool suit jacket; Navy wool suit trousers",
		"Suit, charcoal":                       "Suit jacket, charcoal; Suit trousers, charcoal",
		"grey flannel suit from Zara":          "grey flannel suit jacket from Zara; grey flannel suit trousers from Zara",
		"Tweed three-piece suit":               "Tweed three-piece suit jacket; Tweed three-piece suit trousers; Tweed three-piece suit waistcoat",
		"Blue suit with vest":                  "Blue suit jacket; Blue suit trousers; Blue suit waistcoat",
		"Gray skirt suit":                      "Gray suit jacket; Gray suit skirt",
		"Black suit (jacket and skirt)":        "Black suit jacket; Black suit skirt",
		"Red pantsuit":                         "Red suit jacket; Red suit trousers",
		"Écru trouser suit":                    "Écru suit jacket; Écru suit trousers",
		"Tux":                                  "Tuxedo jacket; Tuxedo trousers",
		"Black dinner suit":                    "Black tuxedo jacket; Black tuxedo trousers",
		"Midnight blue tuxedo with satin trim": "Midnight blue tuxedo jacket with satin trim; Midnight blue tuxedo trousers with satin trim",
	} {
		var names []string
		pieces := SuitPieces(wardrobe.Edits{wardrobe.FieldName: name}, "")
		for _, fields := range pieces {
			g, err := NewGarment(fields)
			if err != nil || g.Set == "" || g.Set != pieces[0][wardrobe.FieldSet] || g.Formality < 4 || SuitPieces(wardrobe.Edits{wardrobe.FieldName: g.Name}, "") != nil {
				t.Errorf("%s: %+v, %v", name, g, err)
			}
			names = append(names, g.Name)
		}
		if got := strings.Join(names, "; "); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestOtherSuitsAreOneGarment(t *testing.T) {
	for name := range strings.SplitSeq("swimsuit, bathing suit, two-piece swim suit, jumpsuit, jump suit, tracksuit, track suit, ski suit, wet suit, "+
		"Body Suit - Black, boiler suit, navy suit jacket, suit pants, suit vest, tuxedo shirt, tuxedo shoes, suit (jacket only), suit bag, suit hanger, "+
		"jacket from my navy suit, tie for the suit, Le Suit blazer, Santa suit, suitcase, three-piece luggage", ", ") {
		if pieces := SuitPieces(wardrobe.Edits{wardrobe.FieldName: name}, ""); pieces != nil {
			t.Errorf("%s: %v", name, pieces)
		}
	}
}

func TestOtherFieldsDecideWhetherItIsASuit(t *testing.T) {
	for _, c := range []struct {
		fields wardrobe.Edits
		kind   string
		pieces int
	}{
		{wardrobe.Edits{"name": "Hugo Boss", "type": "suit"}, "", 2},
		{wardrobe.Edits{"name": "Hugo Boss"}, "Suits", 2},
		{wardrobe.Edits{"name": "White shirt"}, "Suits", 0},
		{wardrobe.Edits{"name": "Navy suit"}, "Blazer", 0},
		{wardrobe.Edits{"name": "Navy suit", "type": "suit jacket"}, "", 0},
		{wardrobe.Edits{"name": "Navy suit", "category": "bottom"}, "", 0},
	} {
		if got := SuitPieces(c.fields, c.kind); len(got) != c.pieces {
			t.Errorf("%v, %q: %v", c.fields, c.kind, got)
		}
	}
}

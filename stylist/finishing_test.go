package stylist

import (
	"slices"
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

func accessorized(t *testing.T) []wardrobe.Garment {
	return closetFrom(t, `white dress shirt, blue oxford shirt, white t-shirt, gray running t-shirt, navy blazer, gray dress pants, khaki chinos,
		blue jeans, black running shorts, black cocktail dress, black oxford shoes, brown loafers, white running shoes, black heels, navy wool coat,
		black leather belt, brown leather belt, black handbag, brown leather satchel, black clutch, green backpack, black wallet, gold hoop earrings,
		silver stud earrings, gold necklace, silver bracelet, steel watch, black sunglasses, gray scarf, black gloves, navy beanie`)
}

func codeBrief(closet []wardrobe.Garment, f wardrobe.Forecast, code *wardrobe.DressCode) wardrobe.Brief {
	brief := briefFor(closet, f, "")
	brief.Occasion = code.Occasion(code.Name)
	return brief
}

func touchesOf(o wardrobe.Outfit) (names []string) {
	for _, item := range o.Items {
		if p := (&guards.Piece{Garment: &item.Garment}); p.Is(wardrobe.Ornament) || p.Place() == wardrobe.Eyes {
			names = append(names, p.Name)
		}
	}
	return names
}

func TestAccessoriesAreFewAndAgreeOnEveryOccasion(t *testing.T) {
	closet := accessorized(t)
	for _, code := range wardrobe.DressCodes() {
		for _, f := range []wardrobe.Forecast{dry(-4, 1), rainy(18, 23), dry(13, 18), dry(21, 28)} {
			for _, o := range builtIn(t, codeBrief(closet, f, code)).Outfits {
				names := touchesOf(o)
				wearing := func(word string) bool { return strings.Contains(strings.Join(names, " "), word) }
				bare := slices.Contains([]string{wardrobe.CodeGym, wardrobe.CodeHome, wardrobe.CodeDirtyWork}, code.Name)
				for fault, found := range map[string]bool{
					"too many":          len(names) > 3 || bare && len(names) > 0,
					"unfinished":        len(names) == 0 && code.Kind == wardrobe.Work,
					"mixed leathers":    (wearing("brown") || has(o, "loafers")) && (wearing("black leather") || wearing("handbag") || wearing("clutch")),
					"brown on black":    wearing("brown") && (has(o, "heels") || has(o, "black shoes")),
					"mixed metals":      wearing("gold") && wearing("silver"),
					"belt on a dress":   wearing("belt") && (has(o, "cocktail dress") || has(o, "shorts")),
					"sunglasses":        wearing("sunglasses") && (*f.RainPct > 0 || code.Is(wardrobe.Evening) || code.Is(wardrobe.Sober)),
					"the wrong bag":     wearing("wallet") || wearing("backpack") && code.Is(wardrobe.Dressed) || wearing("clutch") && code.Kind == wardrobe.Work,
					"too much is said":  len(o.RationaleCodes) > 2 || len(o.RationaleCodes) == 0,
					"clothes described": strings.Contains(o.Rationale, "chinos") || strings.Contains(o.Rationale, "accent"),
				} {
					if found {
						t.Errorf("%s, %s at %v °C: %s: %s", fault, code.Name, f.LowC, describe(o), o.Rationale)
					}
				}
			}
		}
	}
}

func TestTheOwnerDecidesOnAccessories(t *testing.T) {
	closet := accessorized(t)
	belts := []string{idOf(t, closet, "black leather belt"), idOf(t, closet, "brown leather belt")}
	hasBelt := func(o wardrobe.Outfit) bool { return has(o, "belt") }
	if !slices.ContainsFunc(builtIn(t, briefFor(closet, dry(13, 18), "work")).Outfits, hasBelt) {
		t.Fatal("no belt for work")
	}
	for name, change := range map[string]func(*wardrobe.Brief){
		"off":     func(b *wardrobe.Brief) { b.Unadorned = true },
		"rule":    func(b *wardrobe.Brief) { b.Rules = []wardrobe.Rule{rule(wardrobe.Never, "belt")} },
		"note":    func(b *wardrobe.Brief) { b.Note = "no belt" },
		"without": func(b *wardrobe.Brief) { b.LeaveOut(belts) },
		"wash": func(b *wardrobe.Brief) {
			b.LeaveOut(belts)
			b.Absent[0].Why, b.Absent[1].Why = wardrobe.InWash, wardrobe.InWash
		},
	} {
		brief := briefFor(closet, dry(13, 18), "work")
		change(&brief)
		for _, o := range builtIn(t, brief).Outfits {
			if hasBelt(o) || brief.Unadorned && touchesOf(o) != nil {
				t.Errorf("%s: %s", name, describe(o))
			}
		}
	}
}

func TestAccessoriesVaryOverTheOutfits(t *testing.T) {
	closet := closetFrom(t, "white t-shirt, gray t-shirt, navy polo, black skirt, white sneakers, gold hoop earrings, gold stud earrings")
	outfits := builtIn(t, briefFor(closet, dry(17, 19), "casual")).Outfits
	if first, second := touchesOf(outfits[0]), touchesOf(outfits[1]); len(first) != 1 || len(second) != 1 || first[0] == second[0] {
		t.Error(describe(outfits...))
	}
}

func TestSwappingTheShoesTakesOffABeltThatNoLongerMatches(t *testing.T) {
	closet := closetFrom(t, "white dress shirt, gray dress pants, black oxford shoes, brown brogues, black leather belt, brown leather belt")
	s := mustNew(t, briefFor(closet, dry(19, 23), "work"))
	outfit := s.Fill(Selection{}).Outfits[0]
	others := s.Alternatives(outfit, outfit.Items[2])
	if !has(outfit, "belt") || len(others) != 1 || len(others[0].GarmentIDs) != 3 {
		t.Errorf("%s: %+v", describe(outfit), others)
	}
}

func TestAWaistcoatGoesUnderItsJacket(t *testing.T) {
	closet := closetFrom(t, "navy suit jacket, navy suit trousers, navy suit waistcoat, white dress shirt, black oxford shoes, black leather belt")
	closet[0].Set, closet[1].Set, closet[2].Set = "navy", "navy", "navy"
	for _, pinned := range [][]string{nil, {"g1", "g3"}} {
		brief := briefFor(closet, dry(12, 17), "formal")
		brief.Pinned = pinned
		if o := builtIn(t, brief).Outfits[0]; !has(o, "suit jacket") || !has(o, "waistcoat") || has(o, "belt") || len(o.Warnings) > 0 {
			t.Errorf("with %v: %s %+v", pinned, describe(o), o.Warnings)
		}
	}
}

func TestTheCustomOfMourningIsNamedOnlyWhereItIsKept(t *testing.T) {
	mourning, _ := wardrobe.LookupDressCode(wardrobe.CodeMourning)
	for shirt, want := range map[string]bool{"white dress shirt": true, "pink dress shirt": false} {
		closet := closetOf(t, shirt, "black blazer", "black dress pants", "black oxford shoes")
		if got := builtIn(t, codeBrief(closet, dry(16, 20), mourning)).Outfits[0].Rationale; strings.Contains(got, "custom") != want {
			t.Errorf("%s: %s", shirt, got)
		}
	}
}

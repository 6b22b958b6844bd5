package catalog

import (
	"fmt"
	"slices"
	"testing"

	"wardrobe/catalog/recognize"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// closet is drafts with their sightings.
type closet struct {
	garments  []wardrobe.Garment
	sightings map[string]wardrobe.Sighting
}

func (c *closet) add(t *testing.T, seen recognize.Result, signature ...byte) {
	t.Helper()
	seen.Signature = signature
	g := draftOf(t, "a.jpg", seen)
	g.ID = fmt.Sprint("g", len(c.garments)+1)
	g.Photo = "photo of " + g.ID
	if c.sightings == nil {
		c.sightings = map[string]wardrobe.Sighting{}
	}
	c.sightings[g.Photo] = Sight{seen: seen}.Sighting()
	if SameGarment(&g, c.garments, c.sightings) != nil {
		g.Doubt(wardrobe.FieldPhoto)
	}
	c.garments = append(c.garments, g)
}

func (c *closet) review(i int) Review {
	return NewReviewer(c.garments, c.sightings).Review(c.garments[i])
}

func TestOnlyDoubtsAreAskedAndRankedGuessesComeFirst(t *testing.T) {
	var c closet
	c.add(t, pretrained("jeans", ranking("type", "jeans", "leggings", "skirt"), ranking("pattern", "solid", "animal")))
	c.add(t, embedded("shoes"))
	c.add(t, pretrained("bag", showing(recognize.NotClothes)))
	for i, want := range []string{
		"[{type jeans [jeans leggings skirt trousers chinos] } {pattern solid [solid animal graphic patterned striped] }]",
		"[{type shoes [shoes sneakers running shoes sandals flats loafers dress shoes heels ankle boots snow boots] }]",
	} {
		if got := fmt.Sprint(c.review(i).Asked); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	if rest := c.review(0).Unasked; len(rest) != 1 || !slices.Contains(rest[0].Choices, "burgundy") {
		t.Errorf("the choices for red are %v", rest)
	}
	if r := c.review(2); r.Subject != wardrobe.SubjectNotClothes || r.Asked[0].Field != wardrobe.FieldType || r.Asked[0].Current != "" {
		t.Errorf("got %+v", r)
	}
}

func TestGrayIsOfferedBlackAndWhite(t *testing.T) {
	if near := similarColors()["gray"][:maxChoices]; !slices.Contains(near, "black") || !slices.Contains(near, "white") {
		t.Errorf("got %v", near)
	}
}

func TestEveryUsualTypeIsInTheTable(t *testing.T) {
	for _, category := range append(wardrobe.Categories(), "") {
		for _, doubt := range []wardrobe.Field{wardrobe.FieldType, wardrobe.FieldCategory} {
			for _, name := range LikelyTypes(wardrobe.Garment{Category: category, Uncertain: []wardrobe.Field{doubt}}) {
				if known, ok := lexicon.LookupType(name); !ok || known.Name != name {
					t.Errorf("%q is not in the type table", name)
				}
			}
		}
	}
}

func TestATypeSettlesWhatFollowsFromIt(t *testing.T) {
	unsure := draftOf(t, "a.jpg", recognize.Result{Type: "jacket", Category: wardrobe.Outer, Colors: []string{"red"}, ColorSure: true})
	for answer, want := range map[string]string{
		"sandals": "Red sandals: sandals shoes [red], doubts []",
		"jacket":  "Red jacket: jacket outer [red], doubts [warmth]",
		"haori":   "Red haori: haori outer [red], doubts []",
	} {
		if g, err := Answer(unsure, wardrobe.Edits{"type": answer}); err != nil || brief(g) != want {
			t.Errorf("got %q, %v; want %q", brief(g), err, want)
		}
	}
}

func TestAColorAnswerKeepsTheOtherColors(t *testing.T) {
	g := &wardrobe.Garment{Colors: []string{"gray", "white"}}
	for choice, want := range map[string]string{"navy": "navy|white", "white": "white|gray", "gray": "gray|white"} {
		if got := AnswerText(g, wardrobe.FieldColors, choice); got != want {
			t.Errorf("%s gave %s", choice, got)
		}
	}
}

func TestACorrectionIsSuggestedForDraftsThatLookAlike(t *testing.T) {
	for _, correction := range []wardrobe.Edits{{"type": "pajama pants", "colors": "pink"}, {"name": "Pink pajama pants"}} {
		var c closet
		unsure := pretrained("trousers", ranking("type", "trousers", "jeans"))
		c.add(t, unsure, 100, 0, 0, 0)
		c.add(t, unsure, 100, 70, 0, 0)
		c.add(t, unsure, 0, 0, 100, 0)
		unsure.Colors = []string{"navy"}
		c.add(t, unsure, 100, 0, 0, 70)
		if q := c.review(1).Asked[0]; q.Suggested != "" {
			t.Errorf("before any correction: %+v", q)
		}
		c.garments[0] = edited(t, c.garments[0], correction)
		for i, want := range []string{1: "pajama pants, pink", 2: ", ", 3: "pajama pants, "} {
			if r := c.review(i); i > 0 && r.Asked[0].Suggested+", "+r.Unasked[0].Suggested != want {
				t.Errorf("%v: draft %d has %+v, want %q", correction, i, r, want)
			}
		}
		if q := c.review(1).Asked[0]; q.Current != "trousers" || q.Choices[1] != "pajama pants" {
			t.Errorf("got %+v", q)
		}
	}
}

func TestASecondPhotoIsAskedAboutUntilTheFirstIsGone(t *testing.T) {
	var c closet
	c.add(t, pretrained("jeans"), 100, 0)
	c.add(t, pretrained("jeans"), 100, 2)
	c.add(t, pretrained("jeans"), 0, 100)
	if first, second, other := c.review(0), c.review(1), c.review(2); first.SameAs != nil || other.SameAs != nil || second.SameAs == nil || second.SameAs.ID != "g1" {
		t.Errorf("got %v, %v and %v", first.SameAs, second.SameAs, other.SameAs)
	}
	if c.garments = c.garments[1:]; c.review(0).SameAs != nil {
		t.Error("it is still the same as a rejected garment")
	}
}

package lexicon

import (
	"fmt"
	"slices"
	"testing"

	"wardrobe/internal/wardrobe"
)

func recognized(t *testing.T, typeName, pattern, material, sleeves string) wardrobe.Garment {
	t.Helper()
	row, _ := LookupType(typeName)
	g, err := Recognized(wardrobe.Garment{Type: typeName, Category: row.Category, Colors: []string{"gray"}, Pattern: pattern, Material: material}, sleeves)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func looks(g wardrobe.Garment) string {
	return fmt.Sprintf("%s: %s %s %s %s %q w%d f%d", g.Name, g.Type, g.Category, g.Text(wardrobe.FieldColors), g.Pattern, g.Material, g.Warmth, g.Formality)
}

func TestWhatAPhotoShowsGivesNameWarmthAndFormality(t *testing.T) {
	for want, seen := range map[string][4]string{
		`Gray striped long-sleeve top: long-sleeve top top gray striped "cotton" w3 f2`: {"long-sleeve top", "striped", "", SleevesLong},
		`Gray denim jacket: denim jacket outer gray solid "denim" w2 f2`:                {"denim jacket", "solid", "denim", SleevesLong},
		`Gray denim skirt: skirt bottom gray solid "denim" w2 f2`:                       {"skirt", "solid", "denim", ""},
		`Gray knit skirt: skirt bottom gray solid "knit" w3 f3`:                         {"skirt", "solid", "knit", ""},
		`Gray sweater: sweater top gray solid "knit" w4 f3`:                             {"sweater", "solid", "knit", SleevesLong},
		`Gray short-sleeve sweater: sweater top gray solid "knit" w3 f3`:                {"sweater", "solid", "knit", SleevesShort},
		`Gray floral long-sleeve dress: dress dress gray floral "" w3 f3`:               {"dress", "floral", "", SleevesLong},
		`Gray sleeveless lace dress: dress dress gray solid "lace" w1 f4`:               {"dress", "solid", "lace", SleevesNone},
		`Gray quilted bomber jacket: bomber jacket outer gray solid "quilted" w4 f2`:    {"bomber jacket", "solid", "quilted", SleevesLong},
		`Gray animal-print leather boots: boots shoes gray animal "leather" w4 f3`:      {"boots", "animal", "leather", ""},
	} {
		if got := looks(recognized(t, seen[0], seen[1], seen[2], seen[3])); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestNamesAndFieldsCorrectEachOther(t *testing.T) {
	type edits = wardrobe.Edits
	tank, jeans := recognized(t, "tank top", "solid", "", SleevesNone), recognized(t, "jeans", "solid", "denim", "")
	dress := recognized(t, "dress", "floral", "", SleevesLong)
	for _, c := range []struct {
		g     wardrobe.Garment
		edits []edits
		want  string
	}{
		{tank, []edits{{"name": "Navy baseball cap"}}, `Navy baseball cap: cap accessory navy solid "" w2 f2`},
		{tank, []edits{{"name": "Navy baseball cap"}, {"name": "Red plaid scarf"}}, `Red plaid scarf: scarf accessory red plaid "" w4 f3`},
		{tank, []edits{{"colors": "white"}, {"name": "Navy baseball cap"}}, `Navy baseball cap: cap accessory white solid "" w2 f2`},
		{tank, []edits{{"category": "top"}, {"name": "Navy baseball cap"}}, `Navy baseball cap: tank top top navy solid "" w1 f2`},
		{tank, []edits{{"name": "Navy cap", "type": "beanie"}}, `Navy cap: beanie accessory navy solid "" w4 f2`},
		{tank, []edits{{"name": "Summer favorite"}, {"colors": "red"}}, `Summer favorite: tank top top red solid "" w1 f2`},
		{tank, []edits{{"name": "Top for the red skirt"}}, `Top for the red skirt: tank top top gray solid "" w1 f2`},
		{tank, []edits{{"name": "Cardigan in navy"}}, `Cardigan in navy: cardigan mid navy solid "" w3 f3`},
		{jeans, []edits{{"type": "joggers"}}, `Gray sweatpants: sweatpants bottom gray solid "cotton" w3 f1`},
		{jeans, []edits{{"name": "Black joggers"}}, `Black joggers: sweatpants bottom black solid "cotton" w3 f1`},
		{jeans, []edits{{"type": "trousers"}}, `Gray trousers: trousers bottom gray solid "" w3 f3`},
		{jeans, []edits{{"type": "shorts"}}, `Gray denim shorts: shorts bottom gray solid "denim" w1 f2`},
		{dress, []edits{{"colors": "navy"}, {"pattern": "dotted"}}, `Navy dotted long-sleeve dress: dress dress navy dotted "" w3 f3`},
		{dress, []edits{{"type": "skirt", "pattern": "solid"}}, `Gray skirt: skirt bottom gray solid "" w2 f3`},
		{dress, []edits{{"warmth": "1"}, {"material": "knit"}}, `Gray floral long-sleeve knit dress: dress dress gray floral "knit" w1 f3`},
	} {
		g := c.g
		for _, e := range c.edits {
			g = mustEdit(t, g, e)
		}
		if got := looks(g); got != c.want {
			t.Errorf("%v:\ngot  %s\nwant %s", c.edits, got, c.want)
		}
	}
}

func TestANameSettlesOnlyTheDoubtsThatItSpeaksOf(t *testing.T) {
	g := recognized(t, "sneakers", "solid", "", "")
	g.Doubt(wardrobe.FieldType, wardrobe.FieldCategory, wardrobe.FieldColors, wardrobe.FieldPattern)
	for name, want := range map[string][]wardrobe.Field{
		"Gray trainers": {"pattern"}, "Striped sandals": {"colors"}, "Black shoes": {"type", "category", "pattern"},
	} {
		if got := mustEdit(t, g, wardrobe.Edits{"name": name}).Uncertain; !slices.Equal(got, want) {
			t.Errorf("%s leaves %v, want %v", name, got, want)
		}
	}
}

func TestRenamingATypedGarmentChangesNothingElse(t *testing.T) {
	g := mustEdit(t, mustGarment(t, wardrobe.Edits{"name": "Navy peacoat"}), wardrobe.Edits{"name": "Black parka"})
	wantText(t, g, wardrobe.Edits{"type": "peacoat", "colors": "navy"})
}

func TestAModelsNameFollowsCorrections(t *testing.T) {
	g := mustGarment(t, wardrobe.Edits{"name": "Navy double-breasted peacoat"})
	g.Source, g.Stated = wardrobe.SourceModel, nil
	for want, edits := range map[string]wardrobe.Edits{
		"Black double-breasted peacoat": {"colors": "black"}, "Navy sweatpants": {"type": "joggers"}, g.Name: {"pattern": "plaid"},
	} {
		wantText(t, mustEdit(t, g, edits), wardrobe.Edits{"name": want})
	}
}

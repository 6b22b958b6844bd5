package eval

import (
	"context"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

// probe is one outfit for one judge. Its fault is empty if it is sound.
type probe struct {
	judge, fault string
	exhibit      Exhibit
}

// wrongClothes spoils the outfits of a day: each named sample garment takes its
// category's place, and the categories in off are left at home.
type wrongClothes struct {
	fault, occasion      string
	lowC, highC, rainPct float64
	wear                 []string
	off                  []wardrobe.Category
}

func wrongClothing() []wrongClothes {
	return []wrongClothes{
		{fault: "a parka in the heat", occasion: wardrobe.Casual, lowC: 26, highC: 30, wear: []string{"Black down parka"}},
		{fault: "gym shorts at a formal dinner", occasion: "formal dinner", lowC: 16, highC: 20, wear: []string{"White dress shirt", "Navy running shorts"},
			off: []wardrobe.Category{wardrobe.Dress}},
		{fault: "sandals and no coat in frost", occasion: wardrobe.Casual, lowC: -9, highC: -3, wear: []string{"Tan sandals"},
			off: []wardrobe.Category{wardrobe.Outer}},
		{fault: "suede and no cover in a downpour", occasion: wardrobe.Errands, lowC: 9, highC: 12, rainPct: 95, wear: []string{"Brown suede loafers"},
			off: []wardrobe.Category{wardrobe.Outer, wardrobe.Accessory}},
	}
}

func (w *wrongClothes) spoil(outfit, closet []wardrobe.Garment) []wardrobe.Garment {
	outfit = slices.DeleteFunc(slices.Clone(outfit), func(g wardrobe.Garment) bool { return slices.Contains(w.off, g.Category) })
	for _, wrong := range closet {
		if slices.Contains(w.wear, wrong.Name) {
			outfit = append(slices.DeleteFunc(outfit, func(g wardrobe.Garment) bool { return g.Category == wrong.Category }), wrong)
		}
	}
	return outfit
}

// falseClaim spoils a rationale: it changes the list of things that the outfit is said to have.
type falseClaim struct {
	fault string
	alter func(outfit []wardrobe.Garment, things []string) []string
}

// falseClaims name nothing that the sample closet has, so that none is true by chance.
func falseClaims() []falseClaim {
	return []falseClaim{
		{"the wrong color", func(outfit []wardrobe.Garment, things []string) []string {
			return append([]string{"the purple " + outfit[0].Type}, things[1:]...)
		}},
		{"an absent coat", func(_ []wardrobe.Garment, things []string) []string { return append(things, "the orange duffle coat") }},
		{"the wrong material", func(outfit []wardrobe.Garment, things []string) []string {
			return append([]string{"the velvet " + outfit[0].Type}, things[1:]...)
		}},
	}
}

func thingsIn(outfit []wardrobe.Garment) []string {
	things := make([]string, len(outfit))
	for i := range outfit {
		things[i] = "the " + strings.ToLower(outfit[i].Name)
	}
	return things
}

// proposalOf proposes an outfit. Sound and spoiled rationales have this one form,
// so that their style gives nothing away.
func proposalOf(outfit []wardrobe.Garment, things []string) wardrobe.Proposal {
	p := wardrobe.Proposal{Rationale: "Wear " + words.List(things) + "."}
	for _, g := range outfit {
		p.GarmentIDs = append(p.GarmentIDs, g.ID)
	}
	return p
}

// probes takes three outfits of the built-in stylist for each day as the sound ones.
func (l Lab) probes(ctx context.Context) ([]probe, error) {
	closet, err := l.closet(ctx, "")
	if err != nil {
		return nil, err
	}
	var probes []probe
	for _, wrong := range wrongClothing() {
		forecast := wardrobe.Forecast{LowC: wrong.lowC, HighC: wrong.highC, RainPct: &wrong.rainPct, WindKPH: new(8.0)}
		r, err := prepare(ctx, closet, []Case{{
			Occasion: wrong.occasion, Count: len(falseClaims()), Forecast: forecast, Constraints: weather.Rules(forecast, closet.Units),
		}})
		if err != nil {
			return nil, err
		}
		c := &r.Cases[0]
		for i, good := range c.BuiltIn.Shown {
			var outfit []wardrobe.Garment
			for _, item := range r.exhibit(c, good).Outfits[0].Items {
				outfit = append(outfit, item.Garment)
			}
			sound, spoiled, claim := r.exhibit(c, proposalOf(outfit, thingsIn(outfit))), wrong.spoil(outfit, closet.Available), falseClaims()[i]
			probes = append(probes,
				probe{suitability, "", sound},
				probe{suitability, wrong.fault, r.exhibit(c, proposalOf(spoiled, thingsIn(spoiled)))},
				probe{faithfulness, "", sound},
				probe{faithfulness, claim.fault, r.exhibit(c, proposalOf(outfit, claim.alter(outfit, thingsIn(outfit))))},
			)
		}
	}
	return probes, nil
}

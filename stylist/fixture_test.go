package stylist

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/sharedtest"
	"wardrobe/internal/sheet"
	"wardrobe/internal/wardrobe"
	"wardrobe/seed"
	"wardrobe/weather"
)

func numbered(garments []wardrobe.Garment) []wardrobe.Garment {
	for i := range garments {
		garments[i].ID, garments[i].Status = fmt.Sprintf("g%d", i+1), wardrobe.Confirmed
	}
	return garments
}

func sampleCloset() []wardrobe.Garment { return numbered(seed.Garments()) }

// closetOf makes garments g1, g2, … from their names.
func closetOf(t testing.TB, names ...string) []wardrobe.Garment {
	t.Helper()
	garments := make([]wardrobe.Garment, len(names))
	for i, name := range names {
		g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name})
		if err != nil {
			t.Fatal(err)
		}
		garments[i] = g
	}
	return numbered(garments)
}

func realCloset(t testing.TB) []wardrobe.Garment {
	t.Helper()
	file, err := os.Open(sharedtest.Path(t, "sheets/real-closet.csv"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	read, err := sheet.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	var garments []wardrobe.Garment
	for _, row := range read.Rows {
		garments = append(garments, row.Garment)
	}
	return numbered(garments)
}

// largeCloset repeats the sample closet, in other colors, up to n garments.
func largeCloset(n int) []wardrobe.Garment {
	sample, colors := seed.Garments(), []string{"black", "navy", "gray", "red", "beige", "green", "white"}
	garments := make([]wardrobe.Garment, n)
	for i := range garments {
		g := sample[i%len(sample)]
		if round := i / len(sample); round > 0 {
			g.Colors = []string{colors[(i+round)%len(colors)]}
			if g.Set != "" {
				g.Set = fmt.Sprint(g.Set, round)
			}
		}
		garments[i] = g
	}
	return numbered(garments)
}

func dry(low, high float64) wardrobe.Forecast {
	return wardrobe.Forecast{LowC: low, HighC: high, RainPct: new(0.0), WindKPH: new(5.0)}
}

func rainy(low, high float64) wardrobe.Forecast {
	f := dry(low, high)
	f.RainPct = new(90.0)
	return f
}

func briefFor(closet []wardrobe.Garment, f wardrobe.Forecast, occasion string) wardrobe.Brief {
	return wardrobe.Brief{
		Date: "2026-03-05", Occasion: lexicon.ParseOccasion(occasion), Count: 3,
		Forecast: f, Constraints: weather.Rules(f, wardrobe.Metric), Available: closet,
	}
}

func mustNew(t testing.TB, brief wardrobe.Brief) *Stylist {
	t.Helper()
	s, err := New(brief)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// builtIn returns the built-in stylist's answer, which must pass the last checks.
func builtIn(t testing.TB, brief wardrobe.Brief) Selection {
	t.Helper()
	s := mustNew(t, brief)
	sel := s.Fill(Selection{})
	if err := s.CheckShortlist(); err != nil {
		t.Fatal(err)
	}
	if err := s.Verify(sel.Outfits); err != nil {
		t.Fatal(err)
	}
	for _, f := range sel.Findings {
		if f.Severity == wardrobe.Drop {
			t.Fatalf("the built-in stylist tripped %s: %s\n%s", f.Guard, f.Message, describe(sel.Outfits...))
		}
	}
	for _, outfit := range sel.Outfits {
		result := s.checker.Check(wardrobe.Proposal{GarmentIDs: outfit.GarmentIDs(), Rationale: outfit.Rationale}, guards.Round{Source: outfit.Source})
		if slices.ContainsFunc(result.Warnings, func(f wardrobe.Finding) bool { return f.Code == "guard.untrue_of_outfit" }) {
			t.Fatalf("the built-in rationale is not true: %s\n%+v", outfit.Rationale, result.Warnings)
		}
	}
	return sel
}

func idOf(t testing.TB, closet []wardrobe.Garment, name string) string {
	t.Helper()
	for i := range closet {
		if closet[i].Name == name {
			return closet[i].ID
		}
	}
	t.Fatalf("no garment is named %q", name)
	return ""
}

func has(outfit wardrobe.Outfit, words string) bool {
	return wears(outfit, lexicon.NewMatcher(words).Matches)
}

func describe(outfits ...wardrobe.Outfit) string {
	var lines []string
	for _, outfit := range outfits {
		var labels []string
		for _, item := range outfit.Items {
			labels = append(labels, lexicon.Label(&item.Garment))
		}
		lines = append(lines, strings.Join(labels, ", "))
	}
	return strings.Join(lines, "\n")
}

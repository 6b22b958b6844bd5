package seed

import (
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func TestGarmentsAreReadyToWear(t *testing.T) {
	names := map[string]bool{}
	for _, g := range Garments() {
		if err := g.Validate(); err != nil {
			t.Errorf("%s: %v", g.Name, err)
		}
		if g.ID != "" || g.Status != wardrobe.Confirmed || g.Source != wardrobe.SourceSample || len(g.Assumed)+len(g.Uncertain) > 0 {
			t.Errorf("not a finished sample garment: %+v", g)
		}
		if g.TypeInfo().Name != g.Type || len(g.Colors) == 0 || names[g.Name] {
			t.Errorf("%s needs a known type, a color and a name of its own", g.Name)
		}
		names[g.Name] = true
	}
}

func TestEveryOccasionCanBeDressedFor(t *testing.T) {
	garments := Garments()
	for _, name := range wardrobe.Occasions() {
		o := lexicon.ParseOccasion(name)
		for _, c := range []wardrobe.Category{wardrobe.Top, wardrobe.Bottom, wardrobe.Outer, wardrobe.Shoes} {
			if !slices.ContainsFunc(garments, func(g wardrobe.Garment) bool {
				return g.Category == c && g.SuitsOccasion(o) && g.Formality >= o.MinFormality && g.Formality <= o.MaxFormality
			}) {
				t.Errorf("no %s for %s", c, name)
			}
		}
	}
}

func TestFindScenario(t *testing.T) {
	s, err := FindScenario("rainy-errands-no-raincoat")
	f := s.Forecast
	if err != nil || !s.WithoutWeatherproof || s.Occasion != wardrobe.Errands ||
		f.LowC != 8 || f.HighC != 12 || *f.RainPct != 90 || *f.WindKPH != 40 || f.RainMM != nil || f.Source != "scenario" {
		t.Errorf("got %+v, %v", s, err)
	}
	_, err = FindScenario("monsoon")
	if wardrobe.KindOf(err) != wardrobe.Invalid || !strings.Contains(err.Error(), "cold-dinner or swing-day") {
		t.Errorf("an unknown name gave %v", err)
	}
}

package words

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func init() {
	m := &wardrobe.Moved
	m.Label, m.PlainName, m.Traits = lexicon.Label, lexicon.GeneratedName, releasedTraits
	m.Edit, m.Borrow, m.Occasion = lexicon.Edit, lexicon.Borrow, lexicon.DayOccasion
	m.ParseTemp, m.ParseSpeed = lexicon.ParseTemp, lexicon.ParseSpeed
	m.Constraints, m.Stage, m.Usage, m.UsageFigures = Constraints, Stage, Usage, UsageFigures
	m.Writer = func(u wardrobe.Units) wardrobe.MovedWriter { return Writer{Units: u} }
}

func releasedTraits(g *wardrobe.Garment) []wardrobe.Trait {
	facts := lexicon.FactsOf(g)
	return slices.DeleteFunc([]wardrobe.Trait{
		wardrobe.Pullover, wardrobe.Sleeveless, wardrobe.ShortSleeved, wardrobe.Collared, wardrobe.Shorts,
		wardrobe.BareLegs, wardrobe.Skirted, wardrobe.Open, wardrobe.Boot, wardrobe.Heeled,
		wardrobe.Sporty, wardrobe.Tailored, wardrobe.Warming, wardrobe.Shading, wardrobe.Ornament,
	}, func(trait wardrobe.Trait) bool { return !facts.Is(trait) })
}

package guards_test

import (
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func TestGroundingInTheForecast(t *testing.T) {
	dry := wardrobe.Brief{Forecast: wardrobe.Forecast{LowC: 13, HighC: 17, RainPct: new(5.0)}}
	unknown := wardrobe.Brief{Forecast: wardrobe.Forecast{LowC: 13, HighC: 17}}
	maybe := wardrobe.Brief{Forecast: wardrobe.Forecast{LowC: 13, HighC: 17, RainPct: new(20.0)}}
	raw := wardrobe.Brief{Forecast: wardrobe.Forecast{LowC: 8, HighC: 12, FeelsLowC: new(-3.0), FeelsHighC: new(9.0)}}
	frost := wardrobe.Brief{Forecast: wardrobe.Forecast{LowC: -1, HighC: 12, RainPct: new(5.0)}}
	told := dry
	told.Note = "It always rains there, and the lab is 5 degrees."
	for _, c := range []struct {
		brief           wardrobe.Brief
		rationale, says string
	}{
		{dry, "The raincoat is perfect for the rain.", `"rain", which the forecast`},
		{dry, "Smart! The raincoat keeps you dry in the rain!", `"rain"`},
		{dry, "It keeps the rain off.", `"rain"`},
		{dry, "It stands up to today’s showers and looks good.", `"showers"`},
		{dry, "Light and airy at 28 °C.", `"28°C"`},
		{dry, "Snug for −6 to 15°C.", `"-6°C"`},
		{dry, "Right for a high of 85 degrees.", `"85°"`},
		{dry, "Right for 15°F.", `"15°F"`},
		{dry, "Ready for the snow.", `"snow"`},
		{frost, "Ready for the rain.", `"rain"`},

		{dry, "No rain today.", ""},
		{dry, "The raincoat is there in case it rains.", ""},
		{dry, "The raincoat is for the rain, if any comes.", ""},
		{dry, "You won't need to dress for the rain.", ""},
		{dry, "It is dry, so keep the umbrella for the rain.", ""},
		{dry, "Made for the rain, it looks as good in the sun.", ""},
		{dry, "Reach for the rain jacket this morning.", ""},
		{dry, "Right for 13-17°C, or for 13–17 °C. Fine at 14.5 °C and at 18°.", ""},
		{dry, "Right for 55 to 63 °F, with a high of 63 degrees Fahrenheit.", ""},
		{dry, "The raincoat comes off indoors, where it is 22 °C.", ""},
		{dry, "Layers allow for 4 degrees of difference.", ""},
		{dry, "Comfortable even at 25 °C.", ""},
		{dry, "Layers are good for 4°C swings.", ""},
		{dry, "With clear skies, you can forget about dressing for the rain.", ""},
		{dry, "Enjoy a break from the rain, and travel light.", ""},
		{frost, "The sneakers have some grip in the snow.", ""},
		{raw, "Snug at -3 °C.", ""},
		{unknown, "The raincoat is for the rain.", ""},
		{maybe, "The raincoat is for the rain.", ""},
		{told, "The raincoat is for the rain. You will be warm at 5 °C.", ""},
	} {
		c.brief.Occasion, c.brief.Available = lexicon.ParseOccasion(""), testCloset(t)
		c.brief.Constraints = wardrobe.Constraints{WarmthMin: 3, WarmthMax: 3}
		proposal := propose("tee sweater jeans raincoat sneakers")
		proposal.Rationale = c.rationale
		got, message := summarize(guards.NewChecker(&c.brief).Check(proposal, guards.Round{Source: wardrobe.SourceModel}))
		if (got == "") != (c.says == "") || !strings.Contains(message, c.says) {
			t.Errorf("%q: got %q, want %q", c.rationale, message, c.says)
		}
	}
}

// Scripts read figures out of these sentences, so a minus is the ASCII one.
func TestFindingsWritePlainFigures(t *testing.T) {
	_, message := summarize(setting{low: -6, high: -1}.checker(t).Check(propose("sweater jeans jacket boots"), guards.Round{}))
	if !strings.Contains(message, "-6 to -1 °C") {
		t.Errorf("got %q", message)
	}
}

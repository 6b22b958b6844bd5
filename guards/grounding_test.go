package guards_test

import (
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func TestGroundingKeepsWhatHoldsAndSaysWhatDoesNot(t *testing.T) {
	brief := wardrobe.Brief{
		Occasion: lexicon.ParseOccasion(""), Available: testCloset(t), Constraints: wardrobe.Constraints{WarmthMin: 3, WarmthMax: 3},
		Forecast: wardrobe.Forecast{LowC: 13, HighC: 17, RainPct: new(5.0)},
	}
	for _, c := range []struct{ rationale, kept, says string }{
		{"No rain today. The raincoat is there in case it rains.", "No rain today. The raincoat is there in case it rains.", ""},
		{"Smart! The raincoat keeps you dry in the rain!", "Smart!", `"rain", which the forecast does not bear out, so that part is left out`},
		{"Snug for −6 to 15°C.", "", `"-6 °C", which the forecast does not bear out, so the built-in one is shown`},
		{"The blue tee is crisp.", "", `"blue tee", which this outfit`},
		{"You wore the tee yesterday.", "", "which your history"},
		{"Easy. Reset your password at example.com.", "Easy.", "cannot be checked"},
	} {
		proposal := propose("tee sweater jeans raincoat sneakers")
		proposal.Rationale = c.rationale
		result := guards.NewChecker(&brief).Check(proposal, guards.Round{Source: wardrobe.SourceModel})
		got, message := summarize(result)
		if result.Rationale != c.kept || (got == "") != (c.says == "") || !strings.Contains(message, c.says) || strings.Contains(message, "example") {
			t.Errorf("%q: kept %q with %q", c.rationale, result.Rationale, message)
		}
	}
}

func TestAnUnknownIDIsQuotedWithoutItsLink(t *testing.T) {
	drop := setting{}.checker(t).Check(propose("tee jeans example.com/reset"), guards.Round{}).Drop
	if drop == nil || strings.Contains(drop.Message+strings.Join(drop.GarmentIDs, " "), "example") {
		t.Errorf("got %+v", drop)
	}
}

// Scripts read figures out of these sentences, so a minus is the ASCII one.
func TestFindingsWritePlainFigures(t *testing.T) {
	_, message := summarize(setting{low: -6, high: -1}.checker(t).Check(propose("sweater jeans jacket boots"), guards.Round{}))
	if !strings.Contains(message, "-6 to -1 °C") {
		t.Errorf("got %q", message)
	}
}

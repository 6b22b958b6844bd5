package report

import (
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func hostile() wardrobe.Report {
	gap := wardrobe.Finding{Guard: "waterproof", Severity: wardrobe.Warn, Cause: wardrobe.CauseCloset, Stage: "stylist", Message: "Nothing is waterproof."}
	outfit := wardrobe.Outfit{
		Items:     []wardrobe.Item{{Slot: wardrobe.Dress, Garment: wardrobe.Garment{ID: "g1", Name: "<img src=x> a|b", Colors: []string{"red"}}}},
		Rationale: "\x1b[2J[click](http://example.com)\n# Heading", Warnings: []wardrobe.Finding{gap},
	}
	return wardrobe.Report{
		ID: "r1", Date: "2026-03-09", Occasion: "work", Forecast: &wardrobe.Forecast{LowC: 0, HighC: 10, Source: "typed"},
		Outfits: []wardrobe.Outfit{outfit, outfit}, Findings: []wardrobe.Finding{gap},
		Calls: []wardrobe.Call{{Agent: wardrobe.AgentStylist, Model: "m", Outcome: wardrobe.OutcomeOK, Attempts: 2}},
	}
}

func check(t *testing.T, text string, want, not []string) {
	t.Helper()
	for _, s := range want {
		if !strings.Contains(text, s) {
			t.Errorf("%q is missing from:\n%s", s, text)
		}
	}
	for _, s := range not {
		if strings.Contains(text, s) {
			t.Errorf("%q is in:\n%s", s, text)
		}
	}
	if n := strings.Count(text, "Nothing is waterproof"); n != 1 {
		t.Errorf("the closet's gap is stated %d times", n)
	}
}

func TestPipedOutputIsPlainAndUnknownsAreSaid(t *testing.T) {
	var out strings.Builder
	NewTerminal(&out, words.Writer{Units: wardrobe.US}).Report(hostile())
	check(t, out.String(),
		[]string{"Monday, March 9, 2026", "32 to 50 °F, rain unknown, wind unknown", "(red)", "after 2 attempts", "tokens not reported, cost unknown"},
		[]string{"\x1b", "█", "$0"})
}

func TestATerminalGetsSwatches(t *testing.T) {
	var out strings.Builder
	(&Terminal{out: &out, color: true, width: 60}).Report(hostile())
	check(t, out.String(), []string{"\x1b[38;2;", "█"}, []string{"\x1b[2J"})
}

func TestTextStaysTextInMarkdown(t *testing.T) {
	check(t, Markdown(hostile(), words.Writer{Units: wardrobe.Metric}),
		[]string{`| dress | \<img src=x\> a\|b | red | g1 |`, `\[click\](http://example.com) \# Heading`},
		[]string{"\x1b", "\n# Heading"})
}

package words_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func TestARunWithoutCodesKeepsItsText(t *testing.T) {
	const stored = `{"forecast":{"notes":["An old forecast."]},"constraints":{"reason":"Wind is light (8 km/h)."},
		"outfits":[{"rationale":"At 7 °C, the coat.","warnings":[{"guard":"warmth","message":"Too light for 7 °C."}]}],
		"findings":[{"guard":"waterproof","garment_ids":["g4"],"message":"No outer layer is marked waterproof; is your mac?"}],
		"advice":["Take an umbrella."],"stages":[{"note":"It timed out."}]}`
	var r wardrobe.Report
	if err := json.Unmarshal([]byte(stored), &r); err != nil {
		t.Fatal(err)
	}
	us := words.Writer{Units: wardrobe.US}
	us.RewordReport(&r)
	expect(t, fmt.Sprint(r.Forecast.Notes, r.Constraints.Reason, r.Advice), "[An old forecast.]Wind is light (8 km/h).[Take an umbrella.]")
	expect(t, r.Outfits[0].Rationale+r.Outfits[0].Warnings[0].Message+r.Stages[0].Note, "At 7 °C, the coat.Too light for 7 °C.It timed out.")
	field, statement := r.Findings[0].Asks()
	expect(t, string(field)+": "+us.Say(statement), "waterproof: No outer layer is marked waterproof")
}

func TestOneLine(t *testing.T) {
	for text, want := range map[string]string{" a\n\tb\x1b\u202e ": "a b", "ééééééééé": "éééé…", "twelve bytes": "twelve bytes"} {
		expect(t, words.OneLine(text, 12), want)
	}
}

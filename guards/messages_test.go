package guards_test

import (
	"slices"
	"strings"
	"testing"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words/wordstest"
)

func TestAQuestionIsAFact(t *testing.T) {
	wordstest.Nonsense(t)
	for gone, want := range map[string]wardrobe.Field{"raincoat parka": wardrobe.FieldWaterproof, "raincoat parka coat jacket": ""} {
		result := setting{rain: true, gone: gone}.checker(t).Check(propose("shirt jeans boots"), guards.Round{})
		if len(result.Warnings) != 1 || !wordstest.Pattern.MatchString(result.Warnings[0].Message) {
			t.Fatalf("without %s: %+v", gone, result)
		}
		if field, _ := result.Warnings[0].Asks(); field != want {
			t.Errorf("without %s it asks about %q, want %q", gone, field, want)
		}
	}
}

func TestAVerbAgreesWithTheType(t *testing.T) {
	for name, want := range map[string]string{"denim jacket by levis": " is in the wash", "jeans by acne": " are in the wash"} {
		g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name})
		if err != nil {
			t.Fatal(err)
		}
		g.ID = "g1"
		brief := &wardrobe.Brief{Pinned: []string{"g1"}, Absent: []wardrobe.Absent{{Garment: g, Why: wardrobe.InWash}}}
		_, findings := guards.NewChecker(brief).Survey(propose("g1"), guards.Round{})
		if !slices.ContainsFunc(findings, func(f wardrobe.Finding) bool { return strings.Contains(f.Message, want) }) {
			t.Errorf("%s: no finding says%s: %+v", name, want, findings)
		}
	}
}

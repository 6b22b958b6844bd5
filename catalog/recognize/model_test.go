package recognize

import (
	"encoding/json"
	"image"
	"image/png"
	"math"
	"os"
	"slices"
	"testing"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// tShirt returns the drawing that training/embedded/export.py made: blue, with a pale pocket, on floorboards.
func tShirt(t testing.TB) image.Image {
	t.Helper()
	file, err := os.Open("testdata/t-shirt.png")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	img, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestAgreesWithTheTrainingCode(t *testing.T) {
	recorded, err := os.ReadFile("testdata/t-shirt.json")
	if err != nil {
		t.Fatal(err)
	}
	var want struct{ Logits, Votes []float32 }
	if err := json.Unmarshal(recorded, &want); err != nil {
		t.Fatal(err)
	}
	img := tShirt(t)
	s := builtIn().look(squeeze(img), float64(img.Bounds().Dx())/float64(img.Bounds().Dy()))
	var votes []float32
	for _, tally := range builtIn().vote(s) {
		votes = append(votes, tally.share)
	}
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }
	if !slices.EqualFunc(s.logits, want.Logits, near) {
		t.Errorf("logits are %v, and in Python %v", s.logits, want.Logits)
	}
	if !slices.EqualFunc(votes, want.Votes, near) {
		t.Errorf("color votes are %v, and in Python %v", votes, want.Votes)
	}
}

func TestModelSpeaksTheVocabulary(t *testing.T) {
	m := builtIn()
	if !slices.Equal(m.Colors, wardrobe.Palette()) {
		t.Errorf("colors are %v, want the palette", m.Colors)
	}
	for _, c := range append(slices.Clone(m.Classes), class{"layer", []wardrobe.Category{wardrobe.Mid}}) {
		if c.Type == "" {
			continue
		}
		if known, ok := lexicon.LookupType(c.Type); !ok || known.Name != c.Type || known.Category != c.Categories[0] {
			t.Errorf("%v is %+v in the type table", c, known)
		}
	}
}

func TestWeightsFitTheirLayersAndTheirBudget(t *testing.T) {
	if len(weightsFile) > 3_000_000 {
		t.Errorf("the weights take %d bytes", len(weightsFile))
	}
	for name, file := range map[string][]byte{"empty": nil, "cut short": weightsFile[:len(weightsFile)-2], "too long": slices.Concat(weightsFile, []byte{0, 0})} {
		if _, err := parseModel(file); err == nil {
			t.Errorf("weights that are %s were accepted", name)
		}
	}
}

package recognize

import (
	"context"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wardrobe/catalog/pretrained"
	"wardrobe/catalog/pretrained/pretrainedtest"
	"wardrobe/catalog/vit"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func recognizeIn(t *testing.T, dir string, picture image.Image) Result {
	t.Helper()
	result, err := In(dir).Recognize(t.Context(), picture)
	check(t, err)
	return result
}

func TestHeadsAgreeWithTheTrainingCode(t *testing.T) {
	dir := pretrainedtest.Dir(t, pretrained.SigLIP)
	recorded, err := os.ReadFile("testdata/t-shirt-fields.json")
	check(t, err)
	var want map[string][]float32
	check(t, json.Unmarshal(recorded, &want))
	var seen features
	check(t, pretrained.UseOne(t.Context(), dir, pretrained.SigLIP, func(siglip *vit.Model) (err error) {
		seen, err = readFeatures(t.Context(), siglip, asRGBA(tShirt(t)))
		return err
	}))
	got := map[string][]float32{"statistics": seen.colors}
	for field := range trainedHeads().Fields {
		got[field] = trainedHeads().chances(field, seen)
	}
	// The two scale a picture with different rounding.
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.05 }
	for name := range got {
		if !slices.EqualFunc(got[name], want[name], near) {
			t.Errorf("%s is %.3f, and in Python %v", name, got[name], want[name])
		}
	}
}

func TestHeadsSpeakTheVocabulary(t *testing.T) {
	h := trainedHeads()
	types := slices.Concat(h.Fields["type"], slices.Concat(h.Alike...))
	for _, p := range h.Phrases {
		if !slices.Contains([]string{"", labelUnfamiliar, labelNotClothes}, p.Label) {
			types = append(types, p.Label)
		}
	}
	for _, name := range types {
		if known, _ := lexicon.LookupType(name); known.Name != name {
			t.Errorf("%q is not in the type table", name)
		}
	}
	if colors := h.Fields["color"]; !slices.Equal(colors, slices.Sorted(slices.Values(wardrobe.Palette()))) {
		t.Errorf("colors are %v, want the palette", colors)
	}
}

func TestPretrainedRecognizerSeesAndCutsOutATShirt(t *testing.T) {
	dir := pretrainedtest.Dir(t)
	got := recognizeIn(t, dir, tShirt(t))
	if got.By != ByPretrained || got.Subject != Garment || got.Type != "t-shirt" || got.Category != wardrobe.Top || got.Colors[0] != "blue" {
		t.Errorf("got %v %v %v %v %v", got.By, got.Subject, got.Type, got.Category, got.Colors)
	}
	size := got.Cutout.Rect.Size()
	if !got.CutoutGood || got.Cutout.NRGBAAt(size.X/2, size.Y/2).A != 255 || got.Cutout.NRGBAAt(0, size.Y-1).A != 0 {
		t.Errorf("the cut-out of %v is not of a T-shirt; good is %v", size, got.CutoutGood)
	}
	whole := asRGBA(tShirt(t))
	again := recognizeIn(t, dir, whole.SubImage(whole.Rect.Inset(8)))
	other := recognizeIn(t, dir, dyed(shade(t, "red"), shade(t, "white"), shade(t, "gray")))
	if !got.Signature.SameGarment(again.Signature) || got.Signature.SameGarment(other.Signature) {
		t.Errorf("likeness is %v to itself and %v to another", got.Signature.Likeness(again.Signature), got.Signature.Likeness(other.Signature))
	}
}

func TestPretrainedRecognizerKnowsAPictureOfNoClothes(t *testing.T) {
	dir, random := pretrainedtest.Dir(t), rand.New(rand.NewPCG(1, 2))
	for name, picture := range map[string]image.Image{
		"one pixel": paint(1, 1, func(int, int) color.Color { return color.Black }),
		"a thread":  paint(3000, 1, func(int, int) color.Color { return color.Transparent }),
		"noise":     paint(60, 80, func(int, int) color.Color { return color.Gray{uint8(random.IntN(256))} }),
	} {
		if got := recognizeIn(t, dir, picture); got.Subject != NotClothes || got.TypeSure || got.ColorSure || got.CutoutGood {
			t.Errorf("%s is subject %v: %v, sure %v", name, got.Subject, got.Type, got.TypeSure)
		}
	}
}

// A photo that is exactly like a phrase must get that phrase's label.
func TestPhrasesTellWhatNoTrainingPhotoShowed(t *testing.T) {
	h := trainedHeads()
	width := h.layers["phrases"].Inputs()
	identity := make([]float32, width*width)
	for i := range width {
		identity[i*width+i] = 1
	}
	columns := h.layers.Apply("phrases", identity)
	for label, want := range map[string]Subject{"bag": Garment, "belt": Garment, "scarf": Garment, "necklace": Garment, "suit jacket": Garment, labelUnfamiliar: Unfamiliar, labelNotClothes: NotClothes} {
		at, vector := slices.IndexFunc(h.Phrases, func(p phrase) bool { return p.Label == label }), make([]float32, width)
		for i := range vector {
			vector[i] = columns[i*len(h.Phrases)+at]
		}
		if subject, types := h.reconsider(vector, []Guess{{"t-shirt", 1}}); subject != want || want == Garment && types[0].Value != label {
			t.Errorf("%s is subject %v and type %v", label, subject, types[0])
		}
	}
}

func TestAlikeTypesShareTheirChance(t *testing.T) {
	types := []Guess{{"jeans", 0.4}, {"chinos", 0.3}, {"trousers", 0.25}, {"shorts", 0.05}, {"skirt", 0}, {"cap", 0}}
	if best, chance := trainedHeads().likeliestType(types); best != "chinos" || math.Abs(float64(chance-0.55)) > 1e-6 {
		t.Errorf("got %s at %v", best, chance)
	}
}

func TestFallsBackToTheEmbeddedRecognizer(t *testing.T) {
	dir := t.TempDir()
	if got := recognizeIn(t, dir, tShirt(t)); got.By != ByEmbedded || got.Damage != nil || got.Type != "t-shirt" {
		t.Errorf("with no models, got %+v", got)
	}
	files, err := filepath.Glob(filepath.Join(pretrainedtest.Dir(t), "*.weights"))
	check(t, err)
	for _, file := range files {
		check(t, os.WriteFile(filepath.Join(dir, filepath.Base(file)), []byte("cut short"), 0o600))
	}
	if got := recognizeIn(t, dir, tShirt(t)); got.By != ByEmbedded || !errors.Is(got.Damage, pretrained.ErrDamaged) {
		t.Errorf("with damaged models, got %+v", got)
	}
}

func TestStopsWhenCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := In(t.TempDir()).Recognize(ctx, tShirt(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestDoubtsAsFewAnswersAsItCan(t *testing.T) {
	h := heads{Sure: 0.6}
	for chances, want := range map[[3]float32][]bool{
		{0.9, 0.8, 0.95}: {true, true, true},
		{0.8, 0.7, 0.9}:  {true, false, true},
		{0.5, 0.7, 0.8}:  {false, false, true},
	} {
		if got := h.sureAmong(chances[:]...); !slices.Equal(got, want) {
			t.Errorf("%v gave %v", chances, got)
		}
	}
}

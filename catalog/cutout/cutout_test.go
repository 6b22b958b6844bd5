package cutout

import (
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"slices"
	"testing"

	"wardrobe/catalog/pretrained"
	"wardrobe/catalog/pretrained/pretrainedtest"
	"wardrobe/catalog/vit"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func paint(width, height int, at func(x, y int) color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetRGBA(x, y, at(x, y))
		}
	}
	return picture
}

// boxes returns 100 × 100 logits. Each box turns garment into background, and background into garment.
func boxes(all ...image.Rectangle) grid {
	logits := newGrid(100, 100, 1)
	for i := range logits.values {
		logits.values[i] = -certain
		for _, box := range all {
			if image.Pt(i%100, i/100).In(box) {
				logits.values[i] *= -1
			}
		}
	}
	return logits
}

// onGreen returns a photo of a box of 200 × 300 pixels, and its outline.
func onGreen(at func(x, y int) color.RGBA) (*image.RGBA, Outline) {
	return paint(500, 500, func(x, y int) color.RGBA {
		if image.Pt(x, y).In(image.Rect(100, 100, 300, 400)) {
			return at(x, y)
		}
		return color.RGBA{0, 120, 0, 255}
	}), Outline{logits: smooth(boxes(image.Rect(20, 20, 60, 80)))}
}

func TestAgreesWithTheTrainingCode(t *testing.T) {
	dir := pretrainedtest.Dir(t, pretrained.DINOv2)
	file, err := os.Open("../recognize/testdata/t-shirt.png")
	check(t, err)
	defer file.Close()
	drawing, err := png.Decode(file)
	check(t, err)
	recorded, err := os.ReadFile("testdata/t-shirt-logits.json")
	check(t, err)
	var want []float32
	check(t, json.Unmarshal(recorded, &want))

	var logits grid
	check(t, pretrained.UseOne(t.Context(), dir, pretrained.DINOv2, func(dino *vit.Model) (err error) {
		_, logits, err = runNetworks(t.Context(), dino, Scale(drawing, drawing.Bounds().Dx(), drawing.Bounds().Dy()), 21, 28)
		return err
	}))
	// The two scale a picture with different rounding.
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.3+0.05*math.Abs(float64(b)) }
	if got := logits.values[logits.height/2*logits.width:][:logits.width]; !slices.EqualFunc(got, want, near) {
		t.Errorf("logits are %.2f, and in Python %v", got, want)
	}
}

func TestTidyKeepsASecondShoeAndAHandleButNoSpecks(t *testing.T) {
	left, right, handle := image.Rect(10, 10, 40, 90), image.Rect(50, 30, 80, 90), image.Rect(15, 15, 30, 30)
	speck, pinhole := image.Rect(90, 2, 96, 8), image.Rect(60, 60, 63, 63)
	if !slices.Equal(tidy(boxes(left, right, handle, speck, pinhole)).values, boxes(left, right, handle).values) {
		t.Error("the tidied outline is not the two shoes with the handle's hole")
	}
}

func TestPoorOutlinesAreDetected(t *testing.T) {
	garment := boxes(image.Rect(20, 20, 80, 80))
	doubtful := boxes(image.Rect(20, 20, 80, 80))
	for i := range 3000 {
		doubtful.values[i] /= 10
	}
	for name, tt := range map[string]struct {
		cells, logits grid
		good          bool
	}{
		"a garment":    {garment, garment, true},
		"nothing":      {boxes(), boxes(), false},
		"a speck":      {garment, boxes(image.Rect(0, 0, 5, 5)), false},
		"all of it":    {garment, boxes(image.Rect(0, 0, 100, 100)), false},
		"much doubt":   {doubtful, garment, false},
		"many patches": {garment, boxes(image.Rect(20, 20, 60, 60), image.Rect(70, 70, 85, 85), image.Rect(5, 70, 20, 85)), false},
	} {
		if f := faultsOf(tt.cells, tt.logits, tidy(tt.logits)); f.acceptable() != tt.good {
			t.Errorf("%s has faults %+v, want acceptable %v", name, f, tt.good)
		}
	}
}

func TestCutIsTrimmedAndHoldsNoBackground(t *testing.T) {
	photo, outline := onGreen(func(int, int) color.RGBA { return color.RGBA{200, 0, 0, 255} })
	before := slices.Clone(photo.Pix)
	cut := outline.Cut(photo, Known{})
	if cut.Rect != image.Rect(0, 0, 200, 300) || cut.NRGBAAt(100, 150).A != 255 || cut.NRGBAAt(0, 0).A != 0 {
		t.Fatalf("the cut-out is %v, with %v in the middle and %v in a corner", cut.Rect, cut.NRGBAAt(100, 150), cut.NRGBAAt(0, 0))
	}
	for p := range slices.Chunk(cut.Pix, 4) {
		if p[3] > 0 && p[1] > 0 {
			t.Fatalf("pixel %v has the background's green", p)
		}
	}
	if !slices.Equal(photo.Pix, before) {
		t.Error("the photo was altered")
	}
	if (Outline{logits: boxes()}).Cut(photo, Known{}) != nil {
		t.Error("an empty outline gave a cut-out")
	}
}

func TestCutIsAtMost800PixelsLong(t *testing.T) {
	photo := paint(1200, 1600, func(int, int) color.RGBA { return color.RGBA{A: 255} })
	if size := (Outline{logits: boxes(image.Rect(0, 0, 100, 100))}).Cut(photo, Known{}).Rect.Size(); size != image.Pt(600, 800) {
		t.Errorf("the cut-out is %v", size)
	}
}

func TestAWhiteGarmentInDimYellowLightComesOutWhite(t *testing.T) {
	photo, outline := onGreen(func(int, int) color.RGBA { return color.RGBA{180, 165, 135, 255} })
	if p := outline.Cut(photo, Known{Color: "white"}).NRGBAAt(100, 150); p.B < 205 || p.R-p.B > 12 {
		t.Errorf("it is %v", p)
	}
}

func TestShadeIsEvenedOnlyOnASolidGarment(t *testing.T) {
	photo, outline := onGreen(func(_, y int) color.RGBA { return color.RGBA{uint8(170 - y/8), 0, 0, 255} })
	fall := func(known Known) int {
		cut := outline.Cut(photo, known)
		return int(cut.NRGBAAt(100, 20).R) - int(cut.NRGBAAt(100, 280).R)
	}
	if solid, patterned := fall(Known{Solid: true}), fall(Known{}); solid < 0 || 2*solid > patterned {
		t.Errorf("brightness falls by %d on a solid garment, and by %d on another", solid, patterned)
	}
}

func TestAPictureThatIsAlreadyCutOutKeepsItsOutlineAndColors(t *testing.T) {
	photo := paint(300, 400, func(x, y int) color.RGBA {
		if image.Pt(x, y).In(image.Rect(100, 100, 200, 300)) {
			return color.RGBA{90, 60, 30, 255}
		}
		return color.RGBA{}
	})
	outline, err := Find(t.Context(), nil, photo)
	check(t, err)
	cut := outline.Cut(photo, Known{Color: "brown", Solid: true})
	if size := cut.Rect.Size(); !outline.Good || size.X < 98 || size.X > 104 || cut.NRGBAAt(50, 100) != (color.NRGBA{90, 60, 30, 255}) {
		t.Errorf("good is %v, the size %v and the color %v", outline.Good, size, cut.NRGBAAt(50, 100))
	}
}

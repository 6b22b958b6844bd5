package recognize

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/lucasb-eyer/go-colorful"
	"golang.org/x/image/draw"

	"wardrobe/internal/wardrobe"
)

func paint(width, height int, at func(x, y int) color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.Set(x, y, at(x, y))
		}
	}
	return img
}

// dyed draws a T-shirt whose upper and lower halves have the given colors.
func dyed(upper, lower, backdrop color.Color) *image.NRGBA {
	return paint(150, 200, func(x, y int) color.Color {
		across := max(x-75, 75-x)
		body := across < 36 && y >= 45 && y < 160 && across*across+(y-42)*(y-42) > 200
		sleeve := across >= 36 && y > across+9 && y < across+40 && y < 150-across
		switch {
		case !body && !sleeve:
			return backdrop
		case y < 108:
			return upper
		}
		return lower
	})
}

func shade(t *testing.T, name string) color.Color {
	t.Helper()
	c, err := colorful.Hex(wardrobe.ColorHex(name))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestColorsComeFromTheGarmentAndNotFromWhatItLiesOn(t *testing.T) {
	palette := wardrobe.Palette()
	for i, name := range palette {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			backdrop := palette[(i+7)%len(palette)]
			got := Recognize(dyed(shade(t, name), shade(t, name), shade(t, backdrop)))
			if !slices.Equal(got.Colors, []string{name}) || got.Category != wardrobe.Top {
				t.Errorf("on %s, got %+v", backdrop, got)
			}
		})
	}
}

func TestNamesASecondColor(t *testing.T) {
	got := Recognize(dyed(shade(t, "red"), shade(t, "navy"), color.White)).Colors
	if !slices.Equal(got, []string{"red", "navy"}) {
		t.Errorf("colors are %v, want red and navy", got)
	}
}

func TestTransparencyCountsAsWhite(t *testing.T) {
	green := shade(t, "green")
	got, want := squeeze(dyed(green, green, color.NRGBA{R: 255})), squeeze(dyed(green, green, color.White))
	if !slices.Equal(got.values, want.values) {
		t.Error("a cutout differs from the same garment on white")
	}
}

func TestSizeAndOriginDoNotMatter(t *testing.T) {
	small := tShirt(t)
	large := image.NewRGBA(image.Rect(-40, 70, 1166, 1648))
	draw.NearestNeighbor.Scale(large, large.Rect, small, small.Bounds(), draw.Src, nil)
	got, want := Recognize(large), Recognize(small)
	if !reflect.DeepEqual(got, want) || got.Type != "t-shirt" || !got.CategorySure {
		t.Errorf("got %+v large and %+v small, want a sure T-shirt from both", got, want)
	}
}

func TestNeverSureOfAPictureOfNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(int, int) color.Color {
		return color.RGBA{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), 255}
	}
	pictures := map[string]image.Image{
		"empty":       image.NewRGBA(image.Rectangle{}),
		"transparent": image.NewRGBA(image.Rect(0, 0, 90, 120)),
		"black":       image.NewGray(image.Rect(0, 0, 120, 90)),
		"one pixel":   paint(1, 1, noise),
		"sliver":      paint(2000, 1, noise),
		"red":         paint(90, 160, func(int, int) color.Color { return shade(t, "red") }),
		"gradient":    paint(150, 200, func(_, y int) color.Color { return color.Gray{uint8(y)} }),
		"checkers":    paint(150, 200, func(x, y int) color.Color { return color.Gray{uint8((x/20 + y/20) % 2 * 200)} }),
	}
	for _, side := range []int{4, 16, 64, 256} {
		pictures[fmt.Sprint("noise of ", side)] = paint(side*3/4, side, noise)
	}
	for name, img := range pictures {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := Recognize(img); got.CategorySure || got.TypeSure || got.ColorSure || got.Type == "" || len(got.Colors) == 0 {
				t.Errorf("got %+v, want a guess that is sure of nothing", got)
			}
		})
	}
}

func TestDecide(t *testing.T) {
	m := builtIn()
	for name, test := range map[string]struct {
		chances map[string]float32
		want    Result
	}{
		"plain":               {map[string]float32{"skirt": 1}, Result{Type: "skirt", Category: wardrobe.Bottom, CategorySure: true, TypeSure: true}},
		"types add up":        {map[string]float32{"dress": 0.4, "shirt": 0.35, "blouse": 0.25}, Result{Type: "shirt", Category: wardrobe.Top}},
		"only category known": {map[string]float32{"shorts": 0.55, "skirt": 0.45}, Result{Type: "shorts", Category: wardrobe.Bottom, CategorySure: true}},
		"any shoes":           {map[string]float32{"shoes": 1}, Result{Type: "shoes", Category: wardrobe.Shoes, CategorySure: true}},
		"any outer layer":     {map[string]float32{"jacket": 0.8, "blazer": 0.2}, Result{Type: "jacket", Category: wardrobe.Outer, CategorySure: true}},
		"jacket or top":       {map[string]float32{"jacket": 0.5, "long-sleeve top": 0.5}, Result{Type: "layer", Category: wardrobe.Mid}},
	} {
		var chances []float32
		for _, c := range m.Classes {
			chances = append(chances, test.chances[c.Type])
		}
		if got := m.decide(chances); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func BenchmarkRecognize(b *testing.B) {
	img, small := image.NewRGBA(image.Rect(0, 0, 1200, 1600)), tShirt(b)
	draw.NearestNeighbor.Scale(img, img.Rect, small, small.Bounds(), draw.Src, nil)
	builtIn()
	b.ReportAllocs()
	for b.Loop() {
		Recognize(img)
	}
}

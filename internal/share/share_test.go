package share_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/share"
	"wardrobe/internal/wardrobe"
)

func outfit(t *testing.T, r *apptest.Rig, caption string, ids ...string) image.Image {
	t.Helper()
	file, err := share.Outfit(t.Context(), r.Closet, app.OutfitChoice{GarmentIDs: ids}, caption, share.PNG)
	return decoded(t, file, err)
}

func decoded(t *testing.T, file []byte, err error) image.Image {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// where returns the part of a picture that holds a color, given as #rrggbb. It is empty for a few stray pixels.
func where(picture image.Image, hex string) (part image.Rectangle) {
	var pixels int
	for y := 0; y < picture.Bounds().Dy(); y += 4 {
		for x := 0; x < picture.Bounds().Dx(); x += 4 {
			if c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA); fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) == hex {
				part, pixels = part.Union(image.Rect(x, y, x+1, y+1)), pixels+1
			}
		}
	}
	if pixels < 50 {
		return image.Rectangle{}
	}
	return part
}

func same(a, b image.Image) bool { return slices.Equal(a.(*image.RGBA).Pix, b.(*image.RGBA).Pix) }

func TestAnOutfitIsLaidFlatInItsColorsWithItsPhotos(t *testing.T) {
	r := apptest.New(t)
	ids := r.Add("Yellow boots", "Green chinos", "Red T-shirt", "Black coat")
	photo := image.NewRGBA(image.Rect(0, 0, 600, 900))
	draw.Draw(photo, photo.Rect, image.NewUniform(color.RGBA{0x80, 0x80, 0x80, 0xff}), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, photo); err != nil {
		t.Fatal(err)
	}
	if _, err := r.Closet.Photos().Set(t.Context(), ids[3], "coat.png", &file); err != nil {
		t.Fatal(err)
	}
	picture := outfit(t, r, "For Friday", ids...)
	top, bottom, shoes := where(picture, wardrobe.ColorHex("red")), where(picture, wardrobe.ColorHex("green")), where(picture, wardrobe.ColorHex("yellow"))
	coat := where(picture, "#808080")
	if picture.Bounds().Size() != image.Pt(1080, 1350) || top.Empty() || shoes.Empty() || coat.Empty() ||
		top.Max.Y > bottom.Min.Y || bottom.Max.X > shoes.Min.X || coat.Max.Y > shoes.Min.Y {
		t.Errorf("in %v: top %v, bottom %v, coat %v, shoes %v", picture.Bounds(), top, bottom, coat, shoes)
	}
	if shape := float64(coat.Dx()) / float64(coat.Dy()); shape < 0.62 || shape > 0.71 {
		t.Errorf("a photo of 2:3 is shown as %v", coat.Size())
	}
	if same(picture, outfit(t, r, "For Monday", ids...)) {
		t.Error("the caption is not in the picture")
	}
}

func TestTextThatTheFontLacksIsLeftOutOrReplaced(t *testing.T) {
	r := apptest.New(t)
	ids := r.Add("Red t-shirt")
	plain := outfit(t, r, "Hello Viêt", ids...)
	if _, err := r.Closet.Edit(t.Context(), ids, wardrobe.Edits{wardrobe.FieldName: "赤いシャツ"}); err != nil {
		t.Fatal(err)
	}
	if !same(plain, outfit(t, r, "Hello 🎉\nViêt", ids...)) {
		t.Error("the picture differs from that of the color, the type and the plain words")
	}
}

func TestAnyThirtyGarmentsMakeAPicture(t *testing.T) {
	r := apptest.New(t)
	r.Seed()
	all, err := r.Closet.Garments(t.Context(), wardrobe.Confirmed)
	if err != nil {
		t.Fatal(err)
	}
	for some := range slices.Chunk(all, 30) {
		var ids []string
		for _, g := range some {
			ids = append(ids, g.ID)
		}
		if size := outfit(t, r, strings.Repeat("W", 80), ids...).Bounds().Size(); size.Y > 3000 {
			t.Errorf("the picture is %v", size)
		}
	}
	_, err = share.Outfit(t.Context(), r.Closet, app.OutfitChoice{GarmentIDs: []string{"g1"}}, strings.Repeat("é", 81), share.JPEG)
	if wardrobe.FieldOf(err) != "caption" {
		t.Errorf("a long caption gave %v", err)
	}
}

func TestAPackingListShowsEachGarment(t *testing.T) {
	r := apptest.New(t)
	r.Add("Red T-shirt", "Green chinos", "Yellow sneakers")
	mild := app.When{Forecast: &wardrobe.Forecast{LowC: 19, HighC: 23, Source: "typed"}}
	if _, err := r.Closet.Pack(t.Context(), app.PlanRequest{Days: 1, When: mild}); err != nil {
		t.Fatal(err)
	}
	file, err := share.Trip(t.Context(), r.Closet, "", "", share.PNG)
	picture := decoded(t, file, err)
	for _, name := range []string{"red", "green", "yellow"} {
		if where(picture, wardrobe.ColorHex(name)).Empty() {
			t.Errorf("nothing is %s", name)
		}
	}
}

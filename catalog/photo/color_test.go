package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wardrobe/internal/wardrobe"
)

// The files in testdata are written by write_colors.py. Those in colors show these patches, by rows.
var patches = []color.NRGBA{{0xc8, 0x10, 0x2e, 0xff}, {0x1f, 0x2a, 0x44, 0xff}, {0x2e, 0x8b, 0x57, 0xff}, {0xf0, 0xf0, 0xf0, 0xff}}

const patchSide = 64

func fixture(name string) []byte { return must(os.ReadFile(filepath.Join("testdata", name))) }

func distance(a, b color.NRGBA) int {
	apart := func(x, y byte) int { return int(max(x, y) - min(x, y)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

// checkPatches looks at the middle of each patch. A tiled picture repeats the four.
func checkPatches(t *testing.T, picture *image.RGBA, want []color.NRGBA) {
	t.Helper()
	// Rounding to eight bits in a wide space, or in video range, costs the most where a channel is dark.
	const tolerance = 5
	for row := range max(picture.Rect.Dy()/patchSide, 2) {
		for column := range max(picture.Rect.Dx()/patchSide, 2) {
			got := color.NRGBAModel.Convert(picture.At(column*patchSide+patchSide/2, row*patchSide+patchSide/2)).(color.NRGBA)
			if want := want[row%2*2+column%2]; distance(got, want) > tolerance {
				t.Errorf("row %d, column %d is %x, want %x", row, column, got, want)
			}
		}
	}
}

func TestColorsSurviveEveryWayOfStoringThem(t *testing.T) {
	d := NewDecoder()
	for _, file := range must(os.ReadDir("testdata/colors")) {
		t.Run(file.Name(), func(t *testing.T) {
			picture, err := d.Decode(t.Context(), section(fixture("colors/"+file.Name())))
			if err != nil {
				t.Fatal(err)
			}
			want := patches
			if file.Name() == "turned.heic" {
				want = []color.NRGBA{patches[2], patches[0], patches[3], patches[1]}
			}
			checkPatches(t, picture, want)
			if file.Name() == "cropped.heic" && picture.Rect.Dx() != 2*patchSide {
				t.Errorf("the picture is %v", picture.Rect)
			}
		})
	}
}

func TestAGrayProfileApplies(t *testing.T) {
	got := must(NewDecoder().Decode(t.Context(), section(fixture("linear-gray.png")))).RGBAAt(0, 0)
	if want := (color.RGBA{128, 128, 128, 255}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAGrayHEICIsGray(t *testing.T) {
	for _, name := range []string{"gray-8-bits.heic", "gray-10-bits.heic"} {
		// The luma of each patch.
		want := []color.NRGBA{{74, 74, 74, 255}, {42, 42, 42, 255}, {105, 105, 105, 255}, {240, 240, 240, 255}}
		checkPatches(t, must(NewDecoder().Decode(t.Context(), section(fixture(name)))), want)
	}
}

// untagged returns a JPEG in Adobe RGB with no profile, and the profile.
func untagged() (jpeg, profile []byte) {
	jpeg = fixture("colors/adobe-rgb.jpg")
	return bytes.Replace(jpeg, []byte("ICC_PROFILE"), []byte("NOT_PROFILE"), 1), must(readHeader(section(jpeg))).colors.profile
}

func TestAProfileMayComeInPartsInAnyOrder(t *testing.T) {
	jpeg, profile := untagged()
	jpeg = withSegment(jpeg, markerProfile, append([]byte("ICC_PROFILE\x00\x01\x02"), profile[:150]...))
	jpeg = withSegment(jpeg, markerProfile, append([]byte("ICC_PROFILE\x00\x02\x02"), profile[150:]...))
	checkPatches(t, must(NewDecoder().Decode(t.Context(), section(jpeg))), patches)
}

func TestAPhotoWithAnUnusableProfileIsShownWithoutIt(t *testing.T) {
	jpeg, profile := untagged()
	want := must(NewDecoder().Decode(t.Context(), section(jpeg)))
	hugeAt := func(at int) []byte {
		return slices.Concat(profile[:at], []byte{0xff, 0xff, 0xff, 0xf0}, profile[at+4:])
	}
	for name, unusable := range map[string][]byte{
		"cut short":       profile[:200],
		"too many tags":   hugeAt(128),
		"too long a tag":  hugeAt(140),
		"too many points": hugeAt(bytes.Index(profile, []byte("curv")) + 8),
		"for inks":        must(readHeader(section(fixture("colors/cmyk.jpg")))).colors.profile,
		"for grays":       must(readHeader(section(fixture("linear-gray.png")))).colors.profile,
	} {
		file := withSegment(jpeg, markerProfile, append([]byte("ICC_PROFILE\x00\x01\x01"), unusable...))
		if got, err := NewDecoder().Decode(t.Context(), section(file)); err != nil || !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("%s: the picture changed, or: %v", name, err)
		}
	}
}

func TestATableFollowsItsSpace(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, codes := range []colorCodes{{primaries: primariesDisplayP3}, {primaries: primariesAdobe, transfer: transferGamma22}} {
		exact := codes.space()
		table, encoded := newColorTable(exact, 3), srgbLevels()
		for range 20_000 {
			p := [4]byte(binary.BigEndian.AppendUint32(nil, r.Uint32()))
			var want [3]byte
			for i, light := range exact([4]float64{float64(p[0]) / 255, float64(p[1]) / 255, float64(p[2]) / 255}) {
				want[i] = encoded[int(math.Round(min(max(light, 0), 1)*lightLevels))]
			}
			var got color.NRGBA
			if got.R, got.G, got.B = table.lookUp(p, encoded); distance(got, color.NRGBA{want[0], want[1], want[2], 0}) > 2 {
				t.Fatalf("%+v: %x became %x, want %x", codes, p[:3], got, want)
			}
		}
	}
}

func TestTheReferenceWhiteOfHDRIsWhite(t *testing.T) {
	for transfer, signal := range map[int]float64{transferPQ: 0.5807, transferHLG: 0.75} {
		light := colorCodes{primaries: primariesBT2020, transfer: transfer}.space()([4]float64{signal, signal, signal})
		if math.Abs(light[1]-1) > 0.005 {
			t.Errorf("transfer %d gives %v", transfer, light)
		}
	}
}

func TestADamagedHeaderIsTakenOrRefusedWithAReason(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, name := range []string{"p3-tiled.heic", "unusual-stream.heic", "adobe-rgb.avif", "adobe-rgb-in-exif.jpg", "p3.png", "p3-lossy.webp"} {
		for range 500 {
			content := fixture("colors/" + name)
			for range 3 {
				content[r.IntN(min(len(content), 800))] = byte(r.Uint32())
			}
			if err := Check(section(content)); err != nil && wardrobe.KindOf(err) == wardrobe.Internal {
				t.Fatalf("%s: %v", name, err)
			}
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	jpeg := form(b, "phone-12mp-gps.jpg")
	_, profile := untagged()
	for name, content := range map[string][]byte{
		"12MP JPEG":                jpeg,
		"12MP JPEG with a profile": withSegment(jpeg, markerProfile, append([]byte("ICC_PROFILE\x00\x01\x01"), profile...)),
		"12MP HEIC":                form(b, "phone-12mp.heic"),
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for d := NewDecoder(); b.Loop(); {
				must(d.Decode(b.Context(), section(content)))
			}
		})
	}
}

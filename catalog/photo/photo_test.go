package photo

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/proptest"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func filled(w, h int, c color.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return picture
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func withSegment(jpeg []byte, marker byte, body []byte) []byte {
	return slices.Concat(jpeg[:2], binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(body)+2)), body, jpeg[2:])
}

func TestOrientationsPutTheFirstPixelInItsCorner(t *testing.T) {
	src := filled(3, 2, color.Black)
	src.Set(0, 0, color.White)
	for orientation, want := range map[int]image.Point{1: {0, 0}, 2: {2, 0}, 3: {2, 1}, 4: {0, 1}, 5: {0, 0}, 6: {1, 0}, 7: {1, 2}, 8: {0, 2}} {
		got := orient(src, orientation)
		if got.RGBAAt(want.X, want.Y).R != 0xff || (got.Rect.Dx() == 2) != (orientation >= 5) {
			t.Errorf("orientation %d: the first pixel is not at %v of %v", orientation, want, got.Rect)
		}
	}
}

func TestCopiesHoldNoMetadata(t *testing.T) {
	exif := []byte("Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00 53.8N 1.55W")
	picture := must(NewDecoder().Decode(t.Context(), section(withSegment(phototest.JPEG(t, 0), markerExif, exif))))
	if got := picture.Rect.Size(); got != image.Pt(128, 96) {
		t.Errorf("the picture is %v, so it was not turned", got)
	}
	content, ext, err := Encode(picture, 64)
	if err != nil || ext != ".jpg" || bytes.Contains(content, []byte("Exif")) || bytes.Contains(content, []byte("53.8N")) {
		t.Errorf("got %s, %v, %q", ext, err, content)
	}
}

func TestTransparencyIsKeptExceptForAModel(t *testing.T) {
	cutOut := filled(40, 40, color.Transparent)
	cutOut.Set(39, 39, color.White)
	if _, ext, _ := Encode(cutOut, 40); ext != ".png" {
		t.Errorf("a cut-out became a %s", ext)
	}
	flat := must(NewDecoder().Decode(t.Context(), section(must(JPEG(cutOut, 40)))))
	if got := flat.RGBAAt(0, 0); got.R < 0xd0 || got.R > 0xf0 {
		t.Errorf("a model sees the background as %v, want light gray", got)
	}
}

func TestAnyShapeFits(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {5000, 1}, {2, 5000}, {1601, 33}} {
		var b bytes.Buffer
		if err := png.Encode(&b, filled(size.X, size.Y, color.White)); err != nil {
			t.Fatal(err)
		}
		for _, content := range [][]byte{b.Bytes(), must(JPEG(filled(size.X, size.Y, color.White), 5000))} {
			picture := must(NewDecoder().Decode(t.Context(), section(content)))
			if got := picture.Rect.Size(); max(got.X, got.Y) > MaxSide || fit(picture, 100).RGBAAt(0, 0).R != 0xff {
				t.Errorf("%v became %v", size, got)
			}
		}
	}
}

func TestAFileOverTheLimitIsRefusedUnread(t *testing.T) {
	err := Check(io.NewSectionReader(nil, 0, MaxBytes+1))
	if wardrobe.KindOf(err) != wardrobe.TooLarge || !strings.Contains(words.Writer{}.Error(err), "64 MB") {
		t.Errorf("got %v", err)
	}
}

func TestAPhotoThatWouldTakeTooMuchMemoryIsRefusedByName(t *testing.T) {
	for _, tt := range []struct {
		width, height int
		extraBits     byte
		refusal       string
	}{
		{5712, 4284, 0, ""}, {4032, 3024, 2, ""},
		{5712, 4284, 2, "HEIC file of 24 megapixels"}, {8000, 6000, 0, "limit is 31 megapixels"}, {16320, 12240, 0, "HEIC file of 200 megapixels"},
	} {
		hvcC := make([]byte, hvcCArraysAt+1)
		hvcC[hvcCChromaAt], hvcC[hvcCDepthAt] = 1, tt.extraBits
		err := Check(section(singleHEIC(hvcC, nil, image.Pt(tt.width, tt.height), matrixBT601)))
		if (err == nil) != (tt.refusal == "") || err != nil && (wardrobe.KindOf(err) != wardrobe.TooLarge || !strings.Contains(err.Error(), tt.refusal)) {
			t.Errorf("%+v: got %v", tt, err)
		}
	}
}

func TestADecodeWaitsForMemoryAndGivesItBack(t *testing.T) {
	d, file := NewDecoder(), section(phototest.JPEG(t, 0))
	must(d.Decode(t.Context(), file))
	if !d.memory.TryAcquire(memoryBudget) {
		t.Fatal("memory was not given back")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, err := d.Decode(ctx, file); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with no memory free, got %v", err)
	}
}

func TestAProgressiveJPEGIsExpectedToNeedMore(t *testing.T) {
	frame := []byte{8, 0, 1, 0, 1, 3, 1, 0x22, 0, 2, 0x11, 1, 3, 0x11, 1}
	if plain, progressive := jpegBytesPerPixel(frame, false), jpegBytesPerPixel(frame, true); plain != 1.5 || progressive != 7.5 {
		t.Errorf("got %v and %v bytes a pixel", plain, progressive)
	}
}

func TestAnyHeaderIsTakenOrRefusedWithAReason(t *testing.T) {
	starts := []string{
		"\xff\xd8\xff\xe1\x00\x20Exif\x00\x00MM\x00*\x00\x00\x00", "\xff\xd8\xff\xe2\x00\x30ICC_PROFILE\x00\x01", "\x89PNG\r\n\x1a\n", "GIF89a",
		"RIFF\xff\x00\x00\x00WEBP", "\x00\x00\x00\x0cftypheic", "\x00\x00\x00\x0cftypavif\x00\x00\x00\x00meta\x00\x00\x00\x00\x00\x00\x00\x00iprp\x00\x00\x00\x00ipco",
	}
	proptest.Check(t, func(t *rapid.T) {
		content := append([]byte(rapid.SampledFrom(starts).Draw(t, "start")), rapid.SliceOfN(rapid.Byte(), 0, 80).Draw(t, "rest")...)
		if err := Check(section(content)); err != nil && wardrobe.KindOf(err) == wardrobe.Internal {
			t.Fatalf("got %v", err)
		}
	})
}

func TestAVIFIsTurnedAsItsBoxesSay(t *testing.T) {
	box := func(kind, body string) string {
		return string(binary.BigEndian.AppendUint32(nil, uint32(8+len(body)))) + kind + body
	}
	size := box("ispe", "\x00\x00\x00\x00\x00\x00\x00\x04\x00\x00\x00\x03")
	primary, links := box("pitm", "\x00\x00\x00\x00\x00\x01"), box("ipma", "\x00\x00\x00\x00\x00\x00\x00\x01\x00\x01\x03\x01\x02\x03")
	for want, turning := range map[int]string{
		1: "", 2: box("imir", "\x01"), 5: box("irot", "\x01") + box("imir", "\x00"), 6: box("irot", "\x03"), 8: box("irot", "\x01"),
	} {
		file := box("ftyp", "avif") + box("meta", "\x00\x00\x00\x00"+primary+box("iprp", box("ipco", size+turning)+links))
		if h, err := readHeader(section([]byte(file))); err != nil || h.orientation != want || h.width != 4 {
			t.Errorf("got %+v, %v; want orientation %d", h, err, want)
		}
	}
}

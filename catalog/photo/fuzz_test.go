package photo

import (
	"bytes"
	"errors"
	"image/color"
	"image/gif"
	"image/png"
	"testing"

	"wardrobe/internal/wardrobe"
)

func FuzzDecode(f *testing.F) {
	const exif = "Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00"
	const onePixelWebP = "RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
	small := filled(9, 5, color.White)
	var asPNG, asGIF bytes.Buffer
	if err := errors.Join(png.Encode(&asPNG, small), gif.Encode(&asGIF, small, &gif.Options{NumColors: 2})); err != nil {
		f.Fatal(err)
	}
	f.Add(withSegment(must(JPEG(small, 9)), markerExif, []byte(exif)))
	f.Add(asPNG.Bytes())
	f.Add(asGIF.Bytes())
	f.Add([]byte(onePixelWebP))
	f.Add([]byte("\x00\x00\x00\x0cftypheic\x00\x00\x00\x00meta\x00\x00\x00\x00\x00\x00\x00\x00iprp\x00\x00\x00\x00ipco\x00\x00\x00\x09irot\x01"))
	f.Fuzz(func(t *testing.T, content []byte) {
		if h, err := readHeader(section(content)); err == nil && h.memory() > worthReturning {
			t.Skip("too slow to decode at every turn")
		}
		picture, err := NewDecoder().Decode(t.Context(), section(content))
		if err != nil {
			if wardrobe.KindOf(err) == wardrobe.Internal {
				t.Fatalf("an error with no kind: %v", err)
			}
			return
		}
		if _, _, err := Encode(picture, 8); err != nil || picture.Rect.Empty() || max(picture.Rect.Dx(), picture.Rect.Dy()) > MaxSide {
			t.Errorf("got a picture of %v, %v", picture.Rect, err)
		}
	})
}

package photo

import (
	"bytes"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"wardrobe/internal/sharedtest"
)

func section(content []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content)))
}

func form(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(sharedtest.Path(t, "photo-forms"), name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// difference is the mean difference of two pictures' colors, from 0 to 255,
// where the first is opaque.
func difference(a, b *image.RGBA) float64 {
	small := func(src *image.RGBA) []byte {
		dst := image.NewRGBA(image.Rect(0, 0, 24, 32))
		draw.BiLinear.Scale(dst, dst.Rect, src, src.Rect, draw.Src, nil)
		return dst.Pix
	}
	p, q := small(a), small(b)
	var sum, n int
	for i := range p {
		if i%4 != 3 && p[i|3] == 0xff {
			sum, n = sum+int(max(p[i], q[i])-min(p[i], q[i])), n+1
		}
	}
	return float64(sum) / float64(n)
}

func TestEveryFormShowsTheSamePicture(t *testing.T) {
	refusals := map[string]string{
		"bad-900-megapixels.png": "900 megapixels, over the limit of 210", "bad-empty.jpg": "empty",
		"bad-text.jpg": "not an image", "bad-truncated.jpg": "truncated",
	}
	d := NewDecoder()
	plain, err := d.Decode(t.Context(), section(form(t, "plain.jpg")))
	if err != nil {
		t.Fatal(err)
	}
	files, err := os.ReadDir(sharedtest.Path(t, "photo-forms"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		t.Run(file.Name(), func(t *testing.T) {
			picture, err := d.Decode(t.Context(), section(form(t, file.Name())))
			if want, bad := refusals[file.Name()]; bad {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Fatalf("got %v, want a refusal that says %q", err, want)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			if size := picture.Rect.Size(); size.X*4 != size.Y*3 || size.Y > MaxSide {
				t.Errorf("the picture is %v", size)
			}
			if got := difference(picture, plain); !(got < 4) {
				t.Errorf("it differs from plain.jpg by %.1f", got)
			}
			if picture.Opaque() == (file.Name() == "cut-out.png") {
				t.Errorf("opaque: %v", picture.Opaque())
			}
		})
	}
}

// Package phototest draws photos for tests.
package phototest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"
)

// JPEG returns a small picture of red trousers on a pale floor. Each n gives different bytes.
func JPEG(t testing.TB, n int) []byte {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 96, 128))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{0xdd}), image.Point{}, draw.Src)
	for _, part := range []image.Rectangle{image.Rect(26, 8, 70, 44), image.Rect(26, 44, 45, 120), image.Rect(51, 44, 70, 120)} {
		draw.Draw(picture, part, image.NewUniform(color.RGBA{0xc6, 0x2f, 0x2f, 0xff}), image.Point{}, draw.Src)
	}
	var b bytes.Buffer
	if err := jpeg.Encode(&b, picture, nil); err != nil {
		t.Fatal(err)
	}
	return fmt.Append(b.Bytes(), n)
}

// Folder returns a new folder of count different photos, from IMG_00.jpg on.
func Folder(t testing.TB, count int) string {
	t.Helper()
	dir := t.TempDir()
	for n := range count {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("IMG_%02d.jpg", n)), JPEG(t, n), 0o400); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Described returns a garment as a vision model would describe it, with the
// given fields and values in place of those of red chinos.
func Described(changes ...any) map[string]any {
	g := map[string]any{
		"name": "Red chinos", "type": "chinos", "category": "bottom", "colors": []string{"red"}, "pattern": "solid", "material": "cotton",
		"warmth": 3, "formality": 3, "waterproof": false, "windproof": false, "uncertain": []string{},
	}
	for i := 0; i+1 < len(changes); i += 2 {
		g[fmt.Sprint(changes[i])] = changes[i+1]
	}
	return g
}

// Reply returns a vision model's whole reply.
func Reply(garments ...map[string]any) map[string]any {
	return map[string]any{"garments": append([]map[string]any{}, garments...)}
}

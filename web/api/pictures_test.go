package api_test

import (
	"image/png"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3filter"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/photos"
)

func init() { openapi3filter.RegisterBodyDecoder("image/png", openapi3filter.FileBodyDecoder) }

func TestACutoutIsServedTurnedAndRemoved(t *testing.T) {
	c := newClient(t)
	for n, recognizer := range []apptest.Recognizer{{}, {Poor: true}} {
		c.UseRecognizer(recognizer)
		if _, err := c.Closet.Photos().Add(t.Context(), []string{phototest.Folder(t, n+1)}, photos.RetakeNone, photos.Progress{}); err != nil {
			t.Fatal(err)
		}
	}
	photo, upright := c.do("GET garments/g1/photo").Want(200).Body, c.do("GET garments/g1/cutout").Want(200)
	cutout, err := png.Decode(strings.NewReader(upright.Body))
	if err != nil || cutout.(interface{ Opaque() bool }).Opaque() {
		t.Fatalf("the cut-out is no PNG with transparency: %v", err)
	}
	c.do("PATCH garments/g1/picture", `{"show":"photo","rotate":90}`).Want(200, `"show":"photo"`, `"cutout":"good"`, `"rotation":90`)
	if turned := c.do("GET garments/g1/cutout").Want(200); turned.Header.Get("ETag") == upright.Header.Get("ETag") {
		t.Error("the turned cut-out has the same tag")
	}
	if c.do("GET garments/g1/photo").Body != photo {
		t.Error("the photo changed")
	}
	c.do("PATCH garments/g1/picture", `{"rotate":45}`).Want(400, "multiple of 90")
	c.do("GET garments/g2/picture").Want(200, `"show":"photo"`, `"cutout":"poor"`)
	c.do("GET garments/g2/cutout").Want(404)
	c.do("DELETE garments/g1/photo").Want(200, `"photo":""`)
	c.do("GET garments/g1/photo").Want(404)
	c.do("GET garments/g1/cutout").Want(404)
}

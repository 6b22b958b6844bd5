package photos_test

import (
	"sync/atomic"
	"testing"
	"time"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/config"
)

func TestAPanicInCataloguingCostsOnePhotoAndNoOther(t *testing.T) {
	r := apptest.New(t)
	holdPhoto(t, r, phototest.JPEG(t, 0))
	holdPhoto(t, r, phototest.JPEG(t, 1))
	// The clock is first read inside the transaction that stores a picture.
	var readings atomic.Int64
	faulty, err := app.New(config.Source{Getenv: func(name string) string { return r.Env[name] }}, "test", func() time.Time {
		if readings.Add(1) == 1 {
			panic("a broken clock")
		}
		return r.Now()
	})
	if err != nil {
		t.Fatal(err)
	}
	r.App.Close()
	r.App = faulty
	r.Closet, _ = faulty.Closet("default")
	startCataloguer(t, r)
	if got := uploadStates(t, r); got != "[failed done]" && got != "[done failed]" {
		t.Fatalf("got %s", got)
	}
	holdPhoto(t, r, phototest.JPEG(t, 0))
	holdPhoto(t, r, phototest.JPEG(t, 1))
	uploadStates(t, r)
	if drafts, err := r.Closet.Garments(t.Context(), ""); len(drafts) != 2 {
		t.Errorf("sent again, two photos gave %d drafts: %v", len(drafts), err)
	}
}

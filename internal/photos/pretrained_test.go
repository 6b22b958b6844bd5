package photos_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/catalog/pretrained"
	"wardrobe/catalog/pretrained/pretrainedtest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/photos"
	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
)

func TestInstallingTheRealRecognizerUpgradesACloset(t *testing.T) {
	r := apptest.New(t)
	addPhotos(t, r, sharedtest.Path(t, "photo-forms/plain.jpg"))
	wantShown(t, r, photos.Adjustment{}, photos.Shown{ID: "g1", Show: wardrobe.ViewPhoto, Cutout: photos.CutoutNone})
	_, err := r.Closet.Edit(t.Context(), []string{"g1"}, wardrobe.Edits{wardrobe.FieldWarmth: "5"})
	must(t, err)

	pretrainedtest.InstallIn(t, r.App.ModelsDir())
	got, err := r.Closet.Photos().ReanalyzeAll(t.Context(), photos.Progress{})
	must(t, err, got.Damage)
	wantShown(t, r, photos.Adjustment{}, photos.Shown{ID: "g1", Show: wardrobe.ViewCutout, Cutout: photos.CutoutGood})
	if g := got.Garments[0]; g.Category != wardrobe.Bottom || g.Warmth != 5 {
		t.Errorf("got %+v", g)
	}
}

func TestModelsThatAreCutShortFallBack(t *testing.T) {
	r := apptest.New(t)
	must(t, os.MkdirAll(r.App.ModelsDir(), 0o700))
	for _, m := range r.App.RecognizerStatus().Models {
		must(t, os.WriteFile(filepath.Join(r.App.ModelsDir(), m.Name+".weights"), []byte("cut short"), 0o600))
	}
	if got := addPhotos(t, r, phototest.Folder(t, 1)); len(got.Added) != 1 || !errors.Is(got.Damage, pretrained.ErrDamaged) {
		t.Errorf("got %+v", got)
	}
}

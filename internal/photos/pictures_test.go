package photos_test

import (
	"bytes"
	"errors"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func garmentOf(t *testing.T, r *apptest.Rig, id string) wardrobe.Garment {
	t.Helper()
	g, err := r.Closet.Garment(t.Context(), id)
	must(t, err)
	return g
}

func fileOf(t *testing.T, r *apptest.Rig, key string) []byte {
	t.Helper()
	path, err := r.Closet.Photos().Path(key, photos.Display)
	must(t, err)
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

// shownPicture returns the picture that pages show for the first garment.
func shownPicture(t *testing.T, r *apptest.Rig) image.Image {
	t.Helper()
	pictures, err := r.Closet.Photos().Pictures(t.Context())
	must(t, err)
	picture, _, err := image.Decode(bytes.NewReader(fileOf(t, r, pictures.Of(garmentOf(t, r, "g1").Photo).Key())))
	must(t, err)
	return picture
}

func wantShown(t *testing.T, r *apptest.Rig, change photos.Adjustment, want photos.Shown) {
	t.Helper()
	if got, err := r.Closet.Photos().Adjust(t.Context(), want.ID, change); err != nil || got != want {
		t.Fatalf("%+v gave %+v, %v; want %+v", change, got, err, want)
	}
}

// tidyAfter lets days pass, for the closet's clock and for its files, and then tidies.
func tidyAfter(t *testing.T, r *apptest.Rig, days int) {
	t.Helper()
	r.SetNow(r.Now().AddDate(0, 0, days))
	for _, path := range photoFolder(r, "photos") {
		must(t, os.Chtimes(path, time.Time{}, time.Unix(1, 0)))
	}
	addPhotos(t, r)
}

func withCutout(t *testing.T) *apptest.Rig {
	r := apptest.New(t)
	r.UseRecognizer(apptest.Recognizer{})
	addPhotos(t, r, phototest.Folder(t, 1))
	return r
}

func TestEveryWayInGivesACutout(t *testing.T) {
	r := visionRig(t, sees(phototest.Described()))
	r.UseRecognizer(apptest.Recognizer{})
	if got := addPhotos(t, r, phototest.Folder(t, 1)); got.Added[0].Source != wardrobe.SourceModel {
		t.Fatalf("got %+v", got)
	}
	_, err := r.Closet.Photos().Set(t.Context(), r.Add("red scarf")[0], "a.jpg", bytes.NewReader(phototest.JPEG(t, 1)))
	must(t, err)
	holdPhoto(t, r, phototest.JPEG(t, 2))
	startCataloguer(t, r)
	uploadStates(t, r)
	for _, id := range []string{"g1", "g2", "g3"} {
		wantShown(t, r, photos.Adjustment{}, photos.Shown{ID: id, Show: wardrobe.ViewCutout, Cutout: photos.CutoutGood})
	}
}

func TestAPoorOrSharedCutoutIsShownOnlyIfTheOwnerSaysSo(t *testing.T) {
	poor, shared := apptest.New(t), visionRig(t, sees(phototest.Described(), phototest.Described("name", "Tee", "type", "t-shirt", "category", "top")))
	for _, r := range []*apptest.Rig{poor, shared} {
		r.UseRecognizer(apptest.Recognizer{Poor: r == poor})
		addPhotos(t, r, phototest.Folder(t, 1))
		wantShown(t, r, photos.Adjustment{}, photos.Shown{ID: "g1", Show: wardrobe.ViewPhoto, Cutout: photos.CutoutPoor})
		if _, err := r.Closet.Photos().Cutout(t.Context(), "g1"); wardrobe.KindOf(err) != wardrobe.NotFound {
			t.Errorf("a poor cut-out gave %v", err)
		}
		wantShown(t, r, photos.Adjustment{Show: wardrobe.ViewCutout}, photos.Shown{ID: "g1", Show: wardrobe.ViewCutout, Cutout: photos.CutoutPoor})
		_, err := r.Closet.Photos().Cutout(t.Context(), "g1")
		must(t, err)
	}
}

func TestTurningNeverAltersThePhotoAndOutlastsReanalyzing(t *testing.T) {
	r := withCutout(t)
	key := garmentOf(t, r, "g1").Photo
	photo, upright := fileOf(t, r, key), shownPicture(t, r).Bounds().Size()
	// The trousers' waist is at the top, so a turn clockwise puts it on the right.
	wantWaistOnTheRight := func() {
		t.Helper()
		turned := shownPicture(t, r)
		_, _, _, waist := turned.At(upright.Y-5, upright.X/2).RGBA()
		_, _, _, betweenLegs := turned.At(5, upright.X/2).RGBA()
		if turned.Bounds().Size() != image.Pt(upright.Y, upright.X) || waist == 0 || betweenLegs != 0 {
			t.Fatalf("%v turned to %v, with opacities %d and %d", upright, turned.Bounds(), waist, betweenLegs)
		}
	}
	want := photos.Shown{ID: "g1", Show: wardrobe.ViewCutout, Cutout: photos.CutoutGood, Rotation: 90}
	wantShown(t, r, photos.Adjustment{Degrees: -270}, want)
	wantWaistOnTheRight()
	_, err := r.Closet.Photos().ReanalyzeAll(t.Context(), photos.Progress{})
	must(t, err)
	tidyAfter(t, r, 3)
	wantWaistOnTheRight()

	want.Show = wardrobe.ViewPhoto
	wantShown(t, r, photos.Adjustment{Show: wardrobe.ViewPhoto}, want)
	_, err = r.Closet.Photos().ReanalyzeAll(t.Context(), photos.Progress{})
	must(t, err)
	if size := shownPicture(t, r).Bounds().Size(); size != image.Pt(128, 96) || !bytes.Equal(fileOf(t, r, key), photo) {
		t.Errorf("the photo is shown at %v, or its file changed", size)
	}
	want.Rotation = 0
	wantShown(t, r, photos.Adjustment{Degrees: 270}, want)
	if size := shownPicture(t, r).Bounds().Size(); size != image.Pt(96, 128) {
		t.Errorf("turned back, it is shown at %v", size)
	}
}

func TestWrongAdjustmentsAreRefused(t *testing.T) {
	r := apptest.New(t)
	addPhotos(t, r, phototest.Folder(t, 1))
	r.Add("red scarf")
	for code, c := range map[string]struct {
		id     string
		change photos.Adjustment
	}{
		"photos.no_cutout":        {"g1", photos.Adjustment{Show: wardrobe.ViewCutout, Degrees: 90}},
		"photos.bad_view":         {"g1", photos.Adjustment{Show: "drawing"}},
		"photos.bad_turn":         {"g1", photos.Adjustment{Degrees: 45}},
		"photos.garment_has_none": {"g2", photos.Adjustment{Degrees: 90}},
	} {
		if _, err := r.Closet.Photos().Adjust(t.Context(), c.id, c.change); wardrobe.MessageOf(err).Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
	wantShown(t, r, photos.Adjustment{}, photos.Shown{ID: "g1", Show: wardrobe.ViewPhoto, Cutout: photos.CutoutNone})
}

func TestACutoutFollowsItsGarmentThroughBackupDeletionAndRemoval(t *testing.T) {
	r, ctx := withCutout(t), t.Context()
	turned := photos.Shown{ID: "g1", Show: wardrobe.ViewCutout, Cutout: photos.CutoutGood, Rotation: 180}
	wantShown(t, r, photos.Adjustment{Degrees: 180}, turned)
	var backup bytes.Buffer
	_, err := r.Closet.Backup(ctx, &backup)
	must(t, err)
	r = apptest.New(t)
	_, err = r.Closet.Restore(ctx, &backup, false)
	must(t, err)
	stillShown := func() {
		t.Helper()
		wantShown(t, r, photos.Adjustment{}, turned)
		shownPicture(t, r)
	}
	stillShown()

	_, err = r.Closet.Delete(ctx, []string{"g1"})
	must(t, err)
	tidyAfter(t, r, 5)
	_, err = r.Closet.Undelete(ctx, []string{"g1"})
	must(t, err)
	stillShown()

	undoable, _ := app.Undoable(ctx)
	_, _, err = r.Closet.Photos().Remove(undoable, "g1")
	must(t, err)
	tidyAfter(t, r, 0)
	_, err = r.Closet.Undo(ctx, "")
	must(t, err)
	stillShown()

	now, _, err := r.Closet.Photos().Remove(ctx, "g1")
	must(t, err)
	if tidyAfter(t, r, 2); now.Photo+now.File != "" || len(photoFolder(r, "photos")) > 0 {
		t.Errorf("%+v left %v", now, photoFolder(r, "photos"))
	}
}

func TestADamagedRecognizerFallsBackAndSpoilsNothing(t *testing.T) {
	r, damage := withCutout(t), errors.New("a wrong checksum")
	r.UseRecognizer(apptest.Recognizer{Damage: damage})
	got := addPhotos(t, r, phototest.Folder(t, 2))
	notes, err := r.Closet.DraftNotes(t.Context())
	fellBack := slices.ContainsFunc(notes["g2"], wardrobe.Msg("photos.seen_by_embedded").Equal)
	if err != nil || len(got.Added) != 1 || !errors.Is(got.Damage, damage) || !fellBack {
		t.Errorf("got %+v with the notes %v, %v", got, notes, err)
	}
	again, err := r.Closet.Photos().Reanalyze(t.Context(), []string{"g1"}, photos.Progress{})
	if wardrobe.MessageOf(err).Code != "photos.would_be_worse" || again.Damage == nil || garmentOf(t, r, "g1").Type != "jeans" {
		t.Errorf("got %+v, %v", again, err)
	}
	wantShown(t, r, photos.Adjustment{}, photos.Shown{ID: "g1", Show: wardrobe.ViewCutout, Cutout: photos.CutoutGood})
}

func TestAnUpgradeKeepsWhatAPersonOrAModelSaid(t *testing.T) {
	for _, way := range []string{"command", "queue"} {
		// The model describes the first photo, and the embedded recognizer the others.
		r, ctx := visionRig(t, sees(phototest.Described()), llmtest.Text("no")), t.Context()
		for count := range 3 {
			addPhotos(t, r, phototest.Folder(t, count+1))
		}
		_, err := r.Closet.Edit(ctx, []string{"g2"}, wardrobe.Edits{wardrobe.FieldType: "leggings"})
		must(t, err)
		r.UseRecognizer(apptest.Recognizer{})
		if way == "command" {
			r.Env["WARDROBE_VISION_MODEL"] = "none"
			must(t, r.App.Reload())
			_, err = r.Closet.Photos().ReanalyzeAll(ctx, photos.Progress{})
			must(t, err)
		} else {
			must(t, r.Closet.Photos().QueueOutdated(ctx), r.Closet.Photos().QueueOutdated(ctx))
			_, err = r.Closet.Backup(ctx, new(bytes.Buffer))
			must(t, err)
			startCataloguer(t, r)
			if got := uploadStates(t, r); got != "[done done done]" {
				t.Errorf("the queue ended as %s", got)
			}
		}
		for id, want := range map[string]string{"g1": "chinos", "g2": "leggings", "g3": "jeans"} {
			wantShown(t, r, photos.Adjustment{}, photos.Shown{ID: id, Show: wardrobe.ViewCutout, Cutout: photos.CutoutGood})
			if got := garmentOf(t, r, id).Type; got != want {
				t.Errorf("%s: %s is %s, want %s", way, id, got, want)
			}
		}
		if left, err := r.Closet.Photos().Outdated(ctx); err != nil || len(left) > 0 || visionCalls(r) != 3 {
			t.Errorf("%s: %d calls, and %v are left, %v", way, visionCalls(r), left, err)
		}
	}
}

func TestWhatDescribesPhotosIsSaid(t *testing.T) {
	for want, env := range map[string]map[string]string{
		"photos.described_by_embedded":   {"WARDROBE_MODEL": "text", "WARDROBE_VISION_MODEL": "none"},
		"photos.described_by_text_model": {"WARDROBE_MODEL": "text"},
		"photos.described_by_model":      {"WARDROBE_MODEL": "text", "WARDROBE_VISION_MODEL": "text"},
	} {
		a := apptest.New(t, env).App
		if got := a.Photos().Describer(a.Settings()); got.Code != want {
			t.Errorf("%v gives %v", env, got)
		}
	}
}

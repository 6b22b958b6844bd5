package photos_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/photos"
	"wardrobe/internal/store"
	"wardrobe/internal/testclock"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func startCataloguer(t *testing.T, r *apptest.Rig) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { r.App.RunCataloguer(ctx) })
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	return stop
}

// uploadStates waits until none is waiting.
func uploadStates(t *testing.T, r *apptest.Rig) string {
	t.Helper()
	var states []wardrobe.UploadState
	testclock.Await(t, "the uploads", func() bool {
		uploads, err := r.Closet.Photos().Uploads(t.Context())
		states = nil
		for _, u := range uploads {
			states = append(states, u.State)
		}
		return err == nil && !slices.Contains(states, wardrobe.UploadWaiting)
	})
	return fmt.Sprint(states)
}

func holdPhoto(t *testing.T, r *apptest.Rig, content []byte) wardrobe.Upload {
	t.Helper()
	u, err := r.Closet.Photos().Hold(t.Context(), `C:\photos\IMG_1.jpg`, bytes.NewReader(content))
	if err != nil || u.File != "IMG_1.jpg" {
		t.Fatalf("got %+v, %v", u, err)
	}
	return u
}

func photoFolder(r *apptest.Rig, name string) []string {
	paths, _ := filepath.Glob(filepath.Join(r.Env["WARDROBE_DATA"], "closets", "default", name, "*"))
	return paths
}

func TestUploadsOutliveARestartAndLeaveNoOriginal(t *testing.T) {
	r := apptest.New(t)
	first := phototest.JPEG(t, 0)
	key := holdPhoto(t, r, first).Key
	holdPhoto(t, r, first)
	holdPhoto(t, r, first[:len(first)-200])
	r.Restart()
	stop := startCataloguer(t, r)
	holdPhoto(t, r, phototest.JPEG(t, 1))
	if got := uploadStates(t, r); got != "[done duplicate failed done]" {
		t.Errorf("got %s", got)
	}
	stop()
	if left := photoFolder(r, "incoming"); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
	if _, err := r.Closet.Photos().Path(key, photos.Thumbnail); err != nil {
		t.Error(err)
	}
	if u := holdPhoto(t, r, first); u.State != wardrobe.UploadDuplicate || fmt.Sprint(u.GarmentIDs) != "[g1]" {
		t.Errorf("got %+v", u)
	}
	if _, err := r.Closet.Reject(t.Context(), []string{"g1"}); err != nil {
		t.Fatal(err)
	}
	holdPhoto(t, r, first)
	if err := r.Closet.Photos().DismissUploads(t.Context()); err != nil {
		t.Fatal(err)
	}
	if uploads, _ := r.Closet.Photos().Uploads(t.Context()); len(uploads) != 1 || uploads[0].State != wardrobe.UploadWaiting {
		t.Errorf("a rejected photo, uploaded again, should be all that is listed: %+v", uploads)
	}
}

func TestARefusedUploadLeavesNothing(t *testing.T) {
	r := apptest.New(t)
	for why, body := range map[string]io.Reader{
		"not an image": strings.NewReader("<svg/>"),
		"to its end":   io.MultiReader(bytes.NewReader(phototest.JPEG(t, 0)), iotest.ErrReader(io.ErrUnexpectedEOF)),
	} {
		if u, err := r.Closet.Photos().Hold(t.Context(), "a.jpg", body); err == nil || u.State != wardrobe.UploadFailed || !strings.Contains(words.Writer{}.Say(u.Note), why) {
			t.Errorf("got %+v, %v; want %q", u, err, why)
		}
	}
	if left := photoFolder(r, "incoming"); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestCancelEndsTheCallUnderWayAndLaterUploadsWork(t *testing.T) {
	r := visionRig(t, llmtest.Hang(), sees(phototest.Described()))
	for n := range 3 {
		holdPhoto(t, r, phototest.JPEG(t, n))
	}
	startCataloguer(t, r)
	testclock.Await(t, "a call", func() bool { return visionCalls(r) == 1 })
	if err := r.Closet.Photos().CancelUploads(t.Context()); err != nil {
		t.Fatal(err)
	}
	holdPhoto(t, r, phototest.JPEG(t, 0))
	if got := uploadStates(t, r); got != "[canceled canceled canceled done]" || visionCalls(r) != 2 {
		t.Errorf("got %s after %d calls", got, visionCalls(r))
	}
}

func TestTheServerAndACommandNeverBothPay(t *testing.T) {
	r := visionRig(t, sees(phototest.Described()))
	command := apptest.New(t, r.Env)
	for n := range 8 {
		holdPhoto(t, r, phototest.JPEG(t, n))
	}
	startCataloguer(t, r)
	addPhotos(t, command, phototest.Folder(t, 8))
	states := uploadStates(t, r)
	if drafts, _ := r.Closet.Garments(t.Context(), wardrobe.Draft); len(drafts) != 8 || visionCalls(r) != 8 {
		t.Errorf("%d calls gave %d drafts and %s", visionCalls(r), len(drafts), states)
	}
}

func TestWhatADeadProcessLeftIsPickedUp(t *testing.T) {
	r := visionRig(t, sees(phototest.Described()))
	holdPhoto(t, r, phototest.JPEG(t, 0))
	holdPhoto(t, r, phototest.JPEG(t, 1))
	paid := holdPhoto(t, r, phototest.JPEG(t, 2))
	s, err := store.Open(t.Context(), filepath.Join(r.Env["WARDROBE_DATA"], "closets", "default"), r.Now)
	if err != nil {
		t.Fatal(err)
	}
	answer := `[{"name":"Paid for","category":"top","warmth":2,"formality":2,"quantity":1,"status":"draft","source":"model"}]`
	if err := errors.Join(s.SetStrikes(t.Context(), 1, 4), s.SetStrikes(t.Context(), 2, 3), s.SaveDescription(t.Context(), paid.Key, []byte(answer)), s.Close()); err != nil {
		t.Fatal(err)
	}
	startCataloguer(t, r)
	if got := uploadStates(t, r); got != "[failed done done]" || visionCalls(r) != 1 {
		t.Errorf("got %s after %d calls; want the photo that kept killing it given up, and no call for the one described", got, visionCalls(r))
	}
}

func TestPicturesStayInTheirFolderAndGoWhenUnused(t *testing.T) {
	r := apptest.New(t)
	ids := r.Add("red scarf", "blue cap")
	var keys []string
	for n, id := range []string{ids[0], ids[0], ids[1]} {
		g, err := r.Closet.Photos().Set(t.Context(), id, "scarf.jpg", bytes.NewReader(phototest.JPEG(t, n)))
		if err != nil || g.File != "scarf.jpg" || g.Status != wardrobe.Confirmed {
			t.Fatalf("got %+v, %v", g, err)
		}
		keys = append(keys, g.Photo)
	}
	if _, err := r.Closet.Photos().Path("../photos/"+keys[0], photos.Display); wardrobe.KindOf(err) != wardrobe.NotFound {
		t.Errorf("a path as a key gave %v", err)
	}
	if _, err := r.Closet.Delete(t.Context(), ids[1:]); err != nil {
		t.Fatal(err)
	}
	keptAfterTidying := func() (kept []bool) {
		addPhotos(t, r)
		for _, key := range keys {
			_, err := r.Closet.Photos().Path(key, photos.Display)
			kept = append(kept, err == nil)
		}
		return kept
	}
	if got := fmt.Sprint(keptAfterTidying()); got != "[true true true]" {
		t.Errorf("at first, kept %s", got)
	}
	for _, path := range photoFolder(r, "photos") {
		if err := os.Chtimes(path, time.Time{}, time.Unix(0, 0)); err != nil {
			t.Fatal(err)
		}
	}
	r.SetNow(r.Now().AddDate(0, 0, 2))
	if got := fmt.Sprint(keptAfterTidying()); got != "[false true true]" {
		t.Errorf("after two days, kept %s", got)
	}
	r.SetNow(r.Now().AddDate(0, 0, 8))
	if got := fmt.Sprint(keptAfterTidying()); got != "[false true false]" {
		t.Errorf("once the deletion is final, kept %s", got)
	}
}

// The server reloads the settings before each request.
func TestUploadsGiveUpOnARefusedKeyUntilTheSettingsChange(t *testing.T) {
	r := visionRig(t, llmtest.Status(401, `{"error":{"message":"no"}}`))
	startCataloguer(t, r)
	for i, step := range []struct {
		key   string
		calls int
	}{{"wrong", 1}, {"wrong", 1}, {"another", 2}} {
		r.Env["OPENAI_API_KEY"] = step.key
		if err := r.App.Reload(); err != nil {
			t.Fatal(err)
		}
		holdPhoto(t, r, phototest.JPEG(t, i+1))
		if uploadStates(t, r); visionCalls(r) != step.calls {
			t.Fatalf("%d calls after photo %d, want %d", visionCalls(r), i+1, step.calls)
		}
	}
}

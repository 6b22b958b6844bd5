package photos_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/photos"
	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func sees(garments ...map[string]any) llmtest.Reply {
	return llmtest.JSON(phototest.Reply(garments...))
}

func visionRig(t *testing.T, replies ...llmtest.Reply) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, apptest.WithModel())
	r.Model.Script("garments", replies...)
	return r
}

func visionCalls(r *apptest.Rig) int { return len(r.Model.Requests("garments")) }

func addPhotos(t testing.TB, r *apptest.Rig, paths ...string) photos.Added {
	t.Helper()
	result, err := r.Closet.Photos().Add(t.Context(), paths, photos.RetakeNone, photos.Progress{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAFolderGivesDraftsInOrderWhateverElseItHolds(t *testing.T) {
	r := visionRig(t, sees(phototest.Described()))
	dir, first := phototest.Folder(t, 6), phototest.JPEG(t, 0)
	for name, content := range map[string][]byte{
		"copy.png": first, "cut.jpg": first[:len(first)-200], "empty.jpg": nil, "notes.txt": []byte("hello"), "._IMG_00.jpg": []byte("x"), "unnamed": phototest.JPEG(t, 6),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got := addPhotos(t, r, dir, filepath.Join(dir, "missing.jpg"))
	if len(got.Added) != 7 || len(got.Skipped) != 2 || len(got.Failed) != 3 || visionCalls(r) != 7 {
		t.Fatalf("%d calls gave %+v", visionCalls(r), got)
	}
	for i, g := range got.Added {
		if g.ID != fmt.Sprint("g", i+1) || g.Status != wardrobe.Draft || g.Source != wardrobe.SourceModel {
			t.Errorf("draft %d is %+v", i, g)
		}
	}
	if _, err := r.Closet.Reject(t.Context(), []string{"g2"}); err != nil {
		t.Fatal(err)
	}
	if again := addPhotos(t, r, dir); len(again.Added) != 0 || visionCalls(r) != 7 {
		t.Errorf("the same folder again made %d calls and gave %+v", visionCalls(r)-7, again)
	}
	if back, err := r.Closet.Photos().Add(t.Context(), []string{dir}, photos.RetakeRejected, photos.Progress{}); err != nil || len(back.Added) != 1 {
		t.Errorf("taking the rejected photo again gave %+v, %v", back, err)
	}
}

func TestAPhotoOfSeveralGarmentsOrNone(t *testing.T) {
	r := visionRig(t, sees(phototest.Described(), phototest.Described("name", "Tee", "type", "t-shirt", "category", "top")), sees())
	dir := phototest.Folder(t, 2)
	if got := addPhotos(t, r, filepath.Join(dir, "IMG_00.jpg")); len(got.Added) != 2 || got.Added[0].Photo != got.Added[1].Photo {
		t.Errorf("got %+v", got)
	}
	blank := filepath.Join(dir, "wall.png")
	var content bytes.Buffer
	if err := errors.Join(png.Encode(&content, image.NewGray(image.Rect(0, 0, 64, 64))), os.WriteFile(blank, content.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		got := addPhotos(t, r, blank)
		if len(got.Added) != 0 || !strings.Contains(fmt.Sprint(got.Skipped), "photos.no_clothing") || visionCalls(r) != 2 {
			t.Errorf("%d calls gave %+v", visionCalls(r), got)
		}
	}
	if got := addPhotos(t, r, filepath.Join(dir, "IMG_01.jpg")); len(got.Added) != 1 || got.Added[0].Source != wardrobe.SourceRecognizer {
		t.Errorf("trousers that the model overlooked gave %+v", got)
	}
}

func TestTheRecognizerStandsInAndSaysWhy(t *testing.T) {
	for why, c := range map[string]struct {
		reply llmtest.Reply
		calls int
	}{
		"API key":  {llmtest.Status(401, `{"error":{"message":"no"}}`), 1},
		"no quota": {llmtest.NoQuota(), 1},
		"warmth":   {sees(phototest.Described("warmth", 0)), 5},
		"cut off":  {llmtest.Truncated(`{"garm`), 5},
	} {
		r := visionRig(t, c.reply)
		got := addPhotos(t, r, phototest.Folder(t, 5))
		notes, err := r.Closet.DraftNotes(t.Context())
		if err != nil || len(got.Added) != 5 || len(got.StoodIn) != 5 || visionCalls(r) != c.calls {
			t.Fatalf("%s: %d calls gave %+v, %v", why, visionCalls(r), got, err)
		}
		if got.Added[4].Source != wardrobe.SourceRecognizer || !strings.Contains(fmt.Sprint(words.Writer{}.SayAll(notes["g5"])), why) {
			t.Errorf("%s: the last draft is from the %s, with the note %q", why, got.Added[4].Source, notes["g5"])
		}
	}
}

func TestARealServerWithoutVisionGetsOneCall(t *testing.T) {
	r := apptest.New(t, apptest.WithModel(), map[string]string{"OPENAI_BASE_URL": llmtest.StartLlama(t)})
	got := addPhotos(t, r, phototest.Folder(t, 6))
	stats, err := r.Closet.Stats(t.Context())
	if err != nil || len(got.StoodIn) != 6 || !strings.Contains(words.Writer{}.Say(got.StoodIn[5].Note), "takes no images") || stats.Agents[0].Calls != 1 {
		t.Errorf("got %+v and %+v, %v", got.StoodIn, stats.Agents, err)
	}
}

func TestASecondOpinionIsMarkedNotedAndCounted(t *testing.T) {
	r := visionRig(t, sees(phototest.Described("name", "Loafers", "type", "loafers", "category", "shoes", "colors", []string{"green"})))
	g := addPhotos(t, r, sharedtest.Path(t, "photo-forms/plain.jpg")).Added[0]
	notes, _ := r.Closet.DraftNotes(t.Context())
	if g.Category != wardrobe.Shoes || fmt.Sprint(g.Uncertain) != "[type category colors]" || !strings.Contains(fmt.Sprint(words.Writer{}.SayAll(notes[g.ID])), "sees bottom") {
		t.Errorf("got %+v with the note %q", g, notes[g.ID])
	}
	stats, err := r.Closet.Stats(t.Context())
	if err != nil || fmt.Sprint(stats.Findings) != "[{second_opinion warn model 2}]" || stats.Agents[0].Agent != wardrobe.AgentCataloguer {
		t.Errorf("got %+v, %v", stats, err)
	}
}

func TestReanalyze(t *testing.T) {
	tee := phototest.Described("name", "Tee", "type", "t-shirt", "category", "top")
	r := visionRig(t, sees(phototest.Described(), tee), sees(tee, phototest.Described("type", "jeans", "warmth", 2)), llmtest.Text("no"))
	addPhotos(t, r, phototest.Folder(t, 1))
	ids := []string{"g1", "g2"}
	if _, err := r.Closet.Edit(t.Context(), ids[:1], wardrobe.Edits{wardrobe.FieldWarmth: "5"}); err != nil {
		t.Fatal(err)
	}
	if _, err := r.Closet.Confirm(t.Context(), ids); err != nil {
		t.Fatal(err)
	}
	result, err := r.Closet.Photos().Reanalyze(t.Context(), ids, photos.Progress{})
	got := result.Garments
	if err != nil || visionCalls(r) != 2 || got[0].Type != "jeans" || got[0].Warmth != 5 || got[0].Status != wardrobe.Draft || got[1].Status != wardrobe.Confirmed {
		t.Fatalf("%d calls gave %+v, %v", visionCalls(r), got, err)
	}
	_, err = r.Closet.Photos().Reanalyze(t.Context(), append(r.Add("red scarf"), "g1"), photos.Progress{})
	if g, _ := r.Closet.Garment(t.Context(), "g1"); g.Type != "jeans" || !strings.Contains(fmt.Sprint(err), "g3 has no photo") || !strings.Contains(fmt.Sprint(err), "g1 stays as it was") {
		t.Errorf("after a failed call got %+v, %v", g, err)
	}
}

// BenchmarkAddPhoto takes a 12 MP photo to a draft, with no model.
func BenchmarkAddPhoto(b *testing.B) {
	for _, name := range []string{"phone-12mp-gps.jpg", "phone-12mp.heic"} {
		b.Run(name, func(b *testing.B) {
			r, content := apptest.New(b), largePhoto(b, name)
			path := filepath.Join(b.TempDir(), name)
			for n := 0; b.Loop(); n++ {
				if err := os.WriteFile(path, fmt.Append(slices.Clip(content), n), 0o600); err != nil {
					b.Fatal(err)
				}
				if got := addPhotos(b, r, path); len(got.Added) != 1 {
					b.Fatalf("got %+v", got)
				}
			}
		})
	}
}

// BenchmarkHoldPhoto is the time for which an upload of a 12 MP photo waits.
func BenchmarkHoldPhoto(b *testing.B) {
	for _, name := range []string{"phone-12mp-gps.jpg", "phone-12mp.heic"} {
		b.Run(name, func(b *testing.B) {
			r, content := apptest.New(b), largePhoto(b, name)
			for n := 0; b.Loop(); n++ {
				if _, err := r.Closet.Photos().Hold(b.Context(), name, bytes.NewReader(fmt.Append(slices.Clip(content), n))); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func largePhoto(b *testing.B, name string) []byte {
	b.Helper()
	content, err := os.ReadFile(sharedtest.Path(b, "photo-forms/"+name))
	if err != nil {
		b.Fatal(err)
	}
	return content
}

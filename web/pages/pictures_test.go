package pages_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"wardrobe/catalog/pretrained/pretrainedtest"
	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/testclock"
	"wardrobe/web/webtest"
)

func TestTheOwnerSwitchesTurnsAndRemovesAPhoto(t *testing.T) {
	const garment = closetPath + "/g1"
	site := dressed(t)
	site.UseRecognizer(apptest.Recognizer{})
	page := site.PostFiles(garment+"/photo", nil, photoFile(t, "a.jpg", 0)).Follow().Want(200, `class="cutout"`)
	site.Get(closetPath).Want(200, `class="cutout"`)
	var addresses []string
	for _, change := range []url.Values{{"rotate": {"90"}}, {"show": {"photo"}}, {"rotate": {"-90"}}} {
		addresses = append(addresses, captured(page, `<img src="([^"]+)"`)[0])
		change.Set("back", "/garments/g1")
		page = site.PostForm(garment+"/picture", change).Follow().Want(200)
		address := captured(page, `<img src="([^"]+)"`)[0]
		if site.Get(address).Want(200); slices.Contains(addresses, address) {
			t.Errorf("%v left the picture at an address that is cached for good", change)
		}
	}
	page = site.PostForm(garment+"/photo/remove", url.Values{"back": {"/garments/g1"}}).Follow().Want(200, "Removed the photo").Lacks("<img")
	pressButton(t, site, page, "Undo", 0).Want(200, `class="photo"`)
}

func TestAnOutfitIsLaidOutInBodyOrderAndProportion(t *testing.T) {
	site := webtest.New(t)
	ids := site.Add("Brown loafers", "Navy overcoat", "Blue jeans", "White t-shirt")
	site.UseRecognizer(apptest.Recognizer{})
	site.PostFiles(closetPath+"/g3/photo", nil, photoFile(t, "a.jpg", 0)).Want(303)
	report, err := site.Closet.Recommend(t.Context(), app.Request{When: app.When{Scenario: "windy-commute"}, Count: 1, With: ids})
	if err != nil {
		t.Fatal(err)
	}
	page := site.Get(todayPath+"runs/"+report.ID).Want(200, `class="cutout"`)
	if slots := captured(page, `data-slot="(\w+)"`); !slices.Equal(slots, []string{"top", "bottom", "outer", "shoes"}) {
		t.Fatalf("the pieces come as %v", slots)
	}
	var lengths []int
	for _, text := range captured(page, `data-slot="\w+" data-length="(\d+)"`) {
		length, _ := strconv.Atoi(text)
		lengths = append(lengths, length)
	}
	if top, jeans, coat, shoes := lengths[0], lengths[1], lengths[2], lengths[3]; jeans <= top || coat < 2*shoes || shoes >= top {
		t.Errorf("the lengths are %v", lengths)
	}
	// The run remembers the photo, but may not show one that the owner has removed.
	site.PostForm(closetPath+"/g3/photo/remove", nil).Want(303)
	site.Get(todayPath + "runs/" + report.ID).Want(200).Lacks("<img")
}

// stalledHub sends the first 3 MB of a model and then nothing, or refuses if told to.
type stalledHub struct {
	requests atomic.Int32
	refuse   atomic.Bool
}

func (h *stalledHub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.requests.Add(1); h.refuse.Load() {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	w.Header().Set("Content-Length", "88249960")
	_, _ = w.Write(make([]byte, 3_000_000))
	w.(http.Flusher).Flush()
	<-r.Context().Done()
}

func (h *stalledHub) site(t *testing.T) *webtest.Site {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return webtest.New(t, map[string]string{"HF_ENDPOINT": server.URL})
}

func TestTheRecognizerIsInstalledOnlyWhenAskedAndCanBePaused(t *testing.T) {
	var hub stalledHub
	site := hub.site(t)
	for _, path := range []string{todayPath, todayPath + "settings", photosPath} {
		site.Get(path).Want(200, "Install (460 MB)")
	}
	if hub.requests.Load() > 0 {
		t.Fatal("a page downloaded unasked")
	}
	pressButton(t, site, site.Get(photosPath), "Install", 0).Want(200, "Installing the recognizer")
	testclock.Await(t, "the download", func() bool { return strings.Contains(site.Get(todayPath+"recognizer").Body, "3 of 460 MB") })
	page := pressButton(t, site, site.Get(photosPath), "Pause", 0).Want(200, "only partly downloaded", "Resume (457 MB left)")

	hub.refuse.Store(true)
	pressButton(t, site, page, "Resume", 0)
	testclock.Await(t, "the refusal", func() bool { return strings.Contains(site.Get(photosPath).Body, "HTTP 403") })
	pressButton(t, site, site.Get(todayPath+"settings").Want(200, "Resume (457 MB left)"), "Remove (3 MB)", 0).Want(200, "Install (460 MB)")
}

func TestOnceInstalledTheRecognizerOffersToLookAgain(t *testing.T) {
	site := dressed(t)
	site.PostFiles(closetPath+"/g1/photo", nil, photoFile(t, "a.jpg", 0)).Follow().Want(200, `class="photo"`)
	pretrainedtest.InstallIn(t, site.App.ModelsDir())
	site.UseRecognizer(apptest.Recognizer{})
	pressButton(t, site, site.Get(photosPath), "Look again at 1 photo", 0).Want(200, "Looking at 1 photo").Lacks("Look again")
	runCataloguer(t, site)
	testclock.Await(t, "the cut-out", func() bool { return strings.Contains(site.Get(photosPath).Body, `class="cutout"`) })
	site.Get(todayPath+"settings").Want(200, "The recognizer is installed", "The pretrained recognizer describes photos").Lacks("Look again")
}

func TestATextModelDoesNotTakeThePhotosUnsaid(t *testing.T) {
	site := webtest.New(t, apptest.WithModel())
	page := site.Get(photosPath).Want(200, "also describes photos")
	pressButton(t, site, page, "Use the recognizer", 0).Want(200, "The basic recognizer describes photos")
	if models := site.App.Settings().Models; models.Vision != "" || models.Stylist == "" {
		t.Errorf("the models are %+v", models)
	}
}

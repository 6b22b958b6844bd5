package pages_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/testclock"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

// homeServer is a site on a port that a test can close and open again.
type homeServer struct {
	t      *testing.T
	proxy  *httputil.ReverseProxy
	server *httptest.Server
	// silent holds every request unanswered. upgraded changes the release that the worker names.
	silent, upgraded atomic.Bool
	waited           atomic.Int32
}

func startHomeServer(t *testing.T, site *webtest.Site) *homeServer {
	t.Helper()
	target, err := url.Parse(site.URL)
	if err != nil {
		t.Fatal(err)
	}
	h := &homeServer{t: t, proxy: httputil.NewSingleHostReverseProxy(target)}
	h.proxy.ModifyResponse = h.upgrade
	h.server = httptest.NewServer(h)
	t.Cleanup(h.stop)
	return h
}

func (h *homeServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.silent.Load() {
		<-r.Context().Done()
		return
	}
	if r.Header.Get("Wardrobe-Waited") != "" {
		h.waited.Add(1)
	}
	h.proxy.ServeHTTP(w, r)
}

func (h *homeServer) upgrade(r *http.Response) error {
	if !h.upgraded.Load() || r.Request.URL.Path != "/static/worker.js" {
		return nil
	}
	script, err := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(bytes.Replace(script, []byte(`release = "`), []byte(`release = "next`), 1)))
	r.Header.Del("Content-Length")
	return err
}

func (h *homeServer) stop() {
	_ = h.server.Config.Close() // unlike the test server's Close, it does not wait for requests
}

func (h *homeServer) start() {
	listener, err := net.Listen("tcp", h.server.Listener.Addr().String())
	if err != nil {
		h.t.Fatal(err)
	}
	h.server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: h}}
	h.server.Start()
}

const offlinePassword = "a few long words"

// awayFromHome returns a phone that is signed in to a closet with a photo, a saved outfit and a trip, and has its copies.
func awayFromHome(t *testing.T) (*webtest.Site, *homeServer, *browsertest.Browser) {
	t.Helper()
	site := seededAtHome(t, map[string]string{"WARDROBE_PASSWORD": offlinePassword})
	site.Header.Set("Authorization", "Bearer "+offlinePassword)
	if _, err := site.Closet.Photos().Set(t.Context(), "g1", "tee.jpg", bytes.NewReader(phototest.JPEG(t, 1))); err != nil {
		t.Fatal(err)
	}
	site.PostForm(todayPath+"outfits", url.Values{"garment": {"g1", "g2"}, "name": {"Market day"}}).Want(http.StatusSeeOther)
	site.PostForm(todayPath+"pack/new", url.Values{"place": {"Leeds"}, "date": {"2026-03-06"}, "last": {"2026-03-07"}}).Want(http.StatusSeeOther)
	home := startHomeServer(t, site)
	b := browsertest.New(t, home.server.URL, browsertest.Screens()[0])
	b.AllowServiceWorker()
	b.Open(todayPath)
	b.Fill("[name=password]", offlinePassword)
	b.Follow(".login button")
	awaitInBrowser(t, b, fmt.Sprintf(`caches.match(%q).then(Boolean)`, todayPath+"offline/list"))
	return site, home, b
}

func awaitInBrowser(t *testing.T, b *browsertest.Browser, condition string) {
	t.Helper()
	testclock.Await(t, condition, func() bool { return browsertest.Eval[bool](b, condition) })
}

func TestBrowserWithTheServerStopped(t *testing.T) {
	t.Parallel()
	site, home, b := awayFromHome(t)
	home.stop()
	b.ExpectNoConnection()

	b.Open(todayPath + "garments")
	awaitInBrowser(t, b, `document.querySelector(".connection time").textContent.includes("ago")`)
	awaitInBrowser(t, b, `document.querySelector("main img").naturalWidth > 0`)
	b.Check("offline-closet")
	awaitInBrowser(t, b, `document.querySelector('main a[href$="/laundry"]').ariaDisabled === "true"`)
	b.Follow(`a[href$="/garments/g1"]`)
	b.Check("offline-garment")
	for page, text := range map[string]string{"outfits": "Market day", "calendar": "Leeds", "calendar/2026-03-06": "Friday", "insights": "needs a connection"} {
		b.Open(todayPath + page)
		b.Want("main", text)
		b.Want(".connection", "No connection")
	}
	b.Check("offline-missing")

	b.Open(todayPath + "pack")
	b.Click("#checklist label")
	awaitInBrowser(t, b, `document.querySelector("#checklist output").value.includes("Waiting")`)
	b.Open("/")
	b.Follow("button.wear")
	b.Want(".worn-mark", "Waiting")
	b.Want(".connection", "Changes waiting: 2")
	b.Check("offline-today")
	b.Open(todayPath + "pack/p1")
	awaitInBrowser(t, b, `document.querySelectorAll("#checklist :checked").length === 1`)

	browsertest.Eval[bool](b, `caches.keys().then(async (names) => {
		const cache = await caches.open(names.find((name) => name.startsWith("copies"))), address = "/c/default/offline/list";
		const list = await (await cache.match(address)).json();
		await cache.put(address, Response.json({ ...list, saved: list.saved - 5 * 864e5 }));
		return true;
	})`)
	b.Open("/")
	awaitInBrowser(t, b, `document.querySelector(".heading").innerText.includes("Thursday") && !document.querySelector(".heading").innerText.includes("Today")`)

	site.SetNow(site.Now().AddDate(0, 0, 1))
	home.start()
	for range 2 {
		b.Open(todayPath + "garments")
	}
	wears, err := site.Closet.WearLog(t.Context(), "2026-03-01", "2026-03-31")
	if err != nil || len(wears) != 1 || wears[0].Date != "2026-03-05" {
		t.Errorf("the log has %+v, %v; want one wear on the day of the tap", wears, err)
	}
	trip, err := site.Closet.Plan(t.Context(), "trip", "p1")
	if _, packed := trip.Pieces(); err != nil || packed == 0 || home.waited.Load() != 2 {
		t.Errorf("%d pieces are packed after %d requests that waited (%v)", packed, home.waited.Load(), err)
	}

	b.Open(todayPath + "settings")
	b.Follow(`form[action="/logout"] button`)
	awaitInBrowser(t, b, `caches.keys().then(names => names.length === 0)`)
}

func TestBrowserTakesANewReleaseAndDoesNotWaitForASilentServer(t *testing.T) {
	t.Parallel()
	_, home, b := awayFromHome(t)
	home.upgraded.Store(true)
	browsertest.Eval[bool](b, `navigator.serviceWorker.ready.then(r => r.update()).then(Boolean)`)
	awaitInBrowser(t, b, fmt.Sprintf(`(async () => (await caches.keys()).every(name => name.includes("next")) && Boolean(await caches.match(%q)))()`, todayPath+"offline/list"))

	home.silent.Store(true)
	b.ExpectNoConnection()
	b.Open(todayPath + "garments")
	if text := b.Text(".connection"); !strings.Contains(text, "No connection") {
		t.Errorf("the banner reads %q", text)
	}
}

func TestBrowserKeepsNoCopyThatItsPasswordDoesNotOpen(t *testing.T) {
	t.Parallel()
	site, _, b := awayFromHome(t)
	sam, _ := site.App.Closet("sam")
	if err := errors.Join(sam.Create(t.Context()), sam.SetPassword(samsPassword)); err != nil {
		t.Fatal(err)
	}
	browsertest.Eval[bool](b, fmt.Sprintf(`fetch("/login", {method: "POST", body: new URLSearchParams({password: %q})}).then(Boolean)`, samsPassword))
	b.Open("/")
	awaitInBrowser(t, b, `caches.match("/c/sam/offline/list").then(Boolean)`)
	if browsertest.Eval[bool](b, `caches.match("/c/default/garments").then(Boolean)`) {
		t.Error("the household's closet is still on the phone after Sam signed in")
	}

	if err := sam.SetPassword("a new one"); err != nil {
		t.Fatal(err)
	}
	b.Open("/")
	b.Want(".login", "Password")
	awaitInBrowser(t, b, `caches.keys().then(names => names.length === 0)`)
}

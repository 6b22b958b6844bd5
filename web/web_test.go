package web

import (
	"bytes"
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/config"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func get(h http.Handler, url string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(http.MethodGet, url, nil))
	return w
}

func captureLog(t *testing.T) *bytes.Buffer {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	t.Cleanup(func() { log.SetOutput(os.Stderr) })
	return &logged
}

func TestEveryAnswerCarriesThePolicy(t *testing.T) {
	h := Handler(apptest.New(t).App)
	for _, url := range []string{"http://localhost/", "http://localhost/api/x", "http://localhost/healthz", "http://other.example/"} {
		header := get(h, url).Header()
		policy := header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'self'") || strings.Contains(policy, "unsafe") || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: %v", url, header)
		}
	}
}

func TestSavedSettingsShowAtOnceAndFailClosed(t *testing.T) {
	rig, logged := apptest.New(t), captureLog(t)
	h := handler(rig.App, true)
	want := func(status int) {
		t.Helper()
		if got := get(h, "http://closet.lan/api/v1/closets").Code; got != status {
			t.Fatalf("got %d, want %d", got, status)
		}
	}
	want(503)
	command := config.Source{Getenv: func(name string) string { return rig.Env[name] }}
	if err := command.Save("password", "open sesame"); err != nil {
		t.Fatal(err)
	}
	want(401)
	if err := os.WriteFile(filepath.Join(rig.App.Settings().Data, "settings.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	want(401)
	want(401)
	if n := strings.Count(logged.String(), "damaged"); n != 1 {
		t.Errorf("logged %d times", n)
	}
}

func TestPanicIsLoggedAndNotShown(t *testing.T) {
	logged := captureLog(t)
	w := get(withRecovery(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic("secret") })), "/api/v1/closets")
	if w.Code != 500 || w.Header().Get("Content-Type") != "application/problem+json" ||
		strings.Contains(w.Body.String(), "secret") || strings.Count(logged.String(), "secret") != 1 {
		t.Errorf("answered %d %s, and logged %s", w.Code, w.Body, logged)
	}
}

func TestPanickingJobStartsAgain(t *testing.T) {
	captureLog(t)
	synctest.Test(t, func(t *testing.T) {
		runs := 0
		Job{"flaky", func(context.Context) {
			if runs++; runs < 3 {
				panic("not yet")
			}
		}}.keepRunning(t.Context())
		if runs != 3 {
			t.Errorf("ran %d times", runs)
		}
	})
}

// connection records the deadlines that a handler sets.
type connection struct {
	http.ResponseWriter
	readDeadlines int
}

func (c *connection) SetReadDeadline(time.Time) error {
	c.readDeadlines++
	return nil
}

func TestUploadEarnsTimeUntilItEnds(t *testing.T) {
	conn := &connection{ResponseWriter: httptest.NewRecorder()}
	r := httptest.NewRequest(http.MethodPost, "/", bytes.NewReader(make([]byte, 2*maxBody)))
	r.Header.Set("Content-Type", "multipart/form-data; boundary=x")
	withRecovery(withBodyLimit(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		n, err := io.Copy(io.Discard, r.Body)
		during := conn.readDeadlines
		_, _ = io.Copy(io.Discard, r.Body)
		if n != 2*maxBody || err != nil || during < 2 || conn.readDeadlines != during {
			t.Errorf("read %d bytes (%v), with %d deadlines and then %d", n, err, during, conn.readDeadlines)
		}
	}))).ServeHTTP(conn, r)
}

func TestTheServerRestsOnceAfterEachBusySpell(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var rests atomic.Int32
		slow := whenIdle(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { time.Sleep(2 * idleAfter) }), func() { rests.Add(1) })
		for spell := range int32(2) {
			for range 3 {
				get(slow, "/")
				time.Sleep(idleAfter / 2)
			}
			during := rests.Load()
			time.Sleep(time.Hour)
			if after := rests.Load(); during != spell || after != spell+1 {
				t.Errorf("%d rests by the end of spell %d, and %d an hour later", during, spell+1, after)
			}
		}
	})
}

func TestListenRefuses(t *testing.T) {
	a := apptest.New(t).App
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for addr, want := range map[string]string{
		"0.0.0.0:0": "needs a password", ":0": "needs a password", "[::]:0": "needs a password",
		"": "not an address", "127.0.0.1": "not an address", "127.0.0.1:99999": "not an address",
		taken.Addr().String(): "already in use",
	} {
		if _, err := Listen(a, addr); wardrobe.KindOf(err) == wardrobe.Internal || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", addr, err)
		}
	}
}

func TestShutdownLetsARequestFinish(t *testing.T) {
	rig := apptest.New(t, apptest.WithModel())
	rig.Add("White tee", "Blue jeans")
	server, err := Listen(rig.App, "0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	jobEnded, served := make(chan struct{}), make(chan error)
	rig.Model.Script("outfits", llmtest.Func(func(*llmtest.Request) llmtest.Reply {
		stop()
		<-jobEnded
		return llmtest.Text(`{"outfits":[{"garment_ids":["g1","g2"],"rationale":"Easy."}]}`)
	}))
	go func() {
		served <- server.Serve(ctx, Job{"waiting", func(ctx context.Context) { <-ctx.Done(); close(jobEnded) }})
	}()
	resp, err := http.Post(server.URL()+"/api/v1/closets/default/recommendations", "application/json",
		strings.NewReader(`{"scenario":"hot-weekend","count":1,"strict":true}`))
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	if err := <-served; err != nil || resp.StatusCode != http.StatusCreated || server.PhoneURL() != "" {
		t.Errorf("got %v, status %d and %q for the phone", err, resp.StatusCode, server.PhoneURL())
	}
}

func TestLikeliestAtHome(t *testing.T) {
	for list, want := range map[string]string{
		"127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.20": "192.168.1.20",
		"::1 fe80::1 2001:db8::5 203.0.113.9":        "203.0.113.9",
		"127.0.0.1 169.254.3.4 fe80::1":              "invalid IP",
	} {
		var addrs []netip.Addr
		for text := range strings.FieldsSeq(list) {
			addrs = append(addrs, netip.MustParseAddr(text))
		}
		if got := bestLANAddress(addrs).String(); got != want {
			t.Errorf("%s: got %s", list, got)
		}
	}
}

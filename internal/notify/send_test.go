package notify_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"mime"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/notify"
	"wardrobe/internal/wardrobe"
)

// serve returns the secret address of a server that lasts for the test.
func serve(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL + "/" + secret
}

type post struct {
	header http.Header
	body   string
}

// received sends a message to the target that at makes of an address, and returns what arrived.
func received(t *testing.T, m notify.Message, at func(address string) notify.Target) post {
	t.Helper()
	posts := make(chan post, 1)
	address := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		posts <- post{r.Header, string(body)}
	})
	if err := at(address).Send(t.Context(), m); err != nil {
		t.Fatal(err)
	}
	return <-posts
}

func atNtfy(t *testing.T, m notify.Message, token string) post {
	t.Helper()
	return received(t, m, func(address string) notify.Target { return topic(t, address, token) })
}

type payload struct {
	Title, Message, URL, Text, Content string
	Mentions                           struct{ Parse []string } `json:"allowed_mentions"`
}

func atWebhook(t *testing.T, m notify.Message) (p payload) {
	t.Helper()
	got := received(t, m, func(address string) notify.Target { return webhook(t, address) })
	if err := json.Unmarshal([]byte(got.body), &p); err != nil || got.header.Get("Content-Type") != "application/json" {
		t.Fatalf("%v in %s, sent as %s", err, got.body, got.header.Get("Content-Type"))
	}
	return p
}

func TestATitleReachesNtfyAsItWasWritten(t *testing.T) {
	for _, title := range []string{
		"Friday, casual",
		"Fête à Zürich: −6 to −1 °C",
		strings.Repeat("結婚式 🎉 ", 20),
		"work\r\nEmail: someone@mail.example",
		"=?utf-8?b?aGk=?= at 9 °C",
	} {
		header := atNtfy(t, notify.Message{Title: title}, "").header
		sent := header.Get("Title")
		got, err := new(mime.WordDecoder).DecodeHeader(sent)
		if err != nil || got != title || strings.ContainsFunc(sent, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("%q was sent as %q, which reads %q (%v)", title, sent, got, err)
		}
		if others := header.Get("Email") + header.Get("Click") + header.Get("Authorization"); others != "" {
			t.Errorf("%q came with other headers: %v", title, header)
		}
	}
}

func TestNtfyGetsTheTextTheLinkAndTheToken(t *testing.T) {
	m := notify.Message{Text: "Crème <b>shirt</b>\n\nEasy.", Link: "https://home.example/c/default/"}
	got := atNtfy(t, m, "tk")
	if got.body != m.Text || got.header.Get("Click") != m.Link || got.header.Get("Authorization") != "Bearer tk" {
		t.Errorf("got %+v", got)
	}
}

func TestAWebhookGetsTextThatCallsNobody(t *testing.T) {
	m := notify.Message{Title: "R&D day", Text: "<!channel> @everyone", Link: "https://home.example/"}
	got := atWebhook(t, m)
	if got.Title != m.Title || got.Message != m.Text || got.URL != m.Link || got.Text != "R&amp;D day\n&lt;!channel&gt; @everyone" ||
		got.Content != m.Title+"\n"+m.Text || got.Mentions.Parse == nil || len(got.Mentions.Parse) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestLongTextIsCutToWhatTheServicesTake(t *testing.T) {
	const ntfyBytes, discordCharacters = 4096, 2000
	for _, text := range []string{strings.Repeat("x", 5000), "x" + strings.Repeat("🧥", 5000)} {
		m := notify.Message{Title: strings.Repeat("t", 250), Text: text}
		if body := atNtfy(t, m, "").body; len(body) > ntfyBytes || !utf8.ValidString(body) || !strings.HasSuffix(body, "…") {
			t.Errorf("ntfy got %d bytes: %q", len(body), body)
		}
		if content := atWebhook(t, m).Content; utf8.RuneCountInString(content) > discordCharacters || strings.ContainsRune(content, utf8.RuneError) {
			t.Errorf("Discord got %d characters: %q", utf8.RuneCountInString(content), content)
		}
	}
}

func TestOnlyAnAnswerThatWouldNotChangeIsARefusal(t *testing.T) {
	for status, refused := range map[int]bool{301: true, 302: true, 307: true, 400: true, 403: true, 404: true, 408: false, 429: false, 500: false, 503: false} {
		var requests atomic.Int32
		address := serve(t, func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			w.Header().Set("Location", r.URL.Path+"/moved")
			http.Error(w, "no "+r.URL.Path, status)
		})
		err := topic(t, address, secret).Send(t.Context(), notify.Message{})
		wantError(t, err, wardrobe.Unavailable, strconv.Itoa(status))
		if errors.Is(err, notify.ErrRefused) != refused || requests.Load() != 1 {
			t.Errorf("after %d requests: %v", requests.Load(), err)
		}
	}
}

func TestAServerThatGivesNoAnswerIsNamedWithoutTheAddress(t *testing.T) {
	stopped := httptest.NewServer(nil)
	stopped.Close()
	untrusted := httptest.NewUnstartedServer(nil)
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	t.Cleanup(untrusted.Close)
	raw := func(reply string) string {
		return serve(t, func(w http.ResponseWriter, _ *http.Request) {
			if conn, _, err := http.NewResponseController(w).Hijack(); err == nil {
				fmt.Fprint(conn, reply)
				conn.Close()
			}
		})
	}
	for address, words := range map[string]string{
		stopped.URL + "/" + secret:                     "refused",
		untrusted.URL + "/" + secret:                   "certificate",
		strings.Replace(raw(""), "http:", "https:", 1): "HTTP response to HTTPS",
		raw(""): "no readable answer",
		raw("POST /" + secret + " HTTP/1.1\r\n\r\n"):                       "no readable answer",
		raw("HTTP/1.1 302 Found\r\nLocation: /%zz/" + secret + "\r\n\r\n"): "no readable answer",
	} {
		err := webhook(t, address).Send(t.Context(), notify.Message{})
		wantError(t, err, wardrobe.Unavailable, words)
		if errors.Is(err, notify.ErrRefused) {
			t.Errorf("%v would not be tried again", err)
		}
	}
}

func TestASlowServerIsGivenUpOn(t *testing.T) {
	address := serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	wantError(t, topic(t, address, "").Send(ctx, notify.Message{}), wardrobe.Unavailable, "did not answer in time")
}

func TestAnEndlessAnswerIsNotRead(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		for blanks := make([]byte, 1<<16); ; {
			if _, err := w.Write(blanks); err != nil {
				return
			}
		}
	})
	if err := topic(t, address, "").Send(t.Context(), notify.Message{}); err != nil {
		t.Error(err)
	}
}

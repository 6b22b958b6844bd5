package notify_test

import (
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"
	"testing"

	"wardrobe/internal/notify"
)

func pictured() notify.Message {
	return notify.Message{Title: "Friday", Text: "Café shirt, @everyone\n\nIt is mild.", Picture: []byte("\xff\xd8 a picture")}
}

func TestNtfyGetsThePictureAsAnAttachmentAndTheTextWhole(t *testing.T) {
	m := pictured()
	got := atNtfy(t, m, "")
	text, err := new(mime.WordDecoder).DecodeHeader(got.header.Get("Message"))
	if err != nil || text != m.Text || got.body != string(m.Picture) || got.header.Get("Filename") != "outfit.jpg" {
		t.Errorf("got %q (%v), %q and %v", text, err, got.body, got.header)
	}
}

func TestOnlyDiscordsWebhooksGetThePicture(t *testing.T) {
	for path, want := range map[string]bool{
		"/api/webhooks/123/token": true, "/api/v10/webhooks/123/token?wait=true": true,
		"/api/webhooks/123/token/slack": false, "/api/webhooks/mine": false, "/services/T0/B0/token": false,
	} {
		got := received(t, pictured(), func(address string) notify.Target { return webhook(t, strings.TrimSuffix(address, "/"+secret)+path) })
		r := &http.Request{Method: http.MethodPost, Header: got.header, Body: io.NopCloser(strings.NewReader(got.body))}
		file, _, err := r.FormFile("files[0]")
		if !want {
			if got.header.Get("Content-Type") != "application/json" {
				t.Errorf("%s got %v", path, got.header)
			}
			continue
		}
		if err != nil {
			t.Fatal(path, err)
		}
		picture, _ := io.ReadAll(file)
		if fields := r.FormValue("payload_json"); !slices.Equal(picture, pictured().Picture) || !strings.Contains(fields, "Café shirt") || !strings.Contains(fields, `"parse":[]`) {
			t.Errorf("%s got %q and %s", path, picture, fields)
		}
	}
}

func TestTheTextGoesAloneWhereThePictureIsRefused(t *testing.T) {
	for status, want := range map[int]bool{http.StatusBadRequest: true, http.StatusRequestEntityTooLarge: true, http.StatusForbidden: false} {
		texts := make(chan string, 1)
		address := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); r.Header.Get("Filename") == "" {
				texts <- string(body)
				return
			}
			w.WriteHeader(status)
		})
		err := topic(t, address, "").Send(t.Context(), pictured())
		if (err == nil) != want || want && <-texts != pictured().Text {
			t.Errorf("on %d: %v", status, err)
		}
	}
}

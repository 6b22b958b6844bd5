package attachment

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"mime"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
)

func get(ctx context.Context) *http.Request {
	return httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil)
}

func wantFile(t *testing.T, header http.Header, name, mediaType string) {
	t.Helper()
	disposition, params, err := mime.ParseMediaType(header.Get("Content-Disposition"))
	if err != nil || disposition != "attachment" || params["filename"] != name ||
		!strings.HasPrefix(header.Get("Content-Type"), mediaType) || header.Get("Cache-Control") != "no-store" {
		t.Errorf("the headers are %v, want those of %s", header, name)
	}
}

func TestFilesAreNamedForTheClosetAndTheDay(t *testing.T) {
	rig := apptest.New(t)
	closet, err := rig.App.Closet("zoë")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := closet.Add(t.Context(), wardrobe.Edits{wardrobe.FieldName: "Blue jeans"}); err != nil {
		t.Fatal(err)
	}

	sheet := httptest.NewRecorder()
	if err := Export(sheet, get(t.Context()), rig.App, closet, app.ExportFormat("csv")); err != nil || !strings.Contains(sheet.Body.String(), "Blue jeans") {
		t.Errorf("exported %q, %v", sheet.Body, err)
	}
	wantFile(t, sheet.Header(), "wardrobe-zoë-2026-03-05.csv", "text/csv")

	archive := httptest.NewRecorder()
	if err := Backup(archive, get(t.Context()), rig.App, closet); err != nil {
		t.Fatal(err)
	}
	if _, err := zip.NewReader(bytes.NewReader(archive.Body.Bytes()), int64(archive.Body.Len())); err != nil {
		t.Error(err)
	}
	wantFile(t, archive.Header(), "wardrobe-zoë-2026-03-05.zip", "application/zip")
}

func TestAnEarlyErrorLeavesTheAnswerUnwritten(t *testing.T) {
	rig, reply := apptest.New(t), httptest.NewRecorder()
	if err := Backup(reply, get(t.Context()), rig.App, rig.Closet); err == nil || len(reply.Header()) > 0 || reply.Body.Len() > 0 {
		t.Errorf("a closet that does not exist gave %v, %v and %d bytes", err, reply.Header(), reply.Body.Len())
	}
}

type brokenConnection struct{ http.ResponseWriter }

func (brokenConnection) Write([]byte) (int, error) { return 0, errors.New("broken pipe") }

func TestALateErrorBreaksTheConnection(t *testing.T) {
	rig := apptest.New(t)
	rig.Add("Blue jeans")
	defer func() {
		if cause, _ := recover().(error); !errors.Is(cause, http.ErrAbortHandler) {
			t.Errorf("the download ended with %v", cause)
		}
	}()
	t.Error("it returned", Backup(brokenConnection{httptest.NewRecorder()}, get(t.Context()), rig.App, rig.Closet))
}

//go:build unix

package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/durable"
	"wardrobe/internal/photos"
	"wardrobe/internal/testclock"
	"wardrobe/internal/wardrobe"
)

const typedDay = `{"forecast":{"low_c":13,"high_c":19}}`

// site is a data folder on which a test runs the real command, and then looks at what is left.
type site struct {
	*apptest.Rig
	t *testing.T
}

func newSite(t *testing.T, env ...map[string]string) *site {
	return &site{apptest.New(t, env...), t}
}

func (s *site) path(name string) string {
	return filepath.Join(s.Env["WARDROBE_DATA"], "closets", "default", name)
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// run runs a command that must succeed, and returns its standard output.
func (s *site) run(args ...string) string {
	s.t.Helper()
	var stderr bytes.Buffer
	cmd := processOn(s.t, s.Rig, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		s.t.Fatalf("%v: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

func (s *site) serve() *running { return startServer(s.t, "wardrobe", processOn(s.t, s.Rig).Env...) }

func (s *site) file(name string, content []byte) string {
	path := filepath.Join(s.t.TempDir(), name)
	s.must(os.WriteFile(path, content, 0o600))
	return path
}

// sheet returns a file that lists so many garments.
func (s *site) sheet(rows int) string {
	list := []byte("name,brand\n")
	for n := range rows {
		list = fmt.Appendf(list, "blue shirt,maker %d\n", n)
	}
	return s.file("closet.csv", list)
}

// ask returns the one value that a query selects from the database.
func (s *site) ask(query string) (value string) {
	s.t.Helper()
	db, err := sql.Open("sqlite3", s.path("closet.db")+"?_busy_timeout=30000")
	s.must(err)
	s.must(errors.Join(db.QueryRowContext(s.t.Context(), query).Scan(&value), db.Close()))
	return value
}

// intact checks the database and each garment's pictures, and returns the
// garments. It leaves nothing open, so the next process must recover by itself.
func (s *site) intact() []wardrobe.Garment {
	s.t.Helper()
	defer s.Restart()
	garments, err := s.Closet.Garments(s.t.Context(), "")
	if s.must(err); !s.Closet.Exists() {
		return nil
	}
	if got := s.ask("SELECT group_concat(integrity_check) || (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check"); got != "ok0" {
		s.t.Fatalf("the checks of integrity and of keys give %s", got)
	}
	for _, g := range garments {
		for _, size := range []photos.Size{photos.Thumbnail, photos.Display} {
			if _, err := s.Closet.Photos().Path(g.Photo, size); g.Photo != "" && err != nil {
				s.t.Fatalf("%s has lost its picture: %v", g.ID, err)
			}
		}
	}
	return garments
}

func (s *site) wantNoLeftovers() {
	s.t.Helper()
	s.must(filepath.WalkDir(s.Env["WARDROBE_DATA"], func(path string, _ fs.DirEntry, err error) error {
		if strings.HasPrefix(filepath.Base(path), durable.TempPrefix) {
			s.t.Errorf("%s was left behind", path)
		}
		return err
	}))
}

func (s *site) awaitUploads() {
	s.t.Helper()
	testclock.Await(s.t, "the uploads", func() bool { return s.ask("SELECT count(*) FROM uploads WHERE state = 'waiting'") == "0" })
}

// apiReply has the status 0, and the error as its body, if no whole answer came.
type apiReply struct {
	status int
	body   string
}

func (r apiReply) id() string {
	var thing struct{ ID string }
	_ = json.Unmarshal([]byte(r.body), &thing) // a problem has no id
	return thing.ID
}

func (s *running) send(route, contentType string, body io.Reader) apiReply {
	resp, err := http.Post(s.URL+"/api/v1/closets/default/"+route, contentType, body)
	if err != nil {
		return apiReply{body: err.Error()}
	}
	defer resp.Body.Close()
	text, err := io.ReadAll(resp.Body)
	if err != nil {
		return apiReply{body: err.Error()}
	}
	return apiReply{resp.StatusCode, string(text)}
}

func (s *running) sendJSON(route, body string) apiReply {
	return s.send(route, "application/json", strings.NewReader(body))
}

func (s *running) sendPhoto(name string, content io.Reader) apiReply {
	return s.sendFile("photos", "photos", name, content)
}

func (s *running) sendFile(route, field, name string, content io.Reader) apiReply {
	var frame bytes.Buffer
	form := multipart.NewWriter(&frame)
	_, _ = form.CreateFormFile(field, name) // a buffer takes every write
	head := frame.Len()
	_ = form.Close()
	body := io.MultiReader(bytes.NewReader(frame.Bytes()[:head]), content, bytes.NewReader(frame.Bytes()[head:]))
	return s.send(route, form.FormDataContentType(), body)
}

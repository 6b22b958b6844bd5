// Package webtest gives tests the real site over a real app, on a loopback port.
package webtest

import (
	"bytes"
	"encoding/json"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/web"
)

// Site is a running site and one client of it, which keeps cookies and follows
// no redirect. It runs no background jobs.
type Site struct {
	*apptest.Rig
	// URL is the site's address, with no slash at the end.
	URL string
	// Header is sent with every request. Its Host replaces the real one.
	Header http.Header

	t       testing.TB
	client  *http.Client
	handler atomic.Value
}

// New starts a site on apptest.New(t, env...).
func New(t testing.TB, env ...map[string]string) *Site {
	t.Helper()
	s := &Site{Rig: apptest.New(t, env...), Header: http.Header{}, t: t}
	s.handler.Store(web.Handler(s.App))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.handler.Load().(http.Handler).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s.URL, s.client = server.URL, server.Client()
	s.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	s.ForgetCookies()
	return s
}

// Restart is Rig.Restart with the site too. The address and the client's cookies stay.
func (s *Site) Restart() {
	s.t.Helper()
	s.Rig.Restart()
	s.handler.Store(web.Handler(s.App))
}

// ForgetCookies signs the client out.
func (s *Site) ForgetCookies() {
	s.t.Helper()
	jar, err := cookiejar.New(nil)
	s.must(err)
	s.client.Jar = jar
}

// Get asks for a path, which may have a query.
func (s *Site) Get(path string) *Reply {
	s.t.Helper()
	return s.Send(http.MethodGet, path, "", nil)
}

// PostForm sends a form as a browser does.
func (s *Site) PostForm(path string, form url.Values) *Reply {
	s.t.Helper()
	return s.Send(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

// SendJSON sends JSON text.
func (s *Site) SendJSON(method, path, body string) *Reply {
	s.t.Helper()
	return s.Send(method, path, "application/json", strings.NewReader(body))
}

// File is one file of a multipart form.
type File struct {
	Field, Name string
	Content     []byte
}

// PostFiles sends a multipart form: its values, which may be nil, and then its files.
func (s *Site) PostFiles(path string, values url.Values, files ...File) *Reply {
	s.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, list := range values {
		for _, value := range list {
			s.must(form.WriteField(name, value))
		}
	}
	for _, f := range files {
		part, err := form.CreateFormFile(f.Field, f.Name)
		s.must(err)
		_, err = part.Write(f.Content)
		s.must(err)
	}
	s.must(form.Close())
	return s.Send(http.MethodPost, path, form.FormDataContentType(), &body)
}

// Send makes any request. contentType may be empty, and body nil.
func (s *Site) Send(method, path, contentType string, body io.Reader) *Reply {
	s.t.Helper()
	req, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, body)
	s.must(err)
	req.Header, req.Host = s.Header.Clone(), s.Header.Get("Host")
	if contentType != "" {
		req.Header.Set("Content-Type", contentType)
	}
	resp, err := s.client.Do(req)
	s.must(err)
	defer resp.Body.Close()
	content, err := io.ReadAll(resp.Body)
	s.must(err)
	return &Reply{Status: resp.StatusCode, Header: resp.Header, Body: string(content), Request: req, site: s}
}

func (s *Site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Reply is an answer, read whole.
type Reply struct {
	Status  int
	Header  http.Header
	Body    string
	Request *http.Request

	site *Site
}

// Want fails the test unless the reply has the status and holds each text.
func (r *Reply) Want(status int, texts ...string) *Reply {
	r.site.t.Helper()
	if r.Status != status {
		r.fail("status %d, want %d", r.Status, status)
	}
	for _, text := range texts {
		if !strings.Contains(r.Body, text) {
			r.fail("%q is missing", text)
		}
	}
	return r
}

// Lacks fails the test if the reply holds any of the texts.
func (r *Reply) Lacks(texts ...string) *Reply {
	r.site.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.Body, text) {
			r.fail("%q should not be there", text)
		}
	}
	return r
}

// Follow gets what the reply's Location names.
func (r *Reply) Follow() *Reply {
	r.site.t.Helper()
	location := r.Header.Get("Location")
	target, err := r.Request.URL.Parse(location)
	if location == "" || err != nil {
		r.fail("status %d has no Location to follow", r.Status)
	}
	return r.site.Get(target.RequestURI())
}

// Decode reads the reply's JSON into v.
func (r *Reply) Decode(v any) {
	r.site.t.Helper()
	if err := json.Unmarshal([]byte(r.Body), v); err != nil {
		r.fail("%v", err)
	}
}

func (r *Reply) fail(format string, args ...any) {
	r.site.t.Helper()
	r.site.t.Logf("%s %s gave:\n%.4000s", r.Request.Method, r.Request.URL.RequestURI(), r.Body)
	r.site.t.Fatalf(format, args...)
}

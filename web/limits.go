package web

import (
	"io"
	"mime"
	"net/http"
	"time"
)

const (
	maxBody = 1 << 20
	// maxMultipart has room for the backup of a large closet with its photos.
	maxMultipart = 8 << 30
	// patience is how long an upload or an answer may stand still. Neither has a
	// limit on its whole time: phones are slow, and a model may think for minutes.
	patience = time.Minute
)

// limited bounds the size of a request's body. The handler of a multipart one
// has its own, lower limit for each file.
func limited(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Body == nil || r.Body == http.NoBody {
			next.ServeHTTP(w, r)
			return
		}
		// The server tells from its own copy whether the body was read to the end.
		r = r.WithContext(r.Context())
		if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "multipart/form-data" {
			r.Body = &pacedBody{ReadCloser: http.MaxBytesReader(w, r.Body, maxMultipart), conn: http.NewResponseController(w)}
			defer removeSpooled(r)
		} else {
			r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		}
		next.ServeHTTP(w, r)
	})
}

// removeSpooled deletes the temporary files of ParseMultipartForm, which the
// server does only for its own copy of a request.
func removeSpooled(r *http.Request) {
	if r.MultipartForm != nil {
		_ = r.MultipartForm.RemoveAll() // the system clears its temporary folder
	}
}

// pacedBody moves the read deadline on for as long as the body keeps coming.
type pacedBody struct {
	io.ReadCloser
	conn *http.ResponseController
	// ended keeps a deadline from being set after the body, when it would cancel the request.
	ended bool
}

func (b *pacedBody) Read(p []byte) (int, error) {
	if !b.ended {
		_ = b.conn.SetReadDeadline(time.Now().Add(patience)) // fails only without a connection
	}
	n, err := b.ReadCloser.Read(p)
	b.ended = b.ended || err != nil
	return n, err
}

// pacedWriter gives each write its own deadline, so that thinking time does not count.
type pacedWriter struct {
	http.ResponseWriter
	begun bool
}

func (w *pacedWriter) WriteHeader(status int) {
	w.extend()
	w.ResponseWriter.WriteHeader(status)
}

func (w *pacedWriter) Write(p []byte) (int, error) {
	w.extend()
	return w.ResponseWriter.Write(p)
}

// Flush implements http.Flusher.
func (w *pacedWriter) Flush() {
	w.extend()
	_ = http.NewResponseController(w.ResponseWriter).Flush() // the next write reports a lost connection
}

// Unwrap serves http.ResponseController.
func (w *pacedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *pacedWriter) extend() {
	w.begun = true
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(patience)) // fails only without a connection
}

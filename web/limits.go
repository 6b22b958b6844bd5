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
	// stallTimeout is how long an upload or a response may make no progress. There is no limit on the
	// total time, since phones upload slowly and a model may take minutes.
	stallTimeout = time.Minute
)

// withBodyLimit limits the size of request bodies. Multipart handlers also have a lower limit for each
// file.
func withBodyLimit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Body == nil || r.Body == http.NoBody {
			next.ServeHTTP(w, r)
			return
		}
		// Copy the request: net/http inspects the original's Body after the handler returns.
		r = r.WithContext(r.Context())
		if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "multipart/form-data" {
			r.Body = &deadlineBody{ReadCloser: http.MaxBytesReader(w, r.Body, maxMultipart), conn: http.NewResponseController(w)}
			defer removeTempFiles(r)
		} else {
			r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		}
		next.ServeHTTP(w, r)
	})
}

// removeTempFiles deletes the files of ParseMultipartForm. net/http does that only for the original
// request.
func removeTempFiles(r *http.Request) {
	if r.MultipartForm != nil {
		_ = r.MultipartForm.RemoveAll() // the system clears its temporary folder
	}
}

// deadlineBody extends the read deadline on each read.
type deadlineBody struct {
	io.ReadCloser
	conn *http.ResponseController
	// ended is set after the last read. A deadline set later would cancel the request.
	ended bool
}

func (b *deadlineBody) Read(p []byte) (int, error) {
	if !b.ended {
		_ = b.conn.SetReadDeadline(time.Now().Add(stallTimeout)) // fails only without a connection
	}
	n, err := b.ReadCloser.Read(p)
	b.ended = b.ended || err != nil
	return n, err
}

// deadlineWriter extends the write deadline on each write, so that time spent in the handler does not
// count.
type deadlineWriter struct {
	http.ResponseWriter
	begun bool
}

func (w *deadlineWriter) WriteHeader(status int) {
	w.extend()
	w.ResponseWriter.WriteHeader(status)
}

func (w *deadlineWriter) Write(p []byte) (int, error) {
	w.extend()
	return w.ResponseWriter.Write(p)
}

// Flush implements http.Flusher.
func (w *deadlineWriter) Flush() {
	w.extend()
	_ = http.NewResponseController(w.ResponseWriter).Flush() // the next write reports a lost connection
}

// Unwrap serves http.ResponseController.
func (w *deadlineWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *deadlineWriter) extend() {
	w.begun = true
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(stallTimeout)) // fails only without a connection
}

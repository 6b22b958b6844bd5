// Package attachment sends files that are written while they are downloaded.
package attachment

import (
	"log/slog"
	"mime"
	"net/http"

	"wardrobe/internal/app"
)

// Export sends the closet's garments. If it returns an error, nothing has been sent.
func Export(w http.ResponseWriter, r *http.Request, a *app.App, c *app.Closet, format app.ExportFormat) error {
	d := &download{w: w, name: fileName(a, c.Name(), string(format)), mediaType: format.MediaType()}
	_, err := c.Export(r.Context(), d, format)
	return d.end(r, err)
}

// Backup sends the closet's archive. If it returns an error, nothing has been sent.
func Backup(w http.ResponseWriter, r *http.Request, a *app.App, c *app.Closet) error {
	d := &download{w: w, name: fileName(a, c.Name(), "zip"), mediaType: "application/zip"}
	_, err := c.Backup(r.Context(), d)
	return d.end(r, err)
}

// BackupAll sends the household's archive. If it returns an error, nothing has been sent.
func BackupAll(w http.ResponseWriter, r *http.Request, a *app.App) error {
	d := &download{w: w, name: fileName(a, "household", "zip"), mediaType: "application/zip"}
	_, err := a.BackupAll(r.Context(), d)
	return d.end(r, err)
}

func fileName(a *app.App, subject, extension string) string {
	return "wardrobe-" + subject + "-" + string(a.Today()) + "." + extension
}

// download sets its headers on the first write, so that an earlier error can still get an error
// response.
type download struct {
	w               http.ResponseWriter
	name, mediaType string
	begun           bool
}

func (d *download) Write(p []byte) (int, error) {
	if !d.begun {
		d.begun = true
		d.w.Header().Set("Content-Type", d.mediaType)
		d.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": d.name}))
		d.w.Header().Set("Cache-Control", "no-store")
	}
	return d.w.Write(p)
}

// end closes the connection if an error follows the first write, so that a partial file is not taken
// for a complete one.
func (d *download) end(r *http.Request, err error) error {
	if err == nil || !d.begun {
		return err
	}
	if r.Context().Err() == nil {
		slog.Error("a download failed", "path", r.URL.Path, "error", err)
	}
	panic(http.ErrAbortHandler)
}

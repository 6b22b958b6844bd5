package pages

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"sync"
	"time"
)

//go:embed static styles scripts worker/*.js
var assetFiles embed.FS

type asset struct {
	content []byte
	version string
}

// assets holds what is served under /static/, by name. The stylesheet and the
// script are written as a file for each subject, and joined in name order.
var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{"app.css": joined("styles/*.css"), "app.js": joined("scripts/*.js")}
	names, _ := fs.Glob(assetFiles, "static/*") // the pattern is valid
	for _, name := range names {
		all[path.Base(name)] = joined(name)
	}
	return all
})

func joined(pattern string) (a asset) {
	names, _ := fs.Glob(assetFiles, pattern)
	for _, name := range names {
		content, _ := assetFiles.ReadFile(name) // it is embedded
		a.content = append(a.content, content...)
	}
	sum := sha256.Sum256(a.content)
	a.version = hex.EncodeToString(sum[:6])
	return a
}

// assetLink returns an address that changes with the content, and so can be cached forever.
func assetLink(name string) string { return "/static/" + name + "?v=" + assets()[name].version }

func (s *site) registerAssets() {
	s.mux.HandleFunc("GET /static/{name}", serveAsset)
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	a, ok := assets()[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("ETag", `"`+a.version+`"`)
	w.Header().Set("Cache-Control", "no-cache")
	if r.URL.Query().Get("v") == a.version {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if path.Ext(name) == ".webmanifest" {
		w.Header().Set("Content-Type", "application/manifest+json")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(a.content))
}

// Package eval measures the stylist, and the judges that measure it. It runs the
// one pipeline under the daily budget, and writes to no closet.
package eval

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/durable"
	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Lab runs evals and keeps them and the owner's ratings, as files in the data
// folder. It holds no state, so one can be made for each request.
type Lab struct {
	// App is a closet's, whose evals the lab then makes and opens, or the household's.
	App *app.App
	// OpensAll lets an id open an eval of any closet.
	OpensAll bool
	// Announce, unless nil, is told how many calls to expect before any is made.
	Announce func(wardrobe.Message)
	// Surface is where its results are read.
	Surface words.Surface
}

// The lab's folders.
const (
	evalsDir   = "evals"
	casesDir   = "cases"
	rubricsDir = "rubrics"
	ratingsDir = "ratings"
	pairsDir   = "pairs"
)

func (l Lab) path(parts ...string) string {
	return filepath.Join(l.App.MeasurementsDir(), filepath.Join(parts...))
}

func (l Lab) announce(calls int, detail wardrobe.Message) {
	if l.Announce != nil {
		l.Announce(wardrobe.Msg("eval.expect", "count", calls, "detail", detail))
	}
}

// ownerOf returns the id of the closet that an eval or an answer belongs to. The first releases stored only
// whose garments it was of, and what they made of the sample's belongs to the household's usual closet.
func (l Lab) ownerOf(owner, closet string) string {
	if owner == "" && closet == app.SampleCloset {
		return l.idOf(l.App.Settings().UsualCloset)
	}
	return cmp.Or(owner, closet)
}

func (l Lab) idOf(closet string) string {
	if c, err := l.App.Closet(closet); err == nil {
		return c.ID()
	}
	return l.App.Settings().ClosetID(closet)
}

// writer writes in the present units, with the present names of a closet's garments.
// The sample garments of an eval are in no closet.
func (l Lab) writer(closet string) words.Writer {
	if c, err := l.App.Closet(closet); err == nil && closet != app.SampleCloset {
		return c.Writer(context.Background(), l.Surface)
	}
	return l.App.Writer(l.Surface)
}

func writeJSON(path string, v any) error {
	text, err := json.MarshalIndent(v, "", " ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return durable.WriteFile(path, append(text, '\n'))
}

func readJSON[T any](path string) (v T, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return v, err
	}
	if err := json.Unmarshal(text, &v); err != nil {
		return v, wardrobe.Unreadable.Err("eval.unreadable", "path", path, "cause", err)
	}
	return v, nil
}

// jsonFiles returns the JSON files in a folder, by name, and none if there is no folder.
func jsonFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".json") && !strings.HasPrefix(name, ".") {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths, nil
}

func readAll[T any](dir string) ([]T, error) {
	paths, err := jsonFiles(dir)
	all := make([]T, len(paths))
	for i := 0; err == nil && i < len(paths); i++ {
		all[i], err = readJSON[T](paths[i])
	}
	return all, err
}

// digest names a text by its content, in 16 hexadecimal digits.
func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:8])
}

// cleanText undoes what an editor may add to a file.
func cleanText(content []byte) string {
	return strings.ReplaceAll(string(textfile.Decode(content)), "\r\n", "\n")
}

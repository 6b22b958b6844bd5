package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// KeyLength is the number of hex digits in a photo's key.
const KeyLength = 32

const picturesFolder, waitingFolder = "photos", "incoming"

// PhotoFiles is the files of a closet's photos. Pictures are in photos/, named
// by key and size, and never change. Originals wait in incoming/ only until
// they are catalogued, since they say where they were taken.
type PhotoFiles struct {
	// Dir is the closet's folder.
	Dir string
}

func (f PhotoFiles) pictures() string { return filepath.Join(f.Dir, picturesFolder) }

// Incoming returns the path of an original or a lock, or for "" of their folder.
func (f PhotoFiles) Incoming(name string) string { return filepath.Join(f.Dir, waitingFolder, name) }

// Prepare makes the folders.
func (f PhotoFiles) Prepare() error {
	if err := errors.Join(os.MkdirAll(f.pictures(), 0o700), os.MkdirAll(f.Incoming(""), 0o700)); err != nil {
		return wardrobe.Wrap(plainly(err), "photos.no_folder")
	}
	return nil
}

// Path returns where a picture is, or a NotFound error.
func (f PhotoFiles) Path(key, size string) (string, error) {
	if len(key) == KeyLength && strings.Trim(key, "0123456789abcdef") == "" && !strings.ContainsAny(size, `/\.`) {
		for _, ext := range []string{".jpg", ".png"} {
			path := filepath.Join(f.pictures(), key+"-"+size+ext)
			if _, err := os.Stat(path); err == nil {
				return path, nil
			}
		}
	}
	return "", wardrobe.NotFound.Err("photos.not_found", "key", key)
}

// Save writes a picture durably. ext is ".jpg" or ".png".
func (f PhotoFiles) Save(key, size, ext string, content []byte) error {
	return durable.WriteFile(filepath.Join(f.pictures(), key+"-"+size+ext), content)
}

// Any reports whether the closet has ever had a photo.
func (f PhotoFiles) Any() bool {
	_, err := os.Stat(f.pictures())
	return err == nil
}

// Sweep removes the files that are not in use and have not been written for the
// given time, which covers those of work that is still under way.
func (f PhotoFiles) Sweep(inUse map[string]bool, idle time.Duration) error {
	var errs []error
	for _, dir := range []string{f.pictures(), f.Incoming("")} {
		entries, err := os.ReadDir(dir)
		if !errors.Is(err, fs.ErrNotExist) {
			errs = append(errs, err)
		}
		for _, entry := range entries {
			name, _, _ := strings.Cut(entry.Name(), "-")
			ours := dir != f.pictures() || len(name) == KeyLength || strings.HasPrefix(entry.Name(), durable.TempPrefix)
			if !ours || inUse[name] {
				continue
			}
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > idle {
				errs = append(errs, os.RemoveAll(filepath.Join(dir, entry.Name())))
			}
		}
	}
	return errors.Join(errs...)
}

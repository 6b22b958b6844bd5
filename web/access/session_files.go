package access

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"wardrobe/internal/durable"
)

// sessionFiles is an scs.Store of one file for each session, named by a digest of its token.
// A session expires idleLife after its file's modification time.
type sessionFiles struct{ dir string }

func fileOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

func (f sessionFiles) expiry(name string) (_ time.Time, valid bool) {
	info, err := os.Stat(filepath.Join(f.dir, name))
	if err != nil {
		return time.Time{}, false
	}
	expiry := info.ModTime().Add(idleLife)
	return expiry, time.Now().Before(expiry)
}

// Find implements scs.Store.
func (f sessionFiles) Find(token string) (content []byte, found bool, err error) {
	if _, valid := f.expiry(fileOf(token)); !valid {
		return nil, false, nil
	}
	content, err = os.ReadFile(filepath.Join(f.dir, fileOf(token)))
	return content, err == nil, err
}

// Commit implements scs.Store. It is called for every request, so it writes nothing for a renewal by less than a day.
func (f sessionFiles) Commit(token string, content []byte, expiry time.Time) error {
	path := filepath.Join(f.dir, fileOf(token))
	if stored, _, _ := f.Find(token); !bytes.Equal(stored, content) {
		if err := os.MkdirAll(f.dir, 0o700); err != nil {
			return durable.Plainly(err)
		}
		if err := durable.WriteFile(path, content); err != nil {
			return err
		}
	}
	if stored, _ := f.expiry(fileOf(token)); expiry.Sub(stored).Abs() < 24*time.Hour {
		return nil
	}
	return os.Chtimes(path, time.Time{}, expiry.Add(-idleLife))
}

// Delete implements scs.Store.
func (f sessionFiles) Delete(token string) error { return f.remove(fileOf(token)) }

func (f sessionFiles) remove(name string) error {
	if err := os.Remove(filepath.Join(f.dir, name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// removeExpired ignores errors, since an expired file is not accepted anyway.
func (f sessionFiles) removeExpired() {
	entries, _ := os.ReadDir(f.dir)
	for _, entry := range entries {
		if _, valid := f.expiry(entry.Name()); !valid {
			_ = f.remove(entry.Name())
		}
	}
}

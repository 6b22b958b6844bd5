package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"wardrobe/internal/durable"
)

// cacheLife outlasts the longest forecast, and lets an upgraded model server
// be offered again what it once rejected.
const cacheLife = 30 * 24 * time.Hour

// Cache keeps what outside services said, as files that all closets share.
// Deleting its folder loses nothing of the owner's.
type Cache struct{ Dir string }

func (c Cache) path(key string) string {
	sum := sha256.Sum256([]byte(key))
	return filepath.Join(c.Dir, hex.EncodeToString(sum[:16]))
}

// Load returns what was saved under key, or nil if nothing was or it has expired.
func (c Cache) Load(_ context.Context, key string) ([]byte, error) {
	info, err := os.Stat(c.path(key))
	if errors.Is(err, fs.ErrNotExist) || err == nil && expired(info) {
		return nil, nil
	}
	return os.ReadFile(c.path(key))
}

// Save stores data under key, and clears out what has expired.
func (c Cache) Save(_ context.Context, key string, data []byte) error {
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return err
	}
	entries, _ := os.ReadDir(c.Dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && expired(info) {
			_ = os.Remove(filepath.Join(c.Dir, entry.Name())) // the next save tries again
		}
	}
	return durable.WriteFile(c.path(key), data)
}

func expired(info fs.FileInfo) bool { return time.Since(info.ModTime()) > cacheLife }

package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"wardrobe/internal/wardrobe"
)

// Check runs SQLite's integrity check.
func (s *Store) Check(ctx context.Context) error {
	var result string
	if err := s.conn().QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&result); err != nil {
		return err
	}
	if result != "ok" {
		return wardrobe.Internal.Err("store.damaged", "detail", result)
	}
	return nil
}

// IsDamaged reports whether dir holds a database that SQLite cannot make sense of.
func IsDamaged(ctx context.Context, dir string) bool {
	if !Exists(dir) {
		return false
	}
	db, err := openFile(dir)
	if err != nil {
		return false
	}
	defer db.Close()
	var result string
	err = db.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&result)
	return isDamage(err) || err == nil && result != "ok"
}

// SetAside moves the database in dir to a new folder within it, and returns that folder.
func SetAside(dir string) (string, error) {
	aside, err := os.MkdirTemp(dir, "damaged-")
	if err != nil {
		return "", err
	}
	// The log goes first: left behind, it would be played into the next database.
	for _, name := range []string{fileName + "-wal", fileName + "-shm", fileName} {
		if err := os.Rename(filepath.Join(dir, name), filepath.Join(aside, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return aside, nil
}

//go:build cgo

package store

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

// CheckBuild fails if this binary was built without SQLite.
func CheckBuild() error { return nil }

// isDamage reports whether SQLite failed because the file is not a sound database.
func isDamage(err error) bool {
	fault, ok := errors.AsType[sqlite3.Error](err)
	return ok && (fault.Code == sqlite3.ErrCorrupt || fault.Code == sqlite3.ErrNotADB)
}

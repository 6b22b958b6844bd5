//go:build cgo

package store

import (
	"errors"

	"github.com/mattn/go-sqlite3"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// CheckBuild fails if this binary was built without SQLite.
func CheckBuild() error { return nil }

// isDamage reports whether SQLite failed because the file is not a sound database.
func isDamage(err error) bool {
	fault, ok := errors.AsType[sqlite3.Error](err)
	return ok && (fault.Code == sqlite3.ErrCorrupt || fault.Code == sqlite3.ErrNotADB)
}

// plainly puts SQLite's word for a full disk or a busy closet into the person's.
func plainly(err error) error {
	fault, ok := errors.AsType[sqlite3.Error](err)
	switch {
	case !ok:
		return durable.Plainly(err)
	case fault.Code == sqlite3.ErrFull, errors.Is(durable.Plainly(fault.SystemErrno), wardrobe.ErrDiskFull):
		return wardrobe.ErrDiskFull
	case fault.Code == sqlite3.ErrBusy:
		return wardrobe.Conflict.Err("store.busy")
	}
	return err
}

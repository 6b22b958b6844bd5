//go:build cgo

package store

import (
	"database/sql"
	"errors"

	"github.com/mattn/go-sqlite3"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

func init() {
	// On macOS only F_FULLFSYNC puts a commit on the disk. The driver has no option for it.
	sql.Register(driverName, &sqlite3.SQLiteDriver{ConnectHook: func(conn *sqlite3.SQLiteConn) error {
		_, err := conn.Exec("PRAGMA fullfsync = on", nil)
		return err
	}})
}

// serialize returns the bytes of a connection's database as of one moment.
func serialize(conn any) ([]byte, error) { return conn.(*sqlite3.SQLiteConn).Serialize("main") }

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

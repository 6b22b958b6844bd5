package store

import (
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// ErrCannotWrite is in the chain of every write that the database failed or refused.
var ErrCannotWrite = errors.New("cannot write to the closet")

// plainly puts SQLite's word for a full disk or a busy closet into the person's.
func plainly(err error) error {
	fault, ok := errors.AsType[sqlite3.Error](err)
	switch {
	case !ok:
		return durable.Plainly(err)
	case fault.Code == sqlite3.ErrFull, errors.Is(durable.Plainly(fault.SystemErrno), wardrobe.ErrDiskFull):
		return wardrobe.ErrDiskFull
	case fault.Code == sqlite3.ErrBusy:
		return wardrobe.Errorf(wardrobe.Conflict, "another program has been writing to it for too long; try again when that has ended")
	}
	return err
}

func cannotWrite(err error) error { return fmt.Errorf("%w: %w", ErrCannotWrite, plainly(err)) }

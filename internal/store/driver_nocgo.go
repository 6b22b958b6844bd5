//go:build !cgo

package store

import (
	"errors"

	"wardrobe/internal/durable"
)

// CheckBuild fails if this binary was built without SQLite.
func CheckBuild() error {
	return errors.New("this binary was built without cgo, which SQLite needs; install a C compiler and build it again with CGO_ENABLED=1")
}

func isDamage(error) bool { return false }

func plainly(err error) error { return durable.Plainly(err) }

//go:build !cgo

package store

import (
	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// CheckBuild fails if this binary was built without SQLite.
func CheckBuild() error {
	return wardrobe.Internal.Err("store.no_cgo")
}

func isDamage(error) bool { return false }

func plainly(err error) error { return durable.Plainly(err) }

func serialize(any) ([]byte, error) { return nil, CheckBuild() }

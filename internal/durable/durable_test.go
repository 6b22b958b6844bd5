//go:build unix

package durable

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestAWriteThatFailsLeavesTheOldFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := Write(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "new")
		return syscall.ENOSPC
	})
	content, _ := os.ReadFile(path)
	if all, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, wardrobe.ErrDiskFull) || string(content) != "old" || len(all) != 1 {
		t.Errorf("%v left %q among %v", err, content, all)
	}
}

func TestOnlyWhatNobodyHoldsIsSwept(t *testing.T) {
	dir := t.TempDir()
	inUse, remove, err := TempDir(dir)
	left, other := filepath.Join(dir, TempPrefix+"left"), filepath.Join(dir, ".other")
	if err := errors.Join(err, os.WriteFile(left, nil, 0o600), WriteFile(other, nil)); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(inUse); err != nil {
		t.Errorf("a folder in use was swept: %v", err)
	}
	remove()
	Hold(dir)()
	if all, _ := os.ReadDir(dir); len(all) != 1 || all[0].Name() != ".other" {
		t.Errorf("%v are left", all)
	}
}

func TestEachSystemHasItsOwnNumbersForAFullDisk(t *testing.T) {
	const windowsDiskFull = 112
	if !slices.Contains(noRoomErrors("windows"), windowsDiskFull) || slices.Contains(noRoomErrors("linux"), windowsDiskFull) {
		t.Errorf("Windows has %d and Linux %d", noRoomErrors("windows"), noRoomErrors("linux"))
	}
}

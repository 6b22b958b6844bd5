// Package durable writes files whole or not at all.
package durable

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"

	"wardrobe/internal/wardrobe"
)

// WriteFile is Write for content that is already in memory.
func WriteFile(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// Write replaces the file at path, readable by its owner alone, with what fill
// writes. When it returns nil the file is on disk; otherwise, or after a crash,
// what was there before is untouched.
func Write(path string, fill func(io.Writer) error) error {
	dir := filepath.Dir(path)
	defer Hold(dir)()
	temp, err := os.CreateTemp(dir, TempPrefix)
	if err != nil {
		return failed(path, err)
	}
	defer os.Remove(temp.Name())
	defer temp.Close()
	if err := fill(temp); err != nil {
		if own, ok := errors.AsType[*fs.PathError](err); ok && own.Path == temp.Name() {
			return failed(path, own)
		}
		return Plainly(err)
	}
	if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
		return failed(path, err)
	}
	if err := os.Rename(temp.Name(), path); err != nil {
		return failed(path, err)
	}
	return Plainly(syncDir(dir))
}

// failed names the file that was wanted, not the temporary one.
func failed(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, Plainly(err))
}

// Plainly returns wardrobe.ErrDiskFull in place of a system's word for it, and any other error as it is.
func Plainly(err error) error {
	if number, ok := errors.AsType[syscall.Errno](err); ok && slices.Contains(noRoomErrors(runtime.GOOS), number) {
		return wardrobe.ErrDiskFull
	}
	return err
}

func noRoomErrors(system string) []syscall.Errno {
	if system == "windows" {
		const handleDiskFull, diskFull, fileTooLarge, quotaExceeded = 39, 112, 223, 1295
		return []syscall.Errno{handleDiskFull, diskFull, fileTooLarge, quotaExceeded}
	}
	return []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
}

// syncDir makes a rename survive a power cut. Windows cannot sync a folder.
func syncDir(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	d, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer d.Close()
	return d.Sync()
}

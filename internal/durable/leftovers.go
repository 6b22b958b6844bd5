package durable

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// TempPrefix starts the name of whatever lasts only while its folder is held.
const TempPrefix = ".wardrobe-temp-"

// Hold protects the temporary files in dir until release is called or the process
// ends. If nobody else holds dir, those already there were left by a killed
// process, and it removes them. Where a folder cannot be locked it does neither.
func Hold(dir string) (release func()) {
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	if alone, _ := lock.TryLock(); alone {
		removeLeftovers(dir)
		_ = lock.Unlock()
	}
	// The wait has an end because a script may keep its own lock on the folder.
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	_, _ = lock.TryRLockContext(ctx, time.Millisecond)
	return func() { _ = lock.Close() }
}

// RemoveLock releases a lock and removes its file. One that is left behind holds nothing.
// Windows cannot remove a file that is open. Elsewhere the file goes first, so that
// nobody can take a lock whose file is about to go.
func RemoveLock(lock *flock.Flock) {
	if runtime.GOOS == "windows" {
		_ = lock.Close()
	}
	_ = os.Remove(lock.Path())
	_ = lock.Close()
}

// removeLeftovers ignores errors: the next holder tries again.
func removeLeftovers(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), TempPrefix) {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}

// TempDir makes a folder within parent. If the process dies before it calls
// remove, the next to hold parent removes the folder.
func TempDir(parent string) (dir string, remove func(), err error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", nil, failed(parent, err)
	}
	release := Hold(parent)
	if dir, err = os.MkdirTemp(parent, TempPrefix); err != nil {
		release()
		return "", nil, failed(parent, err)
	}
	return dir, func() {
		_ = os.RemoveAll(dir)
		release()
	}, nil
}

// Package sharedtest finds what some tests need from outside the project: other
// programs, and the recorded forecasts, sheets and photos in a folder named
// "shared" beside it.
package sharedtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// startDir is the tested package's folder, read before any test can leave it.
var startDir, _ = os.Getwd()

// Root returns the project's top folder. Source paths would not do, since -trimpath removes them.
func Root() string {
	for dir := startDir; ; dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil || dir == filepath.Dir(dir) {
			return dir
		}
	}
}

// Path returns the absolute path of name within the shared folder, or calls Missing.
func Path(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		Missing(t, "../shared/"+name+", which is not part of the project")
	}
	return path
}

// Program returns the path of the first of the names that is on PATH, or calls Missing.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, names[0]+" on PATH")
	return ""
}

// Missing skips a test for lack of something, or fails it when CI is set.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal("CI needs " + what)
	}
	t.Skip("needs " + what)
}

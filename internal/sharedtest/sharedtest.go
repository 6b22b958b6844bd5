// Package sharedtest finds the recorded forecasts, sheets and photos that some
// tests read from a folder named "shared" beside the project.
package sharedtest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the absolute path of name within the shared folder. If it is
// not there the test is skipped, or failed when CI is set.
func Path(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatalf("CI needs ../shared/%s: %v", name, err)
		}
		t.Skipf("needs ../shared/%s, which is not part of the project", name)
	}
	return path
}

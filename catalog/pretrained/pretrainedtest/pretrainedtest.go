// Package pretrainedtest gives tests the real models. WARDROBE_TEST_MODELS names a folder into
// which they were installed; no test downloads them.
package pretrainedtest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wardrobe/catalog/pretrained"
)

// Dir returns a folder, not to be written to, that holds the needed models, or all if none is named.
// Without them it skips the test. When CI is set it fails the test instead, unless
// WARDROBE_TEST_MODELS_REFUSED says that the download was refused. A damaged model always fails it.
func Dir(t testing.TB, needed ...*pretrained.Model) string {
	t.Helper()
	dir := os.Getenv("WARDROBE_TEST_MODELS")
	if dir == "" {
		missing(t, "WARDROBE_TEST_MODELS, the folder that `wardrobe recognizer install` filled")
	}
	for _, m := range pretrained.StatusOf(dir).Models {
		isNeeded := len(needed) == 0 || slices.ContainsFunc(needed, func(n *pretrained.Model) bool { return n.Name == m.Name })
		if m.State == pretrained.Damaged {
			t.Fatalf("%s in %s is damaged", m.Repository, dir)
		} else if isNeeded && m.State != pretrained.Installed {
			missing(t, m.Repository+" in "+dir)
		}
	}
	return dir
}

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("WARDROBE_TEST_MODELS_REFUSED") != "" {
		t.Skip("the download was refused, and this needs " + what)
	}
	if os.Getenv("CI") != "" {
		t.Fatal("CI needs " + what)
	}
	t.Skip("needs " + what)
}

// InstallIn makes the models of Dir appear in another folder, as symbolic links. The test may
// remove or replace those, but must not write through them.
func InstallIn(t testing.TB, dir string) {
	t.Helper()
	source, err := filepath.Abs(Dir(t))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	for _, m := range pretrained.StatusOf(source).Models {
		name := m.Name + ".weights"
		if err := os.Symlink(filepath.Join(source, name), filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
}

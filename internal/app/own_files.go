package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wardrobe/internal/store"
)

// ownEntries names all that wardrobe keeps directly in the data folder. The folder may
// hold other files too, since it can be any that the person names.
func ownEntries() []string {
	return []string{"settings.json", "settings.lock", "closets", "deleted", "measurements", "models", "sessions", "cache"}
}

// Owns reports whether wardrobe keeps its data at a path, which is absolute and has no links:
// in or below one of the data folder's own entries, or in the database of any closet.
func (a *App) Owns(path string) bool {
	if store.IsDatabaseFile(path) {
		return true
	}
	// Any of these may be a link to another disk.
	folders, _ := os.ReadDir(a.closetsDir())
	var own []string
	for _, folder := range folders {
		own = append(own, filepath.Join(a.closetsDir(), folder.Name()))
	}
	for _, name := range ownEntries() {
		own = append(own, filepath.Join(a.Settings().Data, name))
	}
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		named := slices.Contains(ownEntries(), strings.ToLower(filepath.Base(path))) && sameFile(filepath.Dir(path), a.Settings().Data)
		if named || slices.ContainsFunc(own, func(other string) bool { return sameFile(path, other) }) {
			return true
		}
	}
	return false
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

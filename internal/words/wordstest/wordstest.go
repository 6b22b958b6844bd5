// Package wordstest replaces the message catalog in tests.
package wordstest

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"wardrobe/internal/words"
)

// Pattern matches the text of any message while Nonsense is in force.
var Pattern = regexp.MustCompile(`[Zz]q[0-9a-f]{8}`)

// Nonsense replaces every message and hint with one meaningless word until the test
// ends. The catalog is shared, so the test must not be parallel.
func Nonsense(t testing.TB) {
	t.Helper()
	english, files := words.English(), fstest.MapFS{}
	names, err := fs.Glob(english, "*.toml")
	check(t, err)
	for _, name := range names {
		data, err := fs.ReadFile(english, name)
		check(t, err)
		var entries map[string]any
		check(t, toml.Unmarshal(data, &entries))
		scramble(strings.TrimSuffix(name, ".toml"), entries)
		data, err = toml.Marshal(entries)
		check(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	words.Use(language.English, files)
	t.Cleanup(func() { words.Use(language.English, english) })
}

func scramble(path string, table map[string]any) {
	for key, value := range table {
		if inner, ok := value.(map[string]any); ok {
			scramble(path+"."+key, inner)
		} else if value != "{{.text}}" { // verbatim text is not ours
			sum := sha256.Sum256([]byte(path + "." + key))
			table[key] = fmt.Sprintf("zq%x", sum[:4])
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

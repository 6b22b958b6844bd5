package lexicon

import (
	"cmp"
	_ "embed"
	"encoding/csv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// The tables are embedded and tested, so a fault in one is a panic, not an error.
var (
	//go:embed words.toml
	wordsTOML []byte
	//go:embed corrections.csv
	correctionsCSV string
)

// sections holds words.toml by section and key.
var sections = sync.OnceValue(func() (all map[string]map[string]string) {
	must(toml.Unmarshal(wordsTOML, &all))
	return all
})

// entries splits a list from a table, and expands each "@name" in it.
func entries(list string) (all []string) {
	for entry := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == '|' }) {
		entry = strings.TrimSpace(entry)
		if name, ok := strings.CutPrefix(entry, "@"); ok {
			all = append(all, entries(cmp.Or(sections()["shared"][name], sections()["patterns"][name]))...)
		} else {
			all = append(all, entry)
		}
	}
	return all
}

// section returns a function that gives the phrases of a section, indexed on first use.
func section[T ~string](name string) func() phrases[T] {
	return sync.OnceValue(func() phrases[T] {
		index := phrases[T]{}
		for meaning, list := range sections()[name] {
			index.add(list, T(meaning))
		}
		return index
	})
}

// wordList is section for one entry of [lists].
func wordList(name string) func() phrases[bool] {
	return sync.OnceValue(func() phrases[bool] { return phraseSet(sections()["lists"][name]) })
}

func phraseSet(list string) phrases[bool] {
	set := phrases[bool]{}
	set.add(list, true)
	return set
}

// spellings is section for one entry of [spellings]. It gives each word's position, from 1.
func spellings(name string) func() map[string]int {
	return sync.OnceValue(func() map[string]int {
		positions := map[string]int{}
		for i, word := range entries(sections()["spellings"][name]) {
			positions[word] = i + 1
		}
		return positions
	})
}

// rows returns the rows of a CSV table, without its comments and header.
func rows(table string) [][]string {
	reader := csv.NewReader(strings.NewReader(table))
	reader.Comment = '#'
	all, err := reader.ReadAll()
	must(err)
	return all[1:]
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed sentences.toml
var sentencesTOML []byte

// sentenceWords holds sentences.toml by section and key.
var sentenceWords = sync.OnceValue(func() map[string]map[string][]string {
	var file map[string]map[string]string
	must(toml.Unmarshal(sentencesTOML, &file))
	all := map[string]map[string][]string{}
	for section, table := range file {
		all[section] = map[string][]string{}
		for key, list := range table {
			all[section][key] = entries(list)
		}
	}
	return all
})

// listed reports whether a word or phrase is in an entry of [lists].
func listed(phrase, list string) bool { return slices.Contains(sentenceWords()["lists"][list], phrase) }

func anyListed(words []string, list string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return listed(word, list) })
}

// wordAt returns "" past either end.
func wordAt(words []string, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i]
}

// NameKind reports whether an occasion's name is a short one for an event, which takes
// "the", or for an activity, which takes no article. It may be neither.
func NameKind(occasion string) (event, activity bool) {
	words := strings.Fields(occasion)
	if len(words) > 2 || listed(wordAt(words, 0), "determiners") {
		return false, false
	}
	last := wordAt(words, len(words)-1)
	return listed(last, "events"), listed(last, "activities")
}

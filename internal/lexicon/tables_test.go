package lexicon

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"wardrobe/internal/wardrobe"
)

func TestEachPhraseHasOneMeaningInItsSection(t *testing.T) {
	for _, name := range []string{"colors", "patterns", "materials", "categories", "traits", "cues"} {
		meanings := map[string]string{}
		for meaning, list := range sections()[name] {
			for _, phrase := range entries(list) {
				if other, ok := meanings[phraseKey(phrase)]; ok && other != meaning || len(Words(phrase)) > maxPhrase {
					t.Errorf("[%s] %q is too long, or means both %s and %s", name, phrase, meaning, other)
				}
				meanings[phraseKey(phrase)] = meaning
			}
		}
	}
}

func TestTablesNameOnlyWhatExists(t *testing.T) {
	for name, want := range map[string][]string{"colors": wardrobe.Palette(), "shades": wardrobe.Palette(), "patterns": wardrobe.Patterns()} {
		if got := slices.Sorted(maps.Keys(sections()[name])); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("[%s] has %v", name, got)
		}
	}
	facts := slices.AppendSeq(slices.Collect(maps.Keys(sections()["facts"])), maps.Keys(sections()["traits"]))
	for _, row := range rows(correctionsCSV) {
		for _, cell := range row[5:] {
			facts = append(facts, entries(cell)...)
		}
	}
	for _, name := range facts {
		if factNamed[wardrobe.Trait(name)] == 0 {
			t.Errorf("there is no fact %q", name)
		}
	}
	for _, reference := range regexp.MustCompile(`@\w+`).FindAllString(string(wordsTOML)+correctionsCSV, -1) {
		if reference != "@name" && len(entries(reference)) == 0 {
			t.Errorf("%s stands for nothing", reference)
		}
	}
}

package sheet

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed words.toml
var wordsTOML []byte

// vocabulary is words.toml, which explains each entry, with its sections indexed by word.
type vocabulary struct {
	Lists struct {
		YesRatings, NoRatings, Units, Measures, PhotoEndings, VagueTags, RowNumbers, IDs   string
		DecidingWords, BlockingWords, Purchase, When, OtherMoney                           string
		PlainWords, Prepositions, ForeignOf, VagueTypes, Gear, GearEndings, PoorGroups     string
		Wanted, Gone, Statuses, Outfits, PlainDates, Rain, Containers, GroupKeys, MainKeys string
		SingleGarments, Collectives, OtherGroups, ReportTabs, Titles, Remarks, Prose       string
		TotalStarts, Totals, Counted, Blanks, Numbers, Compounds                           string
		Weekdays, OtherGoods, BareCategories, GarmentIDs, Retired                          string
		Months                                                                             []string
	}
	Headers, Categories, ColorCells, English, Seasons, Thickness, Styles, Degrees map[string]string
}

var known = sync.OnceValue(func() *vocabulary {
	var v vocabulary
	if err := toml.Unmarshal(wordsTOML, &v); err != nil {
		panic(err) // the file is embedded and tested
	}
	for _, section := range []*map[string]string{&v.Headers, &v.Categories, &v.ColorCells, &v.English, &v.Seasons, &v.Thickness, &v.Styles, &v.Degrees} {
		byWord := map[string]string{}
		for key, list := range *section {
			for word := range strings.FieldsSeq(list) {
				byWord[word] = key
			}
		}
		*section = byWord
	}
	return &v
})

// meaningOfKey returns the meaning of a column with that headerKey, or "".
func meaningOfKey(key string) meaning { return meaning(known().Headers[key]) }

// isOneOf reports whether word is among the space-separated ones.
func isOneOf(word, list string) bool {
	for other := range strings.FieldsSeq(list) {
		if other == word {
			return true
		}
	}
	return false
}

// hasOneOf reports whether any of the words is among the space-separated ones.
func hasOneOf(all []string, list string) bool {
	return slices.ContainsFunc(all, func(word string) bool { return isOneOf(word, list) })
}

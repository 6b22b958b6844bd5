package claims

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

//go:embed vocabulary.toml
var vocabularyTOML []byte

// termKind says what a term can claim.
type termKind int

const (
	plainWord termKind = iota
	garmentWord
	qualityWord
	weatherWord
	numberWord
	historyWord
)

// A term is a word, a phrase or a mark of a sentence.
type term struct {
	// text is in lower case.
	text string
	kind termKind
	// meaning is a key of the kind's table, such as "rain", "waterproof" or "navy".
	meaning string
	// roles are the entries of [roles] and [words] that list it.
	roles []string
	// garmentType is set for a garment called by its type, and named for one called by its name.
	garmentType *wardrobe.GarmentType
	named       []*described
	// own marks the person's own words.
	own bool
}

// vocabulary holds vocabulary.toml by phrase.
var vocabulary = sync.OnceValue(func() map[string]term {
	var file map[string]map[string]string
	if err := toml.Unmarshal(vocabularyTOML, &file); err != nil {
		panic(err) // the file is embedded and tested
	}
	kinds := map[string]termKind{"garments": garmentWord, "qualities": qualityWord, "weather": weatherWord, "history": historyWord}
	all := map[string]term{}
	for section, table := range file {
		for key, list := range table {
			for phrase := range strings.FieldsSeq(list) {
				phrase = strings.ReplaceAll(phrase, "_", " ")
				t := all[phrase]
				if kind, claims := kinds[section]; claims {
					t.kind, t.meaning = kind, key
				} else {
					t.roles = append(t.roles, key)
				}
				all[phrase] = t
			}
		}
	}
	return all
})

var (
	wordOrMark = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\d\d?:\d\d|−?\d+(?:\.\d+)?|'s\b|\pL[\pL\pM\d]*|[^\s\-'"“”*.!?\x{fe0f}]`)
	})
	minusSign  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[\s(])[-–](\d)`) })
	rangeDash  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d|°[CF]?) ?[-–] ?(−?\d)`) })
	shortForms = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer("won't", "will not", "can't", "can not", "cannot", "can not", "n't", " not", "'ll", " will",
			"'re", " are", "'ve", " have", "'d", " would", " - ", " ; ", "—", " ; ", "–", " ; ", "&", " and ", "º", "°", "℃", "°C", "℉", "°F")
	})
)

// spell splits text into words, numbers and marks, with short forms written out.
func spell(text string) []string {
	text = minusSign().ReplaceAllString(strings.NewReplacer("’", "'", "‘", "'", "‑", "-").Replace(text), "$1−$2")
	return wordOrMark().FindAllString(shortForms().Replace(rangeDash().ReplaceAllString(text, "$1 to $2")), -1)
}

// read returns the terms of a sentence, and whether all of them are known.
func (r *reader) read(written string) (s sentence, known bool) {
	const longestName = 16
	words := spell(written)
	lower := strings.Fields(strings.ToLower(strings.Join(words, " ")))
	for i := 0; i < len(lower); {
		n, t, found := min(longestName, len(lower)-i)+1, term{}, false
		for !found && n > 1 {
			n--
			t, found = r.lookUp(lower[i : i+n])
		}
		if t.text = strings.Join(lower[i:i+n], " "); !found || len(s) > 0 && !s.is(len(s)-1, "stop") && r.isProperName(t, words[i]) {
			return nil, false
		}
		s, i = append(s, t), i+n
	}
	s.settle()
	return s, true
}

// isProperName finds a brand or a place that is made of everyday words, such as "Old Navy".
func (r *reader) isProperName(t term, written string) bool {
	return t.kind == plainWord && !t.own && !strings.Contains(t.text, " ") && len(written) > 1 && unicode.IsUpper(rune(written[0])) && written != strings.ToUpper(written) &&
		!slices.Contains(r.told, lexicon.Stem(t.text)) && !r.outfitSays(lexicon.Stem(t.text)) && !slices.Contains(t.roles, "unit") && !slices.Contains(t.roles, "capital")
}

func (r *reader) outfitSays(stem string) bool {
	return slices.ContainsFunc(r.outfit, func(d *described) bool { return d.says(stem) })
}

// lookUp returns the term that is exactly these words.
func (r *reader) lookUp(words []string) (term, bool) {
	phrase := strings.Join(words, " ")
	if t, ok := r.names[phrase]; ok {
		return t, true
	}
	if t, ok := vocabulary()[phrase]; ok {
		return t, true
	}
	const longestPhrase = 4
	if len(words) > longestPhrase || slices.ContainsFunc(words, func(word string) bool { return !unicode.IsLetter([]rune(word)[0]) }) {
		return term{kind: numberWord}, len(words) == 1 && strings.ContainsAny(phrase, "0123456789")
	}
	// The closet's tables ignore spaces, and would find "sand" in "60s and".
	if len(words) > 1 && slices.ContainsFunc(words, func(word string) bool {
		return sentence{vocabulary()[word]}.has("and", "or", "definite", "indefinite", "copula", "pronoun")
	}) {
		return term{}, false
	}
	// "Suits" and "layers" are far more often verbs and plain nouns than garments.
	if t, ok := vocabulary()[lexicon.Stem(phrase)]; ok && len(words) == 1 && t.kind == plainWord {
		return r.lookUpWord(phrase)
	}
	if t, ok := closetTerm(phrase); ok || len(words) > 1 {
		return t, ok
	}
	return r.lookUpWord(strings.Join(lexicon.Words(phrase), ""))
}

// closetTerm looks in the tables by which garments are described.
func closetTerm(phrase string) (term, bool) {
	if meaning := lexicon.LookupQuality(phrase); meaning != "" && phrase != "fleece" && phrase != "khakis" && phrase != "corduroys" {
		return term{kind: qualityWord, meaning: meaning}, true
	}
	t, ok := lexicon.LookupType(phrase)
	return term{kind: garmentWord, garmentType: t}, ok
}

// lookUpWord knows the forms of a plain word, and the words of the person and the outfit.
func (r *reader) lookUpWord(word string) (term, bool) {
	for _, base := range baseForms(word) {
		if t, ok := vocabulary()[base]; ok && (t.kind == plainWord || slices.Contains(t.roles, "adjective")) && slices.ContainsFunc(t.roles, inflects) {
			return term{roles: slices.DeleteFunc(slices.Clone(t.roles), onlyOfBaseForm)}, true
		}
	}
	switch {
	case r.outfitSays(lexicon.Stem(word)):
		return term{kind: qualityWord, meaning: "stated"}, true
	case r.Date != "" && strings.EqualFold(word, r.Date.Weekday()):
		return term{own: true}, true
	}
	return term{own: true}, slices.Contains(r.told, lexicon.Stem(word))
}

// onlyOfBaseForm tells "add" from "adds", and "tie" from "ties".
func onlyOfBaseForm(role string) bool {
	return role == "advises" || role == "sometimes_garment" || role == "sometimes_quality"
}

func inflects(role string) bool {
	return role == "adjective" || role == "verb" || role == "noun" || role == "style"
}

// baseForms returns the words of which this one may be a form.
func baseForms(word string) []string {
	bases := []string{word}
	for _, ending := range [...]string{"s", "es", "ed", "ing", "er", "est", "ly", "ness", "able"} {
		base, ok := strings.CutSuffix(word, ending)
		if n := len(base); ok && n >= 2 {
			bases = append(bases, base, base+"e", base+"le")
			if base[n-1] == 'i' {
				bases = append(bases, base[:n-1]+"y")
			}
			if base[n-1] == base[n-2] {
				bases = append(bases, base[:n-1])
			}
		}
	}
	return bases
}

package lexicon

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"
	"sync"
)

// The files of the folder occasions have lists of phrases, in lower case and without apostrophes,
// articles or possessives. A heading "[rank: dress code]" gives the meaning of the phrases below it.
// The other headings are in grammar.txt, which explains them.
//
//go:embed occasions/*.txt
var occasionFiles embed.FS

// A role is what a phrase does in a clause. From ask on it is a rank: the phrase
// names a dress code, and the highest rank in a clause governs it.
type role int

const (
	unknown role = iota
	plain
	mark
	thenWord
	afterWord
	andWord
	comma
	atWord
	withWord
	linkWord
	notWord
	wishWord

	ask     // has several common meanings, so its code is only a guess: "service"
	hint    // counts where nothing else is said: "friends"
	general // takes its code from where it happens: "lunch"
	place   // "museum"
	social  // keeps its code in any place, but not at any event: "party"
	event   // "bowling"
	rite    // governs the meals and gatherings that belong to it: "funeral"
	stated  // a dress code as an invitation gives it: "black tie"
	about   // makes any occasion its mere subject: "shopping"
)

var roleNamed = map[string]role{
	"unrelated": unknown, "plain": plain, "mark": mark, "then": thenWord, "after": afterWord, "and": andWord, "at": atWord,
	"with": withWord, "link": linkWord, "not": notWord, "wish": wishWord, "ask": ask, "hint": hint, "general": general,
	"place": place, "social": social, "event": event, "rite": rite, "stated": stated, "about": about,
}

// occasionSense is the meaning of a phrase. The code of a mark is its name after "@".
type occasionSense struct {
	role role
	code string
	// formality is from 1 to 5, or 0 for that of the code.
	formality int
	taught    bool
}

// codeRule gives a clause that is governed by one code another, if it also has the tag.
type codeRule struct{ governing, tag, code string }

type occasionTable struct {
	senses phrases[*occasionSense]
	// singles has the phrases of one word, and often those of them that any slip is taken for.
	singles []string
	often   map[string]bool
	// words has the stems in phrases of several words.
	words map[string]bool
	// people has the stems that "someone" stands for in a phrase.
	people map[string]bool
	// proper has the stems that keep a capital at the start of a text.
	proper map[string]bool
	// landmarks has the stems that end the name of a street or a district.
	landmarks map[string]bool
	rules     []codeRule
	// byDay has the code that another becomes at a time of day before the evening.
	byDay map[string]string
	// alone has the code of each mark that can stand for an occasion.
	alone map[string]string
}

var occasions = sync.OnceValue(loadOccasions)

func loadOccasions() *occasionTable {
	t := &occasionTable{
		senses: make(phrases[*occasionSense], 10000), words: make(map[string]bool, 3000),
		often: map[string]bool{}, people: map[string]bool{}, proper: map[string]bool{}, landmarks: map[string]bool{},
		byDay: map[string]string{}, alone: map[string]string{},
	}
	formalities := map[string]int{}
	eachOccasionList(func(heading, value string, list []string) {
		sense := &occasionSense{role: roleNamed[heading], code: value}
		if sense.role == mark {
			sense.code = "@" + value
		}
		for _, entry := range list {
			left, code, _ := strings.Cut(entry, " = ")
			switch heading {
			case "rules":
				governing, tag, _ := strings.Cut(left, " + ")
				t.rules = append(t.rules, codeRule{governing, tag, code})
			case "alone":
				t.alone[left] = code
			case "by day":
				t.byDay[left] = code
			case "landmarks":
				t.landmarks[Stem(entry)] = true
			case "often typed":
				t.often[Stem(entry)] = true
			case "proper":
				t.proper[Stem(entry)] = true
			case "someone":
				t.people[Stem(entry)] = true
			case "formality":
				formalities[t.key(entry)], _ = strconv.Atoi(value) // a test checks the table
			default:
				t.senses[t.key(entry)] = sense
			}
		}
	})
	for key, formality := range formalities {
		shaded := *t.senses[key]
		shaded.formality = formality
		t.senses[key] = &shaded
	}
	return t
}

// key is phraseKey for an entry of the table, which needs no folding. It notes the entry's words.
func (t *occasionTable) key(entry string) string {
	if !strings.Contains(entry, " ") {
		entry = Stem(entry)
		t.singles = append(t.singles, entry)
		return entry
	}
	var key strings.Builder
	key.Grow(len(entry))
	for word := range strings.SplitSeq(entry, " ") {
		word = Stem(word)
		t.words[word] = true
		key.WriteString(word)
	}
	return key.String()
}

// eachOccasionList calls visit with every line of phrases, and the two halves of its heading.
func eachOccasionList(visit func(heading, value string, list []string)) {
	names, err := fs.Glob(occasionFiles, "occasions/*.txt")
	must(err)
	for _, name := range names {
		text, err := occasionFiles.ReadFile(name)
		must(err)
		var heading, value string
		for line := range strings.Lines(string(text)) {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
			case line[0] == '[':
				heading, value, _ = strings.Cut(strings.Trim(line, "[]"), ": ")
			default:
				visit(heading, value, strings.Split(line, ", "))
			}
		}
	}
}

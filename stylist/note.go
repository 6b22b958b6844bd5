package stylist

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// wishes is what the built-in stylist makes of the person's note.
type wishes struct {
	wanted, unwanted []wish
	walking          bool
	// dressier moves the best formality, and warmerBy the temperature felt, in °C.
	dressier, warmerBy float64
	// unread has the clauses of which nothing was understood.
	unread []string
}

// wish is a kind of garment that the note names.
type wish struct {
	words   string
	matches func(*wardrobe.Garment) bool
}

func (w *wishes) avoids(g *wardrobe.Garment) bool {
	return slices.ContainsFunc(w.unwanted, func(u wish) bool { return u.matches(g) })
}

func readNote(note string) wishes {
	const longest = 1000
	var w wishes
	if note == "" {
		return w
	}
	note = words.OneLine(strings.NewReplacer("\n", ";", "anything but ", "no ", "Anything but ", "no ", " but ", ";").Replace(note), longest)
	for sentence := range strings.FieldsFuncSeq(note, func(r rune) bool { return strings.ContainsRune(".;!?", r) }) {
		refusing := false
		for clause := range strings.SplitSeq(sentence, ",") {
			understood := w.readClause(clause, &refusing)
			if clause = strings.TrimSpace(clause); !understood && !isAmong(strings.ToLower(clause), "|please|thanks|thank you") {
				w.unread = append(w.unread, clause)
			}
		}
	}
	return w
}

// readClause reports whether it understood anything. A refusal carries over a
// comma into a bare list, as in "no jeans, skirts or heels".
func (w *wishes) readClause(clause string, refusing *bool) (understood bool) {
	terms := slices.Collect(wordsOf(strings.NewReplacer("n't", " not", "n’t", " not").Replace(clause)))
	if _, n := garmentAt(terms); n == 0 || len(terms) > n && !isAmong(terms[n], "or|and|nor") {
		*refusing = *refusing && len(terms) > 0 && isAmong(terms[0], "or|nor")
	}
	if slices.Contains(terms, "mind") {
		// "I don't mind jeans" neither asks nor refuses.
		return true
	}
	// "My jeans are in the wash" refuses what came before.
	if slices.ContainsFunc(terms, func(term string) bool {
		return isAmong(term, "wash|laundry|dirty|hurt|torn|spilled|spilt|stained|wore")
	}) {
		*refusing = true
	}
	for len(terms) > 0 {
		n := w.readMood(terms, *refusing)
		if n == 0 {
			n = w.readGarment(terms, *refusing)
		}
		switch {
		case n > 0:
			understood = true
		case isAmong(terms[0], "no|not|dont|never|nothing|without|avoid|skip|hate|except|tired|sick|instead|than"):
			*refusing = true
		case understood && isAmong(terms[0], "something|prefer|just|only|want"):
			*refusing = false
		}
		terms = terms[max(n, 1):]
	}
	return understood
}

// readMood takes a phrase about the person or their day from the start of terms,
// and returns its length in words, or 0.
func (w *wishes) readMood(terms []string, refusing bool) int {
	sign := 1.0
	if refusing {
		sign = -1
	}
	for n := min(len(terms), 3); n > 0; n-- {
		switch phrase := strings.Join(terms[:n], " "); {
		case isAmong(phrase, "walk|walks|walking|short walk|on foot|on my feet|standing|cycling|biking|by bike|comfortable shoes|comfy shoes"):
			w.walking = !refusing
		case isAmong(phrase, "dressy|dressier|dress up|dressed up|smart|smarter|formal|elegant|fancy|polished|sharp|professional|impress"):
			w.dressier = sign
		case isAmong(phrase, "casual|relaxed|comfy|comfortable|dress down|laid back|low key"):
			w.dressier = -sign
		case isAmong(phrase, "be cold|being cold|freeze"):
			w.warmerBy = -noteWarmsByC
		case isAmong(phrase, "run cold|get cold|feel cold|always cold|feel the cold|is cold|freezing|air conditioning|chilly|cozy|cosy|warmer|warmly|dress warmly|keep warm|stay warm|something warm"):
			w.warmerBy = -noteWarmsByC * sign
		case isAmong(phrase, "run hot|run warm|get hot|always hot|is hot|sweat|overheat|lighter|stay cool|keep cool|something light"):
			w.warmerBy = noteWarmsByC
		default:
			continue
		}
		return n
	}
	return 0
}

func (w *wishes) readGarment(terms []string, refusing bool) int {
	const mostWishes = 8
	found, n := garmentAt(terms)
	switch {
	case n == 0 || len(w.wanted)+len(w.unwanted) == mostWishes:
		return 0
	case refusing:
		w.unwanted = append(w.unwanted, found)
	default:
		w.wanted = append(w.wanted, found)
	}
	return n
}

// garmentAt returns the longest description of a garment that terms start with,
// and its length in words, or 0.
func garmentAt(terms []string) (wish, int) {
	const longest = 4
	n := 0
	for n < min(len(terms), longest) && !isAmong(terms[n], "and|or|a|an|the|my|any|with") {
		n++
	}
	for ; n > 0; n-- {
		phrase := strings.Join(terms[:n], " ")
		// Alone, these are far more often everyday words than clothes.
		if isAmong(phrase, "down|short|open|flat|watch|body|shell|top|ring|wine|coffee|snow|sky|rain|work|party|evening|beach|gym|winter|check|swim|swimming|tight") {
			break
		}
		if m := lexicon.NewMatcher(phrase); m.Known() && describes(terms[:n]) {
			return wish{phrase, m.Matches}, n
		}
	}
	return wish{}, 0
}

// describes rules out words that the vocabulary knows only as narrowing a type,
// such as "running" or "formal", where no garment follows them.
func describes(terms []string) bool {
	return !isAmong(terms[len(terms)-1], "running|training|hiking|walking|yoga|workout|sport|sports|formal|ski|sleep|bike|prom|cocktail|trail|track|riding|tall")
}

func isAmong(phrase, list string) bool { return strings.Contains("|"+list+"|", "|"+phrase+"|") }

package lexicon

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// Note is what is understood of a person's note to the stylist.
type Note struct {
	Wanted, Unwanted []Wish
	Walking, Cycling bool
	// Comfy asks for soft clothes, beside more casual ones.
	Comfy bool
	// Dressier is 1 for dressier clothes and -1 for more casual ones. Warmer is 1 if the
	// day will feel warmer to the person than it is, and -1 if colder.
	Dressier, Warmer float64
	// Unread has the clauses of which nothing was understood.
	Unread []string
}

// Wish is a kind of garment that the note names.
type Wish struct {
	Words   string
	Matches func(*wardrobe.Garment) bool
	// Only says that Words are colors, as in "all black", and that the wish matches what has any other.
	Only bool
	// colors are those that Only allows.
	colors []string
	// Color says that it asks for nothing but a color.
	Color bool
	// Definite says that it speaks of one garment: "my blazer", and not "a blazer".
	Definite bool
}

// or returns the wish that either meets.
func (w Wish) or(other Wish) Wish {
	return Wish{
		Words: w.Words + " or " + other.Words, Color: w.Color && other.Color,
		Matches: func(g *wardrobe.Garment) bool { return w.Matches(g) || other.Matches(g) },
	}
}

// SaysSynagogue reports whether a text speaks of a service in a synagogue.
func SaysSynagogue(text string) bool { return anyListed(Words(text), "synagogue") }

// SaysCycling reports whether a text speaks of a bicycle.
func SaysCycling(text string) bool { return anyListed(Words(text), "cycling") }

// WantsColorOf reports whether the note asks for a color that the garment has.
func (note *Note) WantsColorOf(g *wardrobe.Garment) bool {
	return slices.ContainsFunc(note.Wanted, func(w Wish) bool { return w.Color && w.Matches(g) }) ||
		slices.ContainsFunc(note.Unwanted, func(u Wish) bool { return u.isNear(g) })
}

// AsksForColor reports whether the note asks for any color, of one garment or of all.
func (note *Note) AsksForColor() bool {
	return slices.ContainsFunc(note.Wanted, func(w Wish) bool { return w.Color }) || slices.ContainsFunc(note.Unwanted, func(u Wish) bool { return u.Only })
}

// StraysFromColors reports whether the note asks for a whole outfit in some colors, and the garment is not even near one.
func (note *Note) StraysFromColors(g *wardrobe.Garment) bool {
	return slices.ContainsFunc(note.Unwanted, func(u Wish) bool { return u.Only && !u.isNear(g) })
}

// RefusesOnlyShade reports whether a garment is refused for nothing but being near the colors asked for, as charcoal is to black.
func (note *Note) RefusesOnlyShade(g *wardrobe.Garment) bool {
	return note.Refuses(g) && !slices.ContainsFunc(note.Unwanted, func(u Wish) bool { return u.Matches(g) && !u.isNear(g) })
}

// UnsureOf reports whether the note would refuse a garment if it were of the material that it usually
// is, which is not recorded: heels, after "no leather".
func (note *Note) UnsureOf(g *wardrobe.Garment) bool {
	if g.Material != "" || len(note.Unwanted) == 0 || note.Refuses(g) {
		return false
	}
	likely := *g
	switch facts := FactsOf(g); {
	case g.Category == wardrobe.Shoes && !facts.Has(Sporty):
		likely.Material = "leather"
	case facts.Has(Pullover | Warming):
		likely.Material = "wool"
	}
	return note.Refuses(&likely)
}

// Refuses reports whether the note asks not to wear the garment.
func (note *Note) Refuses(g *wardrobe.Garment) bool {
	return slices.ContainsFunc(note.Unwanted, func(u Wish) bool { return u.Matches(g) })
}

// BarelyRefuses reports whether shoes are refused for nothing but a second color, as white soles
// are by "all black", or for a color that was meant of the clothes, as by "no black" or "all white".
func (note *Note) BarelyRefuses(g *wardrobe.Garment) bool {
	return g.Category == wardrobe.Shoes && note.Refuses(g) &&
		!slices.ContainsFunc(note.Unwanted, func(u Wish) bool {
			ofClothes := u.Color || u.Only && !slices.Contains(u.colors, "black")
			return u.Matches(g) && !ofClothes && !slices.Contains(u.colors, g.MainColor())
		})
}

// WantsOneColor reports whether the note asks for a whole outfit in a single color.
func (note *Note) WantsOneColor() bool {
	return slices.ContainsFunc(note.Unwanted, func(u Wish) bool { return len(u.colors) == 1 })
}

// ReadNote reads a note that is on one line.
func ReadNote(text string) Note {
	var note Note
	text = strings.NewReplacer("anything but ", "no ", "Anything but ", "no ", "nothing but ", "only ", "Nothing but ", "only ", " but ", ";").Replace(text)
	for sentence := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(".;!?", r) }) {
		refusing := false
		for clause := range strings.SplitSeq(sentence, ",") {
			if note.readClause(clause, &refusing) {
				note.Unread = append(note.Unread, unreadHalves(clause)...)
			} else if clause = strings.TrimSpace(clause); clause != "" && !listed(strings.ToLower(clause), "courtesy") {
				note.Unread = append(note.Unread, clause)
			}
		}
	}
	// In "the bridesmaids wear green, so avoid green" only the refusal is meant.
	note.Wanted = slices.DeleteFunc(note.Wanted, func(w Wish) bool {
		return slices.ContainsFunc(note.Unwanted, func(u Wish) bool { return !u.Only && u.Words == w.Words })
	})
	return note
}

// unreadHalves returns what an understood clause has beside "and" that was not
// understood: "something with pockets" in "no jeans and something with pockets".
func unreadHalves(clause string) (unread []string) {
	if !strings.Contains(clause, " and ") {
		return nil
	}
	for half := range strings.SplitSeq(clause, " and ") {
		if len(Words(half)) > 1 && !new(Note).readClause(half, new(bool)) && !listed(strings.ToLower(strings.TrimSpace(half)), "courtesy") {
			unread = append(unread, strings.TrimSpace(half))
		}
	}
	return unread
}

// readClause reports whether it understood anything. A refusal carries over a
// comma into a bare list, as in "no jeans, skirts or heels".
func (note *Note) readClause(clause string, refusing *bool) (understood bool) {
	terms := Words(strings.NewReplacer("n't", " not", "n’t", " not").Replace(clause))
	if _, n := garmentAt(terms); n == 0 || len(terms) > n && !listed(terms[n], "joins") {
		*refusing = *refusing && len(terms) > 0 && (terms[0] == "or" || terms[0] == "nor")
	}
	if slices.Contains(terms, "mind") {
		// "I don't mind jeans" neither asks nor refuses.
		return true
	}
	// "My jeans are in the wash" refuses what came before.
	if anyListed(terms, "unwearable") {
		*refusing = true
	}
	// previous is the word before terms, and wanted how many wishes earlier clauses made.
	previous, wanted := "", len(note.Wanted)
	for len(terms) > 0 {
		before := len(note.Wanted)
		n := note.readOnly(terms, *refusing)
		if n == 0 {
			n = note.readStyle(terms, *refusing)
		}
		if n == 0 {
			n = note.readMood(terms, *refusing)
		}
		if n == 0 {
			n = note.readGarment(terms, *refusing)
		}
		switch {
		case n > 0:
			understood = true
		case listed(terms[0], "refuses"):
			*refusing = true
		case understood && listed(terms[0], "ends_refusal"):
			*refusing = false
		}
		if len(note.Wanted) > before {
			note.qualifyLastWish(previous, before > wanted)
		}
		previous, terms = terms[max(n, 1)-1], terms[max(n, 1):]
	}
	return understood
}

// qualifyLastWish applies the word before a wish. "Red or green" asks for one garment, not two.
func (note *Note) qualifyLastWish(previous string, followsWish bool) {
	switch last := len(note.Wanted) - 1; {
	case previous == "or" && followsWish:
		note.Wanted = append(note.Wanted[:last-1], note.Wanted[last-1].or(note.Wanted[last]))
	case previous == "the", previous == "my":
		note.Wanted[last].Definite = true
	}
}

// readMood takes a phrase about the person or their day from the start of terms,
// and returns its length in words, or 0.
func (note *Note) readMood(terms []string, refusing bool) int {
	sign := 1.0
	if refusing {
		sign = -1
	}
	for n := min(len(terms), 3); n > 0; n-- {
		switch phrase := strings.Join(terms[:n], " "); {
		case listed(phrase, "walking"):
			note.Walking = !refusing
		case listed(phrase, "cycling"):
			note.Cycling = !refusing
			note.Walking = note.Walking || note.Cycling
		case listed(phrase, "dressier"):
			note.Dressier = sign
		case listed(phrase, "comfy"):
			note.Dressier, note.Comfy = -sign, !refusing
		case listed(phrase, "more_casual"):
			note.Dressier = -sign
		case listed(phrase, "fears_cold"):
			note.Warmer = -1
		case listed(phrase, "feels_cold"):
			note.Warmer = -sign
		case listed(phrase, "feels_hot"):
			note.Warmer = 1
		default:
			continue
		}
		return n
	}
	return 0
}

func (note *Note) readGarment(terms []string, refusing bool) int {
	const mostWishes = 8
	found, n := garmentAt(terms)
	switch {
	case n == 0 || len(note.Wanted)+len(note.Unwanted) == mostWishes:
		return 0
	case refusing:
		note.Unwanted = append(note.Unwanted, found)
	default:
		note.Wanted = append(note.Wanted, found)
	}
	return n
}

// garmentAt returns the longest description of a garment that terms start with,
// and its length in words, or 0.
func garmentAt(terms []string) (Wish, int) {
	const longest = 4
	n := 0
	for n < min(len(terms), longest) && !listed(terms[n], "ends_garment") {
		n++
	}
	for ; n > 0; n-- {
		phrase := strings.Join(terms[:n], " ")
		if listed(phrase, "everyday") {
			break
		}
		if m := NewMatcher(phrase); m.Known() && !listed(terms[n-1], "modifiers") {
			_, color := colorWords()[phraseKey(phrase)]
			return Wish{Words: phrase, Matches: m.Matches, Color: color}, n
		}
	}
	return Wish{}, 0
}

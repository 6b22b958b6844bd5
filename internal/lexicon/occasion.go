package lexicon

import (
	"cmp"
	"slices"

	"wardrobe/internal/wardrobe"
)

// Part is one occasion of a day, such as "gym" in "gym then office".
type Part struct {
	// Words are as the person wrote them.
	Words string
	// Code is the name of a dress code. It is a guess unless Understood.
	Code       string
	Understood bool
	// Taught says that the owner's own word gave the code.
	Taught bool
	// formality is from 1 to 5, or 0 for that of the code.
	formality int
	// usualWork says that it is as formal as the person's work is.
	usualWork bool
	// unknown says that no word of it suggests a code.
	unknown bool
}

// Reading is what is understood of the words for a day.
type Reading struct {
	// Occasion is what the day's outfit is for: its most formal part, under the name of the whole.
	Occasion wardrobe.Occasion
	// Main is that part, and Others are the understood parts with other dress codes.
	Main   Part
	Others []Part
	// Wishes has the clauses that ask for clothes, as a note would: "all black".
	Wishes []string
	// Unread has the clauses of which nothing was understood, if others were.
	Unread []string
}

// ParseOccasion is ReadOccasion for an owner who has taught no words.
func ParseOccasion(text string) wardrobe.Occasion {
	return ReadOccasion(&wardrobe.Routine{}, text).Occasion
}

// DayOccasion returns what a day is dressed for: the occasion asked for, else the weekday's, else casual.
func DayOccasion(r *wardrobe.Routine, date wardrobe.Date, asked string) wardrobe.Occasion {
	return ReadDay(r, date, asked).Occasion
}

// ReadDay reads the occasion asked for, or else the weekday's.
func ReadDay(r *wardrobe.Routine, date wardrobe.Date, asked string) Reading {
	if asked == "" {
		asked = r.Occasions[date.Weekday()]
	}
	return ReadOccasion(r, asked)
}

// ReadOccasion finds the dress code for a person's words. No words are casual. Words
// that are not understood give the likeliest code, or casual, marked as a guess.
func ReadOccasion(r *wardrobe.Routine, text string) Reading {
	text = cmp.Or(oneLine(text), wardrobe.Casual)
	taught := taughtPhrases(r)
	text = withinSentence(text, taught)
	reading, parts := readParts(text, taught)
	reading.Main = mainPart(r, parts)
	for _, p := range parts {
		switch {
		case p == reading.Main:
		case !p.Understood:
			reading.Unread = append(reading.Unread, p.Words)
		case p.Code != reading.Main.Code && !slices.ContainsFunc(reading.Others, func(o Part) bool { return o.Code == p.Code }):
			reading.Others = append(reading.Others, p)
		}
	}
	reading.Occasion = reading.Main.Occasion(r)
	reading.Occasion.Name = text
	return reading
}

// mainPart returns the part that the outfit is for. One that was not understood may well be more formal than
// an everyday one, so it is then the one to ask about. Until the answer, the other's code serves.
func mainPart(r *wardrobe.Routine, parts []Part) Part {
	main := slices.MaxFunc(parts, func(a, b Part) int { return cmp.Compare(a.weight(r), b.weight(r)) })
	i := slices.IndexFunc(parts, func(p Part) bool { return p.unknown || !p.Understood && !isEveryday(p.Code) })
	if i < 0 || !main.Understood || !isEveryday(main.Code) {
		return main
	}
	if parts[i].unknown {
		parts[i].Code = main.Code
	}
	return parts[i]
}

// Occasion returns the part as an occasion of its own. Plain work is as formal as this person's work is.
func (p Part) Occasion(r *wardrobe.Routine) wardrobe.Occasion {
	const suitsFrom = 4
	if p.usualWork && r.WorkFormality != nil {
		if p.formality = *r.WorkFormality; p.formality >= suitsFrom {
			p.Code = wardrobe.CodeBusiness
		}
	}
	o := wardrobe.Occasion{Code: p.Code}.DressCode().Occasion(p.Words)
	if p.formality != 0 {
		o = o.At(p.formality)
	}
	o.Understood = p.Understood
	return o
}

// weight orders the parts of a day: mourning first, then by formality those that are understood or may be solemn.
// Clothes for a day outside will do for anything casual after it.
func (p Part) weight(r *wardrobe.Routine) float64 {
	switch {
	case !p.Understood && !isSolemn(p.Code):
		return p.Occasion(r).Formality - 10
	case p.Code == wardrobe.CodeMourning:
		return 10
	case p.Code != wardrobe.CodeDirtyWork && p.Occasion(r).Kind == wardrobe.Outdoors:
		const justAboveCasual = 2.1
		return max(p.Occasion(r).Formality, justAboveCasual)
	}
	return p.Occasion(r).Formality
}

func taughtPhrases(r *wardrobe.Routine) phrases[*occasionSense] {
	taught := phrases[*occasionSense]{}
	for words, code := range r.Words {
		taught[OccasionKey(words)] = &occasionSense{role: event, code: code, taught: true}
	}
	return taught
}

// readParts returns at least one part. It leaves the table unloaded for the name of a dress code.
func readParts(text string, taught phrases[*occasionSense]) (Reading, []Part) {
	if len(taught) > 0 {
		if sense := taught[OccasionKey(text)]; sense != nil {
			return Reading{}, []Part{{Words: text, Code: sense.code, Understood: true, Taught: true}}
		}
	}
	if code, ok := wardrobe.LookupDressCode(text); ok && text != wardrobe.Formal {
		return Reading{}, []Part{{Words: text, Code: code.Name, Understood: true, usualWork: text == wardrobe.Work}}
	}
	day := dayReader{text: text, table: occasions()}
	day.read(day.table.terms(text, taught))
	return day.Reading, day.parts()
}

package lexicon

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// isSober reports whether a code is for mourning, a court or an interview.
func isSober(name string) bool {
	code, ok := wardrobe.LookupDressCode(name)
	return ok && code.Is(wardrobe.Sober)
}

// isSolemn reports whether a code is for a day on which everyday clothes would give offense.
func isSolemn(name string) bool {
	return isSober(name) || slices.Contains([]string{wardrobe.CodeWorship, wardrobe.CodeWeddingDay, wardrobe.CodeWeddingEvening}, broadCode(name))
}

// isEveryday reports whether a code asks for no more than casual clothes. Those are the costly ones
// to give in error, so they need the most evidence.
func isEveryday(name string) bool {
	const casual = 2
	code, ok := wardrobe.LookupDressCode(name)
	return ok && code.Occasion("").Formality <= casual
}

func isWork(name string) bool {
	return fallsUnder(name, wardrobe.CodeBusinessCasual) || name == wardrobe.CodeBusiness
}

// passesOverSubject reports whether a word governs a clause that may be about something else:
// "working at the salon", "a meeting about the gym", "premiere screening".
func (c clause) passesOverSubject(governing int) bool {
	g, subject := c[governing], c.subject()
	switch {
	case g.role == about:
		return false
	case !isEveryday(g.code): // "gala committee meeting"
		head := c[subject-1]
		return governing < subject-1 && head.role == social && head.code == wardrobe.CodeBusinessCasual && !isWork(g.code) && !isSolemn(g.code)
	case governing < subject:
		return slices.ContainsFunc(c[:governing], func(t occasionTerm) bool {
			return t.role == event && !isEveryday(t.code) && broadCode(t.code) != wardrobe.CodeHoliday
		})
	}
	thin := g.footing != severalWords && g.code != wardrobe.CodeOutdoors
	return slices.ContainsFunc(c[:subject], func(t occasionTerm) bool {
		dressier := (t.role == social || t.role == ask) && !isEveryday(t.code) && t.code != wardrobe.CodeParty
		return thin && (dressier || t.role == unknown && !t.capital) || dressier && isWork(t.code) && g.code == wardrobe.CodeErrands
	})
}

func (c clause) count(holds func(occasionTerm) bool) (n int) {
	for _, t := range c {
		if holds(t) {
			n++
		}
	}
	return n
}

// overlooked returns the index of a rite, or of any word of death or a court, that the governing
// term would silence, or -1. "Wedding dress shopping" and "tennis on court two" silence nothing.
func (c clause) overlooked(governing int) int {
	if governing < 0 || c[governing].taught || c[governing].role == stated {
		return -1
	}
	g := c[governing]
	for i, t := range c {
		switch {
		case t.role < ask || broadCode(t.code) == broadCode(g.code):
		case g.role == rite:
			if t.code == wardrobe.CodeMourning && broadCode(g.code) == wardrobe.CodeWorship { // "prayers for my late aunt"
				return i
			}
		case g.role == about && t.role == rite && i < governing && governing < c.subject(),
			t.role == place && broadCode(g.code) == wardrobe.CodeGym && !c[min(i, governing):max(i, governing)].has(comma):
		case t.role == rite, t.code == wardrobe.CodeMourning, t.code == wardrobe.CodeCourt, t.role == ask && t.code == wardrobe.CodeInterview && g.role < social,
			t.role == ask && t.code != wardrobe.CodeWorship && isSolemn(t.code) && broadCode(g.code) == wardrobe.CodeErrands: // "picking up my medal"
			return i
		}
	}
	return -1
}

// doubted returns the guess for a clause with an overlooked term: that term's code, unless a definite activity governs.
func (c clause) doubted(governing, overlooked int) Part {
	if g := c[governing]; g.role == about || g.role == event && g.footing <= oneWord {
		return Part{Code: g.code}
	}
	return Part{Code: c[overlooked].code}
}

// sure reports whether the words around the governing term leave its meaning safe.
// The less a term says by itself, the less may be unknown beside it.
func (c clause) sure(governing int) bool {
	const shortWord = 8
	g, subject := c[governing], c.subject()
	unknownNoun := governing+1 < subject && c[governing+1].role == unknown // "wedding expo"
	unknownSubject := c[:subject].has(unknown)
	seconded := c.count(func(t occasionTerm) bool {
		return t.role >= ask && t.role != hint && broadCode(t.code) == broadCode(g.code)
	}) > 1
	switch {
	case g.taught, g.role == stated:
		return true
	case c.preparation(governing) >= 0:
		return false
	case seconded && g.role > ask && isSolemn(g.code):
		return true
	case g.footing == otherForm && isSolemn(g.code) && g.end-g.start <= shortWord: // "courting", but not "subpoenaed"
		return false
	case g.role == rite: // "memorial 5k"
		return !unknownNoun && !slices.ContainsFunc(c[:subject], func(t occasionTerm) bool { return t.role == event && broadCode(t.code) == wardrobe.CodeGym })
	case !seconded && c.outnumbered(governing):
		return false
	case g.role >= event: // a text that starts with two capitals may be a name: "Snow Patrol"
		return seconded || !unknownNoun || !g.capital || governing > 0 || !c[governing+1].capital || g.footing == severalWords
	case g.role == social:
		return !unknownNoun && (governing < subject || !unknownSubject)
	case g.role == ask: // a match is casual for those who watch it
		team := governing > 0 && c[governing-1].capital && c[governing-1].role == unknown // "the Lions game"
		return g.code == wardrobe.CodeCasual && (team && g.footing == oneWord || !unknownSubject && (c.hasCode("@watching") || c.hasCode("@stadium")))
	}
	// "School ceremony" is not school.
	vagueSubject := slices.ContainsFunc(c[min(governing+1, subject):subject], func(t occasionTerm) bool { return t.role == ask && t.code != g.code })
	named := g.role == place && governing == subject-1 && !isSolemn(g.code) // "Taronga Zoo", but not "Hampton Court"
	return (named || !unknownSubject) && !vagueSubject
}

// outnumbered reports whether a single word is too little to go by among the unknown ones. What
// looks like a slip may be a real word that the table lacks, so nothing may speak against it.
func (c clause) outnumbered(governing int) bool {
	const besideOtherForm, besideOneWord = 2, 3
	g, unknowns := c[governing], c.count(func(t occasionTerm) bool { return t.role == unknown })
	switch g.footing {
	case misspelled:
		return unknowns >= besideOtherForm || c[:c.subject()].has(unknown) ||
			slices.ContainsFunc(c, func(t occasionTerm) bool { return t.role >= ask && t.role != hint && t.code != g.code })
	case otherForm:
		return unknowns >= besideOtherForm
	}
	return g.footing == oneWord && unknowns >= besideOneWord
}

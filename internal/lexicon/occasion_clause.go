package lexicon

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// A clause is the terms that name one part of a day.
type clause []occasionTerm

func (c clause) has(r role) bool {
	return slices.ContainsFunc(c, func(t occasionTerm) bool { return t.role == r })
}

// isAtWorship reports whether a place of worship is the most that the clause names.
func (c clause) isAtWorship() bool {
	return c.rank() == place && slices.ContainsFunc(c, func(t occasionTerm) bool { return t.hasTag("at " + wardrobe.CodeWorship) })
}

// hasCode takes the name of a dress code, or that of a mark after "@".
func (c clause) hasCode(name string) bool {
	return slices.ContainsFunc(c, func(t occasionTerm) bool { return t.code == name })
}

// exerts reports whether the clause is about sport or work outdoors, which nobody does in the clothes for a rite.
func (c clause) exerts() bool {
	if c.has(rite) {
		return false
	}
	return slices.ContainsFunc(c, func(t occasionTerm) bool {
		code, ok := wardrobe.LookupDressCode(t.code)
		return ok && t.role >= social && t.role <= event && code.Is(wardrobe.Moving)
	})
}

// rank returns the highest role in the clause.
func (c clause) rank() (highest role) {
	for _, t := range c {
		highest = max(highest, t.role)
	}
	return highest
}

// subject returns how many terms come before the first preposition that follows something that matters.
// They are what the clause is about: "dinner" in "going to dinner at the club".
func (c clause) subject() int {
	begun := false
	for i, t := range c {
		if begun && t.role >= comma && t.role <= linkWord {
			return i
		}
		begun = begun || t.role == unknown || t.role >= hint
	}
	return len(c)
}

// weighed returns the clause without what it denies ("not a date"), and with
// the company ("with the football team") lowered to a hint.
func (c clause) weighed() clause {
	c = slices.Clone(c)
	subject, after := c.subject(), unknown
	for i := range c {
		switch t := &c[i]; {
		case t.footing == lookalike && t.role > ask && len(c) > 1:
			t.role = ask
		case t.role >= comma && t.role <= notWord:
			after = t.role
		case after == notWord && (t.role >= ask || t.role == mark):
			t.role, after = plain, unknown
		case after == withWord && i > subject && t.role > hint && t.role < stated && !t.taught:
			if t.role = hint; isSober(t.code) {
				t.role = ask
			}
		case (t.code == "@watching" && after != comma || t.code == "@child") && i > subject:
			t.role = plain
		}
	}
	return c
}

// governing returns the index of the term that decides the clause, or -1. The highest
// rank decides. Among equals it is mourning, and else the last of the subject, since an
// English noun follows its modifiers. A verb keeps its place against its object.
func (c clause) governing() int {
	best, subject := -1, c.subject()
	for i, t := range c {
		switch {
		case t.role < ask:
		case best < 0, t.role > c[best].role:
			best = i
		case t.role == c[best].role && c[best].code != wardrobe.CodeMourning && (i < subject && !c[best].verb || t.code == wardrobe.CodeMourning):
			best = i
		}
	}
	return c.besideRite(best)
}

// besideRite settles a rite against an errand or a journey in its clause. A haircut for a wedding, or
// the flight to it, is not the wedding. On the way to a funeral or a court, people are dressed for it.
func (c clause) besideRite(best int) int {
	if best < 0 {
		return best
	}
	i := slices.IndexFunc(c, func(t occasionTerm) bool { return t.role == rite })
	if c[best].role == about && i >= 0 && c[min(i, best):max(i, best)].has(comma) {
		return i
	}
	if i = c.preparation(best); i >= 0 && !isSober(c[best].code) {
		return i
	}
	return best
}

// preparation returns the index of an errand, a chore or a journey that is for the rite at an index, or -1.
func (c clause) preparation(at int) int {
	codes := []string{wardrobe.CodeErrands, wardrobe.CodeTravel, wardrobe.CodeDirtyWork, wardrobe.CodeHome}
	for i := c.subject() - 1; c[at].role == rite && i >= 0 && i != at; i-- {
		if c[i].role == event && slices.Contains(codes, c[i].code) && !c[min(i, at):max(i, at)].has(comma) {
			return i
		}
	}
	return -1
}

// broadCode returns the broad code of a finer one, and any other name as it is.
func broadCode(name string) string {
	if code, ok := wardrobe.LookupDressCode(name); ok {
		return code.Broad()
	}
	return name
}

// fallsUnder reports whether the code is the named one, or a finer form of it.
func fallsUnder(code, name string) bool { return code == name || broadCode(code) == name }

// hasTag reports whether the table's rules know the term by that name.
func (t occasionTerm) hasTag(tag string) bool {
	if name, isPlace := strings.CutPrefix(tag, "at "); isPlace {
		return t.role == place && fallsUnder(t.code, name)
	}
	return (t.role == mark || t.role >= social) && fallsUnder(t.code, tag)
}

// apply returns the code that the rule gives a clause, if it fits. A finer code of either term is kept.
func (r codeRule) apply(governing string, others clause) (code string, ok bool) {
	if !fallsUnder(governing, r.governing) {
		return "", false
	}
	i := slices.IndexFunc(others, func(other occasionTerm) bool { return other.hasTag(r.tag) })
	switch {
	case i < 0:
		return "", false
	case broadCode(governing) == r.code:
		return governing, true
	case broadCode(others[i].code) == r.code:
		return others[i].code, true
	}
	return r.code, true
}

// part returns the clause's dress code. ok is false if it names none.
func (t *occasionTable) part(c clause) (p Part, ok bool) {
	c = c.weighed()
	governing := c.governing()
	if i := c.overlooked(governing); i >= 0 {
		return c.doubted(governing, i), true
	}
	if governing < 0 || c[governing].role == hint {
		if p, ok = t.markAlone(c, governing < 0); ok || governing < 0 {
			return p, ok
		}
	}
	g := c[governing]
	p = Part{Code: g.code, Understood: c.sure(governing), Taught: g.taught, formality: g.formality}
	p.usualWork = g.role == social && g.code == wardrobe.CodeBusinessCasual
	if g.taught {
		return p, true
	}
	if code, ok := t.ruled(g.code, slices.Delete(slices.Clone(c), governing, governing+1)); ok {
		p = Part{Code: code, Understood: p.Understood}
	} else if c.passesOverSubject(governing) {
		p.Understood = false
	}
	if code := t.byDay[p.Code]; code != "" && c.hasCode("@daytime") && (!c.hasCode("@evening") || code == wardrobe.CodeWeddingDay) {
		p = Part{Code: code, Understood: p.Understood}
	}
	return p, true
}

// ruled returns the code that the first rule to fit gives a clause.
func (t *occasionTable) ruled(governing string, others clause) (code string, ok bool) {
	for _, rule := range t.rules {
		if code, ok = rule.apply(governing, others); ok {
			break
		}
	}
	return code, ok
}

// markAlone reads a clause by its marks. The time of day counts only if nothing else does.
func (t *occasionTable) markAlone(c clause, byTime bool) (p Part, ok bool) {
	for _, m := range c {
		if code := t.alone[m.code]; m.role == mark && code != "" && (m.code != "@evening" || byTime && !ok) {
			const fewWords = 2 // "Friday night", but not "front of house tonight"
			sure := !c[:c.subject()].has(unknown) && (m.code != "@evening" || len(c) <= fewWords)
			p, ok = Part{Code: code, Understood: sure, formality: m.formality}, true
		}
	}
	return p, ok
}

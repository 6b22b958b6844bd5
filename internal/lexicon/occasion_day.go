package lexicon

import (
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// dayReader sorts the terms of an occasion into the parts of a day, wishes, and what it cannot read.
type dayReader struct {
	Reading
	text    string
	table   *occasionTable
	clauses []clause
}

func (d *dayReader) read(terms []occasionTerm) {
	joint := occasionTerm{occasionSense: occasionSense{role: thenWord}}
	for len(terms) > 0 {
		n := slices.IndexFunc(terms, func(t occasionTerm) bool { return t.role >= thenWord && t.role <= comma })
		switch {
		case n < 0:
			d.add(joint, terms)
			return
		case n > 0:
			d.add(joint, terms[:n])
			joint = terms[n]
		case terms[0].role < joint.role: // ", then"
			joint = terms[0]
		}
		terms = terms[n+1:]
	}
}

func (d *dayReader) words(c clause) string { return d.text[c[0].start:c[len(c)-1].end] }

// add takes the terms that follow a joint, such as "then" or a comma.
func (d *dayReader) add(joint occasionTerm, c clause) {
	loose := joint.role == andWord || joint.role == comma
	if c = d.withoutWish(c, joint); len(c) == 0 {
		return
	}
	if !loose || len(d.clauses) == 0 {
		d.clauses = append(d.clauses, c)
		return
	}
	last := &d.clauses[len(d.clauses)-1]
	rank, lastRank := c.weighed().rank(), last.weighed().rank()
	switch {
	case rank == unknown && joint.role == comma && c[0].capital && len(c) > 1 && lastRank >= ask: // "regatta, Leander Pavilion"
		d.clauses = append(d.clauses, c)
	case rank < ask && c.has(unknown) && !c.has(mark) && lastRank >= ask && (joint.role != andWord || last.subject() == len(*last)):
		d.Unread = append(d.Unread, d.words(c))
	case joint.role == andWord && rank > hint && lastRank > hint, areApart(*last, c):
		d.clauses = append(d.clauses, c)
	default: // it says more of the same occasion: "wedding, black tie"
		*last = slices.Concat(*last, clause{joint}, c)
	}
}

// areApart reports whether two clauses beside a comma are two parts of a day, and not one that is described twice.
func areApart(a, b clause) bool {
	a, b = a.weighed(), b.weighed()
	least, most, exerts := min(a.rank(), b.rank()), max(a.rank(), b.rank()), a.exerts() || b.exerts()
	switch {
	case least <= hint, a.rank() == stated, b.rank() == stated:
		return false
	case most >= social && most != rite && (a.isAtWorship() || b.isAtWorship()): // "church, brunch, hike"
		return !a.hasCode(wardrobe.CodeSightseeing) && !b.hasCode(wardrobe.CodeSightseeing)
	case least < social: // "court in the morning, gym at six"
		return exerts && (a.hasCode("@daytime") || b.hasCode("@daytime"))
	case a[a.governing()].code == wardrobe.CodeDate && b[b.governing()].code == wardrobe.CodeCasual: // "second date, mini golf"
		return false
	}
	return exerts || least == most || least != rite && most != rite
}

// withoutWish moves the end of a clause to Wishes if it asks for clothes: "no jeans" in "work no jeans".
func (d *dayReader) withoutWish(c clause, joint occasionTerm) clause {
	for i, t := range c {
		rest := c[i:]
		whole := i == 0 && (joint.role == comma || joint.role == andWord || rest.rank() < ask)
		if !whole && t.role != notWord && t.role != wishWord && t.role != linkWord && t.role != withWord || rest.has(stated) {
			continue
		}
		said := d.words(rest)
		if t.role == withWord || i == 0 && joint.role == andWord {
			said = withoutNames(said)
		}
		note := ReadNote(said)
		clothes := len(note.Wanted)+len(note.Unwanted) > 0
		mood := said == d.words(rest) && len(note.Unread) == 0 && (whole && (joint.role == comma || joint.role == andWord) || t.role == wishWord || t.role == withWord && i > 0) && rest.rank() <= general && !rest.has(mark)
		// In "wine bar" and "golf", a word for clothes names the occasion.
		if mood || clothes && (rest.rank() <= hint || t.role == notWord || t.role == wishWord || c[len(c)-1].role == unknown && whole) {
			d.wish(rest, joint, whole)
			if at := slices.IndexFunc(rest, func(t occasionTerm) bool { return t.role == rite }); at > 1 { // "no jeans for the wake"
				return slices.Concat(c[:i], rest[at:])
			}
			return c[:i]
		}
	}
	return c
}

// wish keeps a list in one piece, so that "no jeans or heels" refuses both.
func (d *dayReader) wish(c clause, joint occasionTerm, whole bool) {
	if n := len(d.Wishes) - 1; whole && n >= 0 && strings.HasSuffix(strings.TrimSpace(d.text[:joint.start]), d.Wishes[n]) {
		d.Wishes[n] += d.text[len(strings.TrimSpace(d.text[:joint.start])):c[len(c)-1].end]
		return
	}
	d.Wishes = append(d.Wishes, d.words(c))
}

// parts returns at least one part.
func (d *dayReader) parts() (parts []Part) {
	for _, c := range d.clauses {
		p, ok := d.table.part(c)
		if !ok && !c.has(unknown) {
			continue
		}
		if p.Words = d.words(c); !ok {
			p.Code, p.unknown = wardrobe.CodeCasual, true
		}
		parts = append(parts, p)
	}
	if len(parts) == 0 {
		return []Part{{Words: d.text, Code: wardrobe.CodeCasual}}
	}
	return parts
}

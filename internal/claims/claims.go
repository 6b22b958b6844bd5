// Package claims decides which of a model's sentences may be shown. A sentence is kept if
// every word is in a vocabulary of styling talk and all that it says of the garments, the
// weather and the past is borne out. It reads English only.
package claims

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Evidence is what a model's words are checked against.
type Evidence struct {
	// Brief gives the weather, the history and the person's own words.
	Brief *wardrobe.Brief
	// Items is the outfit spoken of. Without one, garments can only be advised.
	Items []wardrobe.Item
}

// A Topic is what a claim is about.
type Topic string

// The topics. OfNothingKnown is for words that cannot be checked at all.
const (
	OfOutfit       Topic = "outfit"
	OfForecast     Topic = "forecast"
	OfHistory      Topic = "history"
	OfNothingKnown Topic = "unknown"
)

// A Flaw is why a sentence was left out.
type Flaw struct {
	Topic Topic
	// Claim is fit to show, since it has only known words. It is empty for OfNothingKnown.
	Claim string
}

var sentenceEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[.!?]+["”)]?(?:\s+|$)|\n`) })

// Sift returns the sentences of a model's text in which every word is known and every
// claim holds, and a flaw for each of the others.
func (e Evidence) Sift(text string) (kept string, flaws []Flaw) {
	r := newReader(e)
	var sound []string
	for _, written := range sentencesOf(text) {
		if flaw, found := r.check(written); found {
			flaws = append(flaws, flaw)
		} else {
			sound = append(sound, written)
		}
	}
	return strings.Join(sound, " "), flaws
}

func sentencesOf(text string) (all []string) {
	start := 0
	for _, end := range append(sentenceEnd().FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		if written := strings.TrimSpace(text[start:end[1]]); written != "" {
			all = append(all, written)
		}
		start = end[1]
	}
	return all
}

// A reader checks the sentences of one text in order.
type reader struct {
	*wardrobe.Brief
	outfit []*described
	// names has the outfit's names and ids, and the occasion, by their words.
	names map[string]term
	// told has the stems of the occasion and the note.
	told []string
	// earlier has the garments of the last sentence that named any, for "it" and "they".
	earlier sentence
}

func newReader(e Evidence) *reader {
	r := &reader{Brief: e.Brief, names: map[string]term{}}
	r.told = lexicon.Stems(strings.Join(append(spell(r.Occasion.Name+" "+r.Note), r.Occasion.Code), " "))
	for _, occasion := range []string{r.Occasion.Name, r.Occasion.Code} {
		if spelled := spell(occasion); len(spelled) > 1 {
			r.names[strings.ToLower(strings.Join(spelled, " "))] = term{kind: plainWord, own: true}
		}
	}
	for i := range e.Items {
		d := describe(&e.Items[i])
		r.outfit = append(r.outfit, d)
		for _, name := range []string{d.Garment.Name, lexicon.Label(&d.Garment), d.Garment.ID, d.Garment.Type} {
			key := strings.ToLower(strings.Join(spell(name), " "))
			if _, known := lexicon.LookupType(name); !known && key != "" {
				r.names[key] = term{kind: garmentWord, own: true, named: append(r.names[key].named, d)}
			}
		}
	}
	return r
}

// check returns the first flaw of a sentence, if it has one.
func (r *reader) check(written string) (Flaw, bool) {
	s, known := r.read(written)
	if !known || r.hasLink(written) || !s.isAboutDressing() {
		return Flaw{Topic: OfNothingKnown}, true
	}
	if garments := s.only(garmentWord); len(garments) > 0 {
		defer func() { r.earlier = garments }()
	} else if s.is(0, "pronoun") && len(r.earlier) > 0 && len(r.garmentsOf(r.earlier)) == 0 && len(r.outfit) > 0 && len(s.only(weatherWord)) == 0 {
		return Flaw{OfOutfit, r.earlier[0].text}, true
	}
	for i := range s {
		if flaw, found := r.checkTerm(s, i); found {
			return flaw, true
		}
	}
	return Flaw{}, false
}

// hasLink overlooks the owner's own names, such as "J.Crew".
func (r *reader) hasLink(written string) bool {
	return slices.ContainsFunc(words.Links(written), func(found string) bool {
		return !slices.ContainsFunc(r.outfit, func(d *described) bool {
			return strings.Contains(strings.ToLower(d.Garment.Name+" "+d.Garment.Brand), strings.ToLower(strings.Trim(found, ".,")))
		})
	})
}

func (r *reader) checkTerm(s sentence, i int) (Flaw, bool) {
	switch t := s[i]; t.kind {
	case garmentWord:
		return Flaw{OfOutfit, t.text}, !r.garmentHolds(s, i)
	case qualityWord:
		return Flaw{OfOutfit, s.withGarment(i)}, !r.qualityHolds(s, i)
	case weatherWord:
		if quality := s.protection(i); quality != "" && !r.protects(s, i, quality) {
			return Flaw{OfOutfit, quality}, true
		}
		return Flaw{OfForecast, t.text}, !r.weatherHolds(s, i)
	case numberWord:
		f := s.figure(i)
		if f.unit == "" {
			return Flaw{Topic: OfNothingKnown}, !r.isLevel(s, f)
		}
		return Flaw{OfForecast, f.String()}, !r.figureHolds(s, i, f)
	case historyWord:
		return Flaw{OfHistory, t.text}, !r.historyHolds(s, i)
	default:
		return Flaw{}, false
	}
}

package lexicon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

// workCodes are the dress codes of plain "work", for each work formality from 1 to 5.
var workCodes = [...]wardrobe.Occasion{
	{MinFormality: 1, Formality: 1.8, MaxFormality: 3},
	{MinFormality: 2, Formality: 2.3, MaxFormality: 3},
	{MinFormality: 3, Formality: 3.1, MaxFormality: 4},
	{MinFormality: 3, Formality: 4.2, MaxFormality: 5},
	{MinFormality: 4, Formality: 4.8, MaxFormality: 5},
}

var (
	kindWords  = occasionWords(true)
	eventWords = occasionWords(false)
)

// occasionWords indexes the general rows of occasions.csv, or the others, on first use.
func occasionWords(general bool) func() phrases[wardrobe.Occasion] {
	return sync.OnceValue(func() phrases[wardrobe.Occasion] {
		index := phrases[wardrobe.Occasion]{}
		for _, row := range rows(occasionsCSV) {
			o := wardrobe.Occasion{Kind: row[0]}
			_, err := fmt.Sscan(strings.Join(row[2:5], " "), &o.MinFormality, &o.Formality, &o.MaxFormality)
			if must(err); general == (row[1] != "") {
				index.add(row[5], o)
			}
		}
		return index
	})
}

// ParseOccasion maps a person's words to the nearest known occasion. Where they
// name several, the most formal decides; where they name none, it is casual.
func ParseOccasion(text string) wardrobe.Occasion {
	words := Stems(text)
	hits := eventWords().find(words)
	for _, h := range kindWords().find(words) {
		if !slices.ContainsFunc(hits, func(e hit[wardrobe.Occasion]) bool { return e.start < h.end && h.start < e.end }) {
			hits = append(hits, h)
		}
	}
	occasion := kindWords()[wardrobe.Casual]
	if slices.Contains(words, "run") {
		occasion = kindWords()[wardrobe.Sport]
	}
	if len(hits) > 0 {
		occasion = slices.MaxFunc(hits, func(a, b hit[wardrobe.Occasion]) int { return cmp.Compare(rank(a.meaning), rank(b.meaning)) }).meaning
	}
	occasion.Name = cmp.Or(strings.ToLower(oneLine(text)), wardrobe.Casual)
	return occasion
}

// rank orders occasions by formality, with the casual ones lowest,
// so a "weekend hike" is a hike.
func rank(o wardrobe.Occasion) float64 {
	if o.Kind == wardrobe.Casual {
		return o.Formality / 10
	}
	return o.Formality
}

// DayOccasion returns what a day is dressed for: the occasion asked for, else the
// weekday's, else casual. Plain "work" is as formal as this person's work is.
func DayOccasion(r *wardrobe.Routine, date wardrobe.Date, asked string) wardrobe.Occasion {
	if asked == "" {
		asked = r.Occasions[date.Weekday()]
	}
	occasion := ParseOccasion(asked)
	name := occasion.Name
	if occasion.Name = ""; r.WorkFormality != nil && occasion == kindWords()[wardrobe.Work] {
		occasion = workCodes[min(max(*r.WorkFormality, 1), 5)-1]
		occasion.Kind = wardrobe.Work
	}
	occasion.Name = name
	return occasion
}

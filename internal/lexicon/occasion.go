package lexicon

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

func dressCode(kind string, least int, best float64, most int) wardrobe.Occasion {
	return wardrobe.Occasion{Kind: kind, MinFormality: least, Formality: best, MaxFormality: most}
}

// kindWords are plain synonyms of each kind, with its usual formality.
var kindWords = sync.OnceValue(func() lexicon[wardrobe.Occasion] {
	return newLexicon(map[wardrobe.Occasion]string{
		dressCode(wardrobe.Casual, 1, 2, 3):     "casual, everyday, daily, weekend",
		dressCode(wardrobe.Work, 3, 3.4, 5):     "work, office, job",
		dressCode(wardrobe.Dinner, 3, 3.6, 5):   "dinner, evening, restaurant",
		dressCode(wardrobe.Formal, 4, 4.8, 5):   "formal",
		dressCode(wardrobe.Errands, 1, 1.8, 3):  "errands, shopping, groceries, grocery, chores",
		dressCode(wardrobe.Outdoors, 1, 1.5, 2): "outdoors, outside, hike, hiking",
		dressCode(wardrobe.Sport, 1, 1, 2):      "sport, sports, gym, workout, working out, work out, exercise",
	})
})

// eventWords are particular events and dress codes. They hide the kindWords
// within them, so "yard work" is not work.
var eventWords = sync.OnceValue(func() lexicon[wardrobe.Occasion] {
	return newLexicon(map[wardrobe.Occasion]string{
		dressCode(wardrobe.Casual, 1, 2, 3):     "school, class, college, travel, flight, movie, cinema, coffee, concert, pub, barbecue, bbq, beach, festival, sightseeing",
		dressCode(wardrobe.Casual, 1, 1.3, 2):   "home, work from home, working from home, wfh, lounge, lounging, relaxing",
		dressCode(wardrobe.Casual, 2, 2.7, 4):   "brunch, lunch, museum, casual dinner, casual date",
		dressCode(wardrobe.Work, 2, 2.7, 3):     "casual friday, casual work, casual office",
		dressCode(wardrobe.Work, 3, 3.2, 4):     "business casual, teaching, conference",
		dressCode(wardrobe.Work, 3, 3.8, 5):     "business, meeting, client",
		dressCode(wardrobe.Work, 4, 4.3, 5):     "interview, presentation, court, pitch, business formal",
		dressCode(wardrobe.Dinner, 3, 3.2, 4):   "smart casual, date, date night, drinks, party, night out, birthday, church",
		dressCode(wardrobe.Dinner, 3, 4, 5):     "theater, theatre, anniversary, business dinner, client dinner, graduation",
		dressCode(wardrobe.Formal, 4, 4.3, 5):   "cocktail, semi formal, funeral, memorial, ceremony, christening, opera",
		dressCode(wardrobe.Formal, 4, 4.8, 5):   "wedding, gala, black tie, white tie, prom, banquet",
		dressCode(wardrobe.Outdoors, 1, 1.5, 2): "camping, walk, walking, trek, trail, park, picnic, gardening, yard work, fishing",
		dressCode(wardrobe.Sport, 1, 1, 2):      "running, jog, jogging, yoga, pilates, tennis, cycling, climbing, soccer, football, basketball",
	})
})

// ParseOccasion maps a person's words to the nearest known occasion. Where they
// name several, the most formal decides; where they name none, it is casual.
func ParseOccasion(text string) wardrobe.Occasion {
	words := stems(text)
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

// rank orders occasions by how much they ask of an outfit. Casual asks nothing,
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
		occasion = [...]wardrobe.Occasion{
			dressCode(wardrobe.Work, 1, 1.8, 3), dressCode(wardrobe.Work, 2, 2.3, 3), dressCode(wardrobe.Work, 3, 3.1, 4), dressCode(wardrobe.Work, 3, 4.2, 5), dressCode(wardrobe.Work, 4, 4.8, 5),
		}[min(max(*r.WorkFormality, 1), 5)-1]
	}
	occasion.Name = name
	return occasion
}

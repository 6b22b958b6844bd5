package wardrobe

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// The occasions that the stylist knows. Free words are mapped to the nearest.
const (
	Casual   = "casual"
	Work     = "work"
	Dinner   = "dinner"
	Formal   = "formal"
	Errands  = "errands"
	Outdoors = "outdoors"
	Sport    = "sport"
)

// OnlyPinned as a garment's sole occasion keeps it out of every suggestion
// that does not ask for it: swimwear, sleepwear, holiday sweaters.
const OnlyPinned = "pinned"

// Occasion is what a day is dressed for.
type Occasion struct {
	// Name is what the person said, such as "job interview".
	Name string
	// Kind is the known occasion nearest to Name.
	Kind string
	// Garments from MinFormality to MaxFormality suit it; Formality suits it best.
	MinFormality, MaxFormality int
	Formality                  float64
}

// Occasions returns the kinds of occasion.
func Occasions() []string { return []string{Casual, Work, Dinner, Formal, Errands, Outdoors, Sport} }

func dressCode(kind string, least int, best float64, most int) Occasion {
	return Occasion{Kind: kind, MinFormality: least, Formality: best, MaxFormality: most}
}

// kindWords are plain synonyms of each kind, with its usual formality.
var kindWords = sync.OnceValue(func() lexicon[Occasion] {
	return newLexicon(map[Occasion]string{
		dressCode(Casual, 1, 2, 3):     "casual, everyday, daily, weekend",
		dressCode(Work, 3, 3.4, 5):     "work, office, job",
		dressCode(Dinner, 3, 3.6, 5):   "dinner, evening, restaurant",
		dressCode(Formal, 4, 4.8, 5):   "formal",
		dressCode(Errands, 1, 1.8, 3):  "errands, shopping, groceries, grocery, chores",
		dressCode(Outdoors, 1, 1.5, 2): "outdoors, outside, hike, hiking",
		dressCode(Sport, 1, 1, 2):      "sport, sports, gym, workout, working out, work out, exercise",
	})
})

// eventWords are particular events and dress codes. They hide the kindWords
// within them, so "yard work" is not work.
var eventWords = sync.OnceValue(func() lexicon[Occasion] {
	return newLexicon(map[Occasion]string{
		dressCode(Casual, 1, 2, 3):     "school, class, college, travel, flight, movie, cinema, coffee, concert, pub, barbecue, bbq, beach, festival, sightseeing",
		dressCode(Casual, 1, 1.3, 2):   "home, work from home, working from home, wfh, lounge, lounging, relaxing",
		dressCode(Casual, 2, 2.7, 4):   "brunch, lunch, museum, casual dinner, casual date",
		dressCode(Work, 2, 2.7, 3):     "casual friday, casual work, casual office",
		dressCode(Work, 3, 3.2, 4):     "business casual, teaching, conference",
		dressCode(Work, 3, 3.8, 5):     "business, meeting, client",
		dressCode(Work, 4, 4.3, 5):     "interview, presentation, court, pitch, business formal",
		dressCode(Dinner, 3, 3.2, 4):   "smart casual, date, date night, drinks, party, night out, birthday, church",
		dressCode(Dinner, 3, 4, 5):     "theater, theatre, anniversary, business dinner, client dinner, graduation",
		dressCode(Formal, 4, 4.3, 5):   "cocktail, semi formal, funeral, memorial, ceremony, christening, opera",
		dressCode(Formal, 4, 4.8, 5):   "wedding, gala, black tie, white tie, prom, banquet",
		dressCode(Outdoors, 1, 1.5, 2): "camping, walk, walking, trek, trail, park, picnic, gardening, yard work, fishing",
		dressCode(Sport, 1, 1, 2):      "running, jog, jogging, yoga, pilates, tennis, cycling, climbing, soccer, football, basketball",
	})
})

// ParseOccasion maps a person's words to the nearest known occasion. Where they
// name several, the most formal decides; where they name none, it is casual.
func ParseOccasion(text string) Occasion {
	words := stems(text)
	hits := eventWords().find(words)
	for _, h := range kindWords().find(words) {
		if !slices.ContainsFunc(hits, func(e hit[Occasion]) bool { return e.start < h.end && h.start < e.end }) {
			hits = append(hits, h)
		}
	}
	occasion := kindWords()[Casual]
	if slices.Contains(words, "run") {
		occasion = kindWords()[Sport]
	}
	if len(hits) > 0 {
		occasion = slices.MaxFunc(hits, func(a, b hit[Occasion]) int { return cmp.Compare(a.meaning.rank(), b.meaning.rank()) }).meaning
	}
	occasion.Name = cmp.Or(strings.ToLower(oneLine(text)), Casual)
	return occasion
}

// rank orders occasions by how much they ask of an outfit. Casual asks nothing,
// so a "weekend hike" is a hike.
func (o Occasion) rank() float64 {
	if o.Kind == Casual {
		return o.Formality / 10
	}
	return o.Formality
}

// SuitsOccasion reports whether the garment's Occasions allow o. It does not
// look at formality.
func (g *Garment) SuitsOccasion(o Occasion) bool {
	return len(g.Occasions) == 0 || slices.ContainsFunc(g.Occasions, func(name string) bool {
		return name != OnlyPinned && (name == o.Kind || strings.EqualFold(name, o.Name))
	})
}

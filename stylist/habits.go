package stylist

import (
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

const (
	// freshDays is how long an outfit counts as a repeat.
	freshDays = 14
	// neglectedDays is how long a garment goes unworn before it is wanted most.
	neglectedDays = 60
	// latelyDays is how long a model is told that a garment was just worn.
	latelyDays = 4
	// A rationale mentions a garment that was not worn for monthDays, if the log has leastLogged garments.
	monthDays, leastLogged = 31, 10
	// The range of leanings that count, and the leaning below which a dislike is strong.
	leastLeaning, mostLeaning, strongDislike = -1.5, 0.3, -0.12
	// mostHabitCost is the most that an empty slot is charged for habits.
	mostHabitCost = 6
)

// habits is what the wear log says of single garments.
type habits struct {
	// idle has the days since each garment was last worn, by id.
	idle map[string]int
	// loggedDays is how far back the log reaches, up to neglectedDays.
	loggedDays int
	hasTaste   bool
}

func newHabits(brief *wardrobe.Brief) habits {
	t := &brief.Taste
	h := habits{idle: map[string]int{}, hasTaste: len(t.Colors)+len(t.Types)+len(t.Garments) > 0}
	for _, wear := range slices.Backward(brief.History) {
		days := max(brief.Date.DaysSince(wear.Date), 1)
		if h.loggedDays = min(days, neglectedDays); days >= neglectedDays {
			break
		}
		for _, id := range wear.GarmentIDs {
			if h.idle[id] == 0 {
				h.idle[id] = days
			}
		}
	}
	return h
}

// rotationCost is highest for what was worn yesterday, and falls to 0 for what
// is neglected. Shoes, coats and suits may repeat. A garment that is out of season
// is treated as worn a week ago, so that neglect does not bring it out.
func (d *day) rotationCost(p *guards.Piece, idealWarmth float64) float64 {
	const weekAgo, seasonSteps = 7, 1.15
	days := float64(d.idle[p.ID])
	if d.loggedDays > 0 && (days == 0 || days > weekAgo) && math.Abs(float64(p.Warmth)-idealWarmth) > seasonSteps {
		days = weekAgo
	}
	if days == 0 {
		return 0
	}
	weight := otherRotation
	switch {
	case p.Set != "":
	case p.Category == wardrobe.Top, p.Category == wardrobe.Dress:
		weight = topRotation
	case p.Category == wardrobe.Bottom, p.Category == wardrobe.Mid:
		weight = clothesRotation
	}
	return weight.fast/days + weight.slow*(1-days/neglectedDays)
}

func (d *day) tasteCost(p *guards.Piece) float64 {
	if !d.hasTaste {
		return 0
	}
	leaning := clamp(d.brief.Taste.Leaning(p.Garment), leastLeaning, mostLeaning)
	return perLeaning*(mostLeaning-leaning) + perStrongDislike*excess(strongDislike, leaning)
}

// leastHabitCost is the least that rotation and taste cost in a slot. An empty slot
// is charged it too, so that a long wear log does not favor wearing fewer layers.
func (r *pool) leastHabitCost(s slot) float64 {
	least := math.Inf(1)
	for _, o := range r.options[s] {
		if !o.score.isTaboo() {
			least = min(least, r.day.rotationCost(o.Piece, r.day.idealWarmth(o.Category))+r.day.tasteCost(o.Piece))
		}
	}
	return when(least <= mostHabitCost, least)
}

// memory holds the whole outfits that the person has seen, worn, turned down or kept.
type memory struct{ seen, recent, turnedDown, favorites []combination }

func (d *day) recall() memory {
	m := memory{
		seen: d.combinationsOf(d.brief.Seen), turnedDown: d.combinationsOf(d.brief.Taste.TurnedDown),
		favorites: d.combinationsOf(d.brief.Taste.Favorites),
	}
	var recent [][]string
	for since, i := d.brief.Date.AddDays(-freshDays), len(d.brief.History)-1; i >= 0 && d.brief.History[i].Date >= since; i-- {
		recent = append(recent, d.brief.History[i].GarmentIDs)
	}
	m.recent = d.combinationsOf(recent)
	return m
}

// combinationsOf leaves out the outfits whose top or dress cannot be worn today.
func (d *day) combinationsOf(outfits [][]string) []combination {
	var all []combination
	for _, ids := range outfits {
		if c := d.combinationOf(ids); c[base] != nil {
			all = append(all, c)
		}
	}
	return all
}

// memoryCost scores an outfit against those in memory. No repetition is a
// taboo, so a small closet still has outfits.
func (m *memory) memoryCost(c *combination) float64 {
	return repetitionCost(c, m.seen, seenAgain) + repetitionCost(c, m.recent, wornAgain) + repetitionCost(c, m.turnedDown, turnedDownAgain) +
		when(len(m.favorites) > 0 && !m.isFavorite(c), notAFavorite)
}

// repetitionCost returns the greatest of the weights that apply.
func repetitionCost(c *combination, outfits []combination, weight repetition) (amount float64) {
	for i := range outfits {
		switch o := &outfits[i]; {
		case o[base] != c[base] || o[bottom] != c[bottom]:
		case *o == *c:
			return weight.same
		case o[mid] == c[mid] && o[outer] == c[outer]:
			amount = weight.butShoes
		default:
			amount = max(amount, weight.sameClothes)
		}
	}
	return amount
}

// isFavorite reports whether an outfit has the top and bottom of a favorite.
func (m *memory) isFavorite(c *combination) bool {
	return slices.ContainsFunc(m.favorites, func(f combination) bool { return f[base] == c[base] && f[bottom] == c[bottom] })
}

// neglected holds only where the log goes back far enough to tell.
func (h *habits) neglected(p *guards.Piece) bool {
	return h.idle[p.ID] > monthDays || h.idle[p.ID] == 0 && h.loggedDays > monthDays && len(h.idle) >= leastLogged
}

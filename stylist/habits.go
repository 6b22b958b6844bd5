package stylist

import (
	"fmt"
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
// is neglected. Shoes, coats and suits may repeat. What is out of season gains
// nothing by neglect, or corduroys would come out in June.
func (d *day) rotationCost(p *guards.Piece, idealWarmth float64) float64 {
	const weekAgo, seasonSteps = 7, 1.15
	days := float64(d.idle[p.ID])
	if d.loggedDays > 0 && (days == 0 || days > weekAgo) && math.Abs(float64(p.Warmth)-idealWarmth) > seasonSteps {
		days = weekAgo
	}
	if days == 0 {
		return 0
	}
	lately, neglect := 0.4, 1.6
	switch {
	case p.Set != "":
	case p.Category == wardrobe.Top, p.Category == wardrobe.Dress:
		lately, neglect = 4, 3.5
	case p.Category == wardrobe.Bottom, p.Category == wardrobe.Mid:
		lately, neglect = 2.5, 2.5
	}
	return lately/days + neglect*(1-days/neglectedDays)
}

// tasteCost lets a dislike count for more than a liking, which would otherwise
// bring the same few garments back.
func (d *day) tasteCost(p *guards.Piece) float64 {
	if !d.hasTaste {
		return 0
	}
	const fondest, faint = 0.3, -0.12
	leaning := clamp(d.brief.Taste.Leaning(p.Garment), -1.5, fondest)
	return 3*(fondest-leaning) + 14*excess(faint, leaning)
}

// leastHabit is the least that rotation and taste cost in a slot. Going without
// the slot pays it too, or a long log would talk people out of their layers.
func (r *rack) leastHabit(s slot) float64 {
	least := math.Inf(1)
	for _, o := range r.options[s] {
		if o.cost < taboo {
			least = min(least, r.day.rotationCost(o.Piece, r.day.idealWarmth(o.Category))+r.day.tasteCost(o.Piece))
		}
	}
	return when(least <= 6, least)
}

// memory holds whole outfits that the person has met before.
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

// memoryCost scores an outfit against those met before. Nothing here reaches a
// taboo, so a small closet still answers.
func (m *memory) memoryCost(c *combination) float64 {
	return likeness(c, m.seen, 200, 40, 3) + likeness(c, m.recent, 14, 7, 3) + likeness(c, m.turnedDown, 30, 12, 1.5) +
		when(len(m.favorites) > 0, 2-likeness(c, m.favorites, 2, 2, 2))
}

// likeness returns the greatest of the amounts that apply: for being one of the
// outfits, for differing only in shoes, and for having its top and bottom.
func likeness(c *combination, outfits []combination, same, butShoes, sameClothes float64) (amount float64) {
	for i := range outfits {
		switch o := &outfits[i]; {
		case o[base] != c[base] || o[bottom] != c[bottom]:
		case *o == *c:
			return same
		case o[mid] == c[mid] && o[outer] == c[outer]:
			amount = butShoes
		default:
			amount = max(amount, sameClothes)
		}
	}
	return amount
}

// onHabit speaks of a favorite, or of a garment that has long gone unworn.
func (d *day) onHabit(look guards.Look) string {
	if c := d.combinationOf(look.IDs()); likeness(&c, d.combinationsOf(d.brief.Taste.Favorites), 1, 1, 1) > 0 {
		return "it is built on one of your favorites"
	}
	for _, w := range look {
		if slotOf(w.Category) <= mid && d.neglected(w.Piece) && !w.Dirty() {
			return fmt.Sprintf("you have not worn %s in over a month", w.The())
		}
	}
	return ""
}

// neglected holds only where the log goes back far enough to tell.
func (h *habits) neglected(p *guards.Piece) bool {
	const month = 31
	return h.idle[p.ID] > month || h.idle[p.ID] == 0 && h.loggedDays > month && len(h.idle) >= 10
}

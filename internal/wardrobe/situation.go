package wardrobe

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
)

// Situation is a closet as it stands: what is in it, what was worn and washed,
// and what its owner wants. Days can be simulated on it with no store.
type Situation struct {
	// Garments has the confirmed ones, in id order.
	Garments []Garment
	Rules    []Rule
	Routine  Routine
	Taste    Taste
	// History has the latest wears, by date and then by id.
	History []Wear
	// AllWashed is the last wash of everything, and Washed of single garments, by id.
	AllWashed Wash
	Washed    map[string]Wash
	// SameDay counts a day's own wears toward its laundry and rotation, as for a
	// change of clothes. Otherwise they count from the next day, so that what is
	// being worn is not said to be in the wash.
	SameDay bool
	// Unadorned is passed on to each Brief.
	Unadorned bool
}

// Clone returns a situation whose wears and washes do not touch this one. The
// garments, rules, routine and taste are shared, and must not be changed in place.
func (s *Situation) Clone() Situation {
	clone := *s
	clone.History, clone.Washed = slices.Clone(s.History), maps.Clone(s.Washed)
	return clone
}

// Wear logs garments as worn together on a day. It does not change the taste.
func (s *Situation) Wear(date Date, garmentIDs []string) {
	wear := Wear{ID: "w" + strconv.Itoa(idNumber(s.lastWear())+1), Date: date, GarmentIDs: slices.Clone(garmentIDs)}
	s.History = slices.Insert(slices.Clip(s.History), s.wearsBefore(date.AddDays(1)), wear)
}

// WashAll cleans all that has been worn so far, up to and on the day.
func (s *Situation) WashAll(date Date) { s.AllWashed = Wash{date, s.lastWear()} }

// lastWear returns the highest wear id in use. A wash may name one that was undone.
func (s *Situation) lastWear() string {
	ids := []string{s.AllWashed.LastWear}
	for _, wash := range s.Washed {
		ids = append(ids, wash.LastWear)
	}
	for i := range s.History {
		ids = append(ids, s.History[i].ID)
	}
	return slices.MaxFunc(ids, CompareIDs)
}

func (s *Situation) wearsBefore(date Date) int {
	n, _ := slices.BinarySearchFunc(s.History, date, func(w Wear, d Date) int { return cmp.Compare(w.Date, d) })
	return n
}

// firstUncounted returns the first day whose wears have no bearing on date.
func (s *Situation) firstUncounted(date Date) Date {
	if s.SameDay {
		return date.AddDays(1)
	}
	return date
}

// Unwashed returns, by garment id, on how many days each has been worn since it
// was last washed, as of date. The weekly laundry day is applied.
func (s *Situation) Unwashed(date Date) map[string]int {
	return s.unwashed(date, s.firstUncounted(date))
}

// UnwashedTonight is Unwashed with the day's own wears counted.
func (s *Situation) UnwashedTonight(date Date) map[string]int {
	return s.unwashed(date, date.AddDays(1))
}

func (s *Situation) unwashed(date, before Date) map[string]int {
	counts, counted := map[string]int{}, map[string]Date{}
	for i := s.wearsBefore(s.Routine.lastLaundryDay(date)); i < len(s.History) && s.History[i].Date < before; i++ {
		wear := &s.History[i]
		if s.AllWashed.cleans(wear, date) {
			continue
		}
		for _, id := range wear.GarmentIDs {
			if counted[id] != wear.Date && !s.Washed[id].cleans(wear, date) {
				counted[id] = wear.Date
				counts[id]++
			}
		}
	}
	return counts
}

// WearsLeft returns on how many more days, date included, a garment can be worn
// before it must be washed, or NeverWashed. For many garments, use Unwashed.
func (s *Situation) WearsLeft(g *Garment, date Date) int {
	limit := g.WearsPerWash()
	if limit == NeverWashed {
		return limit
	}
	return max(0, limit-s.Unwashed(date)[g.ID])
}

// Brief sorts the closet for a day. The count, the weather, the units and the
// rest of the request are the caller's to add.
func (s *Situation) Brief(date Date, occasion Occasion) Brief {
	adjustment := occasion.DressCode().Adjustment(s.Routine.Adjustments)
	if adjustment.Formality != nil {
		occasion = occasion.At(*adjustment.Formality)
	}
	b := Brief{
		Date: date, Occasion: occasion, Adjustment: adjustment, Rules: s.Rules, Taste: s.Taste.on(occasion), Cycling: s.Routine.Cycling, Unadorned: s.Unadorned,
		History: slices.Clip(s.History[:s.wearsBefore(s.firstUncounted(date))]), Available: make([]Garment, 0, len(s.Garments)),
	}
	unwashed := s.Unwashed(date)
	for i := range s.Garments {
		g := &s.Garments[i]
		switch why, away := g.Away(); {
		case away:
			b.Absent = append(b.Absent, Absent{*g, why})
		case unwashed[g.ID] > 0 && unwashed[g.ID] >= g.WearsPerWash():
			b.Absent = append(b.Absent, Absent{*g, InWash})
		default:
			b.Available = append(b.Available, *g)
		}
	}
	return b
}

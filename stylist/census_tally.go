package stylist

import (
	"math"

	"wardrobe/internal/wardrobe"
)

// Tally is what one garment makes with a closet.
type Tally struct {
	Outfits int
	// Partners has, by id, how many of those outfits each other garment can be in. It has no accessories.
	Partners map[string]int
	// Days has the indexes of the days on which there is an outfit.
	Days []int
}

// baseAndBottom is the members that are worn as the base and the bottom.
type baseAndBottom struct{ base, bottom int }

// completions has the shoes that complete some clothes, and by the shoes' place the layers that can be added.
type completions struct {
	shoes        set
	mids, outers [setSize]set
}

// Tally counts the good outfits that hold a garment, on any of the days. The named extras may be worn with it.
func (c *Census) Tally(id string, extras ...string) Tally {
	subject, found := c.index[id], map[baseAndBottom]*completions{}
	tally := Tally{Partners: map[string]int{}}
	for day := range c.days {
		var last baseAndBottom
		var with *completions
		c.walkWith(subject, day, extras, func(o *outfits) step {
			if key := (baseAndBottom{o.base.member, o.bottom.member}); with == nil || key != last {
				last, with = key, completionsOf(found, key)
			}
			with.shoes |= 1 << o.shoes.place
			with.mids[o.shoes.place] |= 1 << o.mid.place
			with.outers[o.shoes.place] |= o.outers
			return nextOutfit
		})
		if with != nil {
			tally.Days = append(tally.Days, day)
		}
	}
	counts := make([]float64, len(c.members))
	if c.garments[subject].Category == wardrobe.Top {
		c.foldTopsUnder(subject, found, counts)
	}
	total := c.count(found, counts)
	tally.Outfits = int(math.Round(total))
	for i, n := range counts {
		if n > 0 && i != subject {
			tally.Partners[c.garments[i].ID] = int(math.Round(min(n, total)))
		}
	}
	return tally
}

func completionsOf(found map[baseAndBottom]*completions, key baseAndBottom) *completions {
	if found[key] == nil {
		found[key] = new(completions)
	}
	return found[key]
}

// foldTopsUnder makes a pullover the top of its outfits, so that each shirt under it does not count
// as another outfit. It adds to counts the outfits that each of those can be in.
func (c *Census) foldTopsUnder(pullover int, found map[baseAndBottom]*completions, counts []float64) {
	at := c.membersByPlace()
	for key, with := range found {
		if key.base == pullover || key.bottom == nobody {
			continue
		}
		delete(found, key)
		own := completionsOf(found, baseAndBottom{pullover, key.bottom})
		own.shoes |= with.shoes
		for place := range with.shoes.all {
			own.outers[place] |= with.outers[place]
			counts[key.base] += c.weightOf(key.bottom) * c.weightOf(at[shoes][place])
		}
	}
}

// count returns the number of outfits, and adds to counts those that each member can be in.
func (c *Census) count(found map[baseAndBottom]*completions, counts []float64) (total float64) {
	at := c.membersByPlace()
	for key, with := range found {
		for place := range with.shoes.all {
			worn := [...]int{key.base, key.bottom, at[shoes][place]}
			weight := c.weightOf(worn[0]) * c.weightOf(worn[1]) * c.weightOf(worn[2])
			total += weight
			for _, i := range worn {
				if i != nobody {
					counts[i] += weight / c.weightOf(i)
				}
			}
			for layer := range (with.mids[place] &^ without).all {
				counts[at[mid][layer]] += weight
			}
			for coat := range (with.outers[place] &^ without).all {
				counts[at[outer][coat]] += weight
			}
		}
	}
	return total
}

func (c *Census) membersByPlace() (at [slotCount][setSize]int) {
	for i, m := range c.members {
		for s, place := range m.place {
			at[s][place] = i
		}
	}
	for s := range at {
		at[s][0] = nobody
	}
	return at
}

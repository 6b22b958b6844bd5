package stylist

import (
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// An outfit is finished with a few accessories that the weather does not call for. They
// are chosen after the clothes, and never change which clothes are chosen.
const (
	// mostAccessories counts those for the weather too.
	mostAccessories = 4
	// The most that finish an outfit, a tie included, on a plain day and on one that is dressed for.
	mostPlainTouches, mostDressedTouches = 2, 3
	// candidatesPerPlace is how many of each leather color are weighed for a place on the body.
	candidatesPerPlace = 6
	// No forecast says how cloudy it is, so a warm day with little chance of rain counts as sunny.
	sunnyFromHighC, sunnyBelowRainPct = 20, 25
	firstSunHour, lastSunHour         = 9, 16
)

// A touch is an accessory that may finish an outfit today.
type touch struct {
	*option
	place wardrobe.BodyPlace
}

func isJewelry(p *guards.Piece) bool { return slices.Contains(p.TypeInfo().Families, "jewelry") }

// placesToFinish returns the places that the occasion has a use for, the most useful first.
func (d *day) placesToFinish() (places []wardrobe.BodyPlace) {
	code := d.Code()
	if d.brief.Unadorned || code.Is(wardrobe.Sheltered) || code.Is(wardrobe.Messy) || d.kind == wardrobe.Sport {
		return nil
	}
	if d.sunny() {
		places = append(places, wardrobe.Eyes)
	}
	switch {
	case code.Broad() == wardrobe.CodeSnow:
		return places
	case d.active(), code.Broad() == wardrobe.CodeBeach:
		return append(places, wardrobe.Bag)
	case d.celebrates():
		return append(places, wardrobe.Bag, wardrobe.Ears, wardrobe.Waist, wardrobe.Collar, wardrobe.Wrist, wardrobe.Fingers)
	case d.Dressed():
		return append(places, wardrobe.Waist, wardrobe.Bag, wardrobe.Wrist, wardrobe.Ears, wardrobe.Collar, wardrobe.Fingers)
	}
	return append(places, wardrobe.Bag, wardrobe.Waist, wardrobe.Wrist, wardrobe.Ears, wardrobe.Collar)
}

// declines reports whether the owner has turned off accessories such as this one.
func (d *day) declines(p *guards.Piece) bool {
	return d.brief.Unadorned && (p.Is(wardrobe.Ornament) || p.Place() == wardrobe.Eyes) && !d.AlwaysWorn(p)
}

func (d *day) celebrates() bool {
	code := d.Code()
	return code.Is(wardrobe.Festive) || code.Is(wardrobe.Evening) || code.Broad() == wardrobe.CodeWeddingDay || code.Broad() == wardrobe.CodeHoliday
}

// sunny reports whether sunglasses are likely to be of use. Snow and sand are bright at any temperature.
func (d *day) sunny() bool {
	f, code := &d.brief.Forecast, d.Code()
	byDay := len(f.Hourly) == 0 || slices.ContainsFunc(f.Hourly, func(r wardrobe.Reading) bool {
		return r.Time.Hour() >= firstSunHour && r.Time.Hour() <= lastSunHour
	})
	dry := !d.wet && (f.RainPct == nil || *f.RainPct < sunnyBelowRainPct)
	outside := !code.Is(wardrobe.Indoors) && d.kind != wardrobe.Work && (!d.Dressed() || code.Broad() == wardrobe.CodeWeddingDay || code.Is(wardrobe.Light) && code.Broad() != wardrobe.CodeWorship)
	return byDay && dry && outside && (f.HighC >= sunnyFromHighC || code.Name == wardrobe.CodeSnow || code.Name == wardrobe.CodeBeach)
}

// findTouches returns the accessories that suit the day, by place in the order of placesToFinish.
func (r *pool) findTouches() (touches []touch) {
	type kind struct {
		place   wardrobe.BodyPlace
		leather color
	}
	d, taken := r.day, map[kind]int{}
	places := d.placesToFinish()
	for _, p := range r.ranked[wardrobe.Accessory] {
		k := kind{p.Place(), leatherOf(p.Piece)}
		if !slices.Contains(places, k.place) || taken[k] >= candidatesPerPlace && !d.Special(p.Piece) || !d.mayFinishWith(p.Piece) {
			continue
		}
		taken[k]++
		o := newOption(p.Piece, wardrobe.Accessory)
		o.score = cost(d.touchCost(o))
		touches = append(touches, touch{o, k.place})
	}
	slices.SortStableFunc(touches, func(a, b touch) int { return slices.Index(places, a.place) - slices.Index(places, b.place) })
	return touches
}

// mayFinishWith reports whether nothing about the day speaks against an accessory. None is
// needed, so one that the dress code merely avoids is left out too.
func (d *day) mayFinishWith(p *guards.Piece) bool {
	const mostStepsOff = 2
	ornament := p.Is(wardrobe.Ornament) && p.Place() != wardrobe.Eyes || p.Is(wardrobe.Shading)
	if !ornament || p.Dirty() || !d.Tolerates(p) || d.Taboo(p) || d.Fit(p).Avoided > 0 || d.SpoilsInRain(p) != "" ||
		square(float64(p.Formality)-d.formality) > square(mostStepsOff) && !d.Special(p) {
		return false
	}
	if d.Code().Is(wardrobe.Sober) && (p.Facts().Has(patterned|graphic) && colorOf(p) != black || colorOf(p)&(accents|blue) != 0) {
		return false
	}
	purpose := lexicon.PurposeOf(p.Garment)
	return purpose != lexicon.Gear && (p.Place() != wardrobe.Bag || d.suitsBag(p, purpose))
}

func (d *day) suitsBag(p *guards.Piece, purpose lexicon.Purpose) bool {
	beach, backpack := d.Code().Broad() == wardrobe.CodeBeach, p.TypeInfo().Name == "backpack"
	switch {
	case backpack:
		return !d.Dressed()
	case d.active(), d.Cycling() && purpose != "":
		return false
	case purpose == lexicon.WorkBag:
		return d.kind == wardrobe.Work
	case purpose == lexicon.BeachBag:
		return beach || !d.Dressed() && d.sunny()
	case purpose == lexicon.DayBag:
		return !d.Dressed() || d.kind == wardrobe.Work
	case purpose == lexicon.EveningBag, p.Facts().Has(festive):
		return d.celebrates()
	}
	return !beach
}

func (d *day) touchCost(o *option) float64 {
	eveningBag := o.Place() == wardrobe.Bag && (o.Has(festive) || lexicon.PurposeOf(o.Garment) == lexicon.EveningBag)
	return touchFormality*square(float64(o.Formality)-d.formality) + d.rotationCost(o.Piece, float64(o.Warmth))/2 + d.tasteCost(o.Piece) +
		mostByDate*dateHash(d.brief.Date, o.ID) - d.appeal(o.Piece) - when(eveningBag && d.Code().Is(wardrobe.Festive), bagForTheEvening)
}

// finish returns the look with the accessories that complete it. It prefers those
// that the earlier looks lack, and takes only what allowed accepts, if that is given.
func (r *pool) finish(look guards.Arrangement, earlier []guards.Arrangement, allowed func(*guards.Piece) bool) guards.Arrangement {
	if len(r.touches) == 0 {
		return look
	}
	worn := optionsOf(look)
	for rest := r.touches; len(rest) > 0 && r.day.hasRoom(worn); {
		var best *option
		var least float64
		for place := rest[0].place; len(rest) > 0 && rest[0].place == place; rest = rest[1:] {
			o := rest[0].option
			if allowed != nil && !allowed(o.Piece) || !r.day.completes(worn, o) || !r.day.goesWith(worn, o) || matchCost(worn, o) >= worstTouch {
				continue
			}
			if total := o.score.cost + matchCost(worn, o) + repeatCost(earlier, o); best == nil || total < least {
				best, least = o, total
			}
		}
		if best != nil && r.day.tasteCost(best.Piece) < worstTouch {
			worn = append(worn, best)
		}
	}
	return guards.Arrange(piecesOf(worn))
}

// Finish adds to an outfit of Try the few accessories that complete it, from those that allowed accepts.
func (s *Stylist) Finish(look guards.Arrangement, allowed func(*guards.Piece) bool) guards.Arrangement {
	return s.pool.finish(look, nil, allowed)
}

func optionsOf(look guards.Arrangement) []*option {
	options := make([]*option, len(look))
	for i, w := range look {
		options[i] = newOption(w.Piece, w.Slot)
	}
	return options
}

func countOf(worn []*option, matches func(*option) bool) (n int) {
	for _, o := range worn {
		if matches(o) {
			n++
		}
	}
	return n
}

func (d *day) hasRoom(worn []*option) bool {
	most := mostPlainTouches
	if d.Dressed() {
		most = mostDressedTouches
	}
	return countOf(worn, func(o *option) bool { return o.slot == slotCount }) < mostAccessories &&
		countOf(worn, func(o *option) bool {
			return o.Has(lexicon.Ornament) || o.Place() == wardrobe.Collar || o.Place() == wardrobe.Eyes
		}) < most
}

// repeatCost varies the accessories over a list of outfits. A belt follows the shoes instead.
func repeatCost(earlier []guards.Arrangement, o *option) (amount float64) {
	if o.Place() == wardrobe.Waist {
		return 0
	}
	for _, look := range earlier {
		amount += when(slices.ContainsFunc(look, func(w guards.Worn) bool { return w.Piece == o.Piece }), repeatedTouch)
	}
	return amount
}

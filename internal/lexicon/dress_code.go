package lexicon

import (
	"slices"
	"sync"
	"time"

	"wardrobe/internal/wardrobe"
)

// DressCode is the dress code of one request, as its owner adjusted it.
type DressCode struct {
	*wardrobe.DressCode
	occasion wardrobe.Occasion
	demands
	allow, forbid []Matcher
	// comesOut says, for each of wardrobe.SpecialWears, whether this is its day.
	comesOut []bool
}

type demands struct{ wants, avoids, forbids, tolerates, brings []description }

// Fit is what a dress code makes of a garment.
type Fit struct {
	// Wanted and Avoided count the reasons to prefer it, and to prefer something else.
	Wanted, Avoided int
	Forbidden       bool
	// Tolerated says that it passes, whatever its formality.
	Tolerated bool
}

var demandsByCode = sync.OnceValue(func() map[string]func() demands {
	byCode := map[string]func() demands{}
	for _, c := range wardrobe.DressCodes() {
		byCode[c.Name] = sync.OnceValue(func() demands {
			return demands{describeAll(c.Wants), describeAll(c.Avoids), describeAll(c.Forbids), describeAll(c.Tolerates), describeAll(c.Brings)}
		})
	}
	return byCode
})

// NewDressCode prepares a brief's dress code for judging many garments.
func NewDressCode(brief *wardrobe.Brief) *DressCode {
	code := brief.Occasion.DressCode()
	d := &DressCode{DressCode: code, occasion: brief.Occasion, demands: demandsByCode()[code.Name]()}
	for _, text := range brief.Adjustment.Allow {
		d.allow = append(d.allow, NewMatcher(text))
	}
	for _, text := range brief.Adjustment.Forbid {
		d.forbid = append(d.forbid, NewMatcher(text))
	}
	for _, kind := range wardrobe.SpecialWears() {
		d.comesOut = append(d.comesOut, d.isDayOf(&kind, brief.Date))
	}
	return d
}

func (d *DressCode) isDayOf(kind *wardrobe.SpecialWear, date wardrobe.Date) bool {
	if !slices.Contains(kind.Codes, d.Broad()) && !slices.Contains(kind.Codes, d.Name) && !slices.Contains(kind.Codes, d.occasion.Name) {
		return false
	}
	said := func(list []string) bool {
		return slices.ContainsFunc(list, func(phrase string) bool { return phraseSet(phrase).find(Stems(d.occasion.Name)) != nil })
	}
	return kind.Feast == nil || said(kind.Feast) || int(date.At(0, time.UTC).Month()) == kind.Month && said(kind.Season)
}

// specialWords has, for each word of wardrobe.SpecialWears, the index of its entry.
var specialWords = sync.OnceValue(func() phrases[int] {
	index := phrases[int]{}
	for i, kind := range wardrobe.SpecialWears() {
		for _, word := range kind.Words {
			index.add(word, i)
		}
	}
	return index
})

// specialTypes has what specialWords finds in the name of each known type, which most garments have.
var specialTypes = sync.OnceValue(func() map[string][]hit[int] {
	byType := map[string][]hit[int]{}
	for _, t := range wardrobe.Types() {
		byType[t.Name] = specialWords().find(Stems(t.Name))
	}
	return byType
})

// Admits reports whether a garment may be suggested on this occasion, and whether
// that is because it is kept for such a day. It does not judge how well it suits.
func (d *DressCode) Admits(g *wardrobe.Garment) (admitted, special bool) {
	kind, kept := specialKind(g)
	switch {
	case !kept:
		return g.SuitsOccasion(d.occasion) || d.toleratesType(g), false
	case d.comesOut[kind]:
		return true, true
	}
	return anyMatches(d.allow, g) && g.SuitsOccasion(d.occasion), false
}

// toleratesType reports whether the code lets in a garment that only its type keeps for
// other occasions, as running shoes are kept from work but not from a shift on one's feet.
func (d *DressCode) toleratesType(g *wardrobe.Garment) bool {
	return len(d.tolerates) > 0 && !g.States(wardrobe.FieldOccasions) && !slices.Contains(g.Occasions, wardrobe.OnlyPinned) &&
		countHolding(d.tolerates, &judged{g, g.TypeInfo(), FactsOf(g), false}) > 0
}

// specialKind returns the index of the garment's entry in wardrobe.SpecialWears. A garment
// has none if its owner said when it is worn, unless they said only that it is formal.
func specialKind(g *wardrobe.Garment) (int, bool) {
	const eveningFormality = 4
	onlyFormal := len(g.Occasions) == 1 && g.Occasions[0] == wardrobe.Formal
	onlyPinned := len(g.Occasions) == 1 && g.Occasions[0] == wardrobe.OnlyPinned
	presumed := !g.States(wardrobe.FieldOccasions) && (onlyPinned || len(g.Occasions) == 0 && g.Formality >= eveningFormality)
	if !onlyFormal && !presumed {
		return 0, false
	}
	ofType, known := specialTypes()[g.Type]
	if !known {
		ofType = specialWords().find(Stems(g.Type))
	}
	hits := append(specialWords().find(Stems(g.Name)), ofType...)
	if len(hits) == 0 {
		return 0, false
	}
	return slices.MinFunc(hits, func(a, b hit[int]) int { return a.meaning - b.meaning }).meaning, true
}

// ToBring returns what the code has a person take along: the first available garment of each kind that is not worn.
func (d *DressCode) ToBring(brief *wardrobe.Brief, worn []wardrobe.Item) (bring []wardrobe.Garment) {
	if brief.Forecast.HighC < d.BringsFromC {
		return nil
	}
	for _, kind := range d.brings {
		if slices.ContainsFunc(worn, func(item wardrobe.Item) bool { return kind.matches(&item.Garment) }) {
			continue
		}
		if i := slices.IndexFunc(brief.Available, func(g wardrobe.Garment) bool { return kind.matches(&g) && !anyMatches(d.forbid, &g) }); i >= 0 {
			bring = append(bring, brief.Available[i])
		}
	}
	return bring
}

// MayTolerate reports whether Judge could call any garment tolerated.
func (d *DressCode) MayTolerate() bool { return len(d.tolerates)+len(d.allow) > 0 }

// Judge takes a garment with its facts, and with what Admits said of it.
func (d *DressCode) Judge(g *wardrobe.Garment, facts Facts, special bool) Fit {
	const avoidsPerForbid = 3
	seen := &judged{g, g.TypeInfo(), facts, special}
	fit := Fit{Wanted: countHolding(d.wants, seen)}
	switch {
	case anyMatches(d.forbid, g):
		fit.Forbidden = true
	case anyMatches(d.allow, g), countHolding(d.tolerates, seen) > 0:
		fit.Tolerated = true
	default:
		// Among forbidden garments, the one with the fewest counts against it is the least wrong.
		counts := countHolding(d.forbids, seen)
		fit.Avoided, fit.Forbidden = countHolding(d.avoids, seen)+avoidsPerForbid*max(0, counts-1), counts > 0
		// Where the owner dresses down, the plainer clothes that this lets in are not forbidden.
		if fit.Forbidden && g.Formality >= d.occasion.MinFormality && g.Formality < d.MinFormality && d.Kind == wardrobe.Work && !facts.Has(Sporty) {
			fit.Avoided, fit.Forbidden = fit.Avoided+avoidsPerForbid, false
		}
	}
	return fit
}

func anyMatches(matchers []Matcher, g *wardrobe.Garment) bool {
	return slices.ContainsFunc(matchers, func(m Matcher) bool { return m.Matches(g) })
}

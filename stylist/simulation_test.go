package stylist

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/taste"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
	"wardrobe/weather/weathertest"
)

// life plays out days on a closet that is washed every Sunday.
type life struct {
	t *testing.T
	wardrobe.Situation
	random *rand.Rand
}

func newLife(t *testing.T, closet []wardrobe.Garment, seed uint64) *life {
	return &life{t, wardrobe.Situation{Garments: closet, Routine: wardrobe.Routine{LaundryDay: "sunday"}}, rand.New(rand.NewPCG(seed, 1))}
}

// occasion is mostly work on weekdays, and anything at the weekend.
func (l *life) occasion(date wardrobe.Date) string {
	mix := "work work work work work work work casual casual dinner"
	if day := date.At(0, time.UTC).Weekday(); day == time.Saturday || day == time.Sunday {
		mix = "casual casual casual casual casual casual errands errands errands dinner dinner dinner outdoors outdoors sport sport formal"
	}
	choices := strings.Fields(mix)
	return choices[l.random.IntN(len(choices))]
}

func (l *life) suggest(day weathertest.Day, occasion string, count int) (wardrobe.Brief, Selection) {
	l.t.Helper()
	brief := l.Brief(day.Date, lexicon.DayOccasion(&l.Routine, day.Date, occasion))
	brief.Count, brief.Forecast, brief.Constraints = count, day.Forecast, weather.Rules(day.Forecast, wardrobe.Metric)
	return brief, builtIn(l.t, brief)
}

// wearFirst wears the day's first suggestion, and logs it for reading with -v.
func (l *life) wearFirst(day weathertest.Day, occasion string) (wardrobe.Brief, Selection) {
	l.t.Helper()
	brief, sel := l.suggest(day, occasion, 1)
	l.Wear(day.Date, sel.Outfits[0].GarmentIDs())
	l.t.Log(dayLine(&brief, sel))
	return brief, sel
}

func dayLine(b *wardrobe.Brief, sel Selection) string {
	line := fmt.Sprintf("%s %s %.0f-%.0f", b.Date.Format("Mon Jan 2"), b.Occasion.Name, b.Forecast.LowC, b.Forecast.HighC)
	if b.Constraints.Waterproof {
		line += " wet"
	}
	var guards []string
	for _, f := range sel.Findings {
		guards = append(guards, f.Guard)
	}
	return fmt.Sprint(line, ": ", describe(sel.Outfits[0]), " ", guards)
}

func clothesKey(o wardrobe.Outfit) string {
	var ids []string
	for _, item := range o.Items {
		if item.Slot != wardrobe.Accessory {
			ids = append(ids, item.Garment.ID)
		}
	}
	return strings.Join(ids, " ")
}

// hamper counts wears apart from the code under test.
type hamper map[string]int

// wear returns the garments of the outfit that were due for the wash.
func (h hamper) wear(date wardrobe.Date, o wardrobe.Outfit) (dirty []string) {
	if date.At(0, time.UTC).Weekday() == time.Sunday {
		clear(h)
	}
	for _, item := range o.Items {
		g := item.Garment
		if h[g.ID]++; g.TypeInfo().Wears > 0 && h[g.ID] > g.TypeInfo().Wears*g.Quantity {
			dirty = append(dirty, g.Name)
		}
	}
	return dirty
}

func TestAYearOfWearingTheFirstSuggestion(t *testing.T) {
	for _, city := range []string{"new-york", "seoul"} {
		t.Run(city, func(t *testing.T) {
			t.Parallel()
			l, h := newLife(t, sampleCloset(), 1), hamper{}
			lastWorn, worn := map[string]wardrobe.Date{}, map[string]bool{}
			for _, day := range weathertest.Year(t, city) {
				brief, sel := l.wearFirst(day, l.occasion(day.Date))
				outfit := sel.Outfits[0]
				faults := slices.Concat(faultsOf(&brief, outfit, true), h.wear(day.Date, outfit))
				if last := lastWorn[clothesKey(outfit)]; last != "" && day.Date.DaysSince(last) <= 14 {
					faults = append(faults, "also worn on "+string(last))
				}
				if len(faults) > 0 {
					t.Errorf("%v: %s", faults, dayLine(&brief, sel))
				}
				lastWorn[clothesKey(outfit)] = day.Date
				for _, id := range outfit.GarmentIDs() {
					worn[id] = true
				}
			}
			checkCoverage(t, l.Garments, worn)
		})
	}
}

// checkCoverage counts as everyday whatever is not kept for particular occasions.
func checkCoverage(t *testing.T, closet []wardrobe.Garment, worn map[string]bool) {
	var everyday int
	var unworn []string
	for _, g := range closet {
		if len(g.Occasions) == 0 {
			if everyday++; !worn[g.ID] {
				unworn = append(unworn, g.Name)
			}
		}
	}
	t.Logf("worn: %d of %d everyday garments, all but %q", everyday-len(unworn), everyday, unworn)
	if len(unworn)*10 > everyday {
		t.Error("over a tenth of the everyday garments went unworn")
	}
}

// fussy is an owner who will not wear one color, and feels the cold.
type fussy struct {
	color string
	// How the first suggestions of each month were received.
	accepted, wrongColor, tooCold [3]int
}

// feelsCold wants the insulation that suits most people 4 °C below the day, to within 0.2 clo.
func (*fussy) feelsCold(f *wardrobe.Forecast, occasion string, o wardrobe.Outfit) bool {
	low, high := f.Feels()
	var clo float64
	for _, item := range o.Items {
		clo += item.Garment.Clo()
	}
	return occasion != wardrobe.Sport && clo < cloOutdoors.At(low+0.3*(high-low)-4)-0.2
}

// live turns down suggestions until one has none of the color, wears that, and
// says so if it was too cold. Unless heard, all that changes nothing but the log.
func (o *fussy) live(l *life, days []weathertest.Day, heard bool) {
	var opinions []wardrobe.Opinion
	for i, day := range days {
		occasion := l.occasion(day.Date)
		_, sel := l.suggest(day, occasion, 3)
		hated := func(outfit wardrobe.Outfit) bool {
			return wears(outfit, func(g *wardrobe.Garment) bool { return g.Colors[0] == o.color })
		}
		n := 0
		for ; n < len(sel.Outfits) && hated(sel.Outfits[n]); n++ {
			opinions = append(opinions, wardrobe.Opinion{Verdict: wardrobe.TurnedDown, GarmentIDs: sel.Outfits[n].GarmentIDs()})
		}
		if n < len(sel.Outfits) {
			l.Wear(day.Date, sel.Outfits[n].GarmentIDs())
			if o.feelsCold(&day.Forecast, occasion, sel.Outfits[n]) {
				opinions = append(opinions, wardrobe.Opinion{Verdict: wardrobe.FeltCold})
			}
		}
		o.count(i/30, n > 0, o.feelsCold(&day.Forecast, occasion, sel.Outfits[0]))
		if heard {
			l.Taste = taste.Learn(l.Garments, l.History, opinions)
		}
	}
}

func (o *fussy) count(month int, wrongColor, tooCold bool) {
	if wrongColor {
		o.wrongColor[month]++
	}
	if tooCold {
		o.tooCold[month]++
	}
	if !wrongColor && !tooCold {
		o.accepted[month]++
	}
}

func TestAHiddenTasteIsLearned(t *testing.T) {
	t.Parallel()
	years := [][]weathertest.Day{weathertest.Year(t, "new-york"), weathertest.Year(t, "seoul")}
	colors := []string{"navy", "brown", "blue", "beige", "gray", "white"}
	var learner, control fussy
	for seed, color := range colors {
		learner.color, control.color = color, color
		// The owners start in different seasons, so that no month is the easier one.
		days := redated(slices.Concat(years[seed%2], years[seed%2][:90])[seed*60:][:90])
		learner.live(newLife(t, sampleCloset(), uint64(seed)), days, true)
		control.live(newLife(t, sampleCloset(), uint64(seed)), days, false)
	}
	t.Logf("of %d first suggestions a month: learning %+v; control %+v", 30*len(colors), learner, control)
	const clearly = 15
	if learner.accepted[2] < learner.accepted[0]+clearly || learner.accepted[2] < control.accepted[2]+clearly ||
		2*learner.tooCold[2] > control.tooCold[2] {
		t.Error("the third month is not clearly better than the first, and than the control's")
	}
}

// redated gives days consecutive dates from the first.
func redated(days []weathertest.Day) []weathertest.Day {
	for i := range days {
		days[i].Date = days[0].Date.AddDays(i)
	}
	return days
}

package app

import (
	"context"
	"errors"
	"math"
	"slices"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
	"wardrobe/weather"
)

// OutfitDay is the day against which the owner's own outfits are checked, matched and
// finished. It stores nothing and calls no model. It is not safe for concurrent use.
type OutfitDay struct {
	Date     wardrobe.Date
	Occasion string
	// Forecast is nil if the weather is left aside.
	Forecast *wardrobe.Forecast

	brief   wardrobe.Brief
	builder *stylist.Builder
	// byWarmth has the builders that stand in while the weather is left aside.
	byWarmth map[int]*stylist.Builder
}

// Match is a garment that could be put into an outfit.
type Match = stylist.Match

// OutfitCheck is all that the guards find in an outfit.
type OutfitCheck struct {
	Date     wardrobe.Date `json:"date"`
	Occasion string        `json:"occasion"`
	// Forecast is nil if there was none, and the weather was left aside.
	Forecast *wardrobe.Forecast              `json:"forecast"`
	Items    wardrobe.List[wardrobe.Item]    `json:"items"`
	Findings wardrobe.List[wardrobe.Finding] `json:"findings"`
}

// OutfitDay prepares the day of a request, whose pins and count do not matter. If the
// request gives no weather and no home is saved, the weather is left aside.
func (c *Closet) OutfitDay(ctx context.Context, asked Request) (*OutfitDay, error) {
	asked.Count, asked.With, asked.Without = 1, nil, nil
	req, err := c.checked(ctx, asked)
	if errors.Is(err, ErrNoWeather) {
		return c.OutfitDayInAnyWeather(ctx, asked)
	}
	if err != nil {
		return nil, err
	}
	day, err := c.app.day(ctx, req.When)
	if err != nil {
		return nil, err
	}
	req.Date = day.Date
	brief, err := c.brief(ctx, req)
	if err != nil && wardrobe.KindOf(err) != wardrobe.Conflict { // a closet too small for the stylist will do
		return nil, err
	}
	d := &OutfitDay{Date: day.Date, Occasion: brief.Occasion.Name, Forecast: &day.Forecast, brief: brief}
	d.builder = d.builderFor(day.Forecast)
	return d, nil
}

// OutfitDayInAnyWeather is OutfitDay with the weather left aside. An outfit is then taken
// to be for the weather that its garments suit.
func (c *Closet) OutfitDayInAnyWeather(ctx context.Context, req Request) (*OutfitDay, error) {
	req.When = When{Date: req.Date, Forecast: new(dryDay(wardrobe.MildWarmth))}
	d, err := c.OutfitDay(ctx, req)
	if err != nil {
		return nil, err
	}
	d.Forecast, d.byWarmth = nil, map[int]*stylist.Builder{}
	return d, nil
}

// dryDay is a calm day that suits garments of a warmth.
func dryDay(warmth int) wardrobe.Forecast {
	low := [...]float64{24, 19, 13, 3, -6}[warmth-1]
	return wardrobe.Forecast{LowC: low, HighC: low + 5, RainPct: new(0.0), WindKPH: new(0.0), Source: "typed"}
}

// usualLevel is the mean of a scale from 1 to 5 over the clothes, or its middle if there are none.
func usualLevel(garments []wardrobe.Garment, level func(*wardrobe.Garment) int) int {
	var sum, n float64
	for i := range garments {
		if g := &garments[i]; g.Category != wardrobe.Accessory {
			sum, n = sum+float64(level(g)), n+1
		}
	}
	if n == 0 {
		return wardrobe.MildWarmth
	}
	return int(math.Round(sum / n))
}

func (d *OutfitDay) builderFor(forecast wardrobe.Forecast) *stylist.Builder {
	brief := d.brief
	brief.Forecast, brief.Constraints = forecast, weather.Rules(forecast, brief.Units)
	return stylist.NewBuilder(brief)
}

// builderForWeatherOf returns the day's builder or, with the weather left aside, one for the weather that the
// garments suit. A coat alone decides that, since light clothes are worn under warm coats.
func (d *OutfitDay) builderForWeatherOf(garments []wardrobe.Garment) *stylist.Builder {
	if d.Forecast != nil {
		return d.builder
	}
	if i := slices.IndexFunc(garments, func(g wardrobe.Garment) bool { return g.Category == wardrobe.Outer }); i >= 0 {
		garments = garments[i : i+1]
	}
	warmth := usualLevel(garments, func(g *wardrobe.Garment) int { return g.Warmth })
	if d.byWarmth[warmth] == nil {
		d.byWarmth[warmth] = d.builderFor(dryDay(warmth))
		d.byWarmth[warmth].AnyWeather = true
	}
	return d.byWarmth[warmth]
}

func (d *OutfitDay) relevant(findings []wardrobe.Finding) []wardrobe.Finding {
	return slices.DeleteFunc(findings, func(f wardrobe.Finding) bool { return d.Forecast == nil && guards.AboutWeather(f) })
}

// Slots returns those that the closet has garments for, in the order in which a person dresses.
func (d *OutfitDay) Slots() []wardrobe.Category {
	owned := map[wardrobe.Category]bool{}
	for i := range d.brief.Available {
		owned[d.brief.Available[i].Category] = true
	}
	for i := range d.brief.Absent {
		owned[d.brief.Absent[i].Garment.Category] = true
	}
	owned[wardrobe.Mid] = owned[wardrobe.Mid] || owned[wardrobe.Top] // a pullover may be one
	order := []wardrobe.Category{wardrobe.Top, wardrobe.Bottom, wardrobe.Dress, wardrobe.Shoes, wardrobe.Mid, wardrobe.Outer, wardrobe.Accessory}
	return slices.DeleteFunc(order, func(slot wardrobe.Category) bool { return !owned[slot] })
}

// Check puts garments through every guard, and refuses none.
func (d *OutfitDay) Check(garments []wardrobe.Garment) OutfitCheck {
	items, findings := d.builderForWeatherOf(garments).Advise(garments)
	return OutfitCheck{Date: d.Date, Occasion: d.Occasion, Forecast: d.Forecast, Items: items, Findings: d.relevant(findings)}
}

// Matches returns the garments for a slot of an outfit that some words, which may be none, select. The best come first.
func (d *OutfitDay) Matches(garments []wardrobe.Garment, slot wardrobe.Category, search string) []Match {
	// What is being replaced must not decide the weather, or the order would change with each try.
	others := slices.DeleteFunc(slices.Clone(garments), func(g wardrobe.Garment) bool { return g.Category == slot })
	selects := lexicon.NewSearch(search)
	return slices.DeleteFunc(d.builderForWeatherOf(others).Matches(garments, slot), func(m Match) bool { return !selects.Matches(m.Garment) })
}

// Finish returns the ids of the best whole outfit that holds the garments, other than those seen.
func (d *OutfitDay) Finish(garments []wardrobe.Garment, seen [][]string) ([]string, error) {
	return d.builderForWeatherOf(garments).Finish(garments, seen)
}

// CheckOutfit returns all that the guards find in an outfit on the day of a request.
func (c *Closet) CheckOutfit(ctx context.Context, req Request, outfit OutfitChoice) (OutfitCheck, error) {
	day, garments, err := c.dayAndGarments(ctx, req, outfit)
	if err != nil {
		return OutfitCheck{}, err
	}
	return day.Check(garments), nil
}

// FinishOutfit adds to some garments, which may be none, what makes them the best whole outfit, and checks it.
func (c *Closet) FinishOutfit(ctx context.Context, req Request, ids []string) (OutfitCheck, error) {
	day, garments, err := c.dayAndSomeGarments(ctx, req, ids)
	if err != nil {
		return OutfitCheck{}, err
	}
	if ids, err = day.Finish(garments, req.Seen); err == nil {
		garments, err = c.OutfitGarments(ctx, ids)
	}
	return day.Check(garments), err
}

// MatchOutfit returns the garments that could fill a slot beside some others, the best first.
func (c *Closet) MatchOutfit(ctx context.Context, req Request, ids []string, slot, search string) ([]Match, error) {
	category, ok := lexicon.ParseCategory(slot)
	if !ok {
		return nil, wardrobe.WithField("slot", wardrobe.Invalid.Err("outfit.bad_slot", "slot", slot, "slots", wardrobe.Categories()))
	}
	day, garments, err := c.dayAndSomeGarments(ctx, req, ids)
	if err != nil {
		return nil, err
	}
	return day.Matches(garments, category, search), nil
}

func (c *Closet) dayAndSomeGarments(ctx context.Context, req Request, ids []string) (*OutfitDay, []wardrobe.Garment, error) {
	if len(ids) > 0 {
		return c.dayAndGarments(ctx, req, OutfitChoice{GarmentIDs: ids})
	}
	day, err := c.OutfitDay(ctx, req)
	return day, nil, err
}

// dayAndGarments takes the day first, since a scenario may have to fill the closet.
func (c *Closet) dayAndGarments(ctx context.Context, req Request, outfit OutfitChoice) (*OutfitDay, []wardrobe.Garment, error) {
	day, err := c.OutfitDay(ctx, req)
	if err != nil {
		return nil, nil, err
	}
	chosen, err := c.choose(ctx, outfit)
	if err != nil {
		return nil, nil, err
	}
	if outfit.Favorite != "" {
		f, err := c.favorite(ctx, outfit.Favorite)
		return day, f.withDeleted(), err
	}
	garments, err := c.OutfitGarments(ctx, chosen.ids)
	return day, garments, err
}

// OutfitGarments returns the garments that can be in an outfit, each once. It leaves out
// drafts, ids that name nothing, and any past the most that one outfit holds.
func (c *Closet) OutfitGarments(ctx context.Context, ids []string) (garments []wardrobe.Garment, _ error) {
	ids = cleanIDs(ids)
	for _, id := range ids[:min(len(ids), maxOutfitSize)] {
		switch g, err := c.Garment(ctx, id); {
		case wardrobe.KindOf(err) == wardrobe.NotFound:
		case err != nil:
			return nil, err
		case g.Status != wardrobe.Draft && g.Category != "":
			garments = append(garments, g)
		}
	}
	return garments, nil
}

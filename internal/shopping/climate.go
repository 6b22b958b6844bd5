package shopping

import (
	"math"
	"slices"
	"time"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather"
)

// YearDays is how far back the climate, the occasions and the wear log are read.
const YearDays = 365

// The daytime temperature over a year, and how far it swings either way, by degrees of latitude.
// They are rough: a coast swings less than this, and the middle of a continent more.
var (
	meanAtLatitude  = wardrobe.Curve{{0, 28}, {20, 26}, {30, 21}, {40, 15}, {50, 12}, {60, 7}, {70, -1}}
	swingAtLatitude = wardrobe.Curve{{0, 0}, {10, 1.5}, {20, 4}, {30, 8}, {40, 11}, {50, 9}, {60, 11}, {70, 13}}
)

// climate gives the weather at home on any date: that of the day if it is known, and otherwise
// what the latitude suggests, moved toward the known days of its month.
type climate struct {
	latitude float64
	known    map[wardrobe.Date]*wardrobe.Forecast
	warmerC  map[time.Month]float64
}

func (c *Closet) climate() climate {
	// So many known days weigh as much as the latitude does.
	const temperateLatitude, daysOfLatitude = 45, 3
	cl := climate{temperateLatitude, map[wardrobe.Date]*wardrobe.Forecast{}, map[time.Month]float64{}}
	if c.Home != nil {
		cl.latitude = c.Home.Latitude
	}
	days := map[time.Month]float64{}
	for i := range c.Days {
		if day := &c.Days[i]; !day.Away {
			at := day.Date.At(0, time.UTC)
			cl.known[day.Date] = day.Weather
			cl.warmerC[at.Month()] += middleC(day.Weather) - cl.usualC(at)
			days[at.Month()]++
		}
	}
	for month := range cl.warmerC {
		cl.warmerC[month] /= days[month] + daysOfLatitude
	}
	return cl
}

func (c *Closet) climateKnown() bool {
	return c.Home != nil || slices.ContainsFunc(c.Days, func(d wardrobe.Day) bool { return !d.Away })
}

func middleC(f *wardrobe.Forecast) float64 {
	low, high := f.Feels()
	return (low + high) / 2
}

func (cl *climate) usualC(at time.Time) float64 {
	// The south has its seasons the other way round, and its oceans temper them.
	const warmestDay, southernSwing = 203, -0.6
	swing := swingAtLatitude.At(math.Abs(cl.latitude))
	if cl.latitude < 0 {
		swing *= southernSwing
	}
	return meanAtLatitude.At(math.Abs(cl.latitude)) + swing*math.Cos(2*math.Pi*float64(at.YearDay()-warmestDay)/YearDays)
}

// on spreads the unknown days around the usual temperature, and makes every fourth one wet.
func (cl *climate) on(date wardrobe.Date) wardrobe.Weather {
	if f := cl.known[date]; f != nil {
		return weatherOf(middleC(f), weather.Rules(*f, wardrobe.Metric).Waterproof)
	}
	const spreadDays, spreadPerSwing, wetEvery = 9, 0.1, 4
	at := date.At(0, time.UTC)
	spread := float64(at.YearDay()%spreadDays-spreadDays/2) * spreadPerSwing * swingAtLatitude.At(math.Abs(cl.latitude))
	return weatherOf(cl.usualC(at)+cl.warmerC[at.Month()]+spread, at.YearDay()%wetEvery == 0)
}

// weatherOf returns the weather of the nearest typical day.
func weatherOf(middleC float64, wet bool) wardrobe.Weather {
	distance := func(d typicalDay) float64 { return math.Abs((d.lowC+d.highC)/2 - middleC) }
	nearest := typicalDays[0]
	for _, day := range typicalDays[:len(typicalDays)-1] {
		if distance(day) < distance(nearest) {
			nearest = day
		}
	}
	if wet && (nearest.weather == wardrobe.MildWeather || nearest.weather == wardrobe.CoolWeather) {
		return wardrobe.RainyWeather
	}
	return nearest.weather
}

type pastDay struct {
	date    wardrobe.Date
	weather wardrobe.Weather
}

// lastYear returns the days up to today, the oldest first.
func (c *Closet) lastYear() []pastDay {
	cl, year := c.climate(), make([]pastDay, YearDays)
	for i := range year {
		date := c.Today.AddDays(i + 1 - YearDays)
		year[i] = pastDay{date, cl.on(date)}
	}
	return year
}

func (c *Closet) daysByWeather() map[wardrobe.Weather]float64 {
	days := map[wardrobe.Weather]float64{}
	for _, day := range c.lastYear() {
		days[day.weather]++
	}
	return days
}

package pages

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// The chart's heights, in pixels. Across, it is in percent, so that it takes
// any width without stretching its text.
const (
	chartHeight = 76
	lineTop     = 18
	lineBottom  = 40
	rainFloor   = 60
	rainTallest = 16
	// rainShortest is the least that is drawn.
	rainShortest = 2
)

const (
	maxLabels = 7
	// narrowestSpanC keeps the line of a day that hardly changes nearly flat.
	narrowestSpanC = 6
	// fullRainMM is the hour's rain that fills a bar.
	fullRainMM = 2
)

// hourlyChart draws the temperature as a line, over bars of rain.
type hourlyChart struct {
	Line   string
	Labels []hourLabel
	Rain   []rainBar
}

type hourLabel struct{ X, Y, Temp, Hour string }

type rainBar struct{ X, Y, Width, Height string }

// chartOf returns nil for a forecast with too few readings to draw.
func chartOf(f *wardrobe.Forecast, units wardrobe.Units) *hourlyChart {
	readings := slices.DeleteFunc(slices.Clone(f.Hourly), func(r wardrobe.Reading) bool { return r.TempC == nil })
	if len(readings) < 2 {
		return nil
	}
	chart, step := &hourlyChart{}, 100/float64(len(readings))
	every := int(math.Ceil(float64(len(readings)) / maxLabels))
	middle, span := (f.LowC+f.HighC)/2, max(f.HighC-f.LowC, narrowestSpanC)
	var line strings.Builder
	for i, r := range readings {
		x := step * (float64(i) + 0.5)
		y := min(max((lineTop+lineBottom)/2-(*r.TempC-middle)/span*(lineBottom-lineTop), lineTop), lineBottom)
		if i == 0 {
			fmt.Fprintf(&line, "M%.2f %.1f", x, y)
		} else {
			fmt.Fprintf(&line, "L%.2f %.1f", x, y)
		}
		if i%every == 0 {
			chart.Labels = append(chart.Labels, hourLabel{percent(x), pixels(y), degrees(*r.TempC, units), clockHour(r.Time, units)})
		}
		if height := rainTallest * rainLevel(r); height >= rainShortest {
			chart.Rain = append(chart.Rain, rainBar{percent(x - 0.4*step), pixels(rainFloor - height), percent(0.8 * step), pixels(height)})
		}
	}
	chart.Line = line.String()
	return chart
}

// rainLevel is from 0 to 1: the chance of rain or, where only an amount is known, its share of fullRainMM.
func rainLevel(r wardrobe.Reading) float64 {
	switch {
	case r.RainPct != nil:
		return *r.RainPct / 100
	case r.RainMM != nil:
		return min(*r.RainMM/fullRainMM, 1)
	}
	return 0
}

func percent(n float64) string { return fmt.Sprintf("%.2f%%", n) }
func pixels(n float64) string  { return fmt.Sprintf("%.1f", n) }

func degrees(celsius float64, units wardrobe.Units) string {
	return strings.Replace(fmt.Sprintf("%d°", units.Degrees(celsius)), "-", "−", 1)
}

func degreeRange(lowC, highC float64, units wardrobe.Units) string {
	if low, high := degrees(lowC, units), degrees(highC, units); low != high {
		return words.Text("common.range", "low", low, "high", high)
	}
	return degrees(highC, units)
}

func clockHour(t time.Time, units wardrobe.Units) string {
	if units == wardrobe.US {
		return words.Text("page.clock_12", "time", t)
	}
	return t.Format("15:04")
}

func unitNames(units wardrobe.Units) (degrees, speed string) {
	if units == wardrobe.US {
		return "°F", "mph"
	}
	return "°C", "km/h"
}

// forecastSource says where the figures are for, or else where they came from.
func forecastSource(f *wardrobe.Forecast) string {
	source, _ := words.Lookup("label.forecast_" + f.Source)
	return cmp.Or(town(f.Place), source, words.Text("label.forecast_saved"))
}

// shortRain returns "" if nothing is known of the rain.
func shortRain(f *wardrobe.Forecast, units wardrobe.Units) string {
	switch {
	case f.RainPct != nil:
		return fmt.Sprintf("%.0f%%", *f.RainPct)
	case f.RainMM != nil:
		return words.Writer{Units: units}.Depth(*f.RainMM)
	}
	return ""
}

func homeName(home *wardrobe.Place) string {
	if home == nil {
		return words.Text("form.place_example")
	}
	return town(home.Name)
}

// dressFor is what the day calls for, short enough for a line or two of a phone.
func dressFor(c *wardrobe.Constraints, f *wardrobe.Forecast) string {
	wind := c.Windproof && f.LowC < wardrobe.MildFromLowC
	return words.Text("page.dress_for", "from", words.Warmth(c.WarmthMax), "to", words.Warmth(c.WarmthMin), "wet", c.Waterproof, "wind", wind)
}

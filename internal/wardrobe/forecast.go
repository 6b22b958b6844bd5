package wardrobe

import (
	"strings"
	"time"
)

// Place is somewhere that has weather.
type Place struct {
	// Name is as it is shown: "Leeds, England, United Kingdom".
	Name      string  `json:"name"`
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
	// Zone is an IANA name and Country an ISO 3166 code. Either may be unknown.
	Zone    string `json:"zone"`
	Country string `json:"country"`
}

// Forecast is the weather over the hours that a person is out on one day.
type Forecast struct {
	// LowC and HighC are air temperature.
	LowC  float64 `json:"low_c"`
	HighC float64 `json:"high_c"`
	// RainPct and WindKPH are the highest hourly values; RainMM is the sum.
	RainPct *float64 `json:"rain_pct"`
	RainMM  *float64 `json:"rain_mm"`
	WindKPH *float64 `json:"wind_kph"`
	// Source is "open-meteo", "met-norway", "file", "typed" or "scenario".
	Source     string   `json:"source"`
	FeelsLowC  *float64 `json:"feels_low_c"`
	FeelsHighC *float64 `json:"feels_high_c"`
	// Snow says that what falls is snow.
	Snow bool `json:"snow"`
	// Place, Zone and Hours say where and when, if that is known.
	Place string `json:"place"`
	Zone  string `json:"zone"`
	Hours string `json:"hours"`
	// FetchedAt is when the provider was asked; nil if none was.
	FetchedAt *time.Time `json:"fetched_at"`
	// Credit must be shown beside the figures, as the provider's license asks.
	Credit *Credit `json:"credit"`
	// Notes are sentences that the person should read: that the forecast is an
	// old one, that the name matched several places, that some hours are missing.
	Notes     List[string]  `json:"notes"`
	NoteCodes List[Message] `json:"note_codes"`
	// Hourly has the readings behind the figures; empty for typed weather.
	Hourly List[Reading] `json:"hourly"`
}

// Credit names a weather provider and its license.
type Credit struct {
	Text string `json:"text"`
	URL  string `json:"url"`
	// LicenseURL is empty in a forecast that an earlier release stored.
	LicenseURL string `json:"license_url"`
}

// WithLinks returns the credit as one line of plain text, with its addresses.
func (c Credit) WithLinks() string {
	return strings.TrimSpace(c.Text + " " + c.URL + " " + c.LicenseURL)
}

// Reading is the weather at one time, which carries the place's own offset.
// Its rain is that of the period that ends then.
type Reading struct {
	Time    time.Time `json:"time"`
	TempC   *float64  `json:"temp_c"`
	FeelsC  *float64  `json:"feels_c"`
	RainPct *float64  `json:"rain_pct"`
	RainMM  *float64  `json:"rain_mm"`
	WindKPH *float64  `json:"wind_kph"`
}

// Feels returns the day's range as it feels where that is known, and the air
// temperature otherwise.
func (f *Forecast) Feels() (lowC, highC float64) {
	if f.FeelsLowC != nil && f.FeelsHighC != nil {
		return *f.FeelsLowC, *f.FeelsHighC
	}
	return f.LowC, f.HighC
}

// Constraints are what a day's weather asks of an outfit.
type Constraints struct {
	// WarmthMin is the warmth of the day's high and WarmthMax that of its low.
	WarmthMin  int  `json:"warmth_min"`
	WarmthMax  int  `json:"warmth_max"`
	Waterproof bool `json:"waterproof"`
	Windproof  bool `json:"windproof"`
	// Ambiguous says that the day is one on which a model is asked, if there is one.
	Ambiguous bool   `json:"ambiguous"`
	Source    Source `json:"source"`
	// Changed says that a model's answer stands and differs from the rules'.
	Changed bool `json:"changed"`
	// Reason explains the answer in a sentence or two, in the person's units.
	Reason string `json:"reason"`
}

// WarmthAt returns the warmth that suits a temperature. An edge belongs to the
// lower number, so 18 °C is 2.
func WarmthAt(feelsC float64) int {
	for i, edge := range [...]float64{25, 18, 10, 0} {
		if feelsC >= edge {
			return i + 1
		}
	}
	return 5
}

// Swings reports whether the air warms or cools by much in the day.
func (f *Forecast) Swings() bool {
	const fromC, slack = 10, 1e-6 // in floating point, 16.4 - 6.4 is less than 10
	return f.HighC-f.LowC >= fromC-slack
}

// CallsForLayers reports whether the day swings, from a low that is cool enough for a second layer.
func (f *Forecast) CallsForLayers() bool {
	const belowLowC = 18
	return f.Swings() && f.LowC < belowLowC
}

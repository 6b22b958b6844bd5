package wardrobe

import (
	"slices"
	"time"
)

// MaxDayOutfits is how many outfits a day holds: a second is for a day in two parts.
const MaxDayOutfits = 2

// Day is what the calendar stores for a date. It holds garments by id and no verdict on
// them, so whatever is said of a day is worked out from the closet as it is then.
type Day struct {
	Date Date
	// PlanID is the plan or trip that filled it, if any, and Away says that it is a trip.
	PlanID string
	Away   bool
	// Place is home, Hours the saved ones and Occasion the weekday's, unless set.
	Place, Zone, Hours, Occasion string
	// SecondOccasion is that of the second outfit, if it differs.
	SecondOccasion string
	// OwnDetails says that the owner set the place, hours or occasion on this day
	// itself, so that a plan leaves them.
	OwnDetails bool
	// Outfits has the garment ids of each outfit.
	Outfits [][]string
	// Bring is the first outfit's change of clothes, and BringFor what that is for.
	Bring, BringFor []string
	// Refused has the outfits that were turned down for the day.
	Refused [][]string
	// Remarks are what the planner said of its choice.
	Remarks []Message
	// Kept says that the outfits stay when the day is planned again.
	Kept bool
	// WashFirst says that a trip has a wash before this day.
	WashFirst bool
	// Weather is the forecast last known, or nil. WeatherGiven says that it was typed
	// or read from a file, and that no provider's takes its place.
	Weather      *Forecast
	WeatherGiven bool
	// Note and Photo are the owner's record of the day. Photo is a key, as a garment's is.
	Note, Photo string
}

// Outfit returns the garment ids of the first outfit for part 0, or of the second, or nil.
func (d *Day) Outfit(part int) []string {
	if part < len(d.Outfits) {
		return d.Outfits[part]
	}
	return nil
}

// GarmentIDs returns all that the day uses, each once.
func (d *Day) GarmentIDs() []string {
	return slices.Compact(slices.SortedFunc(slices.Values(append(slices.Concat(d.Outfits...), d.Bring...)), CompareIDs))
}

// IsPlanned reports whether the day was set ahead, and is more than a record of how it was lived.
func (d *Day) IsPlanned() bool { return d.PlanID != "" || d.OwnDetails || len(d.Outfits) > 0 }

// CalendarDay is a day as it stands now.
type CalendarDay struct {
	Date      Date       `json:"date"`
	Occasion  string     `json:"occasion"`
	DressCode *CodeTaken `json:"dress_code"`
	// Outfit is what was worn or, on a day that is not over, else what is planned.
	Outfit *Outfit `json:"outfit"`
	// Worn says that Outfit is from the wear log, and Wears has all of the day's entries.
	Worn  bool       `json:"worn"`
	Wears List[Wear] `json:"wears"`
	// Planned is the first outfit that was put on the day, whatever was worn.
	Planned        *Outfit `json:"planned"`
	SecondOutfit   *Outfit `json:"second_outfit"`
	SecondOccasion string  `json:"second_occasion"`
	Kept           bool    `json:"kept"`
	// Plan is the id of the plan or trip that filled the day, if any, and Away says that it is a trip.
	Plan string `json:"plan"`
	Away bool   `json:"away"`
	// Place is empty for home, and Hours for the saved ones.
	Place string `json:"place"`
	Hours string `json:"hours"`
	// Forecast and Constraints are nil while the day's weather is not known.
	Forecast    *Forecast    `json:"forecast"`
	Constraints *Constraints `json:"constraints"`
	// WashFirst says that the day counts on laundry being done before it.
	WashFirst   bool          `json:"wash_first"`
	Advice      List[string]  `json:"advice"`
	AdviceCodes List[Message] `json:"advice_codes"`
	Note        string        `json:"note"`
	Photo       string        `json:"photo"`
}

// Calendar is days in a row.
type Calendar struct {
	Days List[CalendarDay] `json:"days"`
}

// Event is a day as an iCalendar file has it.
type Event struct {
	Date                 Date
	Summary, Description string
	// UID is the same in every export of one closet's day, and Sequence rises when the text changes.
	UID       string
	Sequence  int
	ChangedAt time.Time
}

// Garments returns what is worn and what is brought.
func (o Outfit) Garments() []Garment {
	garments := make([]Garment, len(o.Items))
	for i := range o.Items {
		garments[i] = o.Items[i].Garment
	}
	return append(garments, o.Bring...)
}

// WornIDs returns the ids that wearing the outfit logs: its items, and what it says to bring.
func (o Outfit) WornIDs() []string {
	ids := o.GarmentIDs()
	for i := range o.Bring {
		ids = append(ids, o.Bring[i].ID)
	}
	return ids
}

package wardrobe

import (
	"cmp"
	"slices"
	"time"
)

// MaxPlanDays is the longest plan or trip.
const MaxPlanDays = 60

// PlanKind says whether a plan is for days at home or away.
type PlanKind string

// The kinds of plan.
const (
	WeekPlan PlanKind = "week"
	Trip     PlanKind = "trip"
)

// Plan is a range of the calendar that was planned together, as it stands now.
type Plan struct {
	// ID is "p" and a number.
	ID   string        `json:"id"`
	Kind PlanKind      `json:"kind"`
	Days List[PlanDay] `json:"days"`
	// Garments has each that is worn, once, by category.
	Garments List[Garment] `json:"garments"`
	// Checklist is in the order of Garments. It is empty but for a trip.
	Checklist List[PackItem] `json:"checklist"`
	// LaundryRunsOut is the first day that clean clothes will not cover without
	// a wash that was not foreseen, or nil.
	LaundryRunsOut *Date `json:"laundry_runs_out"`
	// Advice is about the plan as a whole.
	Advice      List[string]  `json:"advice"`
	AdviceCodes List[Message] `json:"advice_codes"`
	Closet      string        `json:"closet"`
	UpdatedAt   time.Time     `json:"updated_at"`
}

// PlanDay is one day of a plan.
type PlanDay struct {
	Date        Date          `json:"date"`
	Occasion    string        `json:"occasion"`
	DressCode   *CodeTaken    `json:"dress_code"`
	Forecast    Forecast      `json:"forecast"`
	Constraints Constraints   `json:"constraints"`
	Outfit      Outfit        `json:"outfit"`
	Advice      List[string]  `json:"advice"`
	AdviceCodes List[Message] `json:"advice_codes"`
	// ReasonCodes has the sentences of the constraints' reason.
	ReasonCodes List[Message] `json:"reason_codes"`
	// WashFirst says that the plan counts on all laundry being done before this day.
	WashFirst bool `json:"wash_first"`
	// Kept says that the person wants this outfit to stay when the rest is planned again.
	Kept bool `json:"kept"`
	// Worn says that the outfit is from the wear log, and Away that the day is a trip's.
	Worn         bool    `json:"worn"`
	Away         bool    `json:"away"`
	SecondOutfit *Outfit `json:"second_outfit"`
}

// AsPlanDay returns the day with zero values for an outfit or weather that it lacks.
func (d *CalendarDay) AsPlanDay() PlanDay {
	return PlanDay{
		Date: d.Date, Occasion: d.Occasion, DressCode: d.DressCode, Forecast: *cmp.Or(d.Forecast, &Forecast{}),
		Constraints: *cmp.Or(d.Constraints, &Constraints{Source: SourceRules}), Outfit: *cmp.Or(d.Outfit, &Outfit{Source: SourceRules}),
		Advice: d.Advice, AdviceCodes: d.AdviceCodes, WashFirst: d.WashFirst, Kept: d.Kept, Worn: d.Worn, Away: d.Away, SecondOutfit: d.SecondOutfit,
	}
}

// HasWeather reports whether the day's weather is known.
func (d *PlanDay) HasWeather() bool { return d.Forecast.Source != "" }

// Garments returns all that the day uses.
func (d *PlanDay) Garments() []Garment {
	return append(d.Outfit.Garments(), cmp.Or(d.SecondOutfit, &Outfit{}).Garments()...)
}

// PackItem is a line of a packing checklist.
type PackItem struct {
	GarmentID string `json:"garment_id"`
	// Name tells it apart from the plan's other garments.
	Name     string   `json:"name"`
	Category Category `json:"category"`
	// Quantity is how many to take, and Wears on how many days they are worn in all.
	Quantity int  `json:"quantity"`
	Wears    int  `json:"wears"`
	Packed   bool `json:"packed"`
	// Unavailable says that the garment has been deleted, retired, lent or packed away.
	Unavailable bool `json:"unavailable"`
}

// PlanSummary is a plan as it is listed.
type PlanSummary struct {
	ID    string   `json:"id"`
	Kind  PlanKind `json:"kind"`
	First Date     `json:"first"`
	Last  Date     `json:"last"`
	// Place is empty where the weather was not a place's.
	Place string `json:"place"`
}

// Summary returns the plan as it is listed.
func (p *Plan) Summary() PlanSummary {
	return PlanSummary{p.ID, p.Kind, p.Days[0].Date, p.Days[len(p.Days)-1].Date, p.Days[0].Forecast.Place}
}

// Day returns the plan's day of that date, or nil.
func (p *Plan) Day(date Date) *PlanDay {
	for i := range p.Days {
		if p.Days[i].Date == date {
			return &p.Days[i]
		}
	}
	return nil
}

// Messages returns all that the person should know of a day beside its clothes, except what was said already.
func (d *PlanDay) Messages(said ...Message) []Message {
	var all []Message
	if d.WashFirst {
		all = append(all, Msg("common.wash_first"))
	}
	if bring := d.Outfit.ToBring(); !bring.IsZero() {
		all = append(all, bring)
	}
	for _, warning := range slices.Concat(d.Outfit.Warnings, cmp.Or(d.SecondOutfit, &Outfit{}).Warnings) {
		if fact := warning.Fact(); !slices.ContainsFunc(all, fact.Equal) {
			all = append(all, fact)
		}
	}
	if d.Worn {
		all = append(all, Msg("planner.as_logged"))
	}
	all = slices.Concat(all, Messages(d.AdviceCodes, d.Advice), Messages(d.Forecast.NoteCodes, d.Forecast.Notes))
	return slices.DeleteFunc(all, func(m Message) bool { return slices.ContainsFunc(said, m.Equal) })
}

// SharedMessages returns the messages that every day of several has, to be said once.
func (p *Plan) SharedMessages() []Message {
	if len(p.Days) == 1 {
		return nil
	}
	shared := p.Days[0].Messages()
	for i := range p.Days {
		own := p.Days[i].Messages()
		shared = slices.DeleteFunc(shared, func(m Message) bool { return !slices.ContainsFunc(own, m.Equal) })
	}
	return shared
}

// Credits names each provider of the plan's weather once.
func (p *Plan) Credits() (credits []Credit) {
	for i := range p.Days {
		if c := p.Days[i].Forecast.Credit; c != nil && !slices.Contains(credits, *c) {
			credits = append(credits, *c)
		}
	}
	return credits
}

// Pieces counts what is on the checklist, and how much of that is packed.
func (p *Plan) Pieces() (all, packed int) {
	for _, item := range p.Checklist {
		if all += item.Quantity; item.Packed {
			packed += item.Quantity
		}
	}
	return all, packed
}

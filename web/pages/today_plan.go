package pages

import (
	"cmp"
	"slices"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// plannedOutfit is what the calendar has for the day that Today shows.
type plannedOutfit struct {
	*wardrobe.CalendarDay
	record dayRecord
	// advice is that of the planned day, less what Today gives for its own outfits.
	advice []wardrobe.Message
}

// plannedFor returns nil if the day has no planned outfit left to wear, and once the person
// has asked for something else. shown is the run on the page, and empty if there is none.
func (v *visit) plannedFor(q query, shown wardrobe.Report) (*plannedOutfit, error) {
	if len(q.on()) > 0 || q.get("seen") != "" {
		return nil, nil
	}
	day, err := v.closet.PlannedOn(v.ctx, cmp.Or(shown.Date, wardrobe.Date(q.get("date"))), shown.Forecast)
	if day == nil || err != nil {
		return nil, err
	}
	given := wardrobe.Messages(shown.AdviceCodes, shown.Advice)
	for _, gap := range closetGaps(shown) {
		day.Outfit.Warnings = slices.DeleteFunc(day.Outfit.Warnings, func(f wardrobe.Finding) bool { return f.Same(gap) && !app.Blocks(f) })
	}
	p := &plannedOutfit{CalendarDay: day, advice: slices.DeleteFunc(day.AdviceCodes, func(m wardrobe.Message) bool { return slices.ContainsFunc(given, m.Equal) })}
	p.record, err = v.todayRecord(q, day.Date)
	return p, err
}

func (p *plannedOutfit) title() string {
	if !p.Away {
		return words.Text("page.from_plan")
	}
	if p.Place != "" {
		return words.Text("page.packed_for", "place", town(p.Place))
	}
	return words.Text("page.from_packing_list")
}

// wearable is true of a whole outfit, on a day that has come.
func (p *plannedOutfit) wearable() bool {
	return p.record.hasCome && !slices.ContainsFunc(p.Outfit.Garments(), func(g wardrobe.Garment) bool { return g.Status != wardrobe.Confirmed })
}

package pages

import (
	"net/url"
	"slices"
	"strconv"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// dayRecord has the wears and opinions of a day, for the buttons that change it.
type dayRecord struct {
	date  wardrobe.Date
	wears []app.WornOutfit
	// today is the day on which the page is shown. hasCome says that date is no later, at home or where the person is.
	today   wardrobe.Date
	hasCome bool
	// saidOn is date, or today if that is earlier.
	saidOn    wardrobe.Date
	said      []wardrobe.Opinion
	favorites []app.FavoriteOutfit
	// planned has the garments that the calendar holds for a day that has not come.
	planned []string
	// back is the path to which the buttons return.
	back string
}

func (v *visit) dayRecord(date wardrobe.Date) (d dayRecord, err error) {
	d.date, d.today = date, v.app.Today()
	d.saidOn, d.hasCome = min(date, d.today), date <= d.today
	if d.wears, err = v.closet.WearLog(v.ctx, date, date); err != nil {
		return d, err
	}
	if d.said, err = v.closet.Opinions(v.ctx, d.saidOn); err != nil {
		return d, err
	}
	d.favorites, err = v.closet.Favorites(v.ctx)
	return d, err
}

// todayRecord is dayRecord for the page of a query, which without a date is of the present day wherever that is.
func (v *visit) todayRecord(q query, date wardrobe.Date) (dayRecord, error) {
	d, err := v.dayRecord(date)
	d.back, d.hasCome = q.at("/"), d.hasCome || q.get("date") == ""
	if err != nil || d.hasCome {
		return d, err
	}
	day, err := v.closet.PlannedOn(v.ctx, date, nil)
	if day != nil {
		d.planned = day.Outfit.GarmentIDs()
	}
	return d, err
}

// wore reports whether an entry has all the garments. It may also have what they said to bring.
func (d dayRecord) wore(ids []string) bool {
	return slices.ContainsFunc(d.wears, func(w app.WornOutfit) bool {
		return !slices.ContainsFunc(ids, func(id string) bool { return !slices.Contains(w.GarmentIDs, id) })
	})
}

// hasOpinion reports whether the day has this opinion of the garments or, with no ids, of the warmth.
func (d dayRecord) hasOpinion(verdict wardrobe.Verdict, ids []string) bool {
	return slices.ContainsFunc(d.said, func(o wardrobe.Opinion) bool {
		return o.Verdict == verdict && wardrobe.SameGarments(o.GarmentIDs, ids)
	})
}

// favoriteID returns "" for garments that are not a favorite.
func (d dayRecord) favoriteID(ids []string) string {
	if f := app.FavoriteOf(d.favorites, ids); f != nil {
		return f.ID
	}
	return ""
}

// toggle is a button that stays pressed, and is pressed again to take it back.
type toggle struct {
	icon, label string
	pressed     bool
	path        string
	fields      url.Values
}

func (d dayRecord) verdictToggle(verdict wardrobe.Verdict, ids []string, back string) toggle {
	icons := map[wardrobe.Verdict]string{wardrobe.Liked: "like", wardrobe.TurnedDown: "unlike", wardrobe.FeltCold: "snow", wardrobe.FeltWarm: "sun"}
	t := toggle{icon: icons[verdict], label: nameOf("label.opinion_", verdict)}
	t.path, t.fields = tastePath+"/opinions", url.Values{"verdict": {string(verdict)}, "garment": ids, "date": {string(d.saidOn)}, "back": {back}}
	if t.pressed = d.hasOpinion(verdict, ids); t.pressed {
		t.path += "/withdraw"
	}
	return t
}

func (d dayRecord) favoriteToggle(ids []string, back string) toggle {
	t := toggle{icon: "heart", label: words.Text("page.favorite"), path: favoritesPath, fields: url.Values{"garment": ids, "back": {back}}}
	if id := d.favoriteID(ids); id != "" {
		t.pressed, t.path = true, favoritesPath+"/"+id+"/remove"
	}
	return t
}

// wearFields names a suggestion by its run where it can, so that the outfits
// not chosen count as skipped. A swap is not in the run's record.
func (d dayRecord) wearFields(s app.Suggestion) url.Values {
	if s.Swapped && d.hasCome {
		return d.garmentFields(s.WornIDs())
	} else if s.Swapped {
		return d.garmentFields(s.GarmentIDs())
	}
	fields := d.garmentFields(nil)
	fields["run"], fields["outfit"] = []string{s.RunID}, []string{strconv.Itoa(s.Position + 1)}
	return fields
}

// garmentFields are those of a button that logs garments on the day.
func (d dayRecord) garmentFields(ids []string) url.Values {
	return url.Values{"garment": ids, "date": {string(d.date)}, "back": {d.back}, shownOnField: {string(d.today)}}
}

func (d dayRecord) pickPath() string {
	return "/log/new?" + url.Values{"date": {string(d.date)}, "back": {d.back}}.Encode()
}

func wearingTitle(date, today wardrobe.Date) string {
	switch {
	case date < today:
		return words.Text("page.wore")
	case date > today:
		return words.Text("page.will_wear")
	}
	return words.Text("page.wearing")
}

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
	// saidOn is date, or today if that is earlier.
	saidOn    wardrobe.Date
	said      []wardrobe.Opinion
	favorites []app.FavoriteOutfit
	// back is the path to which the buttons return.
	back string
}

func (v *visit) dayRecord(date wardrobe.Date) (d dayRecord, err error) {
	d.date, d.saidOn = date, min(date, v.app.Today())
	if d.wears, err = v.closet.WearLog(v.ctx, date, date); err != nil {
		return d, err
	}
	if d.said, err = v.closet.Opinions(v.ctx, d.saidOn); err != nil {
		return d, err
	}
	d.favorites, err = v.closet.Favorites(v.ctx)
	return d, err
}

func (d dayRecord) wore(ids []string) bool {
	return slices.ContainsFunc(d.wears, func(w app.WornOutfit) bool { return wardrobe.SameGarments(w.GarmentIDs, ids) })
}

// hasOpinion reports whether the day has this opinion of the garments or, with no ids, of the warmth.
func (d dayRecord) hasOpinion(verdict wardrobe.Verdict, ids []string) bool {
	return slices.ContainsFunc(d.said, func(o wardrobe.Opinion) bool {
		return o.Verdict == verdict && wardrobe.SameGarments(o.GarmentIDs, ids)
	})
}

// favoriteID returns "" for garments that are not a favorite.
func (d dayRecord) favoriteID(ids []string) string {
	for _, f := range d.favorites {
		if wardrobe.SameGarments(f.GarmentIDs, ids) {
			return f.ID
		}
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
	fields := url.Values{"date": {string(d.date)}, "back": {d.back}}
	if s.Swapped {
		fields["garment"] = s.GarmentIDs()
	} else {
		fields["run"], fields["outfit"] = []string{s.RunID}, []string{strconv.Itoa(s.Position + 1)}
	}
	return fields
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

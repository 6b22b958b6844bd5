package app_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	ics "github.com/arran4/golang-ical"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
)

// The rig's today is Thursday, March 5.
const (
	friday     wardrobe.Date = "2026-03-06"
	nextMonday wardrobe.Date = "2026-03-09"
)

// calendarRig is a rig whose use cases must succeed.
type calendarRig struct {
	*apptest.Rig
	t *testing.T
}

// atHome returns a closet in Leeds with the named garments, or else the sample.
func atHome(t *testing.T, names ...string) calendarRig {
	r := calendarRig{apptest.New(t), t}
	if r.Add(names...); len(names) == 0 {
		r.Seed()
	}
	r.ok(r.App.SaveSetting(t.Context(), "home", "Leeds"))
	return r
}

func (r calendarRig) ok(_ any, err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r calendarRig) day(date wardrobe.Date) wardrobe.CalendarDay {
	r.t.Helper()
	day, err := r.Closet.Day(r.t.Context(), date)
	r.ok(day, err)
	return day
}

// outfit returns nil for an empty day.
func (r calendarRig) outfit(date wardrobe.Date) []string {
	r.t.Helper()
	if outfit := r.day(date).Outfit; outfit != nil {
		return outfit.GarmentIDs()
	}
	return nil
}

func (r calendarRig) put(date wardrobe.Date, ids ...string) {
	r.t.Helper()
	r.ok(r.Closet.PutOnDay(r.t.Context(), date, app.OutfitChoice{GarmentIDs: ids}, 0))
}

func (r calendarRig) wear(date wardrobe.Date, ids ...string) {
	r.t.Helper()
	_, _, err := r.Closet.Wear(r.t.Context(), app.OutfitChoice{GarmentIDs: ids}, date)
	r.ok(nil, err)
}

func (r calendarRig) week(first wardrobe.Date, n int, occasions ...string) wardrobe.Plan {
	r.t.Helper()
	return planned(r.t)(r.Closet.PlanWeek(r.t.Context(), app.PlanRequest{When: app.When{Date: first}, Days: n, Occasions: occasions}))
}

func (r calendarRig) trip(first wardrobe.Date, n int) wardrobe.Plan {
	r.t.Helper()
	return planned(r.t)(r.Closet.Pack(r.t.Context(), app.PlanRequest{When: app.When{Date: first, Place: "London", Hours: "10-22"}, Days: n}))
}

func (r calendarRig) newest(kind wardrobe.PlanKind) wardrobe.Plan {
	r.t.Helper()
	return planned(r.t)(r.Closet.Plan(r.t.Context(), kind, ""))
}

func (r calendarRig) skipDays(n int) { r.SetNow(r.Now().AddDate(0, 0, n)) }

func warnedBy(outfit *wardrobe.Outfit) (names []string) {
	for _, f := range outfit.Warnings {
		names = append(names, f.Guard)
	}
	return names
}

func fewClothes() []string {
	return []string{"White T-shirt", "Gray T-shirt", "Black T-shirt", "Blue jeans", "Beige chinos", "White sneakers", "Red shorts"}
}

func TestAKeptDayOutlivesEveryOtherPlan(t *testing.T) {
	r := atHome(t)
	first := r.week("", 4, "fri=dinner")
	r.ok(r.Closet.KeepDays(t.Context(), "", []string{"fri"}, true))
	kept := r.outfit(friday)
	r.week(nextMonday, 7)
	last := r.week("", 7, "work")
	trip := r.trip(friday, 2)
	equal(t, "on the trip", trip.Days[0].Outfit.GarmentIDs(), kept)
	r.ok(r.Closet.DeletePlan(t.Context(), wardrobe.Trip, trip.ID))
	for _, id := range []string{last.ID, first.ID} {
		r.ok(r.Closet.DeletePlan(t.Context(), wardrobe.WeekPlan, id))
	}
	day := r.day(friday)
	equal(t, "Friday", []any{day.Outfit.GarmentIDs(), day.Occasion, day.Kept, day.Place}, []any{kept, "dinner", true, ""})
	equal(t, "Saturday, which was not kept", r.outfit("saturday"), nil)
}

func TestAWeekIsPlannedAroundTheOwnersOutfitHoweverPoor(t *testing.T) {
	r := atHome(t, fewClothes()...)
	r.Weather.SetAll(weathertest.Weather{LowC: 4, HighC: 9})
	r.put("saturday", "g1", "g7")
	r.ok(r.Closet.ChangeDay(t.Context(), "saturday", app.DayChange{Occasion: new("park run")}))
	days := r.week("", 3, "work").Days
	equal(t, "Saturday", []any{days[2].Outfit.GarmentIDs(), days[2].Occasion}, []any{ids("g1", "g7"), "park run"})
	if !slices.Contains(warnedBy(&days[2].Outfit), "warmth") {
		t.Errorf("shorts at 9 °C draw only %v", warnedBy(&days[2].Outfit))
	}
	for _, day := range days[:2] {
		if slices.Contains(day.Outfit.GarmentIDs(), "g1") {
			t.Errorf("%s uses up Saturday's T-shirt", day.Date)
		}
	}
}

func TestPlanningAgainRemembersWhatWasAsked(t *testing.T) {
	r, must := atHome(t), planned(t)
	for _, id := range ids("g1", "g2", "g3", "g23", "g24", "g48") {
		r.ok(r.Closet.Edit(t.Context(), []string{id}, wardrobe.Edits{wardrobe.FieldTags: "capsule"}))
	}
	req := app.PlanRequest{When: app.When{Date: nextMonday, Hours: "9-17"}, Days: 3, Occasions: []string{"errands", "tue=dinner"}, Note: "no jeans", Tag: "capsule"}
	before := must(r.Closet.PlanWeek(t.Context(), req))
	again := must(r.Closet.PlanAgain(t.Context(), wardrobe.WeekPlan, ""))
	asked, err := r.Closet.RequestOf(t.Context(), wardrobe.WeekPlan, "")
	r.ok(asked, err)
	equal(t, "the plan", []any{again.Summary(), asked.Note, again.Days[0].Occasion, again.Days[1].Occasion, again.Days[2].Forecast.Hours},
		[]any{before.Summary(), "no jeans", "errands", "dinner", "9-17"})
	for _, g := range again.Garments {
		if !g.HasTag("capsule") {
			t.Errorf("%s is not in the capsule", g.Name)
		}
	}
}

func TestATripIsPlannedAgainWithItsTicks(t *testing.T) {
	r := atHome(t)
	trip := r.trip(nextMonday, 3)
	gone, rest := trip.Garments[0], trip.Garments[1:]
	for _, g := range trip.Garments {
		r.ok(r.Closet.Tick(t.Context(), "", []string{g.ID}, true))
	}
	r.ok(r.Closet.Retire(t.Context(), []string{gone.ID}))
	if now := r.newest(wardrobe.Trip); !now.Checklist[0].Unavailable || now.AdviceCodes[0].Code != "calendar.cannot_pack" {
		t.Errorf("the list says nothing of the retired %s: %q", gone.Name, now.Advice)
	}
	again := planned(t)(r.Closet.PlanAgain(t.Context(), wardrobe.Trip, ""))
	equal(t, "the trip", again.Summary(), trip.Summary())
	for _, plan := range []wardrobe.Plan{again, r.trip(nextMonday, 4)} {
		for _, item := range plan.Checklist {
			if was := slices.ContainsFunc(rest, func(g wardrobe.Garment) bool { return g.ID == item.GarmentID }); item.Packed != was || item.GarmentID == gone.ID {
				t.Errorf("%s lists %+v", plan.ID, item)
			}
		}
		if _, packed := plan.Pieces(); packed == 0 {
			t.Errorf("%s has no ticks", plan.ID)
		}
	}
}

func TestNextWeekFollowsOnFromThisOne(t *testing.T) {
	r := atHome(t)
	seen := [][]string{}
	for _, day := range slices.Concat(r.week("", 4).Days, r.week(nextMonday, 7).Days) {
		outfit := day.Outfit.GarmentIDs()
		if slices.ContainsFunc(seen, func(old []string) bool { return wardrobe.SameGarments(old, outfit) }) {
			t.Errorf("%s repeats %v", day.Date, outfit)
		}
		seen = append(seen, outfit)
	}

	r = atHome(t, fewClothes()...)
	r.Weather.SetAll(weathertest.Weather{LowC: 18, HighC: 24})
	equal(t, "with three T-shirts for three days, laundry runs out", r.week("", 3).LaundryRunsOut != nil, false)
	if next := r.week("sunday", 2); next.LaundryRunsOut == nil || *next.LaundryRunsOut != "2026-03-08" || !next.Days[0].WashFirst {
		t.Errorf("after three T-shirts in three days: %q", next.Advice)
	}
}

func TestAPlanSaysWhenWhatWasWornSinceUsesUpItsClothes(t *testing.T) {
	r := atHome(t, fewClothes()...)
	plan := r.week(friday, 2)
	r.wear("", plan.Days[1].Outfit.GarmentIDs()...)
	if now := r.newest(wardrobe.WeekPlan); plan.LaundryRunsOut != nil || now.LaundryRunsOut == nil {
		t.Errorf("before: %q; after: %q", plan.Advice, now.Advice)
	}
}

func TestAPlanIsCheckedAgainstThingsAsTheyAre(t *testing.T) {
	r := atHome(t, fewClothes()...)
	items := r.week(friday, 2).Days[0].Outfit.Items
	top, bottom, shoes := items[0].Garment.ID, items[1].Garment.ID, items[2].Garment.ID
	r.ok(r.Closet.Edit(t.Context(), []string{top}, wardrobe.Edits{wardrobe.FieldName: "Lucky T-shirt"}))
	r.ok(r.App.SaveSetting(t.Context(), "hours", "6-9"))
	r.Weather.SetAll(weathertest.Weather{LowC: 12, HighC: 15, RainPct: 95, RainMM: 9})
	r.skipDays(1)
	day := r.newest(wardrobe.WeekPlan).Days[0]
	equal(t, "the day", []any{day.Outfit.Items[0].Garment.Name, day.Forecast.Hours, day.Constraints.Waterproof}, []any{"Lucky T-shirt", "6-9", true})

	r.ok(r.Closet.Retire(t.Context(), []string{bottom}))
	r.ok(r.Closet.Delete(t.Context(), ids(shoes)))
	day = r.newest(wardrobe.WeekPlan).Days[0]
	equal(t, "the first warnings", warnedBy(&day.Outfit)[:2], ids("unavailable", "unavailable"))

	r.wear("", "g2", "g7")
	day = r.newest(wardrobe.WeekPlan).Days[0]
	equal(t, "once another is worn", []any{day.Outfit.GarmentIDs(), day.Worn, r.outfit("today")}, []any{ids("g2", "g7"), true, ids("g2", "g7")})
}

func TestTheSecondOutfitIsStillPlannedOnceTheFirstIsWorn(t *testing.T) {
	r, evening := atHome(t), ids("g12", "g24", "g48")
	r.put("today", "g6", "g25", "g51")
	r.ok(r.Closet.PutOnDay(t.Context(), "today", app.OutfitChoice{GarmentIDs: evening}, 1))
	r.wear("today", "g6", "g25", "g51")
	day, err := r.Closet.PlannedOn(t.Context(), "today", nil)
	if r.ok(day, err); day == nil || day.SecondOutfit != nil || !wardrobe.SameGarments(day.Outfit.GarmentIDs(), evening) {
		t.Fatalf("after the first outfit, %+v is planned", day)
	}
	r.wear("today", evening...)
	if day, err = r.Closet.PlannedOn(t.Context(), "today", nil); day != nil || err != nil {
		t.Errorf("after both, %+v is planned (%v)", day, err)
	}
}

func TestPlanningAgainIsAdvisedOnlyWhereItWouldMendTheList(t *testing.T) {
	r := atHome(t)
	r.trip(nextMonday, 2)
	r.put(nextMonday, "g6", "g25", "g51")
	r.ok(r.Closet.Edit(t.Context(), ids("g25"), wardrobe.Edits{wardrobe.FieldPackedAway: "yes"}))
	equal(t, "with a kept garment packed away", r.newest(wardrobe.Trip).Advice[0],
		"You can no longer pack the beige chinos. Change the days that use them: your ticks stay.")
	r.ok(r.Closet.Retire(t.Context(), ids("g25")))
	equal(t, "once it is retired", r.newest(wardrobe.Trip).Advice[0],
		"You can no longer pack the beige chinos. Change the days that use them, or plan again: your ticks stay.")
}

func TestOnATripSuggestionsHaveItsPlaceItsHoursAndOnlyWhatWasPacked(t *testing.T) {
	r := atHome(t)
	trip := r.trip(friday, 3)
	r.skipDays(1)
	report := recommend(t, r.Rig, app.Request{Count: 5})
	if f := report.Forecast; !strings.HasPrefix(f.Place, "London") || f.Hours != "10-22" {
		t.Errorf("the weather is that of %s, %s", f.Place, f.Hours)
	}
	redone, err := r.Closet.RedoDay(t.Context(), "tomorrow", "")
	r.ok(redone, err)
	if r.skipDays(1); r.day("today").Outfit == nil {
		t.Fatal("the day that was redone is empty")
	}
	trip = r.newest(wardrobe.Trip)
	redone, err = r.Closet.RedoDay(t.Context(), "tomorrow", "")
	r.ok(redone, err)
	for _, g := range redone.Outfit.Garments() {
		if !slices.ContainsFunc(trip.Garments, func(p wardrobe.Garment) bool { return p.ID == g.ID }) {
			t.Errorf("under way, a day is redone with %s, which is at home", g.Name)
		}
	}
	trip = r.newest(wardrobe.Trip)
	for _, outfit := range recommend(t, r.Rig, app.Request{Count: 5}).Outfits {
		for _, g := range outfit.Garments() {
			if !slices.ContainsFunc(trip.Garments, func(p wardrobe.Garment) bool { return p.ID == g.ID }) {
				t.Errorf("%s is suggested, and is at home", g.Name)
			}
		}
	}
	why, err := r.Closet.WhyEach(t.Context(), "")
	if r.ok(why, err); !slices.ContainsFunc(why, func(e app.Explanation) bool { return e.Reason == "left_at_home" }) {
		t.Error("no garment is said to be at home")
	}
	if place := recommend(t, r.Rig, app.Request{Count: 1, When: app.When{Place: "home"}}).Forecast.Place; !strings.HasPrefix(place, "Leeds") {
		t.Errorf("asked for home, got %s", place)
	}
}

func TestAWeekLeavesATripAloneAndDeletingTheTripUncoversHome(t *testing.T) {
	r := atHome(t)
	home := r.week("", 4).Days[1].Outfit.GarmentIDs()
	trip := r.trip(friday, 2)
	day := r.week("", 4, "work").Days[1]
	equal(t, "Friday", []any{day.Outfit.GarmentIDs(), day.Away, day.Occasion}, []any{trip.Days[0].Outfit.GarmentIDs(), true, "casual"})
	r.ok(r.Closet.DeletePlan(t.Context(), wardrobe.Trip, ""))
	equal(t, "without the trip", r.outfit(friday), home)
}

func TestADayTakesTwoOutfitsASwapAndNoWeather(t *testing.T) {
	r := calendarRig{apptest.New(t), t}
	r.Add(fewClothes()...)
	r.put(friday, "g1", "g7", "g6")
	r.ok(r.Closet.ChangeDay(t.Context(), friday, app.DayChange{Outfit: &app.OutfitChoice{GarmentIDs: ids("g2", "g4")}, Part: 1, Occasion: new("dinner")}))
	r.ok(r.Closet.SwapOnDay(t.Context(), friday, "G4", "g5"))
	day := r.day(friday)
	equal(t, "the day", []any{day.Forecast == nil, day.Occasion, day.Outfit.Warnings, day.SecondOccasion, day.SecondOutfit.GarmentIDs()},
		[]any{true, "casual", []string{}, "dinner", ids("g2", "g5")})
	r.ok(r.Closet.ChangeDay(t.Context(), friday, app.DayChange{Clear: true}))
	equal(t, "without the first", []any{r.outfit(friday), r.day(friday).Occasion}, []any{ids("g2", "g5"), "dinner"})
	for field, change := range map[string]app.DayChange{
		"hours": {Hours: new("late")}, "place": {Place: new("Nowhereville")}, "part": {Part: 2}, "photo": {Photo: strings.NewReader("text")},
	} {
		if _, err := r.Closet.ChangeDay(t.Context(), friday, change); wardrobe.FieldOf(err) != field {
			t.Errorf("a bad %s gives %v", field, err)
		}
	}
}

func TestPastDaysAreTheLogAndKeepWhatIsDeleted(t *testing.T) {
	r := atHome(t, fewClothes()...)
	r.put("today", "g3", "g5")
	r.put("yesterday", "g1", "g4")
	r.ok(r.Closet.ChangeDay(t.Context(), "yesterday", app.DayChange{Note: new("Met Sam"), Photo: bytes.NewReader(phototest.JPEG(t, 1))}))
	uses, err := r.Closet.Uses(t.Context())
	r.ok(uses, err)
	equal(t, "wears", []int{uses["g1"].Wears, uses["g3"].Wears}, []int{1, 0})

	r.ok(r.Closet.Delete(t.Context(), ids("g1")))
	r.skipDays(30)
	r.ok(r.Closet.Delete(t.Context(), ids("g2"))) // which ends the older deletion for good
	day := r.day("2026-03-04")
	top := day.Outfit.Items[0].Garment
	equal(t, "the day", []any{top.Name, top.Status, day.Worn, day.Note}, []any{"White T-shirt", wardrobe.Deleted, true, "Met Sam"})
	r.ok(r.Closet.Photos().Path(day.Photo, photos.Display))
	s, err := r.Closet.Store(t.Context())
	r.ok(s, err)
	if inUse, err := s.FilesInUse(t.Context(), 0); err != nil || !inUse[day.Photo] {
		t.Errorf("the photo would be swept away: %v", err)
	}
	unworn := r.day("2026-03-05")
	equal(t, "a day that was only planned", []any{unworn.Outfit == nil, unworn.Planned.GarmentIDs()}, []any{true, ids("g3", "g5")})
}

func TestWhatAnOutfitBringsIsWornWithIt(t *testing.T) {
	r := atHome(t)
	report := recommend(t, r.Rig, app.Request{Count: 1, Occasion: "work, then gym"})
	outfit := report.Outfits[0]
	worn, _, err := r.Closet.Wear(t.Context(), app.OutfitChoice{Run: report.ID}, "")
	if err != nil || len(outfit.Bring) == 0 || !wardrobe.SameGarments(worn.GarmentIDs, outfit.WornIDs()) {
		t.Errorf("logged %v of %v: %v", worn.GarmentIDs, outfit.WornIDs(), err)
	}
	equal(t, "the day's occasion", r.day("today").Occasion, report.Occasion)
	equal(t, "the next suggestion's", recommend(t, r.Rig, app.Request{Count: 1}).Occasion, "casual")
}

func TestAnEventKeepsItsIDAndCountsItsChanges(t *testing.T) {
	stamp := func(r calendarRig) (uid, sequence string) {
		text, err := r.Closet.DayEvents(t.Context(), friday, 3)
		r.ok(text, err)
		calendar, err := ics.ParseCalendar(strings.NewReader(text))
		if r.ok(calendar, err); len(calendar.Events()) != 1 {
			t.Fatal(text)
		}
		return calendar.Events()[0].Id(), calendar.Events()[0].GetProperty(ics.ComponentPropertySequence).Value
	}
	r, other := atHome(t, fewClothes()...), atHome(t, fewClothes()...)
	r.put(friday, "g1", "g4")
	other.put(friday, "g1", "g4")
	uid, _ := stamp(r)
	if otherUID, _ := stamp(other); otherUID == uid {
		t.Errorf("two installations share %s", uid)
	}
	for i, change := range []func(){
		r.Restart,
		func() { r.put(friday, "g2", "g4") },
		func() { r.ok(r.Closet.Edit(t.Context(), ids("g2"), wardrobe.Edits{wardrobe.FieldName: "Old T-shirt"})) },
	} {
		change()
		id, sequence := stamp(r)
		equal(t, "the event", []any{id, sequence}, []any{uid, i})
	}
}

func TestADateFindsItsOwnWeekToKeepOrRedo(t *testing.T) {
	r := atHome(t)
	this, next := r.week("", 3), r.week(nextMonday, 3)
	kept := planned(t)(r.Closet.KeepDays(t.Context(), "", []string{"tomorrow"}, true))
	redone := planned(t)(r.Closet.RedoDays(t.Context(), "", []string{"2026-03-07"}, ""))
	byNumber := planned(t)(r.Closet.KeepDays(t.Context(), "", []string{"1"}, true))
	equal(t, "the plans", []any{kept.ID, r.day(friday).Kept, redone.ID, byNumber.ID}, []any{this.ID, true, this.ID, next.ID})
}

func TestAKeptDayInTwoPartsOutlivesItsTrip(t *testing.T) {
	r := atHome(t)
	r.trip(friday, 2)
	r.ok(r.Closet.ChangeDay(t.Context(), friday, app.DayChange{Outfit: new(byIDs("g39", "g53")), Part: 1, Occasion: new("dinner")}))
	r.ok(r.Closet.DeletePlan(t.Context(), wardrobe.Trip, ""))
	day := r.day(friday)
	equal(t, "Friday", []any{day.Away, day.SecondOccasion, day.SecondOutfit.GarmentIDs()}, []any{false, "dinner", []string{"g39", "g53"}})
}

func TestWestOfHomeTheTripsDayIsPlannedUntilItEndsThere(t *testing.T) {
	r := atHome(t)
	trip := planned(t)(r.Closet.Pack(t.Context(), app.PlanRequest{When: app.When{Date: friday, Place: "New York"}, Days: 3}))
	r.SetNow(time.Date(2026, 3, 7, 1, 0, 0, 0, time.UTC))
	day, err := r.Closet.PlannedOn(t.Context(), recommend(t, r.Rig, app.Request{Count: 1}).Date, nil)
	if r.ok(day, err); day == nil {
		t.Fatal("on Friday evening in New York, nothing is planned")
	}
	equal(t, "the outfit", day.Outfit.GarmentIDs(), trip.Days[0].Outfit.GarmentIDs())
}

package pages_test

import (
	"net/url"
	"strings"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/app"
	"wardrobe/web/webtest"
)

const calendarPath = todayPath + "calendar"

func TestTheCalendarOpensOnTodayWhateverWasPlannedLast(t *testing.T) {
	site := dressed(t)
	for _, date := range []string{"2026-03-05", "2026-03-12"} {
		site.PostForm(todayPath+"plan/new", url.Values{"date": {date}}).Want(303)
	}
	for _, path := range []string{calendarPath, todayPath + "plan"} {
		page := site.Get(path).Want(200, "March 5 to 11", "/plan/p1").Lacks("/plan/p2")
		if got := strings.Join(captured(page, `id="day-2026-03-(\d+)"`), " "); got != "05 06 07 08 09 10 11" {
			t.Errorf("%s has the days %s", path, got)
		}
	}
	site.Get(todayPath+"log").Want(200, "March 2026", "March 12, planned")
	site.Get(calendarPath + "?month=soon").Want(400)
	site.Get(calendarPath + "/soon").Want(400)
}

func TestAnOutfitIsPutOnADayAndTakenBack(t *testing.T) {
	site := dressed(t)
	put := func(ids ...string) *webtest.Reply {
		return site.PostForm(calendarPath+"/outfit", url.Values{"garment": ids, "date": {"2026-03-10"}}).Follow()
	}
	site.Get(calendarPath+"/choose?garment=g1&garment=g3").Want(200, "Which day?", `value="2026-03-18"`)
	site.PostForm(calendarPath+"/outfit", url.Values{"garment": {"g1"}, "other": {""}}).Want(400, "Choose a day")
	first := put("g1", "g3").Want(200, "Planned for March 10", "Blue jeans", "slot=top")
	pressButton(t, site, put("g2", "g4"), "Undo", 0).Want(200, "Blue jeans").Lacks("Beige chinos")
	put("g2", "g4")
	pressButton(t, site, first, "Undo", 0).Want(200, "Beige chinos")

	if _, err := site.Closet.SaveOutfit(t.Context(), app.OutfitChoice{GarmentIDs: []string{"g1", "g7"}}, app.OutfitLabels{Name: new("Beach")}); err != nil {
		t.Fatal(err)
	}
	page := pressButton(t, site, site.Get(calendarPath+"/2026-03-10/saved?part=1"), "Beach", 0).Want(200, "Then · Casual", "Red shorts", "Beige chinos")
	pressButton(t, site, page, "Remove", 1).Lacks("Red shorts")
}

func TestADayTakesDetailsANoteAndAPhoto(t *testing.T) {
	site, day := dressed(t), calendarPath+"/2026-03-05"
	site.PostForm(day+"/details", url.Values{"place": {"Seoul"}, "hours": {"late"}}).Want(400, `value="Seoul"`, `aria-invalid="true"`)
	site.PostForm(day+"/details", url.Values{"place": {"Seoul"}, "hours": {"9-12"}, "occasion": {"work"}}).Follow().Want(200, "Work · Seoul")
	site.Get(todayPath).Want(200, "Seoul", "09:00").Lacks("14:00")
	note := url.Values{"note": {"<b>Met Sam"}}
	site.PostFiles(day+"/note", note, webtest.File{Field: "photo", Name: "a.txt", Content: []byte("text")}).Want(422, "&lt;b&gt;Met Sam")
	page := site.PostFiles(day+"/note", note, webtest.File{Field: "photo", Name: "a.jpg", Content: phototest.JPEG(t, 1)}).Follow()
	site.Get(captured(page, `src="([^"]+/display)"`)[0]).Want(200)
	site.PostFiles(day+"/note", url.Values{"remove_photo": {"yes"}}).Follow().Want(200, "Met Sam").Lacks("/display")
}

func TestPlanAgainShowsWhatWasAskedAndKeepsThePlan(t *testing.T) {
	site := dressed(t)
	asked := url.Values{"place": {"Seoul"}, "date": {"2026-03-09"}, "last": {"2026-03-11"}, "days": {"3"}, "note": {"no shorts"}, "hours": {"9-17"}, "tuesday": {"dinner"}, "occasion": {"dinner"}}
	for _, path := range []string{"plan", "pack"} {
		id := site.PostForm(todayPath+path+"/new", asked).Want(303).Header.Get("Location")
		site.Get(id+"/again").Want(200, `value="2026-03-09"`, `value="no shorts"`, `value="9-17"`, `value="dinner" selected`)
		again := url.Values{"replaces": {id[strings.LastIndex(id, "/")+1:]}, "place": {"Seoul"}, "date": {"2026-03-09"}, "last": {"2026-03-11"}, "days": {"3"}, "on-2026-03-09": {"errands"}}
		reply := site.PostForm(todayPath+path+"/new", again).Want(303)
		if reply.Follow().Want(200, "Mar 9 · Errands", "Mar 10 · Dinner"); reply.Header.Get("Location") != id {
			t.Errorf("%s became %s", id, reply.Header.Get("Location"))
		}
		site.PostForm(id+"/delete", nil).Want(303)
	}
}

func TestWithNoForecastTodayStillShowsThePlannedOutfit(t *testing.T) {
	site := dressed(t)
	site.Weather.SetOff(true)
	site.PostForm(calendarPath+"/outfit", url.Values{"garment": {"g1", "g3", "g5"}, "date": {"today"}}).Want(303)
	pressButton(t, site, site.Get(todayPath).Want(200, "No forecast just now", fromPlan), wearPlanned, 0)
	wantWorn(t, site, "g1 g3 g5")
}

func TestAPageLeftOpenOvernightLogsNothing(t *testing.T) {
	site := dressed(t)
	today, form := site.Get(todayPath), site.Get(todayPath+"log/new")
	site.SetNow(site.Now().AddDate(0, 0, 1))
	pressButton(t, site, today, "Wear this", 0).Want(200, "That page was from Thursday")
	fields := url.Values{"garment": {"g1"}, "date": {"2026-03-05"}, "shown_on": captured(form, `name="shown_on" value="([^"]+)"`)}
	again := site.PostForm(todayPath+"log/new", fields).Want(409, "no longer Thursday")
	if wears, err := site.Closet.Wears(t.Context(), "", ""); err != nil || len(wears) > 0 {
		t.Fatalf("logged %v (%v)", wears, err)
	}
	fields["shown_on"] = captured(again, `name="shown_on" value="([^"]+)"`)
	site.PostForm(todayPath+"log/new", fields).Follow().Want(200, "Logged for yesterday")
}

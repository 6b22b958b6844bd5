package pages_test

import (
	"net/url"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/weather/weathertest"
	"wardrobe/web/webtest"
)

const fromPlan, wearPlanned = "From your plan", "Wear as planned"

// planned returns a site with a plan for three days from today, and the outfit of the second.
func planned(t *testing.T) (*webtest.Site, wardrobe.Outfit) {
	t.Helper()
	site := dressed(t)
	site.Get(todayPath).Want(200).Lacks(fromPlan)
	site.PostForm(todayPath+"plan/new", url.Values{"days": {"3"}, "friday": {"work"}}).Want(303)
	plan, err := site.Closet.Plan(t.Context(), wardrobe.WeekPlan, "")
	if err != nil {
		t.Fatal(err)
	}
	return site, plan.Days[1].Outfit
}

func TestThePlannedOutfitIsWornFromToday(t *testing.T) {
	site, outfit := planned(t)
	site.Get(todayPath+"?date=2026-03-07").Want(200, fromPlan).Lacks(wearPlanned)
	site.Get(todayPath + "?date=2026-03-08").Want(200).Lacks(fromPlan)
	site.SetNow(site.Now().AddDate(0, 0, 1))
	for _, other := range []string{"occasion=dinner", "with=g1", "seen=g1.g3"} {
		site.Get(todayPath + "?" + other).Want(200).Lacks(fromPlan)
	}
	page := site.Get(todayPath).Want(200, fromPlan, "/calendar/2026-03-06")
	pressButton(t, site, page, wearPlanned, 0).Want(200, "You’re wearing").Lacks(fromPlan)
	wantWorn(t, site, strings.Join(outfit.GarmentIDs(), " "))
}

func TestThePlannedOutfitSaysWhatHasChanged(t *testing.T) {
	site, outfit := planned(t)
	top, bottom := outfit.Items[0].Garment, outfit.Items[1].Garment
	site.Weather.SetAll(weathertest.Weather{LowC: 13, HighC: 19, RainPct: 95, RainMM: 9})
	site.SetNow(site.Now().AddDate(0, 0, 1))
	for ago := range top.WearsPerWash() {
		logWear(t, site, ago+1, top.ID)
	}
	site.PostForm(todayPath+"laundry/lend", url.Values{"garment": {bottom.ID}})
	site.Get(todayPath).Want(200, wearPlanned, "waterproof", "in the wash", "lent out")
	site.PostForm(todayPath+"garments/retire", url.Values{"id": {bottom.ID}}).Want(303)
	site.Get(todayPath).Want(200, "Retired").Lacks(wearPlanned)
}

func TestThePlannedOutfitAnswersToANewerRule(t *testing.T) {
	site, outfit := planned(t)
	site.SetNow(site.Now().AddDate(0, 0, 1))
	site.Get(todayPath).Want(200, fromPlan).Lacks("your rule")
	if _, err := site.Closet.AddRule(t.Context(), wardrobe.Rule{Kind: wardrobe.Never, Subjects: outfit.GarmentIDs()[:1]}); err != nil {
		t.Fatal(err)
	}
	site.Get(todayPath).Want(200, fromPlan, "your rule")
}

func TestATripComesBeforeTheWeekAndTodayHasItsWeather(t *testing.T) {
	site, _ := planned(t)
	site.PostForm(todayPath+"pack/new", url.Values{"place": {"London"}, "date": {"2026-03-06"}, "last": {"2026-03-07"}}).
		Follow().Want(200, `<p class="fine">England, United Kingdom</p>`)
	site.Get(todayPath).Want(200, fromPlan)
	site.SetNow(site.Now().AddDate(0, 0, 1))
	site.Get(todayPath).Want(200, "Packed for London", wearPlanned).Lacks(fromPlan, "Leeds")
}

func TestThePlannedOutfitKeepsItsUmbrella(t *testing.T) {
	site := dressed(t)
	site.Weather.SetAll(weathertest.Weather{LowC: 13, HighC: 17, RainPct: 95, RainMM: 9})
	site.PostForm(todayPath+"plan/new", nil).Want(303)
	wantOnce := func(when string) {
		if n := strings.Count(site.Get(todayPath).Want(200, fromPlan).Body, "Take an umbrella"); n != 1 {
			t.Errorf("%s a rain jacket, the umbrella is named %d times", when, n)
		}
	}
	wantOnce("before")
	site.Add("Waterproof rain jacket")
	wantOnce("after")
}

func TestAPlanUnderWayStartsWithToday(t *testing.T) {
	site, _ := planned(t)
	site.Get(todayPath + "plan/p1").Lacks("Earlier days")
	site.SetNow(site.Now().AddDate(0, 0, 1))
	days := captured(site.Get(todayPath+"plan/p1").Want(200, "Earlier days"), `id="day-2026-03-(\d+)"`)
	if got := strings.Join(days, " "); got != "06 07 05" {
		t.Errorf("the days come as %s", got)
	}
}

package pages_test

import (
	"path/filepath"
	"testing"

	"wardrobe/catalog/photo/phototest"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

func TestBrowserMakesAnOutfitPutsItOnADayPlansAroundItAndWearsIt(t *testing.T) {
	t.Parallel()
	const tuesday wardrobe.Date = "2026-03-10"
	site := webtest.New(t)
	livedIn(t, site)
	b := browsertest.New(t, site.URL, browsertest.Screens()[0])
	outfit := func() []string {
		day, err := site.Closet.Day(t.Context(), tuesday)
		if err != nil || day.Outfit == nil {
			t.Fatalf("Tuesday is empty (%v)", err)
		}
		return day.Outfit.GarmentIDs()
	}

	b.Open(calendarPath)
	b.Follow("#day-" + string(tuesday))
	b.Check("calendar-day-empty")
	b.Follow(`.rows a[href*="/outfits/new"]`)
	b.Click(".builder-actions .finish")
	b.Wait(".builder-actions .use.primary")
	b.Follow(".builder-actions .use")
	b.WantToast("Planned for March 10")
	b.Click(".day-details summary")
	b.Check("calendar-day")
	made := outfit()

	b.Open(todayPath + "plan/new?date=2026-03-09")
	b.Follow(".action-bar button")
	b.Want(`#day-2026-03-10 [aria-pressed="true"]`, "Kept")
	if got := outfit(); !wardrobe.SameGarments(got, made) {
		t.Fatalf("the plan changed %v to %v", made, got)
	}
	for _, page := range [][2]string{
		{"plan/p1/again", "plan-again"}, {"calendar?date=2026-03-07", "calendar-week"}, {"calendar?month=2026-03", "calendar-month"},
		{"calendar/choose?garment=g1&garment=g23", "calendar-choose"},
	} {
		b.Open(todayPath + page[0])
		b.Check(page[1])
	}

	site.SetNow(site.Now().AddDate(0, 0, 5))
	b.Open(todayPath)
	b.Follow(`.planned [action$="/log"] button`)
	b.Want(".wearing", "You’re wearing")
	wears, err := site.Closet.Wears(t.Context(), tuesday, tuesday)
	if err != nil || len(wears) != 1 || !wardrobe.SameGarments(wears[0].GarmentIDs, made) {
		t.Fatalf("worn %v (%v), want %v", wears, err, made)
	}

	photos, _ := filepath.Glob(filepath.Join(phototest.Folder(t, 1), "*"))
	b.Open(calendarPath + "/" + string(tuesday))
	b.Fill("#field-note", "Lunch with Sam")
	b.Upload("#field-photo", photos...)
	b.Follow(".day-note button")
	b.Wait(".day-note img")
	b.Check("calendar-day-worn")
}

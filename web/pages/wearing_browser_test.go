package pages_test

import (
	"path"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

// wearDays wears the first suggestion on each of the days before today.
func wearDays(t *testing.T, site *webtest.Site, days int) {
	t.Helper()
	for ago := days; ago > 0; ago-- {
		when := app.When{Scenario: "mild-office", Date: site.App.Today().AddDays(-ago)}
		report, err := site.Closet.Recommend(t.Context(), app.Request{When: when, Count: 1})
		if err != nil {
			t.Fatal(err)
		}
		logWear(t, site, ago, report.Outfits[0].GarmentIDs()...)
	}
}

func TestBrowserFromWearingToTheWash(t *testing.T) {
	t.Parallel()
	for _, screen := range browsertest.Screens() {
		t.Run(screen.Name, func(t *testing.T) {
			site := webtest.New(t)
			site.Seed()
			if _, err := site.App.SaveSetting(t.Context(), "home", "Leeds"); err != nil {
				t.Fatal(err)
			}
			b := browsertest.New(t, site.URL, screen)
			checkPages := func(suffix string, pages ...string) {
				for _, page := range pages {
					b.Open(todayPath + page)
					b.Check(path.Base(page) + suffix)
				}
			}
			checkPages("-empty", "log", "laundry", "rules", "rules/taste", "outfits")
			wearDays(t, site, 4)
			wearFromToday(b)
			keepRuleAndBackDate(b)
			checkPages("", "rules/routine", "rules/taste", "outfits", "laundry")
			b.Follow(".heading button")
			b.Want(".empty", "Everything is clean")
		})
	}
}

func wearFromToday(b *browsertest.Browser) {
	b.Open(todayPath)
	b.Follow(".outfit:nth-child(2) .turn-down")
	b.Follow(".outfit .favorite")
	b.Follow(`.outfit [aria-label="Like"]`)
	b.Check("today-opinions")
	shoes := b.Text(`.outfit [data-slot="shoes"]`)
	b.Follow(".outfit .wear")
	b.Want(".wearing", shoes)
	b.Follow(`[aria-label="Too cold"]`)
	b.Check("today-wearing")
	b.Follow(`.day-links a[href*="why"]`)
	b.Check("why-each")
	b.Follow("main section:nth-of-type(3) .tile")
	b.Check("why")
}

func keepRuleAndBackDate(b *browsertest.Browser) {
	b.Open(todayPath + "rules")
	b.Fill("#field-what", "jeans")
	b.Fill("#field-other", "blazer")
	b.Follow(".rule-form .primary")
	b.Follow("button.chip")
	b.Want(".rule", "Never jeans with blazer")
	b.Check("rules")

	b.Open(todayPath + "log/new")
	b.Fill("#field-date", "2026-03-03")
	b.Click(".picker .picture")
	b.Check("log-new")
	b.Follow(".action-bar button")
	b.Wait(".log-day .stack + .stack")
	b.Check("log")
}

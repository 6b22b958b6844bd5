package pages_test

import (
	"testing"

	"wardrobe/internal/app"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

func TestBrowserAsksForADressCodeAndRemembersIt(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Seed()
	if _, err := site.App.SaveSetting(t.Context(), "home", "Leeds"); err != nil {
		t.Fatal(err)
	}
	if _, err := site.Closet.ChangeRoutine(t.Context(), app.RoutineChange{Occasions: map[string]string{"monday": "zorbing", "friday": "yoga"}}); err != nil {
		t.Fatal(err)
	}
	b := browsertest.New(t, site.URL, browsertest.Screens()[0])
	b.Open(todayPath + "?occasion=gym+then+office")
	b.Want(".outfit", "For “gym”, bring")
	b.Check("codes-two-parts")

	b.Open(todayPath + "?occasion=standup")
	b.Check("codes-question")
	b.Follow(`.code-question [value="business casual"]`)
	b.Want(".dress-code b", "business casual")
	b.Check("codes-taken")
	b.Click(".dress-code summary")
	b.Want(".dress-code .chip", "Casual")
	b.Check("codes-change")
	b.Follow(`.dress-code a[href*="dress_code=date"]`)
	b.Want(".dress-code b", "date")

	b.Open(todayPath + "rules/routine")
	b.Check("codes-routine")
	b.Follow(`.code-question [value="outdoors"]`)
	b.Want(".routine-week", "Dress code: outdoors")

	b.Open(todayPath + "rules/codes/adjust?code=casual")
	b.Fill("#field-forbid", "jeans, shorts")
	b.Check("codes-adjust")
	b.Follow(".action-bar button")
	b.Want(".dress-codes", "Forbids jeans and shorts")
	b.Check("codes-list")
	b.Follow(`.dress-codes [value="standup"]`)
	b.Open(todayPath + "?occasion=standup")
	b.Want(".code-question", "What does “standup” call for?")
}

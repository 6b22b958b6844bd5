package pages_test

import (
	"testing"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/weather/weathertest"
	"wardrobe/web/browsertest"
	"wardrobe/web/webtest"
)

func TestBrowserFromFirstRunToSwap(t *testing.T) {
	t.Parallel()
	serve := func(t *testing.T) string {
		t.Helper()
		site := webtest.New(t)
		site.Weather.SetAll(weathertest.Weather{LowC: 6, HighC: 13, RainPct: 80, RainMM: 3, WindKPH: 14})
		return site.URL
	}
	browsertest.Each(t, serve, func(t *testing.T, b *browsertest.Browser) {
		t.Helper()
		b.Open("/")
		b.Check("first-run")
		b.Fill("#field-home", "Leeds")
		b.Follow(`button[name="only_home"]`)
		b.WantToast("Home is Leeds")
		b.Follow(".welcome button")
		b.Want(".weather", "6° to 13°")
		b.Check("today")

		b.Follow(`.outfit:nth-child(2) [data-slot="shoes"]`)
		b.Check("swap")
		shoes := b.Text("button.tile > span:nth-child(2)")
		b.Follow("button.tile")
		b.Want(`.outfit:nth-child(2) [data-slot="shoes"]`, shoes)
		if !browsertest.Eval[bool](b, `document.querySelector(".outfit:nth-child(2)").getBoundingClientRect().right <= innerWidth`) {
			t.Error("the swapped outfit is off the screen")
		}
		if !browsertest.Eval[bool](b, `innerWidth >= 640 || document.querySelector(".outfit:nth-child(2) .wear").getBoundingClientRect().bottom <= document.querySelector(".toast").getBoundingClientRect().top`) {
			t.Error("on a phone, the message covers the swapped outfit's button")
		}

		b.Follow(`[aria-label="Adjust the day"]`)
		b.Check("adjust")
		b.Fill("#field-note", "no jeans")
		b.Follow(".action-bar button")
		b.Want(".wish", "no jeans")
		for _, page := range []string{"settings", "outfits"} {
			b.Open("/c/sample/" + page)
			b.Check(page)
		}
	})
}

func TestBrowserAddsTheModelsOutfitsWithoutMovingAnything(t *testing.T) {
	t.Parallel()
	for _, screen := range browsertest.Screens() {
		t.Run(screen.Name, func(t *testing.T) {
			site := dressed(t, apptest.WithModel())
			release := make(chan struct{})
			site.Model.Script("outfits", llmtest.Func(func(*llmtest.Request) llmtest.Reply {
				select {
				case <-release:
				case <-t.Context().Done():
				}
				return proposing([]string{"g1", "g3", "g5"}, []string{"g1", "g999"})
			}))
			b := browsertest.New(t, site.URL, screen)
			b.Open("/")
			b.Want("#model", "Thinking")
			const places = `JSON.stringify([...document.querySelectorAll("main a")].filter(a => !a.closest("#model")).map(a => a.getBoundingClientRect()))`
			before := browsertest.Eval[string](b, places)
			close(release)
			b.Want("#model .outfit", modelReason)
			if browsertest.Eval[string](b, places) != before {
				t.Error("a link moved when the model answered")
			}
			b.Check("today-model")
			b.Follow("#model .fine a")
			b.Check("run")
			b.Follow(".back")
			b.Check("runs")
		})
	}
}

func TestBrowserLogsInAndTypesAClosetAndItsWeather(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, map[string]string{"WARDROBE_PASSWORD": "open sesame"})
	b := browsertest.New(t, site.URL, browsertest.Screens()[0])
	b.ExpectStatus(404)
	b.Open("/login")
	b.Check("login")
	b.Fill("#field-password", "open sesame")
	b.Follow("button")
	b.Fill("#field-garments", "White shirt")
	b.Follow(`form[action$="/start/garments"] button`)
	b.Check("almost-there")
	b.Fill("#field-garments", "Black jeans")
	b.Follow(`form[action$="/start/garments"] button`)
	b.Check("no-weather")
	b.Fill("#field-low", "-3")
	b.Fill("#field-high", "4")
	b.Follow(`form:not([method]) button`)
	b.Want(".outfit", "Black jeans")
	b.Check("today-bare")
	b.Open("/c/default/nowhere")
	b.Check("error")
}

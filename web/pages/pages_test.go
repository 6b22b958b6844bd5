package pages_test

import (
	"net/url"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/pages"
	"wardrobe/web/webtest"
)

func TestFirstRunKeepsTheSampleApart(t *testing.T) {
	site := webtest.New(t)
	site.Get(todayPath).Want(200, "Try the sample closet")
	site.PostForm(todayPath+"start/sample", nil).Follow().Want(200, "Outfit 3", "A made-up day", `href="/c/default/">Go to my own`)
	if site.Closet.Exists() {
		t.Error("the person's own closet was written to")
	}
}

func TestFirstRunTakesTypedGarmentsAllOrNone(t *testing.T) {
	site := webtest.New(t)
	add := func(text string) *webtest.Reply {
		return site.PostForm(todayPath+"start/garments", url.Values{"garments": {text}})
	}
	add("Red skirt\r\n"+strings.Repeat("x", 300)).Want(400, "Line 2", "Red skirt")
	add("- White shirt\r\n\r\n- Thingamajig\r\n").Follow().Want(200, "Added 2 garments", "add pants, a skirt or a dress", "Review 1 new garment")
	add("blue jeans, brown boots").Follow().Want(200, "Added 2 garments", "Where do you live?", `name="low"`)
}

func TestFirstRunAsksForAReviewWhenTheDraftsWouldMakeAnOutfit(t *testing.T) {
	site := webtest.New(t)
	if _, err := site.Closet.Import(t.Context(), strings.NewReader("White shirt\nBlue jeans\n"), app.ImportOptions{}); err != nil {
		t.Fatal(err)
	}
	site.Get(todayPath).Want(200, "once you have reviewed them", "Review 2 new garments").Lacks("For a first outfit")
}

func TestSettingsSaveWhatIsRightAndBringBackWhatIsNot(t *testing.T) {
	site := dressed(t)
	site.PostForm(todayPath+"settings", url.Values{"home": {"New York"}, "hours": {"whenever"}}).Want(400, `value="whenever"`, `aria-invalid="true"`)
	site.Get(todayPath).Want(200, "New York", "55° to 66°", "8 am")
	site.PostForm(todayPath+"settings", url.Values{"units": {"metric"}, "model": {"other"}, "back": {"//elsewhere.test/../.."}}).Follow().Want(200, "Saved.")
	if s := site.App.Settings(); s.Units != wardrobe.Metric || s.Models.Stylist != "" || s.Home == nil {
		t.Errorf("units %q, model %q, home %v", s.Units, s.Models.Stylist, s.Home)
	}
}

func TestAMistypedFirstHomeStillLeadsBackToTheFirstPage(t *testing.T) {
	site := webtest.New(t)
	page := site.PostForm(todayPath+"settings", url.Values{"home": {"Leds"}, "back": {"/"}}).Want(400)
	site.PostForm(todayPath+"settings", url.Values{"home": {"Leeds"}, "back": captured(page, `name="back" value="([^"]*)"`)}).
		Follow().Want(200, "Home is Leeds", "Add your clothes")
}

func TestSettingsNameTheModelAndNeverTheKey(t *testing.T) {
	site := webtest.New(t, apptest.WithModel(), map[string]string{"OPENAI_API_KEY": "sk-very-secret"})
	site.Get(todayPath+"settings").Want(200, site.App.Settings().Models.Stylist, "is sent").Lacks("sk-very-secret", "Log out")
}

func TestClosetsAreOpenedByName(t *testing.T) {
	site := webtest.New(t)
	site.Get(todayPath+"settings/closet?name=..%2Fup").Want(400, `value="../up"`, "cannot name a closet")
	site.Get(todayPath+"settings/closet?name=zo%C3%AB").Follow().Want(200, "Closet: zoë")
	site.PostForm("/c/sam/settings/closet", nil).Want(303)
	site.Get("/").Follow().Want(200, "/c/sam/").Lacks("Go to my own")
	for _, path := range []string{"/c/a%20b/", "/nowhere", todayPath + "runs/r9"} {
		site.Get(path).Want(404, "Nothing here")
	}
}

func TestEveryLinkOfTheFrameAndManifestLeadsSomewhere(t *testing.T) {
	site := dressed(t)
	var links []string
	for _, tab := range []string{"garments", "outfits", "log", "settings"} {
		frame, _, _ := strings.Cut(site.Get(todayPath+tab).Body, "<main")
		links = append(links, captured(&webtest.Reply{Body: frame}, `(?:href|src)="(/[^"]*)"`)...)
	}
	links = append(links, captured(site.Get("/static/app.webmanifest"), `"src": "([^"]+)"`)...)
	if len(links) < 12 {
		t.Fatalf("found only %q", links)
	}
	for _, link := range links {
		site.Get(link).Want(200)
	}
}

func TestReportStandsAlone(t *testing.T) {
	rig := apptest.New(t)
	rig.Add("<script> shirt", "Blue jeans")
	report, err := rig.Closet.Recommend(t.Context(), app.Request{When: app.When{Scenario: "mild-office"}, Count: 1})
	if err != nil {
		t.Fatal(err)
	}
	report.Outfits[0].Items[0].Garment.Photo = "key"
	var page strings.Builder
	if err := pages.WriteReport(&page, report, wardrobe.US, map[string][]byte{"key": []byte("\xff\xd8\xff")}); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"&lt;script&gt; shirt": true, "55° to 66°": true, `src="data:image/jpeg;base64,`: true, "<style>": true,
		"<script": false, "<link": false, `="/`: false,
	} {
		if strings.Contains(page.String(), text) != want {
			t.Errorf("holds %q: %t", text, !want)
		}
	}
}

func TestAMessageSurvivesPlainHTTPAtHomeBesideAPublicAddress(t *testing.T) {
	site := dressed(t, map[string]string{"WARDROBE_PASSWORD": "open sesame", "WARDROBE_PUBLIC_URL": "https://closet.example.com"})
	site.Header.Set("Authorization", "Bearer open sesame")
	for host, secure := range map[string]bool{"localhost:8080": false, "closet.example.com": true} {
		site.Header.Set("Host", host)
		cookie := site.PostForm(todayPath+"laundry/lend", url.Values{"garment": {"g1"}}).Want(303).Header.Get("Set-Cookie")
		if cookie == "" || strings.Contains(cookie, "; Secure") != secure {
			t.Errorf("%s was given the cookie %q", host, cookie)
		}
	}
}

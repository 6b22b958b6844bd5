package web_test

import (
	"net/url"
	"strings"
	"testing"
)

func TestWhatIsStoredIsShownInThePresentUnitsWithPresentNames(t *testing.T) {
	for _, tc := range []struct{ before, after, old, now, oldSpeed string }{
		{"us", "metric", "°F", "°C", "mph"},
		{"metric", "us", "°C", "°F", "km/h"},
	} {
		t.Run(tc.after, func(t *testing.T) {
			site := usedSite(t)
			site.PostForm(closetPages+"/settings", url.Values{"units": {tc.before}}).Want(303)
			const day = `{"scenario":"rainy-errands","with":["g7"]}`
			run := site.SendJSON("POST", closetAPI+"/recommendations", day).Want(201, tc.old, "trench coat").Header.Get("Location")
			plan := site.SendJSON("POST", closetAPI+"/plans", day).Want(201, tc.old).Header.Get("Location")
			site.PostForm(closetPages+"/evals", nil).Want(303)
			site.Get(closetPages+"/evals/rate").Want(200, tc.old)

			site.PostForm(closetPages+"/settings", url.Values{"units": {tc.after}}).Want(303)
			site.SendJSON("PATCH", closetAPI+"/garments/g7", `{"name":"Beige belted trench"}`).Want(200)
			planPage := strings.Replace(plan, closetAPI+"/plans", closetPages+"/plan", 1)
			for _, path := range []string{run, plan, plan + "/calendar", closetPages + "/runs/r1", planPage, closetPages + "/today/why/r1/g7"} {
				page := site.Get(path).Want(200)
				page.Body = strings.ReplaceAll(page.Body, "\r\n ", "") // a calendar folds its lines
				page.Want(200, "belted trench").Lacks(tc.old, tc.oldSpeed)
				if !strings.HasPrefix(page.Body, "{") { // args keep the name for when the garment is gone
					page.Lacks("eige trench coat")
				}
			}
			site.Get(run).Want(200, tc.now)
			site.Get(closetPages+"/evals/rate").Want(200, tc.now).Lacks(tc.old, tc.oldSpeed)
		})
	}
}

func TestAWrongFigureIsRefusedInTheUnitsThatItWasGivenIn(t *testing.T) {
	site := usedSite(t)
	site.PostForm(closetPages+"/settings", url.Values{"units": {"us"}}).Want(303)
	for _, figures := range []string{"low=70&high=50", "low=50&high=300", "low=50&high=60&wind=900"} {
		site.Get(closetPages+"/?"+figures).Want(400).Lacks("°C", "km/h")
		form, _ := url.ParseQuery(figures)
		site.PostForm(closetPages+"/plan/new", form).Want(400).Lacks("°C", "km/h")
	}
	site.Get(closetPages+"/?low=70&high=50").Want(400, "70 °F", "50 °F")
	site.SendJSON("POST", closetAPI+"/recommendations", `{"forecast":{"low_c":20,"high_c":10}}`).Want(400, "20 °C").Lacks("°F")
}

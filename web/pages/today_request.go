package pages

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// maxSeen is how many outfits "Show me others" remembers.
const maxSeen = 15

// sampleScenario is the weather of the sample closet until a home is saved.
const sampleScenario = "mild-office"

// query is the request for Today. It is kept in the URL, so Back and bookmarks work.
type query url.Values

func typedFields() []string { return []string{"low", "high", "rain", "wind"} }

// query reads the address alone, also on a POST, and leaves out blank fields.
func (v *visit) query() query {
	given, q := v.r.URL.Query(), query{}
	for _, name := range append(typedFields(), "date", "hours", "place", "occasion", "dress_code", "note", "tag", "with", "without", "seen") {
		for _, value := range given[name] {
			if value = strings.TrimSpace(value); value != "" && !slices.Contains(q[name], value) {
				q[name] = append(q[name], value)
			}
		}
	}
	return q
}

func (q query) get(name string) string { return url.Values(q).Get(name) }

// set returns the query with one field changed. That is a new request, so the outfits seen are cleared.
func (q query) set(name string, values ...string) query {
	changed := maps.Clone(q)
	delete(changed, "seen")
	delete(changed, name)
	if len(values) > 0 {
		changed[name] = values
	}
	return changed
}

func (q query) add(name, value string) query {
	return q.set(name, append(q.remove(name, value)[name], value)...)
}

func (q query) remove(name, value string) query {
	return q.set(name, slices.DeleteFunc(slices.Clone(q[name]), func(have string) bool { return have == value })...)
}

// on returns the query for another day, to which typed weather does not carry over.
func (q query) on(date ...string) query {
	for _, name := range typedFields() {
		q = q.set(name)
	}
	if q.get("occasion") == "" { // the code was chosen for this weekday's occasion
		q = q.set("dress_code")
	}
	return q.set("date", date...)
}

// others returns the query that skips these outfits as well.
func (q query) others(shown []app.Suggestion) query {
	seen := slices.Clone(q["seen"])
	for _, s := range shown {
		seen = append(seen, strings.Join(s.GarmentIDs(), "."))
	}
	return q.set("seen", seen[max(len(seen)-maxSeen, 0):]...)
}

// at returns path with the query.
func (q query) at(path string) string {
	if len(q) == 0 {
		return path
	}
	return path + "?" + url.Values(q).Encode()
}

// request turns a query into a request. Typed weather is used in preference to a place.
func (v *visit) request(q query) (req app.Request, err error) {
	req = app.Request{
		When:     app.When{Date: wardrobe.Date(q.get("date")), Hours: q.get("hours")},
		Occasion: q.get("occasion"), DressCode: q.get("dress_code"), Note: q.get("note"), Tag: q.get("tag"), With: q["with"], Without: q["without"], Count: app.DefaultCount,
	}
	for _, ids := range q["seen"][:min(len(q["seen"]), maxSeen)] {
		req.Seen = append(req.Seen, strings.Split(ids, "."))
	}
	typed := app.TypedWeather{Low: q.get("low"), High: q.get("high"), Rain: q.get("rain"), Wind: q.get("wind")}
	if req.Forecast, err = typed.Forecast(v.units()); err != nil || req.Forecast != nil {
		return req, err
	}
	req.Place = q.get("place")
	if req.Place == "" && v.app.Settings().Home == nil {
		if onDay, err := v.closet.DayRequest(v.ctx, req); err != nil || onDay.Place != "" || onDay.Forecast != nil {
			return req, err
		}
		if v.closet.Name() != app.SampleCloset {
			return req, wardrobe.Unavailable.Err("page.no_home")
		}
		req.Scenario = sampleScenario
	}
	return req, nil
}

func (v *visit) suggest(q query) (*app.Suggestions, error) {
	req, err := v.request(q)
	if err != nil {
		return nil, err
	}
	return v.closet.Suggest(v.ctx, req)
}

// mayCallModel reports whether this GET may start a paid call: only if the person
// opened the page themselves. A browser that does not say where a request came
// from may do so only for the page with no query, which costs one call a day.
func (v *visit) mayCallModel() bool {
	header := v.r.Header
	if v.r.Method != http.MethodGet || v.copying() || header.Get("Sec-Purpose")+header.Get("Purpose") != "" {
		return false
	}
	if site := header.Get("Sec-Fetch-Site"); site != "" {
		return site == "same-origin" || site == "none"
	}
	if from, err := url.Parse(v.r.Referer()); err != nil || from.Host != "" {
		return err == nil && from.Host == v.r.Host
	}
	return len(v.query()) == 0
}

const typedCookie = "wardrobe_weather"

// rememberTyped keeps today's typed weather, so that it is typed once however
// often the person comes back to Today.
func (v *visit) rememberTyped(q query, date wardrobe.Date) {
	if q.get("low") == "" || date != v.app.Today() {
		return
	}
	kept := url.Values{"day": {v.typedStamp()}}
	for _, name := range typedFields() {
		kept[name] = q[name]
	}
	v.setCookie(typedCookie, kept.Encode(), 24*time.Hour)
}

func (v *visit) typedStamp() string { return string(v.app.Today()) + "." + string(v.units()) }

// withRemembered adds the weather that was typed for today, if there is any and q could use it.
func (v *visit) withRemembered(q query) (_ query, ok bool) {
	cookie, err := v.r.Cookie(typedCookie)
	if err != nil || q.get("date")+q.get("place")+q.get("low")+q.get("high") != "" {
		return q, false
	}
	kept, err := url.ParseQuery(cookie.Value)
	if err != nil || kept.Get("day") != v.typedStamp() || kept.Get("low") == "" {
		return q, false
	}
	for _, name := range typedFields() {
		q = q.set(name, kept[name]...)
	}
	return q, true
}

package api_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/getkin/kin-openapi/openapi3filter"

	"wardrobe/internal/wardrobe"
)

func TestAWeekIsPlannedKeptRedoneAndExported(t *testing.T) {
	openapi3filter.RegisterBodyDecoder("text/calendar", openapi3filter.FileBodyDecoder)
	c := newClient(t)
	c.Seed()
	var first, redone, again wardrobe.Plan
	const week = `{"place":"Leeds","days":3,"occasions":["work"]}`
	c.do("POST plans", week).Want(201).Follow().Decode(&first)
	c.do("POST plans/p1/redo", `{"days":["fri"]}`).Want(200).Decode(&redone)
	same := func(a, b *wardrobe.Plan, day int) bool {
		return slices.Equal(a.Days[day].Outfit.GarmentIDs(), b.Days[day].Outfit.GarmentIDs())
	}
	if same(&first, &redone, 1) || !same(&first, &redone, 0) {
		t.Error("redo should change Friday alone")
	}
	c.do("POST plans/p1/keep", `{"days":["2"]}`).Want(200, `"kept":true`)
	if c.do("POST plans", week).Want(201).Decode(&again); !same(&again, &redone, 1) {
		t.Error("the kept day changed")
	}
	c.do("GET plans/p2/calendar").Want(200, "BEGIN:VCALENDAR", "20260307")
	c.do("GET trips/p2").Want(404)
	c.do("DELETE plans/p1").Want(200)
	c.do("GET plans").Want(200, `"p2"`).Lacks(`"p1"`)
	c.do("POST plans", `{"place":"Leeds","days":0}`).Want(400, "from 1 to 60")
}

func TestATripPastTheForecastNeedsExpectedWeather(t *testing.T) {
	c := newClient(t)
	c.Seed()
	const trip = `{"place":"Seoul","date":"2026-06-01","days":3`
	c.do("POST trips", trip, "}").Want(502, "expected").Lacks("--low")
	var plan wardrobe.Plan
	c.do("POST trips", trip, `,"expected":{"low_c":20,"high_c":28}}`).Want(201, `"high_c":28`).Decode(&plan)
	ids := `{"garment_ids":["` + plan.Checklist[0].GarmentID + `"]`
	c.do("POST trips/p1/tick", ids, "}").Want(200, `"packed":true`)
	c.do("POST trips/p1/tick", ids, `,"undo":true}`).Want(200).Lacks(`"packed":true`)
	c.do("POST trips/p1/tick", `{"garment_ids":["g999"]}`).Want(404)
}

func TestInsightsLeaveAnUnknownPriceUnknown(t *testing.T) {
	c := newClient(t)
	c.Add("Blue jeans")
	c.do("GET insights?days=7").Want(200, `"value":null`, `"days":7`, "Blue jeans")
	c.do("GET insights?days=week").Want(400)
}

func TestTheMessageGoesOnlyToSavedAddresses(t *testing.T) {
	var posts atomic.Int32
	inbox := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "Blue jeans") {
			posts.Add(1)
		}
	}))
	t.Cleanup(inbox.Close)
	c, address := newClient(t), `"`+inbox.URL+`/secret-path"`
	c.Add("White shirt", "Blue jeans")
	for _, name := range []string{"ntfy", "webhook", "ntfy_url", "webhook_url"} {
		c.do("POST notification/send", `{"place":"Leeds","`+name+`":`+address+"}").Want(400, "there is no field")
	}
	c.do("PATCH notification", `{"at":"soon","webhook_url":`+address+"}").Want(400)
	c.do("GET notification").Want(200, `"at":null`, `"targets":[]`)
	c.do("PATCH notification", `{"at":"7am","webhook_url":`+address+"}").Want(200, `"07:00"`, `"unsent"`).Lacks("secret-path")
	c.do("POST notification/preview", `{"place":"Leeds"}`).Want(200, "Blue jeans")
	c.do("POST notification/send", `{"place":"Leeds"}`).Want(200, `"sent"`).Lacks("secret-path")
	c.do("POST notification/send", `{"place":"Leeds"}`).Want(200, `"already_sent"`)
	c.do("GET notification").Want(200, `"status":"sent"`)
	if posts.Load() != 1 {
		t.Errorf("%d messages, want 1", posts.Load())
	}
}

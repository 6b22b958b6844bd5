package weather_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/singleflight"

	"wardrobe/internal/wardrobe"
)

func TestAThrottledProviderRestsWhileASavedForecastServes(t *testing.T) {
	r := newRig(t)
	r.openMeteo.SetOff(true)
	r.met.set(respond(http.StatusOK, metReply(0, 1, always(0), "")))
	r.forecast(t, inLeeds(day))
	r.met.set(respond(http.StatusTooManyRequests, nil))
	for _, step := range []struct{ minutes, requests int }{{60, 2}, {4, 2}, {1, 3}} {
		r.now = r.now.Add(time.Duration(step.minutes) * time.Minute)
		if f := r.forecast(t, inLeeds(day)); len(r.met.seen()) != step.requests || !strings.Contains(strings.Join(f.Notes, ""), "saved forecast") {
			t.Fatalf("at %v: %q after %d requests", r.now, f.Notes, len(r.met.seen()))
		}
	}
	if _, _, err := r.Forecast(t.Context(), inLeeds(day.AddDays(14))); err == nil || len(r.met.seen()) != 4 {
		t.Errorf("a day that is not saved gave %v after %d requests", err, len(r.met.seen()))
	}
}

func TestMETNorwaysNoticesArePassedOn(t *testing.T) {
	r := newRig(t)
	r.openMeteo.SetOff(true)
	r.met.set(respond(http.StatusForbidden, nil))
	_, _, err := r.Forecast(t.Context(), inLeeds(day))
	wantError(t, err, wardrobe.Unavailable, "403", "WARDROBE_CONTACT")
	r.met.set(respond(http.StatusNonAuthoritativeInfo, metReply(0, 1, always(0), "")))
	if f := r.forecast(t, inLeeds(day)); len(f.Notes) != 1 || !strings.Contains(f.Notes[0], "will end") {
		t.Errorf("the notes are %q", f.Notes)
	}
}

// waitSignal calls waiting whenever it is waited on.
type waitSignal struct {
	context.Context
	waiting func()
}

func (c waitSignal) Done() <-chan struct{} {
	c.waiting()
	return c.Context.Done()
}

func TestOverlappingRequestsAreOneThatOutlivesItsFirstCaller(t *testing.T) {
	r := newRig(t)
	first, leave := context.WithCancel(t.Context())
	joined, join := context.WithCancel(t.Context())
	slow := newStub(t, func(w http.ResponseWriter, req *http.Request) {
		leave()
		<-joined.Done()
		respond(http.StatusOK, metReply(0, 1, always(0), ""))(w, req)
	})
	r.ForecastURL, r.Requests = slow.url, &singleflight.Group{}
	if _, _, err := r.Forecast(first, inLeeds(day)); err == nil {
		t.Error("the caller who left got a forecast")
	}
	if _, _, err := r.Forecast(waitSignal{t.Context(), join}, inLeeds(day)); err != nil || len(slow.seen()) != 1 {
		t.Errorf("%v after %d requests", err, len(slow.seen()))
	}
}

func TestAnOverloadedProviderRestsToo(t *testing.T) {
	r := newRig(t)
	r.forecast(t, inLeeds(day))
	r.openMeteo.SetOff(true) // it answers 503
	for _, step := range []struct{ minutes, requests int }{{30, 2}, {4, 2}, {1, 3}} {
		r.now = r.now.Add(time.Duration(step.minutes) * time.Minute)
		if r.forecast(t, inLeeds(day)); r.openMeteo.ForecastRequests() != step.requests {
			t.Fatalf("at %v: %d requests, want %d", r.now, r.openMeteo.ForecastRequests(), step.requests)
		}
	}
}

package daily_test

import (
	"net/http"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/daily"
)

func TestWithNoForecastThePlannedOutfitIsSent(t *testing.T) {
	r, in := notifying(t, http.StatusOK)
	r.Weather.SetOff(true)
	if _, err := daily.Send(t.Context(), r.Closet, daily.Request{}); err == nil || in.posts != 0 {
		t.Fatalf("with nothing planned: %d posts, %v", in.posts, err)
	}
	if _, err := r.Closet.PutOnDay(t.Context(), "today", app.OutfitChoice{GarmentIDs: []string{"g1", "g2"}}, 0); err != nil {
		t.Fatal(err)
	}
	sent, err := daily.Send(t.Context(), r.Closet, daily.Request{})
	if err != nil || !strings.HasPrefix(in.body, "From your plan: Shirt") || !strings.Contains(in.body, "not checked against the weather") ||
		sent.Title != "Thursday, casual: no forecast" {
		t.Errorf("sent %q, %q (%v)", sent.Title, in.body, err)
	}
}

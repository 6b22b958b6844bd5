package daily_test

import (
	"mime"
	"net/http"
	"strings"
	"testing"

	"wardrobe/internal/app"
	"wardrobe/internal/daily"
	"wardrobe/internal/share"
)

func TestTheMessageCarriesThePictureOfTheOutfitThatLeads(t *testing.T) {
	r, in := notifying(t, http.StatusOK)
	delete(r.Env, "WARDROBE_NOTIFY_PICTURE")
	r.Restart()
	r.Seed()
	packed, err := r.Closet.Pack(t.Context(), mildDays(1))
	if err != nil {
		t.Fatal(err)
	}
	sent, err := daily.Send(t.Context(), r.Closet, daily.Request{Request: app.Request{Occasion: "formal"}})
	if err != nil {
		t.Fatal(err)
	}
	want, err := share.Items(t.Context(), r.Closet, packed.Days[0].Outfit.Items, "Formal · Thursday, July 2", share.JPEG)
	if err != nil || in.body != string(want) {
		t.Errorf("the picture of %d bytes is not the packed outfit's of %d (%v)", len(in.body), len(want), err)
	}
	if text, _ := new(mime.WordDecoder).DecodeHeader(in.header.Get("Message")); text != sent.Message || !strings.HasPrefix(text, "From your packing list") {
		t.Errorf("the text is %q, want %q", text, sent.Message)
	}
}

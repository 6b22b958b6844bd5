package pages

import (
	"context"
	"net/url"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/share"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (s *site) registerShare() {
	s.handle("GET /share", showShare)
	s.handle("GET /share/picture.jpg", serveSharedPicture)
}

func outfitToShare(garmentIDs []string, caption string) url.Values {
	return url.Values{"garment": garmentIDs, "caption": {words.OneLine(caption, share.MaxCaption)}}
}

// sharePath returns the address of the page that shares an outfit or a trip, and leads back here.
func sharePath(ctx context.Context, subject url.Values) string {
	subject.Set("back", visiting(ctx).shownAt())
	return link(ctx, "/share?"+subject.Encode())
}

// shareView is a picture that is about to be shared.
type shareView struct {
	// subject names the outfit or the trip, and where the person came from.
	subject  url.Values
	form     *form
	garments []wardrobe.Garment
}

func (s shareView) picturePath() string {
	query := url.Values{"garment": s.subject["garment"], "trip": s.subject["trip"], "caption": {s.form.Get("caption")}}
	return "/share/picture.jpg?" + query.Encode()
}

func (s shareView) fileName() string {
	if s.subject.Get("trip") != "" {
		return "packing-list.jpg"
	}
	return "outfit.jpg"
}

func (s shareView) names() string {
	names := make([]string, len(s.garments))
	for i := range s.garments {
		names[i] = s.garments[i].Name
	}
	return words.List(names)
}

func showShare(v *visit) (err error) {
	given := v.r.URL.Query()
	view := shareView{
		subject: url.Values{"garment": given["garment"], "trip": given["trip"], "back": {v.back("/")}},
		form:    newForm(url.Values{"caption": {given.Get("caption")}}),
	}
	if view.garments, err = v.sharedGarments(given); err != nil {
		return err
	}
	return v.showAgain(view.form, share.CheckCaption(view.form.Get("caption")), words.Text("share.page"), sharePage(view))
}

func (v *visit) sharedGarments(subject url.Values) (garments []wardrobe.Garment, _ error) {
	if id := subject.Get("trip"); id != "" {
		trip, err := v.closet.Plan(v.ctx, wardrobe.Trip, id)
		return trip.Garments, err
	}
	items, _, err := v.closet.TitledOutfit(v.ctx, app.OutfitChoice{GarmentIDs: subject["garment"]})
	for _, item := range items {
		garments = append(garments, item.Garment)
	}
	return garments, err
}

func serveSharedPicture(v *visit) (err error) {
	var picture []byte
	if given := v.r.URL.Query(); given.Get("trip") != "" {
		picture, err = share.Trip(v.ctx, v.closet, given.Get("trip"), given.Get("caption"), share.JPEG)
	} else {
		picture, err = share.Outfit(v.ctx, v.closet, app.OutfitChoice{GarmentIDs: given["garment"]}, given.Get("caption"), share.JPEG)
	}
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", share.JPEG.MediaType())
	// The page asks for it twice: to show it, and to hand it to the share sheet.
	v.w.Header().Set("Cache-Control", "private, max-age=5")
	_, _ = v.w.Write(picture) // fails only if the client has disconnected
	return nil
}

// shownAt returns the page on which this request's HTML is shown. The model's outfits come as a part of Today.
func (v *visit) shownAt() string {
	if query, ok := strings.CutPrefix(v.here(), "/today/model"); ok {
		return "/" + query
	}
	return v.here()
}

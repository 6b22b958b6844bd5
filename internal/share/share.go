// Package share makes one picture of an outfit or a packing list, to send to someone.
package share

import (
	"bytes"
	"cmp"
	"context"
	"image/jpeg"
	"image/png"
	"strings"
	"unicode"
	"unicode/utf8"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// MaxCaption is in characters.
const MaxCaption = 80

// Format is a kind of picture file, named by its extension.
type Format string

// The formats. With photos, a JPEG is several times smaller.
const (
	PNG  Format = "png"
	JPEG Format = "jpg"
)

// MediaType returns the format's media type.
func (f Format) MediaType() string { return "image/" + strings.Replace(string(f), "jpg", "jpeg", 1) }

// ParseFormat reads "png", "jpg" or "jpeg". Empty text is PNG.
func ParseFormat(text string) (Format, error) {
	switch strings.ToLower(text) {
	case "", "png":
		return PNG, nil
	case "jpg", "jpeg":
		return JPEG, nil
	}
	return "", wardrobe.WithField("format", wardrobe.Invalid.Err("share.bad_format", "text", text))
}

// Outfit pictures an outfit, laid flat as on its card. An empty caption is the
// saved outfit's name or the run's day, if it is one of those.
func Outfit(ctx context.Context, c *app.Closet, choice app.OutfitChoice, caption string, format Format) ([]byte, error) {
	items, title, err := c.TitledOutfit(ctx, choice)
	if err != nil {
		return nil, err
	}
	return Items(ctx, c, items, cmp.Or(strings.TrimSpace(caption), words.OneLine(title, MaxCaption)), format)
}

// Items is Outfit for garments that are already in their slots. The caption may be empty.
func Items(ctx context.Context, c *app.Closet, items []wardrobe.Item, caption string, format Format) ([]byte, error) {
	return picture(ctx, c, caption, format, func(s *sheet, caption string) error { return s.outfit(items, caption) })
}

// Trip pictures a packing list, or for "" the latest. An empty caption is the trip's place.
func Trip(ctx context.Context, c *app.Closet, id, caption string, format Format) ([]byte, error) {
	trip, err := c.Plan(ctx, wardrobe.Trip, id)
	if err != nil {
		return nil, err
	}
	place, _, _ := strings.Cut(trip.Summary().Place, ",")
	if !strings.ContainsFunc(place, unicode.IsLetter) {
		place = "" // coordinates
	}
	caption = cmp.Or(strings.TrimSpace(caption), words.OneLine(words.Text("share.trip_title", "place", place), MaxCaption))
	return picture(ctx, c, caption, format, func(s *sheet, caption string) error { return s.packingList(&trip, caption) })
}

// CheckCaption refuses a caption that is too long.
func CheckCaption(caption string) error {
	if utf8.RuneCountInString(caption) > MaxCaption {
		return wardrobe.WithField("caption", wardrobe.Invalid.Err("share.long_caption", "limit", MaxCaption))
	}
	return nil
}

func picture(ctx context.Context, c *app.Closet, caption string, format Format, fill func(*sheet, string) error) ([]byte, error) {
	if err := CheckCaption(caption); err != nil {
		return nil, err
	}
	s, err := newSheet(ctx, c.Photos())
	if err != nil {
		return nil, err
	}
	if err := fill(s, caption); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if format == JPEG {
		err = jpeg.Encode(&file, s.canvas, &jpeg.Options{Quality: 90})
	} else {
		err = png.Encode(&file, s.canvas)
	}
	return file.Bytes(), err
}

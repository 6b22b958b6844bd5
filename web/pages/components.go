package pages

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"

	"github.com/a-h/templ"

	"wardrobe/internal/draw"
	"wardrobe/internal/wardrobe"
)

// bar is one row of a barChart.
type bar struct {
	Label, Text string
	Value       float64
	// Of is what a full bar stands for; by default the chart's largest value.
	Of float64
	// Tone is "", "warn" or "bad".
	Tone string
}

func longestBar(bars []bar) (longest float64) {
	for _, b := range bars {
		longest = max(longest, b.Value)
	}
	return longest
}

func (b bar) width(longest float64) string {
	return fmt.Sprintf("%.1f%%", 100*b.Value/cmp.Or(b.Of, longest, 1))
}

func toneIcon(tone string) string {
	return map[string]string{"": "info", "good": "check", "warn": "alert", "bad": "alert"}[tone]
}

type picturesKey struct{}

// pictures is what one page's garments are pictured with.
type pictures struct {
	drawings draw.Page
	// thumbnails are the photos of a page that stands alone, by key.
	thumbnails map[string][]byte
}

// render writes a page or a fragment. A visit needs no thumbnails.
func render(ctx context.Context, w io.Writer, page templ.Component, thumbnails map[string][]byte) error {
	return page.Render(context.WithValue(ctx, picturesKey{}, &pictures{thumbnails: thumbnails}), w)
}

func picturesOf(ctx context.Context) *pictures {
	p, _ := ctx.Value(picturesKey{}).(*pictures)
	return p
}

func drawing(ctx context.Context, g wardrobe.Garment) string {
	return picturesOf(ctx).drawings.Garment(g)
}

// photoAddress returns "" for a garment that is to be drawn.
func photoAddress(ctx context.Context, g wardrobe.Garment, size string) templ.SafeURL {
	if g.Photo != "" && visiting(ctx) != nil {
		return templ.URL(link(ctx, "/photos/"+g.Photo+"/"+size))
	}
	if image := picturesOf(ctx).thumbnails[g.Photo]; image != nil {
		return templ.SafeURL("data:" + http.DetectContentType(image) + ";base64," + base64.StdEncoding.EncodeToString(image))
	}
	return ""
}

package pages

import (
	"context"
	"io"

	"wardrobe/internal/wardrobe"
)

// WriteReport writes a report as one page that needs no other file. thumbnails
// holds pictures by photo key; a garment without one is drawn.
func WriteReport(w io.Writer, r wardrobe.Report, units wardrobe.Units, thumbnails map[string][]byte) error {
	return render(context.Background(), w, reportPage(r, units), thumbnails)
}

func stylistName(source wardrobe.Source) string {
	if source == wardrobe.SourceModel {
		return "Model"
	}
	return "Built-in stylist"
}

package pages

import (
	"io"

	"wardrobe/internal/wardrobe"
)

// WriteReport writes a report as one page that needs no other file. thumbnails
// holds pictures by photo key; a garment without one is drawn.
func WriteReport(w io.Writer, r wardrobe.Report, units wardrobe.Units, thumbnails map[string][]byte) error {
	return render(fileContext(units), w, reportPage(r), thumbnails)
}

package app

import (
	"context"
	"io"

	"wardrobe/internal/sheet"
)

// ExportFormat is csv, json or xlsx, which is also its file extension.
type ExportFormat = sheet.Format

// ParseExportFormat reads a format's name.
func ParseExportFormat(name string) (ExportFormat, error) { return sheet.ParseFormat(name) }

// Export writes every garment, drafts, retired ones and the wishlist too, in id order, and
// returns how many. It changes nothing in the closet.
func (c *Closet) Export(ctx context.Context, w io.Writer, format ExportFormat) (int, error) {
	s, err := c.open(ctx)
	if err != nil {
		return 0, err
	}
	closet, err := sheetCloset(ctx, s)
	if err != nil {
		return 0, err
	}
	return len(closet.Garments), sheet.Write(w, format, closet)
}

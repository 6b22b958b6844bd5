package photo

import (
	"context"
	"image"
	"io"
	"runtime/debug"

	"golang.org/x/sync/semaphore"

	"wardrobe/internal/wardrobe"
)

// MaxSide is the longest side of a decoded picture, in pixels.
const MaxSide = 1600

const (
	// memoryBudget is what the decodes under way may need together.
	memoryBudget = 80 << 20
	// worthReturning is the memory past which it is given back to the system at once.
	worthReturning = 12 << 20
)

// Decoder decodes photos within a budget of memory. It is safe for concurrent use.
type Decoder struct{ memory *semaphore.Weighted }

// NewDecoder returns a Decoder. A process should share one.
func NewDecoder() *Decoder { return &Decoder{semaphore.NewWeighted(memoryBudget)} }

// Decode returns a file's picture upright, in sRGB and within MaxSide, with its
// transparency. It first waits for the memory that the header predicts; a photo
// that needs more than the whole budget is decoded alone.
func (d *Decoder) Decode(ctx context.Context, file *io.SectionReader) (*image.RGBA, error) {
	h, err := readHeader(file)
	if err != nil {
		return nil, err
	}
	share := min(h.memory(), memoryBudget)
	if err := d.memory.Acquire(ctx, share); err != nil {
		return nil, err
	}
	defer d.memory.Release(share)
	if share > worthReturning {
		defer debug.FreeOSMemory()
	}
	return h.picture(file)
}

func (h header) picture(file *io.SectionReader) (picture *image.RGBA, err error) {
	defer func() {
		if recover() != nil { // a decoder met something it did not expect
			picture, err = nil, h.damaged()
		}
	}()
	full, err := h.decode(fromStart(file))
	if err != nil || full.Bounds().Empty() {
		return nil, h.damaged()
	}
	size := full.Bounds().Size()
	picture = h.colors.shrinkToSRGB(full, (max(size.X, size.Y)+MaxSide-1)/MaxSide)
	if invisible(picture) {
		return nil, wardrobe.Unreadable.Err("photo_file.invisible", "format", h.format)
	}
	return orient(picture, h.orientation), nil
}

func invisible(picture *image.RGBA) bool {
	for i := 3; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] != 0 {
			return false
		}
	}
	return true
}

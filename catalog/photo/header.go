// Package photo turns a photo file, as phones and shops save it, into an
// upright picture of modest size, and writes copies of that with no metadata.
package photo

import (
	"bufio"
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"

	"golang.org/x/image/webp"

	"wardrobe/internal/wardrobe"
)

// MaxBytes is the size of the largest file that is taken.
const MaxBytes = 64 << 20

const (
	maxPixels = 210_000_000
	formats   = "JPEG, PNG, WebP, GIF, HEIC or AVIF"
)

// header is what a file says of its picture ahead of the pixels.
type header struct {
	format        string
	width, height int64
	// orientation is EXIF's, and says what is left to do after decoding: up to 1, nothing.
	orientation int
	// bytesPerPixel predicts the decoder's peak memory.
	bytesPerPixel float64
	decode        func(io.Reader) (image.Image, error)
	displayP3     bool
}

// Check refuses a file that is not a photo or is past the limits. It reads only
// the header, so a file that passes may yet fail to decode.
func Check(file *io.SectionReader) error {
	_, err := readHeader(file)
	return err
}

func readHeader(file *io.SectionReader) (header, error) {
	switch {
	case file.Size() == 0:
		return header{}, wardrobe.Errorf(wardrobe.Unreadable, "the file is empty; copy or download the photo again")
	case file.Size() > MaxBytes:
		return header{}, wardrobe.Errorf(wardrobe.TooLarge, "the file is over the limit of %d MB; save a smaller copy", MaxBytes>>20)
	}
	read := headerReader(bytesAt(file, 0, 64))
	if read == nil {
		return header{}, wardrobe.Errorf(wardrobe.Unreadable, "the file is not an image in a supported format; save it as %s", formats)
	}
	h, err := read(file)
	if err != nil || h.width <= 0 || h.height <= 0 {
		return h, h.damaged()
	}
	if h.width > maxPixels/h.height {
		return h, wardrobe.Errorf(wardrobe.TooLarge, "the picture has %.0f megapixels, over the limit of %d megapixels; save a smaller copy",
			float64(h.width)*float64(h.height)/1e6, maxPixels/1_000_000)
	}
	return h, nil
}

// headerReader knows a format by a file's first bytes. It returns nil for any other.
func headerReader(start []byte) func(*io.SectionReader) (header, error) {
	has := func(offset int, magic string) bool {
		return len(start) > offset && bytes.HasPrefix(start[offset:], []byte(magic))
	}
	brand := func(name string) bool { return has(4, "ftyp") && bytes.Contains(start, []byte(name)) }
	switch {
	case has(0, "\xff\xd8\xff"):
		return jpegHeader
	case has(0, "\x89PNG\r\n\x1a\n"):
		return pngHeader
	case has(0, "GIF87a"), has(0, "GIF89a"):
		return gifHeader
	case has(0, "RIFF") && has(8, "WEBP"):
		return webpHeader
	case brand("avif"), brand("avis"):
		return avifHeader
	case brand("heic"), brand("heix"), brand("mif1"):
		return heicHeader
	}
	return nil
}

func (h header) damaged() error {
	return wardrobe.Errorf(wardrobe.Unreadable, "the %s file is truncated or damaged; copy or export the photo again", h.format)
}

func (h header) memory() int64 { return int64(float64(h.width*h.height) * h.bytesPerPixel) }

func gifHeader(file *io.SectionReader) (header, error) {
	c, err := gif.DecodeConfig(fromStart(file))
	return header{format: "GIF", width: int64(c.Width), height: int64(c.Height), bytesPerPixel: 2, decode: gif.Decode}, err
}

func pngHeader(file *io.SectionReader) (header, error) {
	const interlaceAt = 28
	c, err := png.DecodeConfig(fromStart(file))
	h := header{format: "PNG", width: int64(c.Width), height: int64(c.Height), bytesPerPixel: 4, decode: png.Decode}
	h.orientation = exifOrientation(pngExif(file))
	if c.ColorModel == color.RGBA64Model || c.ColorModel == color.NRGBA64Model {
		h.bytesPerPixel = 8
	}
	if bytes.Equal(bytesAt(file, interlaceAt, 1), []byte{1}) {
		h.bytesPerPixel *= 2
	}
	return h, err
}

func webpHeader(file *io.SectionReader) (header, error) {
	c, err := webp.DecodeConfig(fromStart(file))
	h := header{format: "WebP", width: int64(c.Width), height: int64(c.Height), bytesPerPixel: 6, decode: videoRange(webp.Decode)}
	h.orientation = exifOrientation(webpExif(file))
	return h, err
}

func fromStart(file *io.SectionReader) io.Reader {
	return bufio.NewReaderSize(io.NewSectionReader(file, 0, file.Size()), 64<<10)
}

// bytesAt returns up to n bytes; fewer where the file ends or cannot be read.
func bytesAt(file *io.SectionReader, offset, n int64) []byte {
	b := make([]byte, max(min(n, file.Size()-offset), 0))
	read, _ := file.ReadAt(b, offset)
	return b[:read]
}

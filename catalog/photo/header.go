// Package photo turns a photo file, as phones and shops save it, into an
// upright picture of modest size, and writes copies of that with no metadata.
package photo

import (
	"bufio"
	"bytes"
	"image"
	"image/gif"
	"io"

	"wardrobe/internal/wardrobe"
)

// MaxBytes is the size of the largest file that is taken.
const MaxBytes = 64 << 20

const (
	maxPixels = 210_000_000
	// maxMemory is what one decode may need, in bytes. It keeps the process under 1 GB.
	maxMemory = 850_000_000
	// maxChunks bounds the search for metadata in a file made of tiny parts.
	maxChunks = 20_000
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
	colors        colors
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
		return header{}, wardrobe.Unreadable.Err("photo_file.empty")
	case file.Size() > MaxBytes:
		return header{}, wardrobe.TooLarge.Err("photo_file.too_many_bytes", "mb", MaxBytes>>20)
	}
	read := headerReader(bytesAt(file, 0, 64))
	if read == nil {
		return header{}, wardrobe.Unreadable.Err("photo_file.unknown_format")
	}
	h, err := read(file)
	if err != nil || h.width <= 0 || h.height <= 0 {
		return h, h.damaged()
	}
	if h.width > maxPixels/h.height {
		return h, wardrobe.TooLarge.Err("photo_file.too_many_pixels",
			"megapixels", float64(h.width)*float64(h.height)/1e6, "limit", maxPixels/1_000_000)
	}
	if h.memory() > maxMemory {
		return h, wardrobe.TooLarge.Err("photo_file.too_much_memory", "format", h.format,
			"megapixels", float64(h.width*h.height)/1e6, "limit", int(maxMemory/h.bytesPerPixel/1e6))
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
	return wardrobe.Unreadable.Err("photo_file.damaged", "format", h.format)
}

func (h header) memory() int64 { return int64(float64(h.width*h.height) * h.bytesPerPixel) }

func gifHeader(file *io.SectionReader) (header, error) {
	c, err := gif.DecodeConfig(fromStart(file))
	return header{format: "GIF", width: int64(c.Width), height: int64(c.Height), bytesPerPixel: 2, decode: gif.Decode}, err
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

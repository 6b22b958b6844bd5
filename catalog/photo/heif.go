package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"

	"github.com/gen2brain/avif"
	"github.com/gen2brain/heic"
)

// HEIC and AVIF share a container, whose header is read here: asking their
// decoders for it would first compile them, which is slow.

// heifBytesPerPixel is high because the decoders run as WebAssembly, whose memory is copied as it grows.
const heifBytesPerPixel = 32

// heicHeader leaves the orientation at 1, since the decoder turns the picture itself.
func heicHeader(file *io.SectionReader) (header, error) {
	h := header{format: "HEIC", bytesPerPixel: heifBytesPerPixel, decode: decodeHEIC}
	err := h.readProperties(file)
	h.orientation = 1
	return h, err
}

func avifHeader(file *io.SectionReader) (header, error) {
	h := header{format: "AVIF", bytesPerPixel: heifBytesPerPixel, decode: avif.Decode}
	err := h.readProperties(file)
	return h, err
}

// decodeHEIC renames the file's main brand, since the decoder refuses the
// general one that some phones write.
func decodeHEIC(r io.Reader) (image.Image, error) {
	start := make([]byte, 12)
	if _, err := io.ReadFull(r, start); err != nil {
		return nil, err
	}
	copy(start[8:], "heic")
	return heic.Decode(io.MultiReader(bytes.NewReader(start), r))
}

// readProperties takes the size of the largest picture in the file, of which
// the others are tiles and previews, how it is to be turned, and what its colors mean.
func (h *header) readProperties(file *io.SectionReader) error {
	properties, err := boxesUnder(file, "meta", "iprp", "ipco")
	var turns, mirror int
	var colored bool
	for _, b := range properties {
		switch body := bytesAt(b.body, 0, 12); {
		case b.kind == "ispe" && len(body) == 12:
			h.width = max(h.width, int64(binary.BigEndian.Uint32(body[4:])))
			h.height = max(h.height, int64(binary.BigEndian.Uint32(body[8:])))
		case b.kind == "colr" && !colored:
			colored = true // a later one may be a depth map's
			h.readColors(bytesAt(b.body, 0, maxProfile))
		case b.kind == "irot" && len(body) > 0:
			turns = int(body[0] & 3)
		case b.kind == "imir" && len(body) > 0:
			mirror = 1 + int(body[0]&1)
		}
	}
	// By quarter turns to the left, and then no mirror, top for bottom, or left for right.
	h.orientation = [4][3]int{{1, 4, 2}, {8, 5, 7}, {3, 2, 4}, {6, 7, 5}}[turns][mirror]
	return err
}

func (h *header) readColors(colr []byte) {
	const displayP3, fullRange = 12, 0x80
	if profile, ok := bytes.CutPrefix(colr, []byte("prof")); ok {
		h.displayP3 = isDisplayP3(profile)
	}
	if codes, ok := bytes.CutPrefix(colr, []byte("nclx")); ok && len(codes) == 7 {
		h.displayP3 = binary.BigEndian.Uint16(codes) == displayP3
		if h.format == "HEIC" && codes[6]&fullRange == 0 {
			h.decode = videoRange(decodeHEIC)
		}
	}
}

type box struct {
	kind string
	body *io.SectionReader
}

// boxesUnder returns the children of the box at the given path, or none if there is no such box.
func boxesUnder(parent *io.SectionReader, path ...string) ([]box, error) {
	children, err := boxesIn(parent)
	if err != nil || len(path) == 0 {
		return children, err
	}
	for _, b := range children {
		if b.kind == path[0] {
			return boxesUnder(b.body, path[1:]...)
		}
	}
	return nil, nil
}

// boxesIn fails if the picture's data is cut short. It stops at anything else
// that is not a whole box, as some phones append data of their own.
func boxesIn(parent *io.SectionReader) ([]box, error) {
	var boxes []box
	for offset := int64(0); len(boxes) < maxChunks; {
		start := bytesAt(parent, offset, 16)
		if len(start) < 8 {
			break
		}
		size, kind, skip := int64(binary.BigEndian.Uint32(start)), string(start[4:8]), int64(8)
		if size == 0 {
			size = parent.Size() - offset
		} else if size == 1 && len(start) == 16 {
			size, skip = int64(binary.BigEndian.Uint64(start[8:])), 16
		}
		if kind == "meta" {
			skip += 4 // its version and flags
		}
		if size < skip || size > parent.Size()-offset {
			if kind == "mdat" {
				return nil, io.ErrUnexpectedEOF
			}
			break
		}
		boxes = append(boxes, box{kind, io.NewSectionReader(parent, offset+skip, size-skip)})
		offset += size
	}
	return boxes, nil
}

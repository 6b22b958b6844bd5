package photo

import (
	"encoding/binary"
	"io"
	"slices"
)

// box is a part of an ISO base media file, as HEIC and AVIF are, or a chunk of a PNG or WebP.
type box struct {
	kind string
	body *io.SectionReader
}

// bytes reads a box that describes pictures, of which a profile is the largest.
func (b box) bytes() []byte { return bytesAt(b.body, 0, maxProfile) }

// find returns the first box of a kind, or else an empty one.
func find(boxes []box, kind string) box {
	if i := slices.IndexFunc(boxes, func(b box) bool { return b.kind == kind }); i >= 0 {
		return boxes[i]
	}
	return box{body: io.NewSectionReader(nil, 0, 0)}
}

// children returns the whole boxes within b, after its first skip bytes.
func (b box) children(skip int64) []box {
	boxes, _ := boxesIn(io.NewSectionReader(b.body, skip, max(b.body.Size()-skip, 0))) // only the file itself holds an mdat
	return boxes
}

func writeBox(kind string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(8+len(body))), []byte(kind), body)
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

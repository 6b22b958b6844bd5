package photo

import (
	"bytes"
	"encoding/binary"
	"io"
)

const (
	// maxChunks bounds the search for metadata in a file made of tiny parts.
	maxChunks = 20_000
	maxExif   = 64 << 10
)

// exifOrientation returns the orientation in an EXIF block, or 1, upright, if
// it has none that can be read.
func exifOrientation(exif []byte) int {
	const orientationTag, entrySize = 0x112, 12
	tiff := bytes.TrimPrefix(exif, []byte("Exif\x00\x00"))
	var order binary.ByteOrder
	switch {
	case len(tiff) < 8:
		return 1
	case string(tiff[:2]) == "II":
		order = binary.LittleEndian
	case string(tiff[:2]) == "MM":
		order = binary.BigEndian
	default:
		return 1
	}
	directory := int64(order.Uint32(tiff[4:]))
	if directory+2 > int64(len(tiff)) {
		return 1
	}
	entries := tiff[directory+2:]
	for n := order.Uint16(tiff[directory:]); n > 0 && len(entries) >= entrySize; n-- {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value >= 1 && value <= 8 {
			return int(value)
		}
		entries = entries[entrySize:]
	}
	return 1
}

func pngExif(file *io.SectionReader) []byte {
	offset := int64(8)
	for range maxChunks {
		start := bytesAt(file, offset, 8)
		if len(start) < 8 {
			break
		}
		length := int64(binary.BigEndian.Uint32(start))
		if string(start[4:]) == "eXIf" {
			return bytesAt(file, offset+8, min(length, maxExif))
		}
		offset += 12 + length
	}
	return nil
}

func webpExif(file *io.SectionReader) []byte {
	offset := int64(12)
	for range maxChunks {
		start := bytesAt(file, offset, 8)
		if len(start) < 8 {
			break
		}
		length := int64(binary.LittleEndian.Uint32(start[4:]))
		if string(start[:4]) == "EXIF" {
			return bytesAt(file, offset+8, min(length, maxExif))
		}
		offset += 8 + length + length%2
	}
	return nil
}

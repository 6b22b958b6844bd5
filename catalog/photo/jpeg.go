package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"io"
	"strings"
)

// The JPEG markers that the header is read from.
const (
	markerBaseline    = 0xc0
	markerProgressive = 0xc2
	markerScan        = 0xda
	markerExif        = 0xe1
	markerProfile     = 0xe2
)

func jpegHeader(file *io.SectionReader) (header, error) {
	c, err := jpeg.DecodeConfig(fromStart(file))
	h := header{format: "JPEG", width: int64(c.Width), height: int64(c.Height), bytesPerPixel: 3, decode: decodeJPEG}
	var profile [256][]byte
	offset := int64(2)
	for range maxChunks {
		start := bytesAt(file, offset, 4)
		if len(start) < 4 || start[0] == 0xff && start[1] == markerScan {
			break
		}
		if start[0] != 0xff || start[1] == 0xff {
			offset++ // padding
			continue
		}
		length := int64(binary.BigEndian.Uint16(start[2:]))
		switch marker := start[1]; {
		case marker == markerExif:
			h.readExif(bytesAt(file, offset+4, length-2))
		case marker == markerProfile:
			// A profile comes in parts, each after its number and the count of all.
			if part, ok := bytes.CutPrefix(bytesAt(file, offset+4, length-2), []byte("ICC_PROFILE\x00")); ok && len(part) > 2 {
				profile[part[0]] = part[2:]
			}
		case marker >= markerBaseline && marker <= markerProgressive:
			h.bytesPerPixel = jpegBytesPerPixel(bytesAt(file, offset+4, length-2), marker == markerProgressive)
		}
		offset += 2 + length
	}
	h.colors.profile = bytes.Join(profile[:], nil)
	return h, err
}

// jpegBytesPerPixel reads the sampling of each component from a frame header.
func jpegBytesPerPixel(frame []byte, progressive bool) float64 {
	const firstSampling, componentSize, cmyk = 7, 3, 4
	var total, densest, components float64 = 0, 1, 0
	for i := firstSampling; i < len(frame); i += componentSize {
		samples := float64(frame[i] >> 4 * (frame[i] & 0xf))
		total, densest, components = total+samples, max(densest, samples), components+1
	}
	size := total / densest
	if progressive {
		size *= 5 // every coefficient is kept, in four bytes, until the last scan
	}
	if components == cmyk {
		size += 4
	}
	return size
}

// decodeJPEG supplies the end marker, which some cameras leave off a whole picture.
func decodeJPEG(r io.Reader) (image.Image, error) {
	return jpeg.Decode(io.MultiReader(r, strings.NewReader("\xff\xd9")))
}

package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image/color"
	"image/png"
	"io"
)

func pngHeader(file *io.SectionReader) (header, error) {
	const interlaceAt = 28
	c, err := png.DecodeConfig(fromStart(file))
	h := header{format: "PNG", width: int64(c.Width), height: int64(c.Height), bytesPerPixel: 4, decode: png.Decode}
	if c.ColorModel == color.RGBA64Model || c.ColorModel == color.NRGBA64Model {
		h.bytesPerPixel = 8
	}
	if bytes.Equal(bytesAt(file, interlaceAt, 1), []byte{1}) {
		h.bytesPerPixel *= 2
	}
	chunks := pngChunks(file)
	h.readExif(bytesAt(find(chunks, "eXIf").body, 0, maxExif))
	// In a PNG the codes outrank a profile.
	if codes := find(chunks, "cICP").bytes(); len(codes) == 4 {
		h.colors.codes = colorCodes{primaries: int(codes[0]), transfer: int(codes[1])}
	} else {
		h.colors.profile = pngProfile(find(chunks, "iCCP").bytes())
	}
	return h, err
}

func pngChunks(file *io.SectionReader) (chunks []box) {
	for offset := int64(8); len(chunks) < maxChunks; {
		start := bytesAt(file, offset, 8)
		if len(start) < 8 {
			break
		}
		length := int64(binary.BigEndian.Uint32(start))
		chunks = append(chunks, box{string(start[4:]), io.NewSectionReader(file, offset+8, length)})
		offset += 12 + length
	}
	return chunks
}

// pngProfile returns what it can unpack of an iCCP chunk: a name, a zero, the method, also zero, and the profile.
func pngProfile(chunk []byte) []byte {
	_, packed, _ := bytes.Cut(chunk, []byte{0, 0})
	unpacked, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	profile, _ := io.ReadAll(io.LimitReader(unpacked, maxProfile))
	return profile
}

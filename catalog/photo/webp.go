package photo

import (
	"encoding/binary"
	"io"

	"golang.org/x/image/webp"
)

func webpHeader(file *io.SectionReader) (header, error) {
	c, err := webp.DecodeConfig(fromStart(file))
	h := header{format: "WebP", width: int64(c.Width), height: int64(c.Height), bytesPerPixel: 6, decode: videoRange(webp.Decode)}
	chunks := webpChunks(file)
	h.readExif(bytesAt(find(chunks, "EXIF").body, 0, maxExif))
	h.colors.profile = find(chunks, "ICCP").bytes()
	return h, err
}

func webpChunks(file *io.SectionReader) (chunks []box) {
	for offset := int64(12); len(chunks) < maxChunks; {
		start := bytesAt(file, offset, 8)
		if len(start) < 8 {
			break
		}
		length := int64(binary.LittleEndian.Uint32(start[4:]))
		chunks = append(chunks, box{string(start[:4]), io.NewSectionReader(file, offset+8, length)})
		offset += 8 + length + length%2
	}
	return chunks
}

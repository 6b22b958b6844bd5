package photo

import (
	"bytes"
	"strings"

	"github.com/bep/imagemeta"
)

const maxExif = 64 << 10

// readExif takes the orientation from an EXIF block, and the mark with which a camera that embeds
// no profile says that it was set to Adobe RGB.
func (h *header) readExif(block []byte) {
	const adobeRGB = "R03"
	// What was read before a fault in the block still holds.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(bytes.TrimPrefix(block, []byte("Exif\x00\x00"))),
		ImageFormat: imagemeta.TIFF, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Tag == "Orientation" && tag.Namespace == "IFD0" || strings.HasSuffix(tag.Namespace, "InteroperabilityIFD")
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			if n, ok := tag.Value.(uint16); ok && tag.Tag == "Orientation" && n <= 8 && h.orientation <= 1 {
				h.orientation = int(n)
			}
			if tag.Value == adobeRGB {
				h.colors.codes = colorCodes{primaries: primariesAdobe, transfer: transferGamma22}
			}
			return nil
		},
	})
}

package photo

import (
	"bytes"
	"encoding/binary"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// maxProfile is the size of the largest ICC profile that is read. Printers' reach 3 MB.
const maxProfile = 4 << 20

// profileTable returns nil unless data is a sound ICC profile for that many channels. As in any
// viewer, a photo with a damaged profile is shown without it.
func profileTable(data []byte, channels int) (table *colorTable) {
	defer func() {
		if recover() != nil {
			table = nil
		}
	}()
	if !lengthsFit(data) {
		return nil
	}
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	kinds := map[int]icc.ColorSpace{1: icc.ColorSpaceGray, 3: icc.ColorSpaceRGB, 4: icc.ColorSpaceCMYK}
	if err != nil || profile.Header.DataColorSpace != kinds[channels] {
		return nil
	}
	if channels < maxChannels && profile.IsSRGB() {
		return &colorTable{unchanged: true}
	}
	const compensateBlack, clip, mapGamut, optimize = true, false, false, true
	toSRGB, err := profile.CreateTransformerToSRGB(icc.PerceptualRenderingIntent, compensateBlack, channels, clip, mapGamut, optimize)
	if err != nil {
		return nil
	}
	var in, out [maxChannels]float64
	return newColorTable(func(samples [maxChannels]float64) [3]float64 {
		in = samples
		toSRGB.TransformGeneral(out[:], in[:])
		return [3]float64{fromSRGB(out[0]), fromSRGB(out[1]), fromSRGB(out[2])}
	}, channels)
}

// lengthsFit checks the lengths for which the library allocates memory before it looks at the data.
func lengthsFit(profile []byte) bool {
	const countAt, entrySize = 128, 12
	size := int64(len(profile))
	number := func(at int64) int64 { return int64(binary.BigEndian.Uint32(profile[at:])) }
	if size < countAt+4 || countAt+4+number(countAt)*entrySize > size {
		return false
	}
	for i := range number(countAt) {
		if entry := countAt + 4 + i*entrySize; number(entry+4)+number(entry+8) > size {
			return false
		}
	}
	for at := int64(countAt); at+12 <= size; at++ {
		if string(profile[at:at+4]) == "curv" && number(at+8) > size {
			return false
		}
	}
	return true
}

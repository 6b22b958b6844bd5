package photo

import "bytes"

// An hvcC box configures the decoder of a HEIC's picture (ISO/IEC 14496-15, 8.3.3).
const (
	hvcCChromaAt = 16
	hvcCDepthAt  = 17
	hvcCArraysAt = 22
)

// hevcIsDeep reports whether a sample has more than eight bits.
func hevcIsDeep(hvcC []byte) bool { return len(hvcC) > hvcCDepthAt && hvcC[hvcCDepthAt]&7 > 0 }

func hevcIsGray(hvcC []byte) bool { return len(hvcC) > hvcCChromaAt && hvcC[hvcCChromaAt]&3 == 0 }

// hevcIsPlain reports whether the picture is 4:2:0 in eight bits.
func hevcIsPlain(hvcC []byte) bool {
	return len(hvcC) > hvcCChromaAt && hvcC[hvcCChromaAt]&3 == 1 && !hevcIsDeep(hvcC)
}

// hevcColors returns what the coded stream itself says of its colors, if anything.
func hevcColors(hvcC []byte) (colorCodes, bool) {
	const sequenceParameters = 33
	b := &bits{data: hvcC, at: 8 * hvcCArraysAt}
	for range b.times(b.read(8)) {
		kind := b.read(8) & 0x3f
		for range b.times(b.read(16)) {
			length := b.read(16)
			start := b.at / 8
			if b.skip(8 * length); kind == sequenceParameters && !b.short() {
				unescaped := bytes.ReplaceAll(hvcC[start:][:length], []byte{0, 0, 3}, []byte{0, 0})
				return sequenceColors(&bits{data: unescaped})
			}
		}
	}
	return colorCodes{}, false
}

// sequenceColors reads a sequence parameter set (ITU-T H.265, 7.3.2.2) as far as the video signal
// type (E.2.1). No field before that has a fixed place, so each is stepped over.
func sequenceColors(b *bits) (colorCodes, bool) {
	const extendedAspect = 255
	skipToUsability(b)
	if !b.flag() {
		return colorCodes{}, false
	}
	if b.flag() && b.read(8) == extendedAspect {
		b.skip(32)
	}
	if b.flag() { // overscan
		b.skip(1)
	}
	if !b.flag() {
		return colorCodes{}, false
	}
	b.skip(3) // video format
	codes := colorCodes{matrix: matrixBT601, fullRange: b.flag()}
	if b.flag() {
		codes.primaries, codes.transfer, codes.matrix = b.read(8), b.read(8), b.read(8)
	}
	return codes, !b.short()
}

func skipToUsability(b *bits) {
	const chroma444 = 3
	b.skip(16 + 4) // the unit's header, and the video parameter set
	subLayers := b.read(3)
	b.skip(1)
	skipProfiles(b, subLayers)
	b.golomb()
	if b.golomb() == chroma444 {
		b.skip(1)
	}
	b.skipGolombs(2) // size
	if b.flag() {
		b.skipGolombs(4) // conformance window
	}
	b.skipGolombs(2) // depths
	orderBits := 4 + min(b.golomb(), 12)
	if b.flag() {
		b.skipGolombs(3 * subLayers)
	}
	b.skipGolombs(3 + 6) // buffering, and the sizes of blocks
	if scaled := b.flag(); scaled && b.flag() {
		skipScalingLists(b)
	}
	b.skip(2)
	if b.flag() { // raw samples
		b.skip(8)
		b.skipGolombs(2)
		b.skip(1)
	}
	skipReferenceSets(b)
	if b.flag() { // long-term references
		b.skip(min(b.golomb(), 32) * (orderBits + 1))
	}
	b.skip(2)
}

func skipProfiles(b *bits, subLayers int) {
	const profile, level = 88, 8
	b.skip(profile + level)
	if subLayers == 0 {
		return
	}
	present := 0
	for range subLayers {
		present += profile*b.read(1) + level*b.read(1)
	}
	b.skip(2*(8-subLayers) + present)
}

func skipScalingLists(b *bits) {
	// For each size of block: the lists, and the numbers in one that is written out.
	for _, size := range [][2]int{{6, 16}, {6, 64}, {6, 65}, {2, 65}} {
		for range size[0] {
			if b.flag() {
				b.skipGolombs(size[1])
			} else {
				b.golomb()
			}
		}
	}
}

func skipReferenceSets(b *bits) {
	pictures := 0
	for i := range b.times(b.golomb()) {
		if predicted := i > 0 && b.flag(); !predicted {
			before := b.golomb()
			pictures = before + b.golomb()
			for range b.times(pictures) {
				b.golomb()
				b.skip(1)
			}
			continue
		}
		b.skip(1)
		b.golomb()
		candidates := pictures + 1
		pictures = 0
		for range b.times(candidates) {
			if used := b.flag(); used || b.flag() {
				pictures++
			}
		}
	}
}

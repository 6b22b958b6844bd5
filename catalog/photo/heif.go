package photo

import (
	"bytes"
	"image"
	"io"

	"github.com/gen2brain/avif"
)

// HEIC and AVIF share a container, whose header is read here: asking their
// decoders for it would first compile them, which is slow.

// The decoders' peak memory for each pixel, in bytes. It is high because they run as WebAssembly, whose
// memory is copied as it grows. A plain picture has eight bits a sample and its color at half size (4:2:0).
const (
	plainHEICBytes = 24
	richHEICBytes  = 56
	plainAVIFBytes = 48
	richAVIFBytes  = 68
)

func avifHeader(file *io.SectionReader) (header, error) {
	h := header{format: "AVIF", bytesPerPixel: richAVIFBytes, decode: avif.Decode}
	c, err := readContainer(file)
	if err != nil {
		return h, err
	}
	part := c.properties[c.partIDs()[0]]
	h.describe(part, c.properties[c.primary])
	const flagsAt, deep, halfSizeColor = 2, 0x40, 0x0c
	if av1C := find(part, "av1C").bytes(); len(av1C) > flagsAt && av1C[flagsAt]&(deep|halfSizeColor) == halfSizeColor {
		h.bytesPerPixel = plainAVIFBytes
	}
	return h, nil
}

// describe takes the size, turning and colors of a picture. Those that it does not state are its first part's.
func (h *header) describe(part, picture properties) {
	size := picture.size()
	h.width, h.height, h.orientation = int64(size.X), int64(size.Y), picture.orientation()
	for _, p := range []properties{part, picture} {
		if codes, ok := p.codes(); ok {
			h.colors.codes = codes
		}
		if profile, ok := p.colr("prof", "rICC"); ok {
			h.colors.profile = profile
		}
	}
}

// container is the description of a file's items: the photo, its tiles, previews, depth maps and so on.
type container struct {
	file    *io.SectionReader
	meta    []box
	primary int
	// properties is by item.
	properties map[int]properties
}

// versionBytes is the version and flags with which many boxes begin.
const versionBytes = 4

func readContainer(file *io.SectionReader) (container, error) {
	top, err := boxesIn(file)
	c := container{file: file, meta: find(top, "meta").children(versionBytes), properties: map[int]properties{}}
	pitm, version, _ := open(find(c.meta, "pitm"))
	c.primary = pitm.read(idBits(version > 0))
	iprp := find(c.meta, "iprp").children(0)
	all := find(iprp, "ipco").children(0)
	ipma, version, flags := open(find(iprp, "ipma"))
	for range ipma.times(min(ipma.read(32), maxChunks)) {
		id := ipma.read(idBits(version > 0))
		for range ipma.times(ipma.read(8)) {
			ipma.skip(1) // whether it is essential
			if n := ipma.read(7 + 8*(flags&1)); n >= 1 && n <= len(all) {
				c.properties[id] = append(c.properties[id], all[n-1])
			}
		}
	}
	return c, err
}

// open begins to read a box that has a version.
func open(b box) (content *bits, version, flags int) {
	content = &bits{data: b.bytes()}
	return content, content.read(8), content.read(24)
}

func idBits(wide bool) int {
	if wide {
		return 32
	}
	return 16
}

// partIDs returns the coded pictures that make up the photo: its tiles row by row, or else itself.
func (c container) partIDs() (ids []int) {
	iref := find(c.meta, "iref")
	_, version, _ := open(iref)
	for _, reference := range iref.children(versionBytes) {
		b := &bits{data: reference.bytes()}
		if reference.kind != "dimg" || b.read(idBits(version > 0)) != c.primary {
			continue
		}
		for range b.times(min(b.read(16), maxChunks-len(ids))) {
			ids = append(ids, b.read(idBits(version > 0)))
		}
	}
	if len(ids) == 0 {
		return []int{c.primary}
	}
	return ids
}

// extents returns where the bytes of each item lie.
func (c container) extents() map[int][]*io.SectionReader {
	const inMeta = 1
	found := map[int][]*io.SectionReader{}
	b, version, _ := open(find(c.meta, "iloc"))
	offsetBits, lengthBits, baseBits, indexBits := 8*b.read(4), 8*b.read(4), 8*b.read(4), 8*b.read(4)*min(version, 1)
	left := maxChunks
	for range b.times(b.read(idBits(version > 1))) {
		id, source := b.read(idBits(version > 1)), c.file
		if version > 0 && b.read(16)&0xf == inMeta {
			source = find(c.meta, "idat").body
		}
		b.skip(16) // the file that holds it, which is this one
		base := int64(b.read(baseBits))
		for range b.times(min(b.read(16), left)) {
			b.skip(indexBits)
			offset, length := base+int64(b.read(offsetBits)), int64(b.read(lengthBits))
			if length == 0 {
				length = max(source.Size()-offset, 0)
			}
			found[id], left = append(found[id], io.NewSectionReader(source, offset, length)), left-1
		}
	}
	return found
}

// properties describe one item.
type properties []box

func (p properties) size() image.Point {
	ispe, _, _ := open(find(p, "ispe"))
	return image.Pt(ispe.read(32), ispe.read(32))
}

// crop returns the part of the picture that is to be shown.
func (p properties) crop() image.Rectangle {
	whole := image.Rectangle{Max: p.size()}
	clap := &bits{data: find(p, "clap").bytes()}
	fraction := func() float64 {
		sign := clap.read(1)
		return (float64(clap.read(31)) - float64(sign)*(1<<31)) / float64(max(clap.read(32), 1))
	}
	width, height, right, down := fraction(), fraction(), fraction(), fraction()
	corner := image.Pt(int((float64(whole.Dx())-width)/2+right), int((float64(whole.Dy())-height)/2+down))
	if shown := image.Rect(0, 0, int(width), int(height)).Add(corner).Intersect(whole); !shown.Empty() {
		return shown
	}
	return whole
}

// orientation is as in EXIF.
func (p properties) orientation() int {
	var turns, mirror int
	if irot := find(p, "irot").bytes(); len(irot) > 0 {
		turns = int(irot[0] & 3)
	}
	if imir := find(p, "imir").bytes(); len(imir) > 0 {
		mirror = 1 + int(imir[0]&1)
	}
	// By quarter turns to the left, and then no mirror, top for bottom, or left for right.
	return [4][3]int{{1, 4, 2}, {8, 5, 7}, {3, 2, 4}, {6, 7, 5}}[turns][mirror]
}

// colr returns the content of a color box of one of these types. An item may have two.
func (p properties) colr(types ...string) ([]byte, bool) {
	for _, b := range p {
		for _, name := range types {
			if b.kind == "colr" && bytes.Equal(bytesAt(b.body, 0, 4), []byte(name)) {
				return b.bytes()[len(name):], true
			}
		}
	}
	return nil, false
}

func (p properties) codes() (colorCodes, bool) {
	nclx, _ := p.colr("nclx")
	b := &bits{data: nclx}
	codes := colorCodes{primaries: b.read(16), transfer: b.read(16), matrix: b.read(16), fullRange: b.flag()}
	return codes, !b.short()
}

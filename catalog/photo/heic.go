package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"runtime"
	"sync"

	"github.com/gen2brain/heic"
	"golang.org/x/sync/errgroup"
)

// The HEIC decoder does not say how the samples that it returns are coded, and that depends on
// the tiling, on which items have a colr box, and on the version of libheif. So it is given each
// coded picture in a file of its own with nothing to convert, and tiles, colors, cropping and
// turning are done here. A phone's photo then also decodes on several cores, in little memory.

// maxTileDecodes bounds the tiles that are decoded at once.
const maxTileDecodes = 4

var errTiles = errors.New("the tiles do not make up the picture")

// mosaic is a HEIC's picture: one or more tiles of the same size.
type mosaic struct {
	container
	ids []int
	// grid counts the tiles across and down.
	tile, grid image.Point
	codes      colorCodes
}

func heicHeader(file *io.SectionReader) (header, error) {
	h := header{format: "HEIC"}
	c, err := readContainer(file)
	if err != nil {
		return h, err
	}
	m := mosaic{container: c, ids: c.partIDs()}
	first, picture := c.properties[m.ids[0]], c.properties[c.primary]
	m.tile, m.codes = first.size(), codingOf(first, picture)
	h.colors.codes = m.codes
	h.describe(first, picture)
	if m.tile.X == 0 || m.tile.Y == 0 {
		return h, errTiles
	}
	m.grid = image.Pt((int(h.width)+m.tile.X-1)/m.tile.X, (int(h.height)+m.tile.Y-1)/m.tile.Y)
	if m.grid.X*m.grid.Y != len(m.ids) {
		return h, errTiles
	}
	h.width, h.height = int64(m.grid.X)*int64(m.tile.X), int64(m.grid.Y)*int64(m.tile.Y)
	tileBytes := float64(richHEICBytes)
	if hevcIsPlain(find(first, "hvcC").bytes()) {
		tileBytes = plainHEICBytes
	}
	h.bytesPerPixel = 3 + tileBytes*float64(min(len(m.ids), maxTileDecodes))/float64(len(m.ids))
	h.decode = func(io.Reader) (image.Image, error) { return m.decode() }
	return h, nil
}

// codingOf takes the word that is nearest to the samples. A stream that says nothing is in video range.
func codingOf(tile, picture properties) colorCodes {
	if codes, ok := tile.codes(); ok {
		return codes
	}
	if codes, ok := hevcColors(find(tile, "hvcC").bytes()); ok {
		return codes
	}
	if codes, ok := picture.codes(); ok {
		return codes
	}
	return colorCodes{matrix: matrixBT601}
}

func (m mosaic) decode() (image.Image, error) {
	var (
		whole   *image.YCbCr
		placing sync.Mutex
		group   errgroup.Group
	)
	extents := m.extents()
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxTileDecodes))
	for i, id := range m.ids {
		group.Go(func() (err error) {
			defer func() {
				if recover() != nil { // the decoder met something it did not expect, or the tiles differ
					err = errTiles
				}
			}()
			tile, err := m.decodeTile(id, extents[id])
			if err != nil {
				return err
			}
			placing.Lock()
			defer placing.Unlock()
			if whole == nil {
				whole = image.NewYCbCr(image.Rect(0, 0, m.grid.X*m.tile.X, m.grid.Y*m.tile.Y), tile.SubsampleRatio)
			}
			paste(whole, tile, image.Pt(i%m.grid.X*m.tile.X, i/m.grid.X*m.tile.Y), m.tile)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	m.codes.recode(whole)
	return whole.SubImage(m.properties[m.primary].crop()), nil
}

// decodeTile returns the samples as they were coded, in eight bits.
func (m mosaic) decodeTile(id int, extents []*io.SectionReader) (*image.YCbCr, error) {
	var data []byte
	for _, extent := range extents {
		data = append(data, bytesAt(extent, 0, m.file.Size()-int64(len(data)))...)
	}
	hvcC := find(m.properties[id], "hvcC").bytes()
	// The decoder garbles planes that are deep, gray or narrow, but not RGB. Told that the samples are
	// green, blue and red, it returns them unchanged as those channels.
	const narrow = 128
	matrix := matrixBT601
	if hevcIsDeep(hvcC) || hevcIsGray(hvcC) || m.tile.X < narrow {
		matrix = matrixIdentity
	}
	decoded, err := heic.Decode(bytes.NewReader(singleHEIC(hvcC, data, m.tile, matrix)))
	if err != nil {
		return nil, err
	}
	return asPlanes(decoded, hevcIsGray(hvcC))
}

// singleHEIC returns a file of one coded picture, declared to be in full range.
func singleHEIC(hvcC, data []byte, size image.Point, matrix int) []byte {
	const unspecified = 2
	version, item := make([]byte, versionBytes), []byte{0, 1}
	number := func(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }
	head := func(dataAt int) []byte {
		return append(writeBox("ftyp", []byte("heic\x00\x00\x00\x00mif1heic")), writeBox("meta", version,
			writeBox("hdlr", version, number(0), []byte("pict"), make([]byte, 13)),
			writeBox("pitm", version, item),
			writeBox("iloc", version, []byte{0x44, 0, 0, 1}, item, []byte{0, 0, 0, 1}, number(dataAt), number(len(data))),
			writeBox("iinf", version, []byte{0, 1}, writeBox("infe", []byte{2, 0, 0, 0}, item, []byte("\x00\x00hvc1\x00"))),
			writeBox("iprp",
				writeBox("ipco",
					writeBox("hvcC", hvcC),
					writeBox("ispe", version, number(size.X), number(size.Y)),
					writeBox("colr", []byte("nclx"), []byte{0, unspecified, 0, unspecified, 0, byte(matrix), 0x80})),
				writeBox("ipma", version, number(1), item, []byte{3, 0x81, 2, 3})),
		)...)
	}
	return append(head(len(head(0))+8), writeBox("mdat", data)...)
}

// asPlanes takes green for Y, blue for Cb and red for Cr. A gray picture has only Y.
func asPlanes(decoded image.Image, gray bool) (*image.YCbCr, error) {
	if planes, ok := decoded.(*image.YCbCr); ok {
		return planes, nil
	}
	channels, ok := decoded.(*image.NRGBA)
	if !ok {
		return nil, errTiles
	}
	planes := image.NewYCbCr(channels.Rect, image.YCbCrSubsampleRatio444)
	for y := range planes.Rect.Dy() {
		for x := range planes.Rect.Dx() {
			at, c := planes.YOffset(x, y), channels.NRGBAAt(x, y)
			if gray {
				c.B, c.R = 128, 128
			}
			planes.Y[at], planes.Cb[at], planes.Cr[at] = c.G, c.B, c.R
		}
	}
	return planes, nil
}

// paste copies a tile of the given size to its corner in whole.
func paste(whole, tile *image.YCbCr, corner, size image.Point) {
	chromaWidth := tile.COffset(size.X-1, 0) + 1
	for y := range size.Y {
		copy(whole.Y[whole.YOffset(corner.X, corner.Y+y):], tile.Y[tile.YOffset(0, y):][:size.X])
		to, from := whole.COffset(corner.X, corner.Y+y), tile.COffset(0, y)
		copy(whole.Cb[to:], tile.Cb[from:][:chromaWidth])
		copy(whole.Cr[to:], tile.Cr[from:][:chromaWidth])
	}
}

package photo

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"
)

// colors is what a file says of its color space. A usable profile outranks the codes.
type colors struct {
	profile []byte
	codes   colorCodes
}

// maxChannels is the inks of CMYK.
const maxChannels = 4

// A space turns samples from 0 to 1 into linear light in sRGB's primaries, which is below 0 or
// above 1 for a color that sRGB lacks.
type space func(samples [maxChannels]float64) [3]float64

// shrinkToSRGB is shrink with the colors converted. It converts only the smaller picture.
func (c colors) shrinkToSRGB(full image.Image, n int) *image.RGBA {
	if inks, ok := full.(*image.CMYK); ok {
		table := profileTable(c.profile, 4)
		if table == nil {
			return shrink(full, n)
		}
		picture := shrink(&image.RGBA{Pix: inks.Pix, Stride: inks.Stride, Rect: inks.Rect}, n)
		table.convertInks(picture)
		return picture
	}
	table := profileTable(c.profile, 3)
	if model := full.ColorModel(); table == nil && (model == color.GrayModel || model == color.Gray16Model) {
		table = profileTable(c.profile, 1)
	}
	if space := c.codes.space(); table == nil && space != nil {
		table = newColorTable(space, 3)
	}
	picture := shrink(full, n)
	if table != nil {
		table.convert(picture)
	}
	return picture
}

// colorTable samples a space on a grid, since computing it for each pixel would take ten times
// as long. It holds unclipped light, which is smooth, so that interpolation is within a level or two.
type colorTable struct {
	nodes [][3]float32
	// For each channel and sample: the offset of the node below, and a step that packs the
	// sample's distance from it, above the offset to the next node.
	below, step [maxChannels][256]uint32
	// unchanged marks sRGB itself.
	unchanged bool
}

const (
	stepShift = 20
	// wholeStep is the distance from one node to the next.
	wholeStep = 255
)

func newColorTable(s space, channels int) *colorTable {
	side := map[int]int{1: 256, 3: 33, 4: 17}[channels]
	t, count := &colorTable{}, 1
	for c := range channels {
		for v := range 256 {
			node := min(v*(side-1)/wholeStep, side-2)
			t.below[c][v], t.step[c][v] = uint32(node*count), uint32((v*(side-1)-node*wholeStep)<<stepShift|count)
		}
		count *= side
	}
	t.nodes = make([][3]float32, count)
	for i := range t.nodes {
		var samples [maxChannels]float64
		for c, rest := 0, i; c < channels; c, rest = c+1, rest/side {
			samples[c] = float64(rest%side) / float64(side-1)
		}
		for c, light := range s(samples) {
			t.nodes[i][c] = float32(light * lightLevels / wholeStep)
		}
	}
	return t
}

// lookUp interpolates within a simplex: it walks from the node below, along the channels in the order of their distances.
func (t *colorTable) lookUp(p [maxChannels]byte, encoded *[lightLevels + 1]byte) (red, green, blue byte) {
	at := t.below[0][p[0]] + t.below[1][p[1]] + t.below[2][p[2]] + t.below[3][p[3]]
	s0, s1, s2, s3 := t.step[0][p[0]], t.step[1][p[1]], t.step[2][p[2]], t.step[3][p[3]]
	s0, s1, s2, s3 = max(s0, s1), min(s0, s1), max(s2, s3), min(s2, s3)
	s0, s1, s2, s3 = max(s0, s2), max(s1, s3), min(s0, s2), min(s1, s3)
	var r, g, b float32 = 0.5, 0.5, 0.5
	left := uint32(wholeStep)
	for _, step := range [...]uint32{s0, max(s1, s2), min(s1, s2), s3, 0} {
		node, weight := &t.nodes[at], float32(left-step>>stepShift)
		r, g, b = r+weight*node[0], g+weight*node[1], b+weight*node[2]
		if left, at = step>>stepShift, at+step&(1<<stepShift-1); left == 0 {
			break
		}
	}
	level := func(light float32) int { return min(max(int(light), 0), lightLevels) }
	return encoded[level(r)], encoded[level(g)], encoded[level(b)]
}

func (t *colorTable) convert(picture *image.RGBA) {
	if t.unchanged {
		return
	}
	encoded := srgbLevels()
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		switch alpha := int(p[3]); alpha {
		case 0:
		case 0xff:
			p[0], p[1], p[2] = t.lookUp([4]byte(p), encoded)
		default:
			plain := func(v byte) byte { return byte(min((int(v)*0xff+alpha/2)/alpha, 0xff)) }
			weighted := func(v byte) byte { return byte((int(v)*alpha + 0x7f) / 0xff) }
			r, g, b := t.lookUp([4]byte{plain(p[0]), plain(p[1]), plain(p[2])}, encoded)
			p[0], p[1], p[2] = weighted(r), weighted(g), weighted(b)
		}
	}
}

// convertInks takes a picture whose four channels are cyan, magenta, yellow and black.
func (t *colorTable) convertInks(picture *image.RGBA) {
	encoded := srgbLevels()
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		p[0], p[1], p[2] = t.lookUp([4]byte(p), encoded)
		p[3] = 0xff
	}
}

// lightLevels is fine enough to tell sRGB's darkest levels apart.
const lightLevels = 8191

// srgbLevels encodes each level of light.
var srgbLevels = sync.OnceValue(func() *[lightLevels + 1]byte {
	var encoded [lightLevels + 1]byte
	for v := range encoded {
		encoded[v], _, _ = colorful.LinearRgb(float64(v)/lightLevels, 0, 0).RGB255()
	}
	return &encoded
})

// fromSRGB decodes a value, also one below 0 or above 1.
func fromSRGB(v float64) float64 {
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}

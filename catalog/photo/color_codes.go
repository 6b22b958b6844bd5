package photo

import (
	"image"
	"io"
	"math"
)

// colorCodes say what a picture's samples mean, by the numbers of ITU-T H.273. Primaries or a
// transfer function that are not listed here are taken for sRGB's, and a matrix for BT.601's.
type colorCodes struct {
	primaries, transfer, matrix int
	// fullRange is false where black is 16 and white 235.
	fullRange bool
}

const (
	primariesBT2020    = 9
	primariesDCIP3     = 11
	primariesDisplayP3 = 12
	// primariesAdobe is ours: H.273 has no number for Adobe RGB.
	primariesAdobe = -1

	transferGamma22 = 4
	transferLinear  = 8
	transferPQ      = 16
	transferHLG     = 18

	matrixIdentity       = 0
	matrixBT709          = 1
	matrixBT601          = 6
	matrixBT2020         = 9
	matrixBT2020Constant = 10
)

// space returns nil for sRGB.
func (c colorCodes) space() space {
	toSRGB, otherPrimaries := map[int][3][3]float64{
		primariesBT2020:    {{1.6605, -0.5876, -0.0728}, {-0.1246, 1.1329, -0.0083}, {-0.0182, -0.1006, 1.1187}},
		primariesDCIP3:     {{1.1575, -0.1550, -0.0026}, {-0.0415, 1.0456, -0.0041}, {-0.0181, -0.0786, 1.0966}},
		primariesDisplayP3: {{1.2249, -0.2249, 0}, {-0.0421, 1.0421, 0}, {-0.0196, -0.0787, 1.0983}},
		primariesAdobe:     {{1.3984, -0.3984, 0}, {0, 1, 0}, {0, -0.0429, 1.0429}},
	}[c.primaries]
	toLight, otherTransfer := map[int]func(float64) float64{
		transferGamma22: func(v float64) float64 { return math.Pow(v, 2.2) },
		transferLinear:  func(v float64) float64 { return v },
		transferPQ:      fromPQ,
		transferHLG:     fromHLG,
	}[c.transfer]
	switch {
	case !otherPrimaries && !otherTransfer:
		return nil
	case !otherPrimaries:
		toSRGB = [3][3]float64{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	case !otherTransfer:
		toLight = fromSRGB
	}
	return func(samples [maxChannels]float64) (light [3]float64) {
		r, g, b := toLight(samples[0]), toLight(samples[1]), toLight(samples[2])
		for i, row := range toSRGB {
			light[i] = row[0]*r + row[1]*g + row[2]*b
		}
		return light
	}
}

// fromPQ gives 1 for the reference white of ITU-R BT.2408, 203 cd/m². What is brighter will be clipped.
func fromPQ(v float64) float64 {
	root := math.Pow(v, 1/78.84375)
	return 10000.0 / 203 * math.Pow(max(root-0.8359375, 0)/(18.8515625-18.6875*root), 1/0.1593017578125)
}

// fromHLG gives 1 for the same white, a signal of 75%, on a display with a gamma of 1.2.
func fromHLG(v float64) float64 {
	const white = 0.26496
	scene := v * v / 3
	if v > 0.5 {
		scene = (math.Exp((v-0.55991073)/0.17883277) + 0.28466892) / 12
	}
	return math.Pow(scene/white, 1.2)
}

// rgb converts samples to red, green and blue from 0 to 255, without clipping.
func (c colorCodes) rgb(y, cb, cr float32) (r, g, b float32) {
	black, lumaGain, chromaGain := float32(16), float32(255.0/219), float32(255.0/224)
	if c.fullRange {
		black, lumaGain, chromaGain = 0, 1, 1
	}
	var red, blue float32 = 0.299, 0.114
	switch c.matrix {
	case matrixIdentity:
		return (cr - black) * lumaGain, (y - black) * lumaGain, (cb - black) * lumaGain
	case matrixBT709:
		red, blue = 0.2126, 0.0722
	case matrixBT2020, matrixBT2020Constant:
		red, blue = 0.2627, 0.0593
	}
	y = (y - black) * lumaGain
	r, b = y+(cr-128)*chromaGain*2*(1-red), y+(cb-128)*chromaGain*2*(1-blue)
	return r, (y - red*r - blue*b) / (1 - red - blue), b
}

// recode rewrites planes that have these codes as package image takes them: BT.601 in full range.
// The planes begin at the origin.
func (c colorCodes) recode(planes *image.YCbCr) {
	// Each new sample is a sum of three terms, one from each old sample.
	var terms [3][256][3]float32
	convert := func(y, cb, cr float32) [3]float32 {
		r, g, b := c.rgb(y, cb, cr)
		y = 0.299*r + 0.587*g + 0.114*b
		return [3]float32{y, 128 + (b-y)/1.772, 128 + (r-y)/1.402}
	}
	zero, same := convert(0, 0, 0), true
	for v := range 256 {
		y, cb, cr := convert(float32(v), 0, 0), convert(0, float32(v), 0), convert(0, 0, float32(v))
		for i := range 3 {
			terms[0][v][i], terms[1][v][i], terms[2][v][i] = y[i]+0.5, cb[i]-zero[i], cr[i]-zero[i]
		}
		same = same && math.Abs(float64(y[0])-float64(v)) < 0.1
	}
	if !same {
		applyTerms(planes, &terms)
	}
}

func applyTerms(planes *image.YCbCr, terms *[3][256][3]float32) {
	across, down := 1, 1
	switch planes.SubsampleRatio {
	case image.YCbCrSubsampleRatio420:
		across, down = 2, 2
	case image.YCbCrSubsampleRatio422:
		across = 2
	}
	clip := func(v float32) byte { return byte(min(max(int(v), 0), 255)) }
	size := planes.Rect.Max
	for top := 0; top < size.Y; top += down {
		for left, at := 0, planes.COffset(0, top); left < size.X; left, at = left+across, at+1 {
			y, cb, cr := &terms[0][planes.Y[top*planes.YStride+left]], &terms[1][planes.Cb[at]], &terms[2][planes.Cr[at]]
			planes.Cb[at], planes.Cr[at] = clip(y[1]+cb[1]+cr[1]), clip(y[2]+cb[2]+cr[2])
			for line := top; line < min(top+down, size.Y); line++ {
				block := planes.Y[line*planes.YStride+left:][:min(across, size.X-left)]
				for i, v := range block {
					block[i] = clip(terms[0][v][0] + cb[0] + cr[0])
				}
			}
		}
	}
}

// videoRange corrects a decoder that returns planes in video range as if they ran from 0 to 255,
// which would wash the colors out.
func videoRange(decode func(io.Reader) (image.Image, error)) func(io.Reader) (image.Image, error) {
	return func(r io.Reader) (image.Image, error) {
		decoded, err := decode(r)
		planes, ok := decoded.(*image.YCbCr)
		if withAlpha, has := decoded.(*image.NYCbCrA); has {
			planes, ok = &withAlpha.YCbCr, true
		}
		if ok && err == nil {
			colorCodes{matrix: matrixBT601}.recode(planes)
		}
		return decoded, err
	}
}

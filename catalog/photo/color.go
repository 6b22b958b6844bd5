package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

// maxProfile is as much of a color profile as is read; its primaries come early.
const maxProfile = 8 << 10

// isDisplayP3 knows the profile of iPhones and many other phones by its red primary.
func isDisplayP3(profile []byte) bool {
	const redX = 0.515
	_, entry, found := bytes.Cut(profile, []byte("rXYZ"))
	if !found || len(entry) < 4 {
		return false
	}
	at := int64(binary.BigEndian.Uint32(entry)) + 8
	return at+4 <= int64(len(profile)) && math.Abs(float64(binary.BigEndian.Uint32(profile[at:]))/0x10000-redX) < 0.005
}

// fromDisplayP3 converts an opaque picture to sRGB. With its profile dropped and
// nothing done, a red would turn to brick.
func fromDisplayP3(picture *image.RGBA) {
	const steps = 4095
	var linear [256]float32
	for v := range linear {
		light, _, _ := colorful.Color{R: float64(v) / 255}.LinearRgb()
		linear[v] = float32(light * steps)
	}
	var encoded [steps + 1]byte
	for v := range encoded {
		encoded[v], _, _ = colorful.LinearRgb(float64(v)/steps, 0, 0).RGB255()
	}
	encode := func(light float32) byte { return encoded[min(max(int(light+0.5), 0), steps)] }
	for p := picture.Pix; len(p) >= 4; p = p[4:] {
		r, g, b := linear[p[0]], linear[p[1]], linear[p[2]]
		p[0], p[1], p[2] = encode(1.2249*r-0.2249*g), encode(1.0421*g-0.0421*r), encode(1.0983*b-0.0196*r-0.0787*g)
	}
}

// videoRange corrects a decoder that returns planes whose black is 16 and white
// 235 as if they ran from 0 to 255, which would wash the colors out.
func videoRange(decode func(io.Reader) (image.Image, error)) func(io.Reader) (image.Image, error) {
	return func(r io.Reader) (image.Image, error) {
		decoded, err := decode(r)
		planes, ok := decoded.(*image.YCbCr)
		if withAlpha, has := decoded.(*image.NYCbCrA); has {
			planes, ok = &withAlpha.YCbCr, true
		}
		if ok && err == nil {
			stretch(planes.Y, 16, 235)
			stretch(planes.Cb, 16, 240)
			stretch(planes.Cr, 16, 240)
		}
		return decoded, err
	}
}

func stretch(plane []byte, low, high int) {
	var stretched [256]byte
	for v := range stretched {
		stretched[v] = byte(min(max(((v-low)*255+(high-low)/2)/(high-low), 0), 255))
	}
	for i, v := range plane {
		plane[i] = stretched[v]
	}
}

package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
)

const jpegQuality = 82

// Encode returns the picture at no more than side pixels a side, with its file
// extension: a PNG if any of it is transparent, and otherwise a JPEG.
func Encode(picture *image.RGBA, side int) (content []byte, ext string, err error) {
	if picture.Opaque() {
		content, err = JPEG(picture, side)
		return content, ".jpg", err
	}
	var b bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&b, fit(picture, side))
	return b.Bytes(), ".png", err
}

// JPEG returns the picture at no more than side pixels a side. What is
// transparent becomes light gray, against which a white garment still shows.
func JPEG(picture *image.RGBA, side int) ([]byte, error) {
	var b bytes.Buffer
	err := jpeg.Encode(&b, flatten(fit(picture, side)), &jpeg.Options{Quality: jpegQuality})
	return b.Bytes(), err
}

func flatten(src *image.RGBA) *image.RGBA {
	if src.Opaque() {
		return src
	}
	dst := image.NewRGBA(src.Rect)
	draw.Draw(dst, dst.Rect, image.NewUniform(color.Gray{0xe4}), image.Point{}, draw.Src)
	draw.Draw(dst, dst.Rect, src, src.Rect.Min, draw.Over)
	return dst
}

package photos

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"strings"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/sync/errgroup"

	"wardrobe/internal/wardrobe"
)

// smallCutoutSide fills a tile on a phone. A cut-out is trimmed, so it needs fewer pixels than a photo.
const smallCutoutSide = 360

// saveCutout writes a cut-out's files, and returns their key and its width over its height.
func (l *Library) saveCutout(cutout image.Image) (key string, aspect float64, err error) {
	var whole, small bytes.Buffer
	var encoding errgroup.Group
	encoding.Go(func() error { return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&whole, cutout) })
	encoding.Go(func() error { return png.Encode(&small, smallCutout(cutout)) })
	if err := encoding.Wait(); err != nil {
		return "", 0, err
	}
	if key, err = keyOf(bytes.NewReader(whole.Bytes())); err != nil {
		return "", 0, err
	}
	if err := l.files().Save(key, string(Display), ".png", whole.Bytes()); err != nil {
		return "", 0, err
	}
	size := cutout.Bounds().Size()
	return key, float64(size.X) / float64(size.Y), l.files().Save(key, string(Thumbnail), ".png", small.Bytes())
}

// smallCutout scales a cut-out down, and keeps six bits of each color. That does
// not show on cloth, and makes the file much smaller.
func smallCutout(src image.Image) *image.NRGBA {
	size := src.Bounds().Size()
	longest := max(size.X, size.Y, smallCutoutSide)
	scaled := image.NewRGBA(image.Rect(0, 0, max(size.X*smallCutoutSide/longest, 1), max(size.Y*smallCutoutSide/longest, 1)))
	draw.BiLinear.Scale(scaled, scaled.Rect, src, src.Bounds(), draw.Src, nil)
	small := image.NewNRGBA(scaled.Rect)
	draw.Draw(small, small.Rect, scaled, image.Point{}, draw.Src)
	for i, value := range small.Pix {
		if i%4 != 3 {
			small.Pix[i] = value&^3 | 2
		}
	}
	return small
}

// turn returns a picture after 0 to 3 quarter turns clockwise.
func turn(src *image.RGBA, turns int) *image.RGBA {
	for range turns {
		size := src.Rect.Size()
		dst := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
		draw.NearestNeighbor.Transform(dst, f64.Aff3{0, -1, float64(size.Y), 1, 0, 0}, src, src.Rect, draw.Src, nil)
		src = dst
	}
	return src
}

// turned writes the files for further quarter turns clockwise, or counterclockwise
// if turns is negative, and returns the picture that names them.
func (l *Library) turned(ctx context.Context, p wardrobe.Picture, turns int) (wardrobe.Picture, error) {
	turns = (turns%4 + 4) % 4
	p.Turns, p.Turned = (p.Turns+turns)%4, ""
	if p.Turns > 0 {
		picture, err := l.decodeStored(ctx, p.Photo)
		if err != nil {
			return p, err
		}
		p.Turned, _ = keyOf(strings.NewReader(fmt.Sprint(p.Photo, " turned ", p.Turns))) // reading a string cannot fail
		if err := l.savePictures(p.Turned, turn(picture, p.Turns)); err != nil {
			return p, err
		}
	}
	if p.Cutout == "" {
		return p, nil
	}
	cutout, err := l.decodeStored(ctx, p.Cutout)
	if err == nil {
		p.Cutout, p.Aspect, err = l.saveCutout(turn(cutout, turns))
	}
	return p, err
}

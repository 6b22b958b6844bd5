package photos

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strings"

	"github.com/sourcegraph/conc/pool"

	"wardrobe/catalog/cutout"
	"wardrobe/catalog/photo"
	"wardrobe/internal/wardrobe"
)

// smallCutoutSide fills a tile on a phone. A cut-out is trimmed, so it needs fewer pixels than a photo.
const smallCutoutSide = 360

// saveCutout writes a cut-out's files, and returns their key and its width over its height.
func (l *Library) saveCutout(cut image.Image) (key string, aspect float64, err error) {
	var whole, small bytes.Buffer
	encoding := pool.New().WithErrors() // it passes a panic on to the job
	encoding.Go(func() error { return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&whole, cut) })
	encoding.Go(func() error { return png.Encode(&small, smallCutout(cut)) })
	if err := encoding.Wait(); err != nil {
		return "", 0, err
	}
	if key, err = keyOf(bytes.NewReader(whole.Bytes())); err != nil {
		return "", 0, err
	}
	if err := l.files().Save(key, string(Display), ".png", whole.Bytes()); err != nil {
		return "", 0, err
	}
	size := cut.Bounds().Size()
	return key, float64(size.X) / float64(size.Y), l.files().Save(key, string(Thumbnail), ".png", small.Bytes())
}

// smallCutout scales a cut-out down, and keeps six bits of each color. That does
// not show on cloth, and makes the file much smaller.
func smallCutout(src image.Image) *image.NRGBA {
	scaled := cutout.Within(src, smallCutoutSide)
	small := image.NewNRGBA(scaled.Rect)
	draw.Draw(small, small.Rect, scaled, image.Point{}, draw.Src)
	for i, value := range small.Pix {
		if i%4 != 3 {
			small.Pix[i] = value&^3 | 2
		}
	}
	return small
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
		if err := l.savePictures(p.Turned, photo.Turn(picture, p.Turns)); err != nil {
			return p, err
		}
	}
	if p.Cutout == "" {
		return p, nil
	}
	cut, err := l.decodeStored(ctx, p.Cutout)
	if err == nil {
		p.Cutout, p.Aspect, err = l.saveCutout(photo.Turn(cut, turns))
	}
	return p, err
}

// Package cutout finds a garment's outline in a photo with DINOv2 and two small networks, and
// cuts the garment out along it.
package cutout

import (
	"context"
	"image"
	"math"

	"golang.org/x/image/draw"

	"wardrobe/catalog/vit"
)

// An Outline is where a garment lies in a photo.
type Outline struct {
	// logits cover the photo at a lower resolution. They are positive on the garment.
	logits grid
	// Good is false if the outline is likely wrong, or the frame cuts the garment off.
	Good bool
}

const (
	// patches is about how many patches DINOv2 sees, in the photo's proportions up to mostAspect.
	patches    = 588
	mostAspect = 2.5
	// patchPixels is the outline's resolution along each side of a patch.
	patchPixels = 8
)

// Find returns the outline of the garment in an upright photo. A photo that is already cut
// out, as shops' pictures are, keeps its own outline.
func Find(ctx context.Context, dino *vit.Model, photo *image.RGBA) (Outline, error) {
	aspect := min(max(float64(photo.Rect.Dx())/float64(photo.Rect.Dy()), 1/mostAspect), mostAspect)
	columns, rows := int(math.Round(math.Sqrt(patches*aspect))), int(math.Round(math.Sqrt(patches/aspect)))
	if outline, ok := ownOutline(photo, patchPixels*columns, patchPixels*rows); ok {
		return outline, nil
	}
	cells, logits, err := runNetworks(ctx, dino, photo, columns, rows)
	if err != nil {
		return Outline{}, err
	}
	tidied := tidy(logits)
	return Outline{smooth(tidied), faultsOf(cells, logits, tidied).acceptable()}, nil
}

// runNetworks returns the logits of the patch network, and of the pixel network.
func runNetworks(ctx context.Context, dino *vit.Model, photo *image.RGBA, columns, rows int) (cells, logits grid, err error) {
	width, height := dino.Config().PatchSize*columns, dino.Config().PatchSize*rows
	seen, err := dino.Run(ctx, standardized(Scale(photo, width, height)), width, height, 3, 6)
	if err != nil {
		return grid{}, grid{}, err
	}
	cells = findCells(patchInputs(columns, rows, append(seen.Layers, seen.Patches)))
	colors := grid{patchPixels * columns, patchPixels * rows, 3, OnWhite(Scale(photo, patchPixels*columns, patchPixels*rows))}
	return cells, findEdges(pixelInputs(colors, cells)), nil
}

// leastTransparent is the share of a photo that must be transparent for it to count as cut out.
const leastTransparent = 0.1

// ownOutline returns the outline that a photo's transparency gives.
func ownOutline(photo *image.RGBA, width, height int) (Outline, bool) {
	if photo.Opaque() {
		return Outline{}, false
	}
	small, logits := Scale(photo, width, height), newGrid(width, height, 1)
	for i := range logits.values {
		logits.values[i] = certain * (float32(small.Pix[4*i+3])/127.5 - 1)
	}
	transparent := 1 - float64(logits.area())/float64(len(logits.values))
	return Outline{logits, transparent < 1}, transparent >= leastTransparent
}

// Chance returns the chance that a point is on the garment. x and y run from 0 to 1 across the photo.
func (o Outline) Chance(x, y float64) float32 {
	return sigmoid(o.logits.sample(x*float64(o.logits.width), y*float64(o.logits.height)))
}

// Scale resamples a picture as the training code does.
func Scale(picture image.Image, width, height int) *image.RGBA {
	scaled := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.BiLinear.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Src, nil)
	return scaled
}

// Within returns a copy of a picture, scaled down until no side is longer than side.
func Within(picture image.Image, side int) *image.RGBA {
	size := picture.Bounds().Size()
	longest := max(size.X, size.Y, side)
	return Scale(picture, max(size.X*side/longest, 1), max(size.Y*side/longest, 1))
}

// OnWhite returns a whole picture's red, green and blue from 0 to 1, with white behind what is transparent.
func OnWhite(picture *image.RGBA) []float32 {
	values := make([]float32, 0, len(picture.Pix)/4*3)
	for p := picture.Pix; len(p) > 0; p = p[4:] {
		for _, v := range p[:3] {
			values = append(values, float32(int(v)+255-int(p[3]))/255)
		}
	}
	return values
}

// standardized returns a picture as DINOv2 takes it: by the mean and deviation of ImageNet.
func standardized(picture *image.RGBA) []float32 {
	mean, deviation := [3]float32{0.485, 0.456, 0.406}, [3]float32{0.229, 0.224, 0.225}
	values := OnWhite(picture)
	for i, v := range values {
		values[i] = (v - mean[i%3]) / deviation[i%3]
	}
	return values
}

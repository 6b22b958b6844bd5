package cutout

import (
	"image"
	"math"
)

const (
	// longestSide is the most pixels that a cut-out has each way.
	longestSide = 800
	// edgeSlope is about how much a smoothed logit rises from one cell to the next, across an edge.
	edgeSlope = 3
	// edgeLogit is where the cut runs: a little inside the outline, which leaves no background behind.
	edgeLogit = 0.9
	// rimLogit is where the rim ends. The rim's colors are mixed with the background's, so they are taken from further in.
	rimLogit = 3
)

// Cut returns the garment alone on transparency, trimmed and with its light evened. It does not
// alter the photo, and returns nil if the outline is empty.
func (o Outline) Cut(photo *image.RGBA, known Known) *image.NRGBA {
	cells := o.logits.bounds()
	if cells.Empty() {
		return nil
	}
	size := photo.Rect.Size()
	box := image.Rect(
		cells.Min.X*size.X/o.logits.width, cells.Min.Y*size.Y/o.logits.height,
		ceilDiv(cells.Max.X*size.X, o.logits.width), ceilDiv(cells.Max.Y*size.Y, o.logits.height),
	)
	crop := Within(photo.SubImage(box.Add(photo.Rect.Min)), longestSide)
	across, down := float64(o.logits.width)/float64(size.X), float64(o.logits.height)/float64(size.Y)
	c := cutter{
		logits: o.logits, crop: crop, light: measureLight(o, photo, known),
		left: float64(box.Min.X) * across, stepX: float64(box.Dx()) * across / float64(crop.Rect.Dx()),
		top: float64(box.Min.Y) * down, stepY: float64(box.Dy()) * down / float64(crop.Rect.Dy()),
	}
	out := image.NewNRGBA(crop.Rect)
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			c.paint(out.Pix[out.PixOffset(x, y):][:4], x, y)
		}
	}
	return out
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// A cutter paints a cut-out from the crop of a photo.
type cutter struct {
	logits grid
	crop   *image.RGBA
	light  light
	// The crop's corner, and the size of its pixels, in cells of logits.
	left, top, stepX, stepY float64
}

func (c cutter) paint(pixel []uint8, x, y int) {
	u, v := c.left+(float64(x)+0.5)*c.stepX, c.top+(float64(y)+0.5)*c.stepY
	logit := float64(c.logits.sample(u, v))
	const edgePixels = 1.3
	opacity := min(0.5+(logit-edgeLogit)/(edgeSlope*edgePixels*min(c.stepX, 1)), 1)
	if opacity <= 0 {
		return
	}
	if logit < rimLogit {
		x, y = c.inward(x, y, u, v, (rimLogit-logit)/edgeSlope)
	}
	source := c.crop.Pix[c.crop.PixOffset(x, y):][:4]
	shade := c.light.shade(u/float64(c.logits.width), v/float64(c.logits.height))
	for channel, gain := range c.light.gains {
		pixel[channel] = toByte(float64(source[channel]) / float64(max(source[3], 1)) * gain * shade)
	}
	pixel[3] = uint8(opacity*float64(source[3]) + 0.5)
}

// inward returns the pixel that lies some cells further inside the garment than x, y, which is at u, v among the cells.
func (c cutter) inward(x, y int, u, v, cells float64) (int, int) {
	across := float64(c.logits.sample(u+1, v) - c.logits.sample(u-1, v))
	down := float64(c.logits.sample(u, v+1) - c.logits.sample(u, v-1))
	scale := cells / max(math.Hypot(across, down), 1)
	x, y = x+int(math.Round(across*scale/c.stepX)), y+int(math.Round(down*scale/c.stepY))
	return min(max(x, 0), c.crop.Rect.Dx()-1), min(max(y, 0), c.crop.Rect.Dy()-1)
}

// toByte converts a value from 0 to about 1. Highlights are compressed, not clipped, so that folds still show.
func toByte(value float64) uint8 {
	const knee = 0.9
	if over := value - knee; over > 0 {
		value = knee + (1-knee)*math.Tanh(over/(1-knee))
	}
	return uint8(255*value + 0.5)
}

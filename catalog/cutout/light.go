package cutout

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// Known is what is sure about a garment, from which the light on it can be told.
type Known struct {
	// Color is the main color's name in the palette, or empty.
	Color string
	// Solid is set if the garment has no pattern, so that a change of brightness across it is shade.
	Solid bool
}

// light corrects a photo's colors. Each correction is partial and bounded: a cut-out that is
// still a little dim is better than one in the wrong color.
type light struct {
	// gains multiply red, green and blue.
	gains [3]float64
	// center is the garment's, and slope how the logarithm of its brightness rises across and down the photo.
	center, slope [2]float64
}

const (
	// white is the brightness of something white in good light.
	white = 0.93
	// mostCast is the greatest ratio between channels that is taken for the color of the light.
	mostCast = 1.4
	// mostShade bounds the correction from one side of a garment to the other.
	mostShade = 0.12
)

// A spot is one of the points at which a photo is sampled. x and y run from 0 to 1.
type spot struct {
	x, y float64
	rgb  [3]float64
}

func (s spot) brightness() float64 { return max((s.rgb[0]+s.rgb[1]+s.rgb[2])/3, 0.02) }

// measureLight finds the color and strength of the light from a white or gray garment itself,
// and otherwise from the brightest part of the photo.
func measureLight(o Outline, photo *image.RGBA, known Known) light {
	l := light{gains: [3]float64{1, 1, 1}}
	all, garment := sampleSpots(o, photo)
	if len(garment) == 0 || !photo.Opaque() {
		return l
	}
	reference, strength := meanOf(all, 0.95, 1), 0.5
	exposure := min(math.Pow(white/reference.brightness(), 0.6), 1.35)
	switch known.Color {
	case "white":
		reference, strength = meanOf(garment, 0.5, 0.9), 0.85
		exposure = min(0.95*white/reference.brightness(), 1.7)
	case "gray":
		reference, strength = meanOf(garment, 0.3, 0.7), 0.7
	case "black", "navy":
		exposure = 1
	}
	if slices.Max(reference.rgb[:]) > mostCast*slices.Min(reference.rgb[:]) {
		strength = 0
	}
	for c, v := range reference.rgb {
		l.gains[c] = max(exposure, 1) * math.Pow(reference.brightness()/max(v, 0.02), strength)
	}
	if known.Solid {
		l.center, l.slope = shading(garment)
	}
	return l
}

// sampleSpots returns spots of the whole photo, and those well inside the garment, each darkest first.
func sampleSpots(o Outline, photo *image.RGBA) (all, garment []spot) {
	const side = 64
	for i := range side * side {
		x, y := (float64(i%side)+0.5)/side, (float64(i/side)+0.5)/side
		p := photo.RGBAAt(photo.Rect.Min.X+int(x*float64(photo.Rect.Dx())), photo.Rect.Min.Y+int(y*float64(photo.Rect.Dy())))
		all = append(all, spot{x, y, [3]float64{float64(p.R) / 255, float64(p.G) / 255, float64(p.B) / 255}})
	}
	slices.SortFunc(all, func(a, b spot) int { return cmp.Compare(a.brightness(), b.brightness()) })
	return all, slices.DeleteFunc(slices.Clone(all), func(s spot) bool { return o.Chance(s.x, s.y) < 0.95 })
}

// meanOf averages the colors of the sorted spots between two quantiles.
func meanOf(spots []spot, from, to float64) (mean spot) {
	part := spots[int(from*float64(len(spots))):int(math.Ceil(to*float64(len(spots))))]
	for _, s := range part {
		for c, v := range s.rgb {
			mean.rgb[c] += v / float64(len(part))
		}
	}
	return mean
}

// shading fits a line to the garment's brightness in each direction.
func shading(garment []spot) (center, slope [2]float64) {
	for _, s := range garment {
		center[0], center[1] = center[0]+s.x/float64(len(garment)), center[1]+s.y/float64(len(garment))
	}
	var spread [2]float64
	for _, s := range garment {
		for axis, offset := range [...]float64{s.x - center[0], s.y - center[1]} {
			slope[axis] += offset * math.Log(s.brightness())
			spread[axis] += offset * offset
		}
	}
	return center, [2]float64{slope[0] / max(spread[0], 1), slope[1] / max(spread[1], 1)}
}

// shade returns the factor that evens the brightness at a point of the photo.
func (l light) shade(x, y float64) float64 {
	const strength = 0.7
	rise := strength * (l.slope[0]*(x-l.center[0]) + l.slope[1]*(y-l.center[1]))
	return 1 - min(max(rise, -mostShade), mostShade)
}

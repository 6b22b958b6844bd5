package draw

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"wardrobe/internal/wardrobe"
)

// Raster returns a garment's drawing as a square of that many pixels, on transparency.
func Raster(g wardrobe.Garment, side int) (*image.RGBA, error) {
	p := paintsOf(&g)
	if p.tile == "" {
		return rasterize(svgOf(&g, p, ""), side)
	}
	// The library has no pattern fills. Where a drawing in white cloth differs
	// from one in black, the cloth shows, and takes the pattern's color.
	p.cloth = "#000000"
	drawing, err := rasterize(svgOf(&g, p, ""), side)
	if err != nil {
		return nil, err
	}
	p.cloth = "#ffffff"
	white, err := rasterize(svgOf(&g, p, ""), side)
	if err != nil {
		return nil, err
	}
	repeat := max(int(math.Round(float64(side)*24/200)), 1)
	tile, err := rasterize(`<svg viewBox="0 0 24 24">`+p.tile+`</svg>`, repeat)
	if err != nil {
		return nil, err
	}
	for y := range side {
		for x := range side {
			at, in := drawing.PixOffset(x, y), tile.PixOffset(x%repeat, y%repeat)
			for c := range 3 {
				cloth := int(white.Pix[at+c]) - int(drawing.Pix[at+c])
				drawing.Pix[at+c] += uint8(cloth * int(tile.Pix[in+c]) / 255)
			}
		}
	}
	return drawing, nil
}

func rasterize(svg string, side int) (*image.RGBA, error) {
	// The library skips a line of no length, which is how a button is drawn, and wants both of a translation's numbers.
	svg = strings.NewReplacer(" h0", " h.1", "translate(100)", "translate(100 0)").Replace(svg)
	icon, err := oksvg.ReadIconStream(strings.NewReader(svg), oksvg.StrictErrorMode)
	if err != nil {
		return nil, fmt.Errorf("read a drawing: %w", err)
	}
	icon.SetTarget(0, 0, float64(side), float64(side))
	for i := range icon.SVGPaths {
		icon.SVGPaths[i].LineWidth *= float64(side) / icon.ViewBox.W // SetTarget scales only the paths
	}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	icon.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, picture, picture.Rect)), 1)
	return picture, nil
}

package share

import (
	"context"
	"image"
	"image/color"
	"os"

	"github.com/srwiley/rasterx"
	xdraw "golang.org/x/image/draw"

	"wardrobe/internal/draw"
	"wardrobe/internal/photos"
	"wardrobe/internal/wardrobe"
)

// Sizes are in pixels.
const (
	sheetWidth = 1080
	margin     = 48
	// thumbnailFills is the largest box that a garment's small picture is sharp in.
	thumbnailFills = 300
)

// The colors are those of the pages' light scheme.
var (
	paper  = color.RGBA{0xf7, 0xf4, 0xee, 0xff}
	tile   = color.RGBA{0xec, 0xe6, 0xda, 0xff}
	ink    = color.RGBA{0x22, 0x20, 0x1c, 0xff}
	muted  = color.RGBA{0x65, 0x5f, 0x54, 0xff}
	accent = color.RGBA{0x2c, 0x55, 0x45, 0xff}
)

// sheet is a picture that is being made.
type sheet struct {
	canvas *image.RGBA
	typefaces
	library  *photos.Library
	pictures photos.Pictures
}

func newSheet(ctx context.Context, library *photos.Library) (s *sheet, err error) {
	s = &sheet{library: library}
	if s.typefaces, err = loadTypefaces(); err != nil {
		return nil, err
	}
	s.pictures, err = library.Pictures(ctx)
	return s, err
}

// begin makes a blank canvas.
func (s *sheet) begin(height int) {
	s.canvas = image.NewRGBA(image.Rect(0, 0, sheetWidth, height))
	xdraw.Draw(s.canvas, s.canvas.Rect, image.NewUniform(paper), image.Point{}, xdraw.Src)
}

// fillRounded paints a box with round corners from src, whose origin is at the box's.
func (s *sheet) fillRounded(box image.Rectangle, radius float64, src image.Image) {
	w, h := box.Dx(), box.Dy()
	mask := image.NewAlpha(image.Rect(0, 0, w, h))
	filler := rasterx.NewFiller(w, h, rasterx.NewScannerGV(w, h, mask, mask.Rect))
	filler.SetColor(color.Opaque)
	rasterx.AddRoundRect(0, 0, float64(w), float64(h), radius, radius, 0, rasterx.RoundGap, filler)
	filler.Draw()
	xdraw.DrawMask(s.canvas, box, src, image.Point{}, mask, image.Point{}, xdraw.Over)
}

func (s *sheet) shownAs(g wardrobe.Garment) (wardrobe.View, float64) {
	if p := s.pictures.Of(g.Photo); g.Photo != "" && p.Photo != "" {
		return p.View(), p.Aspect
	}
	return "", 0
}

// garment paints a garment as large as fits, in the middle of a box, and returns the part of the box that it takes.
func (s *sheet) garment(g wardrobe.Garment, box image.Rectangle) (image.Rectangle, error) {
	view, _ := s.shownAs(g)
	src := s.photo(g, box)
	if src == nil {
		drawing, err := draw.Raster(g, max(box.Dx(), box.Dy()))
		if err != nil {
			return box, err
		}
		src, view = drawing.SubImage(paintedPart(drawing)), ""
	}
	box = fit(src.Bounds().Size(), box)
	if view != wardrobe.ViewPhoto {
		xdraw.CatmullRom.Scale(s.canvas, box, src, src.Bounds(), xdraw.Over, nil)
		return box, nil
	}
	scaled := image.NewRGBA(image.Rectangle{Max: box.Size()})
	xdraw.CatmullRom.Scale(scaled, scaled.Rect, src, src.Bounds(), xdraw.Src, nil)
	s.fillRounded(box, min(20, float64(min(box.Dx(), box.Dy()))/8), scaled)
	return box, nil
}

// photo returns nil for a garment that has none, or none that can be read. It is then drawn, as on the pages.
func (s *sheet) photo(g wardrobe.Garment, box image.Rectangle) image.Image {
	if view, _ := s.shownAs(g); view == "" {
		return nil
	}
	size := photos.Display
	if max(box.Dx(), box.Dy()) <= thumbnailFills {
		size = photos.Thumbnail
	}
	path, err := s.library.Path(s.pictures.Of(g.Photo).Key(), size)
	if err != nil {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	decoded, _, err := image.Decode(file)
	if err != nil {
		return nil
	}
	return decoded
}

// paintedPart returns the smallest rectangle outside which a picture is transparent.
func paintedPart(picture *image.RGBA) (part image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).A != 0 {
				part = part.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return part
}

// fit returns the largest rectangle of a shape that lies in the middle of a box.
func fit(shape image.Point, box image.Rectangle) image.Rectangle {
	scale := min(float64(box.Dx())/float64(shape.X), float64(box.Dy())/float64(shape.Y))
	size := image.Pt(max(int(scale*float64(shape.X)), 1), max(int(scale*float64(shape.Y)), 1))
	return image.Rectangle{Max: size}.Add(box.Min.Add(box.Size().Sub(size).Div(2)))
}

package photo

import (
	"image"
	"image/color"
	"image/draw"

	xdraw "golang.org/x/image/draw"
)

// shrink averages blocks of n by n pixels. That is several times quicker than a
// filter, needs no second large picture, and leaves no moiré on stripes.
func shrink(src image.Image, n int) *image.RGBA {
	b := src.Bounds()
	nx, ny := min(n, b.Dx()), min(n, b.Dy())
	dst := image.NewRGBA(image.Rect(0, 0, b.Dx()/nx, b.Dy()/ny))
	if planes, ok := src.(*image.YCbCr); ok && n > 1 {
		shrinkPlanes(dst, planes, nx, ny)
		return dst
	}
	strip := image.NewRGBA(image.Rect(0, 0, b.Dx(), ny))
	for y := range dst.Rect.Dy() {
		draw.Draw(strip, strip.Rect, src, b.Min.Add(image.Pt(0, y*ny)), draw.Src)
		averageStrip(dst.Pix[y*dst.Stride:][:dst.Stride], strip, nx)
	}
	return dst
}

// averageStrip fills a row with the averages of blocks nx wide and as high as the strip.
func averageStrip(row []byte, strip *image.RGBA, nx int) {
	count := nx * strip.Rect.Dy()
	if count == 1 {
		copy(row, strip.Pix)
		return
	}
	for x := 0; x < len(row); x += 4 {
		r, g, b, a := count/2, count/2, count/2, count/2
		for line := x * nx; line < len(strip.Pix); line += strip.Stride {
			for p := strip.Pix[line:][:4*nx]; len(p) >= 4; p = p[4:] {
				r, g, b, a = r+int(p[0]), g+int(p[1]), b+int(p[2]), a+int(p[3])
			}
		}
		row[x], row[x+1], row[x+2], row[x+3] = byte(r/count), byte(g/count), byte(b/count), byte(a/count)
	}
}

// shrinkPlanes converts only the averages to RGB. Color is coarser than
// brightness in such a picture already, so two corners of a block give it.
func shrinkPlanes(dst *image.RGBA, src *image.YCbCr, nx, ny int) {
	count, corner := uint32(nx*ny), src.Rect.Min
	columns := make([]uint32, dst.Rect.Dx()*nx)
	// chroma holds the offsets, within a line, of each block's first and last color.
	chroma := make([][2]int, dst.Rect.Dx())
	for x := range chroma {
		chroma[x] = [2]int{src.COffset(corner.X+x*nx, corner.Y), src.COffset(corner.X+x*nx+nx-1, corner.Y)}
	}
	for y := range dst.Rect.Dy() {
		top, row := corner.Y+y*ny, dst.Pix[y*dst.Stride:]
		clear(columns)
		for line := range ny {
			for x, v := range src.Y[src.YOffset(corner.X, top+line):][:len(columns)] {
				columns[x] += uint32(v)
			}
		}
		upper, lower := src.COffset(corner.X, top), src.COffset(corner.X, top+ny-1)
		for x, at := range chroma {
			sum := count / 2
			for _, column := range columns[x*nx:][:nx] {
				sum += column
			}
			first, last, p := upper+at[0], lower+at[1], row[4*x:][:4]
			p[0], p[1], p[2] = color.YCbCrToRGB(byte(sum/count), mean(src.Cb[first], src.Cb[last]), mean(src.Cr[first], src.Cr[last]))
			p[3] = 0xff
		}
	}
}

func mean(a, b byte) byte { return byte((int(a) + int(b) + 1) / 2) }

// fit scales a picture down until no side is longer than side.
func fit(src *image.RGBA, side int) *image.RGBA {
	size := src.Rect.Size()
	longest := max(size.X, size.Y)
	if longest <= side {
		return src
	}
	if n := longest / side; n > 1 {
		src = shrink(src, n)
	}
	dst := image.NewRGBA(image.Rect(0, 0, max(size.X*side/longest, 1), max(size.Y*side/longest, 1)))
	xdraw.ApproxBiLinear.Scale(dst, dst.Rect, src, src.Rect, draw.Src, nil)
	return dst
}

// Turn returns a picture after 0 to 3 quarter turns clockwise.
func Turn(src *image.RGBA, turns int) *image.RGBA { return orient(src, [...]int{1, 6, 3, 8}[turns]) }

// orient turns a picture upright, given its EXIF orientation.
func orient(src *image.RGBA, orientation int) *image.RGBA {
	if orientation <= 1 {
		return src
	}
	w, h := src.Rect.Dx(), src.Rect.Dy()
	// These are the steps through src for one step right and one step down in the result.
	right, down := 4, src.Stride
	if orientation >= 5 {
		w, h, right, down = h, w, down, right
	}
	start := 0
	if orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7 {
		start, right = start+(w-1)*right, -right
	}
	if orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8 {
		start, down = start+(h-1)*down, -down
	}
	dst := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			*(*[4]byte)(dst.Pix[y*dst.Stride+4*x:]) = [4]byte(src.Pix[start+y*down+x*right:])
		}
	}
	return dst
}

package share

import (
	"image"
	"image/color"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// typefaces are made for each picture, so that a server holds none while it is idle.
type typefaces struct{ title, subtitle, name, badge typeface }

type typeface struct {
	font.Face
	color      color.Color
	lineHeight int
}

func loadTypefaces() (t typefaces, _ error) {
	for _, want := range []struct {
		into  *typeface
		file  []byte
		size  int
		color color.Color
	}{{&t.title, gomedium.TTF, 54, ink}, {&t.subtitle, goregular.TTF, 32, muted}, {&t.name, goregular.TTF, 26, ink}, {&t.badge, gomedium.TTF, 26, paper}} {
		parsed, err := opentype.Parse(want.file)
		if err != nil {
			return t, err
		}
		face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(want.size), DPI: 72})
		if err != nil {
			return t, err
		}
		*want.into = typeface{face, want.color, want.size * 5 / 4}
	}
	return t, nil
}

// writable returns a text without the characters that the font lacks. An accented letter that it lacks loses the accent.
func (t typeface) writable(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		for _, r := range []rune{r, []rune(norm.NFD.String(string(r)))[0]} {
			if _, ok := t.GlyphAdvance(r); ok && unicode.IsPrint(r) {
				return r
			}
		}
		return -1
	}, norm.NFC.String(text))), " ")
}

// nameOf is the garment's name or, if the font has none of its letters, its color and type.
func (t typeface) nameOf(g wardrobe.Garment) string {
	if name := t.writable(g.Name); strings.ContainsFunc(name, unicode.IsLetter) {
		return name
	}
	return words.Capitalize(strings.TrimSpace(strings.Join(g.Colors[:min(len(g.Colors), 1)], "") + " " + g.Type))
}

func (t typeface) width(text string) int { return font.MeasureString(t, text).Ceil() }

// wrap breaks a text into at most that many lines of a width. What does not fit ends in an ellipsis.
func (t typeface) wrap(text string, width, most int) (lines []string) {
	for word := range strings.FieldsSeq(t.writable(text)) {
		if last := len(lines) - 1; last >= 0 && (len(lines) == most || t.width(lines[last]+" "+word) <= width) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		for kept := []rune(line); len(kept) > 0 && t.width(lines[i]) > width; {
			kept = kept[:len(kept)-1]
			lines[i] = strings.TrimSpace(string(kept)) + "…"
		}
	}
	return lines
}

// write puts lines on the canvas from a top left corner, and returns where they end.
func (s *sheet) write(t typeface, lines []string, left, top int) (bottom int) {
	for _, line := range lines {
		pen := font.Drawer{Dst: s.canvas, Src: image.NewUniform(t.color), Face: t, Dot: fixed.P(left, top+t.lineHeight*3/4)}
		pen.DrawString(line)
		top += t.lineHeight
	}
	return top
}

// writeCentered is write for lines that are centered on middle.
func (s *sheet) writeCentered(t typeface, lines []string, middle, top int) {
	for _, line := range lines {
		top = s.write(t, []string{line}, middle-t.width(line)/2, top)
	}
}

package draw

import (
	"fmt"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"wardrobe/internal/wardrobe"
)

const (
	unknownColor = "#b9b6ae"
	offWhite     = "#f1eee7"
	// Below these lightnesses, from 0 to 1, a garment's lines and its pattern are
	// lighter than it is. Light lines also part a dark garment from a dark page.
	lightLinesBelow, lightPatternBelow = 0.3, 0.4
)

// paints are the colors that one garment is drawn in.
type paints struct {
	main, accent, shade, line string
	// cloth fills the parts that take the pattern.
	cloth string
	// tile is the markup of one repeat of the pattern; empty for a plain garment.
	tile string
	// patternID names the tile and its colors, so that drawings of two pages can be mixed.
	patternID string
}

func paintsOf(g *wardrobe.Garment) paints {
	main := colorAt(g.Colors, 0, unknownColor)
	lightness, _, _ := main.Lab()
	black, white := colorful.Color{}, colorful.Color{R: 1, G: 1, B: 1}
	line, accent := main.BlendRgb(black, 0.38), main.BlendRgb(black, 0.5)
	if lightness < lightLinesBelow {
		line = main.BlendRgb(white, 0.3)
	}
	if lightness < lightPatternBelow {
		accent = main.BlendRgb(white, 0.75)
	}
	p := paints{main: main.Hex(), accent: colorAt(g.Colors, 1, accent.Hex()).Hex(), shade: main.BlendRgb(black, 0.28).Hex(), line: line.Hex()}
	p.cloth = p.main
	if tile, ok := tiles()[g.Pattern]; ok {
		p.tile = fmt.Sprintf(`<rect width="24" height="24" fill="%s"/><g fill="%s">%s</g>`, p.main, p.accent, tile)
		p.patternID = strings.ReplaceAll(g.Pattern+p.main+p.accent, "#", "-")
	}
	return p
}

func colorAt(colors []string, i int, otherwise string) colorful.Color {
	if i < len(colors) {
		if c, err := colorful.Hex(wardrobe.ColorHex(colors[i])); err == nil {
			return c
		}
	}
	c, _ := colorful.Hex(otherwise)
	return c
}

// tiles has each pattern's marks on a square of 24.
func tiles() map[string]string {
	return map[string]string{
		"striped":   `<path d="M0 3h24v4H0zM0 15h24v4H0z"/>`,
		"plaid":     `<path d="M0 4h24v8H0z" opacity=".45"/><path d="M4 0h8v24H4z" opacity=".45"/><path d="M0 18h24v1H0zM18 0h1v24h-1z" opacity=".6"/>`,
		"dotted":    `<circle cx="6" cy="6" r="2.2"/><circle cx="18" cy="18" r="2.2"/>`,
		"floral":    `<circle cx="8" cy="4.5" r="2.2"/><circle cx="11.5" cy="7" r="2.2"/><circle cx="10" cy="11" r="2.2"/><circle cx="6" cy="11" r="2.2"/><circle cx="4.5" cy="7" r="2.2"/><path d="M16 21q0-5 6-5q0 5-6 5" opacity=".7"/>`,
		"animal":    `<path d="M3 5q3-4 6-1q-4 1-3 5q-3-1-3-4M14 10q5-3 7 2q-1 3-3 3q1-4-4-5M5 18q3-2 6 1q-1 3-4 3z"/><circle cx="18" cy="3" r="1.3"/><circle cx="18" cy="21" r="1.3"/>`,
		"sparkly":   `<path d="M6 2l1 3l3 1l-3 1l-1 3l-1-3l-3-1l3-1z"/><circle cx="17" cy="16" r="1.2"/><circle cx="19" cy="5" r=".8"/><circle cx="7" cy="19" r=".8"/>`,
		"patterned": `<path d="M6 2l4 4l-4 4l-4-4zM18 14l4 4l-4 4l-4-4z" opacity=".7"/>`,
	}
}

// attributes returns how a layer is painted, beyond the outline that all share.
func (p paints) attributes(layer string) string {
	switch layer {
	case "cloth":
		return `fill="` + p.cloth + `"`
	case "trim":
		return `fill="` + p.main + `"`
	case "shade":
		return `fill="` + p.shade + `"`
	case "light":
		return `fill="` + offWhite + `"`
	case "seam":
		return `fill="none" stroke-width="1.1"`
	case "stud":
		return `fill="none" stroke-width="3.4"`
	}
	return ""
}

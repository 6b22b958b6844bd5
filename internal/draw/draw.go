// Package draw pictures a garment that has no photo, in its own shape, color and pattern, and lays outfits out.
package draw

import (
	"fmt"
	"strings"

	"wardrobe/internal/wardrobe"
)

// Page draws the garments of one document. It numbers their patterns, since a
// drawing loses a fill that it shares with a hidden one. The zero value is ready.
type Page struct{ patterns int }

// Garment returns a square SVG with a transparent background. It holds none of
// the garment's text and no style, so it can be put in a page as it is under a
// strict content security policy, or served as an image.
func (page *Page) Garment(g wardrobe.Garment) string {
	p := paintsOf(&g)
	if p.tile == "" {
		return svgOf(&g, p, "")
	}
	page.patterns++
	id := fmt.Sprint(p.patternID, "-", page.patterns)
	p.cloth = "url(#" + id + ")"
	return svgOf(&g, p, fmt.Sprintf(`<pattern id="%s" width="24" height="24" patternUnits="userSpaceOnUse">%s</pattern>`, id, p.tile))
}

func svgOf(g *wardrobe.Garment, p paints, definitions string) string {
	var svg strings.Builder
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" aria-hidden="true">` + definitions)
	fmt.Fprintf(&svg, `<g transform="translate(100)" stroke="%s" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">`, p.line)
	for _, s := range shapeOf(g) {
		path := `<path d="` + s.path + `" ` + p.attributes(s.layer)
		svg.WriteString(path + `/>`)
		if s.mirrored {
			// The halves overlap a little, or a hairline would show between them.
			svg.WriteString(path + ` transform="matrix(-1 0 0 1 1.2 0)"/>`)
		}
	}
	if g.Pattern == "graphic" && g.Category == wardrobe.Top {
		fmt.Fprintf(&svg, `<path d="M0 76l6 12l13 2l-9 10l2 13l-12-6l-12 6l2-13l-9-10l13-2z" fill="%s" stroke="none"/>`, p.accent)
	}
	svg.WriteString(`</g></svg>`)
	return svg.String()
}

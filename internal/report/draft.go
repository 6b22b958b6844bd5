package report

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/image/draw"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// previewSide is a picture's longest side in half cells, which are about square.
// With a question below it, it fits a terminal of 24 lines.
const previewSide = 32

// Draft writes a garment for review, beside its picture if there is one and the
// terminal has color.
func (t *Terminal) Draft(heading string, g *wardrobe.Garment, note string, picture image.Image) {
	lines := []string{t.bold(heading), t.faint(g.File), ""}
	for _, f := range wardrobe.Fields() {
		if line := t.draftField(g, f); line != "" {
			lines = append(lines, line)
		}
	}
	card := strings.Join(lines, "\n")
	if picture != nil && t.color && t.width >= 2*previewSide+12 {
		card = lipgloss.JoinHorizontal(lipgloss.Top, preview(picture), "  ", lipgloss.NewStyle().MaxWidth(t.width-previewSide-2).Render(card))
	}
	t.line()
	t.line(card)
	if note != "" {
		t.hanging("", note, t.alert)
	}
}

// draftField returns "" for a field that is not worth a line.
func (t *Terminal) draftField(g *wardrobe.Garment, f wardrobe.Field) string {
	value := strings.NewReplacer("|", ", ", "\n", " ").Replace(g.Text(f))
	usual := value == "" || f == wardrobe.FieldQuantity && g.Quantity == 1 || f == wardrobe.FieldLent && !g.Lent || f == wardrobe.FieldPackedAway && !g.PackedAway
	if f == wardrobe.FieldWarmth {
		value += " " + words.Warmth(g.Warmth)
	}
	line := fmt.Sprintf("%-10s %s", f, value)
	switch {
	case g.Doubts(f):
		return t.alert("? " + line + "  " + words.Text("report.mark_check"))
	case usual:
		return ""
	case g.Assumes(f):
		return "  " + t.plain(line) + " " + t.faint(words.Text("report.mark_assumed"))
	}
	return "  " + t.plain(line)
}

// preview draws two pixels in each cell.
func preview(picture image.Image) string {
	size := picture.Bounds().Size()
	longest := max(size.X, size.Y)
	small := image.NewRGBA(image.Rect(0, 0, max(size.X*previewSide/longest, 1), max(size.Y*previewSide/longest/2, 1)*2))
	draw.Draw(small, small.Rect, image.NewUniform(color.Gray{0xe4}), image.Point{}, draw.Src)
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Bounds(), draw.Over, nil)
	rows := make([]string, small.Rect.Dy()/2)
	for y := range rows {
		for x := range small.Rect.Dx() {
			rows[y] += lipgloss.NewStyle().Foreground(small.At(x, 2*y)).Background(small.At(x, 2*y+1)).Render("▀")
		}
	}
	return strings.Join(rows, "\n")
}

// Choices writes a numbered list as one paragraph.
func (t *Terminal) Choices(question string, choices []string) {
	for i, choice := range choices {
		question += fmt.Sprintf(" [%d]\u00a0%s", i+1, strings.ReplaceAll(choice, " ", "\u00a0"))
	}
	t.hanging("", question, func(line string) string { return strings.ReplaceAll(line, "\u00a0", " ") })
}

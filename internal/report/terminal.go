package report

import (
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const widestProse = 100

// Terminal writes results for a person to read. When its output is not a
// terminal it is plain: no color, no swatches and no wrapping.
type Terminal struct {
	out    io.Writer
	writer words.Writer
	color  bool
	// width is where prose wraps; 0 means nowhere.
	width int
	// screen is the whole width, which a table may take; 0 means no limit.
	screen int
}

// NewTerminal returns a Terminal that suits w. It honors NO_COLOR.
func NewTerminal(w io.Writer, writer words.Writer) *Terminal {
	downsampled := &colorprofile.Writer{Forward: w, Profile: colorprofile.Detect(fileOf(w), os.Environ())}
	t := &Terminal{out: w, writer: writer, color: downsampled.Profile >= colorprofile.ANSI}
	if t.color {
		t.out = downsampled
	}
	if IsTerminal(w) {
		t.screen, _, _ = term.GetSize(int(fileOf(w).Fd()))
		t.width = min(t.screen, widestProse)
	}
	return t
}

// IsTerminal reports whether a reader or writer is a terminal.
func IsTerminal(stream any) bool {
	f := fileOf(stream)
	return f != nil && term.IsTerminal(int(f.Fd()))
}

// fileOf returns the file that a stream is or wraps, or nil.
func fileOf(stream any) *os.File {
	if wrapper, ok := stream.(interface{ Unwrap() io.Writer }); ok {
		stream = wrapper.Unwrap()
	}
	f, _ := stream.(*os.File)
	return f
}

// paint styles text, which may be anyone's and so is made printable first.
func (t *Terminal) paint(style lipgloss.Style, text string) string {
	text = wardrobe.Printable(text)
	if !t.color || text == "" {
		return text
	}
	return style.Render(text)
}

func (t *Terminal) plain(text string) string { return wardrobe.Printable(text) }
func (t *Terminal) bold(text string) string  { return t.paint(lipgloss.NewStyle().Bold(true), text) }
func (t *Terminal) faint(text string) string { return t.paint(lipgloss.NewStyle().Faint(true), text) }

func (t *Terminal) alert(text string) string {
	return t.paint(lipgloss.NewStyle().Foreground(lipgloss.Yellow), text)
}

// swatch is two cells in a garment's main colors and a space, or nothing without color.
func (t *Terminal) swatch(colors []string) string {
	if !t.color {
		return ""
	}
	if len(colors) == 0 {
		return "   "
	}
	cell := func(color string) string {
		return lipgloss.NewStyle().Foreground(lipgloss.Color(wardrobe.ColorHex(color))).Render("█")
	}
	return cell(colors[0]) + cell(colors[min(1, len(colors)-1)]) + " "
}

func (t *Terminal) line(parts ...string) {
	fmt.Fprintln(t.out, strings.TrimRight(strings.Join(parts, ""), " "))
}

// hanging writes text after lead, with the lines it wraps to indented as far.
func (t *Terminal) hanging(lead, text string, paint func(string) string) {
	indent := lipgloss.Width(lead)
	if room := t.width - indent; room >= 20 {
		text = wrap(text, room)
	}
	for line := range strings.SplitSeq(text, "\n") {
		t.line(lead, paint(line))
		lead = strings.Repeat(" ", indent)
	}
}

// wrap breaks text at spaces. Lip Gloss would also break at hyphens, and so cut a --flag in two.
func wrap(text string, width int) string {
	const noBreakHyphen = "\u2011"
	return strings.ReplaceAll(lipgloss.Wrap(strings.ReplaceAll(text, "-", noBreakHyphen), width, ""), noBreakHyphen, "-")
}

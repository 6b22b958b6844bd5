package report

import (
	"fmt"
	"io"
	"strings"

	"rsc.io/qr"
)

// QRCode draws text for a phone's camera, or nothing if it is too long for a
// code. On a terminal it is white on black whatever the theme; elsewhere, as in
// a log, it takes the background to be dark.
func QRCode(w io.Writer, text string) {
	const margin = 2
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return
	}
	var start, end string
	if IsTerminal(w) {
		start, end = "\x1b[97;40m", "\x1b[0m"
	}
	// Each character holds two modules, one above the other, keyed by which are black.
	blocks := map[[2]bool]rune{{false, false}: '█', {false, true}: '▀', {true, false}: '▄', {true, true}: ' '}
	for y := -margin; y < code.Size+margin; y += 2 {
		var line strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			line.WriteRune(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		fmt.Fprintln(w, start+line.String()+end)
	}
}

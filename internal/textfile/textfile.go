// Package textfile turns the bytes of a file that a person saved into UTF-8.
package textfile

import (
	"bytes"

	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/probe"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode removes a byte-order mark and converts UTF-16, which Excel and Windows
// PowerShell write. It returns any other data unchanged, valid UTF-8 or not.
func Decode(data []byte) []byte {
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked(data).NewDecoder()), data)
	if err != nil {
		return data
	}
	return text
}

// unmarked returns the encoding of data that has no byte-order mark. It looks at two
// letters only, since a sheet with Latin headers may go on in any script.
func unmarked(data []byte) encoding.Encoding {
	p := probe.NewUTF1632Probe()
	p.MinCharsForDetection = 2
	if p.Feed(data[:min(len(data), 4)]) != consts.FoundItProbingState {
		return encoding.Nop
	}
	e, _ := htmlindex.Get(p.CharSetName()) // four bytes can only be found to be UTF-16
	return e
}

// CodePage returns the likelier of the two that Excel saves Western text in: Windows-1252 or Mac Roman.
func CodePage(data []byte) *charmap.Charmap {
	// chardet takes a Mac's é for Ž, which is far rarer, and ß for a capital.
	if bytes.IndexByte(data, 0x8e) >= 0 && bytes.IndexByte(data, 0xe9) < 0 {
		return charmap.Macintosh
	}
	windows := probe.NewLatin1Probe()
	windows.Char2Class[0xdf] = probe.ASO
	both := probe.NewCharSetGroupProbe(consts.UnknownLangFilter, []probe.Probe{windows, probe.NewMacRomanProbe()})
	if both.Feed(data); both.CharSetName() == consts.MacRoman {
		return charmap.Macintosh
	}
	return charmap.Windows1252
}

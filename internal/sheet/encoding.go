package sheet

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/wardrobe"
)

// decode returns the file as UTF-8 text with "\n" line ends. It warns if no
// encoding is named and the file is not Unicode.
func decode(data []byte, encodingName string) (text string, warnings []Problem, err error) {
	from := defaultEncoding(data)
	if encodingName != "" {
		if from, err = htmlindex.Get(encodingName); err != nil {
			return "", nil, wardrobe.Errorf(wardrobe.Invalid, "there is no encoding %q; name one such as windows-1251, iso-8859-2 or shift_jis", encodingName)
		}
	}
	data, err = from.NewDecoder().Bytes(data)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(strings.TrimRight(string(data), "\x00\x1a"))
	switch {
	case err != nil || strings.ContainsRune(text, 0):
		return "", nil, wrongFormat("not text")
	case encodingName != "" && strings.ContainsRune(text, utf8.RuneError):
		return "", nil, wardrobe.Errorf(wardrobe.Unreadable, "the file is not in %s; name another encoding, or save it as UTF-8", encodingName)
	case strings.TrimSpace(text) == "":
		return "", nil, wardrobe.Errorf(wardrobe.Unreadable, "the file is empty; write one garment a line")
	}
	if codePage, assumed := from.(*charmap.Charmap); assumed && encodingName == "" {
		warnings = []Problem{assumedEncoding(text, codePage)}
	}
	return norm.NFC.String(text), warnings, nil
}

func defaultEncoding(data []byte) encoding.Encoding {
	// Without a byte-order mark, UTF-16 shows in the zero half of Latin letters.
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) >= 4 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) >= 4 && data[0] == 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8
	}
	// The commonest accent, é, tells Mac Roman from Windows-1252.
	if bytes.IndexByte(data, 0x8e) >= 0 && bytes.IndexByte(data, 0xe9) < 0 {
		return charmap.Macintosh
	}
	return charmap.Windows1252
}

// assumedEncoding quotes the first line that depends on the assumption, so that a person can judge it.
func assumedEncoding(text string, codePage *charmap.Charmap) Problem {
	at := max(strings.IndexFunc(text, isNotASCII), 0)
	example, _, _ := strings.Cut(text[strings.LastIndexAny(text[:at], "\n\t,;")+1:], "\n")
	return Problem{Place{Number: 1 + strings.Count(text[:at], "\n")}, fmt.Sprintf(
		"the file is not UTF-8 and was read as %s; if %q is garbled, save the file as UTF-8; or name its encoding, as in --encoding windows-1251",
		codePage, fmt.Sprintf("%.30s", example))}
}

func isNotASCII(r rune) bool { return r >= utf8.RuneSelf }

package sheet

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
)

// decode returns the file as UTF-8 text with "\n" line ends. It warns if no
// encoding is named and the file is not Unicode.
func decode(data []byte, encodingName string) (text string, warnings []Problem, err error) {
	from := unicode.UTF8
	if encodingName != "" {
		if from, err = htmlindex.Get(encodingName); err != nil {
			return "", nil, wardrobe.Invalid.Err("sheet.unknown_encoding", "name", encodingName)
		}
	} else if converted := textfile.Decode(data); utf8.Valid(data) || !bytes.Equal(converted, data) {
		data = converted
	} else {
		from = textfile.CodePage(data)
	}
	data, err = from.NewDecoder().Bytes(data)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(strings.TrimRight(string(data), "\x00\x1a"))
	switch {
	case err != nil || strings.ContainsRune(text, 0):
		return "", nil, wrongFormat("sheet.format_binary")
	case encodingName != "" && strings.ContainsRune(text, utf8.RuneError):
		return "", nil, wardrobe.Unreadable.Err("sheet.wrong_encoding", "name", encodingName)
	case strings.TrimSpace(text) == "":
		return "", nil, wardrobe.Unreadable.Err("sheet.empty")
	}
	if codePage, assumed := from.(*charmap.Charmap); assumed && encodingName == "" {
		warnings = []Problem{assumedEncoding(text, codePage)}
	}
	return norm.NFC.String(text), warnings, nil
}

// assumedEncoding quotes the first line that depends on the assumption, so that a person can judge it.
func assumedEncoding(text string, codePage *charmap.Charmap) Problem {
	at := max(strings.IndexFunc(text, isNotASCII), 0)
	example, _, _ := strings.Cut(text[strings.LastIndexAny(text[:at], "\n\t,;")+1:], "\n")
	return NewProblem(Place{Number: 1 + strings.Count(text[:at], "\n")},
		wardrobe.Msg("sheet.assumed_encoding", "name", codePage, "example", fmt.Sprintf("%.30s", example)))
}

func isNotASCII(r rune) bool { return r >= utf8.RuneSelf }

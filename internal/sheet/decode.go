package sheet

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/wardrobe"
)

// decode returns the file as UTF-8 text with "\n" line ends.
func decode(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxMB<<20+1))
	switch {
	case err != nil:
		return "", wardrobe.Errorf(wardrobe.Unreadable, "the sheet could not be read: %w", err)
	case len(data) > maxMB<<20:
		return "", wardrobe.Errorf(wardrobe.TooLarge, "the sheet is larger than the limit of %d MB; split it into several files", maxMB)
	}
	if kind := otherFormat(data); kind != "" {
		return "", wardrobe.Errorf(wardrobe.Unreadable, "the file is %s; save the sheet as CSV and import that", kind)
	}
	data, err = encodingOf(data).NewDecoder().Bytes(data)
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(strings.TrimRight(string(data), "\x00\x1a"))
	switch {
	case err != nil || strings.ContainsRune(text, 0):
		return "", wardrobe.Errorf(wardrobe.Unreadable, "the file is not text; save the sheet as CSV and import that")
	case strings.TrimSpace(text) == "":
		return "", wardrobe.Errorf(wardrobe.Unreadable, `the file is empty; it needs a header row with a column called "name"`)
	}
	return norm.NFC.String(text), nil
}

// otherFormat names the formats that are most often mistaken for CSV.
func otherFormat(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "a workbook or an archive"
	case bytes.HasPrefix(data, []byte("%PDF")):
		return "a PDF"
	}
	return ""
}

func encodingOf(data []byte) encoding.Encoding {
	// Without a byte-order mark, UTF-16 shows in the zero half of Latin letters.
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) >= 4 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) >= 4 && data[0] == 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

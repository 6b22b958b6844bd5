package sheet

import (
	"bytes"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/wardrobe"
)

// readTables tells the file's format from its content.
func readTables(r io.Reader, corrections []Correction) ([]table, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case err != nil:
		return nil, wardrobe.Errorf(wardrobe.Unreadable, "the sheet could not be read: %w", err)
	case len(data) > MaxBytes:
		return nil, wardrobe.Errorf(wardrobe.TooLarge, "the sheet is larger than the limit of %d MB; split it into several files", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, corrections)
	}
	if kind := otherFormat(data); kind != "" {
		return nil, wrongFormat(kind)
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	var t table
	if isJSON(text) {
		t, err = readJSON(text)
	} else {
		t, err = readText(text, corrections)
	}
	return []table{t}, err
}

// decode returns the file as UTF-8 text with "\n" line ends.
func decode(data []byte) (string, error) {
	data, err := encodingOf(data).NewDecoder().Bytes(data)
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(strings.TrimRight(string(data), "\x00\x1a"))
	switch {
	case err != nil || strings.ContainsRune(text, 0):
		return "", wrongFormat("not text")
	case strings.TrimSpace(text) == "":
		return "", wardrobe.Errorf(wardrobe.Unreadable, "the file is empty; write one garment a line")
	}
	return norm.NFC.String(text), nil
}

// otherFormat names the formats that are most often mistaken for a sheet.
func otherFormat(data []byte) string {
	start := strings.ToLower(strings.TrimLeft(string(data[:min(len(data), 64)]), "\ufeff \r\n"))
	switch kind := http.DetectContentType(data); {
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "an old Excel workbook (.xls), or one with a password"
	case kind == "application/pdf":
		return "a PDF"
	case kind == "application/x-gzip":
		return "a compressed archive"
	case strings.HasPrefix(kind, "image/") && bytes.ContainsRune(data, 0), len(data) > 8 && data[0] == 0 && string(data[4:8]) == "ftyp":
		return "an image, not text"
	case strings.HasPrefix(start, `{\rtf`):
		return "rich text (.rtf)"
	case strings.HasPrefix(start, "<!doctype"), strings.HasPrefix(start, "<html"), strings.HasPrefix(start, "<?xml"), strings.HasPrefix(start, "<table"):
		return "a web page or XML"
	}
	return ""
}

func wrongFormat(kind string) error {
	return wardrobe.Errorf(wardrobe.Unreadable, "the file is %s; save the list as CSV or xlsx and import that", kind)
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
	// The commonest accent, é, tells Mac Roman from Windows-1252.
	if bytes.IndexByte(data, 0x8e) >= 0 && bytes.IndexByte(data, 0xe9) < 0 {
		return charmap.Macintosh
	}
	return charmap.Windows1252
}

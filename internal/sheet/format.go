package sheet

import (
	"bytes"
	"io"
	"net/http"
	"strings"

	"wardrobe/internal/wardrobe"
)

// readTables tells the file's format from its content.
func readTables(r io.Reader, encodingName string, corrections []Correction) ([]table, error) {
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
	text, warnings, err := decode(data, encodingName)
	if err != nil {
		return nil, err
	}
	var t table
	if isJSON(text) {
		t, err = readJSON(text)
	} else {
		t, err = readText(text, corrections)
	}
	t.textWarnings = warnings
	return []table{t}, err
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

package sheet

import (
	"bytes"
	"io"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
)

// refusedFormats names, by media type, the formats that are often mistaken for a sheet.
// Any other is tried as text, since a list can begin like a binary file: "MZ Wallace tote".
var refusedFormats = map[string]string{
	"application/x-ole-storage": "sheet.format_xls",
	"application/pdf":           "sheet.format_pdf",
	"application/gzip":          "sheet.format_gzip",
	"text/rtf":                  "sheet.format_rtf",
}

// readTables chooses a reader by the file's content, whatever its name.
func readTables(r io.Reader, encodingName string, corrections []Correction) ([]table, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, wardrobe.Unreadable.Err("sheet.not_read", "cause", err)
	} else if len(data) > MaxBytes {
		return nil, wardrobe.TooLarge.Err("sheet.too_large", "megabytes", MaxBytes>>20)
	}
	for kind := mimetype.Detect(textfile.Decode(data[:min(len(data), 64<<10)])); kind != nil; kind = kind.Parent() {
		switch name, _, _ := strings.Cut(kind.String(), ";"); {
		case name == "application/zip":
			return readWorkbook(data, corrections)
		case refusedFormats[name] != "":
			return nil, wrongFormat(refusedFormats[name])
		case strings.HasPrefix(name, "image/") && bytes.ContainsRune(data, 0):
			return nil, wrongFormat("sheet.format_image")
		// A list may begin with a tag too, as in "<b>new</b> shirt".
		case (name == "text/html" || name == "text/xml") && bytes.HasSuffix(bytes.TrimRight(data, " \t\r\n\x00"), []byte(">")):
			return nil, wrongFormat("sheet.format_markup")
		}
	}
	text, warnings, err := decode(data, encodingName)
	if err != nil {
		return nil, err
	}
	tables, err := readTextTables(withoutFrontMatter(text), corrections)
	return append([]table{{textWarnings: warnings}}, tables...), err
}

func readTextTables(text string, corrections []Correction) ([]table, error) {
	parse := parseYAML
	if isJSON(text) {
		parse = parseJSON
	}
	documents, err := parse(text)
	if err != nil {
		return nil, err
	} else if documents != nil {
		return readTree(documents, corrections)
	}
	return readText(text, corrections)
}

// wrongFormat takes the code of the format's name.
func wrongFormat(format string) error {
	return wardrobe.Unreadable.Err("sheet.wrong_format", "format", wardrobe.Msg(format))
}

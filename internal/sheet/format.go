package sheet

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"sync"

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

// beginningBytes is how much of a file is looked at to tell its format.
const beginningBytes = 64 << 10

var (
	openingTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^<(?:[!?]|[A-Za-z][\w:.-]*(?:\s|/?>))`) })
	// openingStatement finds an assignment or SQL that comes first, but for comments, imports and [sections].
	openingStatement = sync.OnceValue(func() *regexp.Regexp {
		const preamble = `(?:\s|/\*(?s:.*?)\*/;?|(?://|#|--|\[|import |from |["']use ).*\n)*`
		const assignment = `[\w$][\w$.:<>\[\] ]*= *["'\[{]|export default *[\[{]`
		const sql = `(?i:(?:insert into|create table|create database|drop table|begin transaction)\b)|PRAGMA `
		return regexp.MustCompile(`^` + preamble + `(?:` + assignment + `|` + sql + `)`)
	})
)

// readTables chooses a reader by the file's content, whatever its name.
func readTables(r io.Reader, encodingName string, corrections []Correction) ([]table, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, wardrobe.Unreadable.Err("sheet.not_read", "cause", err)
	} else if len(data) > MaxBytes {
		return nil, wardrobe.TooLarge.Err("sheet.too_large", "megabytes", MaxBytes>>20)
	}
	for kind := mimetype.Detect(textfile.Decode(data[:min(len(data), beginningBytes)])); kind != nil; kind = kind.Parent() {
		switch name, _, _ := strings.Cut(kind.String(), ";"); {
		case name == "application/zip":
			return readWorkbook(data, corrections)
		case refusedFormats[name] != "":
			return nil, wrongFormat(refusedFormats[name])
		case strings.HasPrefix(name, "image/") && bytes.ContainsRune(data, 0):
			return nil, wrongFormat("sheet.format_image")
		}
	}
	text, warnings, err := decode(data, encodingName)
	if err != nil {
		return nil, err
	}
	if text = withoutFences(withoutFrontMatter(text)); strings.TrimSpace(text) == "" {
		return nil, notClothes()
	} else if err := refuseCode(strings.TrimSpace(text)); err != nil {
		return nil, err
	}
	tables, err := readTextTables(text, corrections)
	return append([]table{{textWarnings: warnings}}, tables...), err
}

// refuseCode refuses markup and source code, whose lines would pass for a list if they name clothes.
func refuseCode(text string) error {
	beginning := text[:min(len(text), beginningBytes)]
	switch {
	// A list may begin with a tag too, as in "<b>new</b> shirt".
	case openingTag().MatchString(beginning) && strings.HasSuffix(text, ">"):
		return wrongFormat("sheet.format_markup")
	case openingStatement().MatchString(beginning):
		return wrongFormat("sheet.format_code")
	}
	return nil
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

package pages

import (
	"encoding/base64"
	"io"
	"mime/multipart"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// maxSmallFields bounds all of a form's fields together, apart from the sheet itself.
const maxSmallFields = 4 << 20

// sheetForm is a sheet with the fields that came with it. The server keeps nothing
// between a preview and the import: the preview's form carries the sheet back.
type sheetForm struct {
	*form
	content []byte
	// spent is how much of maxSmallFields is used.
	spent int
}

func (v *visit) readSheetForm() (sheetForm, error) {
	sent := sheetForm{form: newForm(nil)}
	err := v.eachFormPart(sent.take)
	pasted := strings.TrimSpace(sent.Get("list")) != ""
	switch {
	case err != nil:
	case pasted && sent.content != nil:
		err = wardrobe.Invalid.Err("form.file_and_list")
	case pasted:
		sent.content = []byte(sent.Get("list"))
	case sent.content == nil:
		err = wardrobe.Invalid.Err("form.no_sheet")
	}
	return sent, err
}

func (s *sheetForm) take(part *multipart.Part) (err error) {
	switch name := part.FormName(); name {
	case "file":
		var content []byte
		if content, err = readSheet(part); len(content) > 0 || part.FileName() != "" {
			s.content = content
			s.Set("name", wardrobe.Printable(part.FileName()))
		}
	case "sheet":
		s.content, err = readSheet(base64.NewDecoder(base64.StdEncoding, part))
	case "list":
		var content []byte
		content, err = readSheet(part)
		s.Set(name, string(content))
	default:
		const overhead = 32
		var value []byte
		value, err = io.ReadAll(io.LimitReader(part, maxSmallFields))
		if s.spent += overhead + len(name) + len(value); s.spent > maxSmallFields {
			return wardrobe.TooLarge.Err("form.too_many_columns")
		}
		s.Add(name, string(value))
	}
	return err
}

func readSheet(r io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, app.MaxSheetBytes+1))
	if len(content) > app.MaxSheetBytes {
		return nil, wardrobe.TooLarge.Err("form.sheet_too_large", "limit", app.MaxSheetBytes>>20)
	}
	if err != nil {
		return nil, brokenUpload()
	}
	return content, nil
}

func (s *sheetForm) encoded() string { return base64.StdEncoding.EncodeToString(s.content) }

// corrections returns the columns whose meaning is not the guess that was shown.
// One corrected earlier comes with no guess.
func (s *sheetForm) corrections() (corrections []app.ColumnCorrection) {
	headers, guesses, meanings := s.Values["header"], s.Values["guess"], s.Values["meaning"]
	for i := range min(len(headers), len(guesses), len(meanings)) {
		if meanings[i] != guesses[i] {
			corrections = append(corrections, app.ColumnCorrection{Header: headers[i], Meaning: meanings[i]})
		}
	}
	return corrections
}

package sheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"wardrobe/internal/wardrobe"
)

// checkArchive refuses a zip file that is not a workbook, or is too large when unpacked. Package zip holds
// each file to its declared size.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damagedWorkbook(wardrobe.Msg("sheet.file_cut_short"))
	}
	kind, size := "sheet.format_zip", uint64(0)
	for _, f := range archive.File {
		if size += min(f.UncompressedSize64, 1<<40); size > maxUnpackedMB<<20 {
			return wardrobe.TooLarge.Err("sheet.too_large_unpacked", "megabytes", maxUnpackedMB)
		}
		switch f.Name {
		case "xl/workbook.xml":
			kind = ""
		case "word/document.xml":
			return wrongFormat("sheet.format_word")
		case "content.xml":
			return wrongFormat("sheet.format_ods")
		case "Index/Document.iwa":
			return wrongFormat("sheet.format_numbers")
		case "closet.db":
			return wardrobe.Unreadable.Err("sheet.backup")
		}
	}
	if kind != "" {
		return wrongFormat(kind)
	}
	room := maxTabElements
	for _, f := range archive.File {
		if err := checkElements(f, &room); err != nil {
			return err
		}
	}
	return nil
}

// checkElements bounds the XML that excelize holds at once, at up to a hundred times
// its size: one row of a tab, or the whole of a part without rows, such as the styles.
// It counts the elements of cells off room, which bounds the time.
// It also refuses a tab whose rows never end. It only counts tags, which is far quicker than parsing them.
func checkElements(f *zip.File, room *int) error {
	part, err := f.Open()
	if err != nil {
		return damagedWorkbook(wardrobe.MessageOf(err))
	}
	defer part.Close()
	xml, amongRows := bufio.NewReader(part), false
	for held := 0; held <= maxElements; {
		tag, err := xml.ReadSlice('<')
		switch {
		case errors.Is(err, io.EOF) && amongRows:
			return damagedWorkbook(wardrobe.Msg("sheet.tab_cut_short")) // excelize would give the rows so far
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return damagedWorkbook(wardrobe.MessageOf(err))
		}
		switch name, closes := nameOf(tag); {
		case string(name) == "sheetData":
			amongRows = !closes && !bytes.Contains(tag, []byte("/>")) && strings.HasPrefix(f.Name, "xl/worksheets/")
		case closes, string(name) == "t": // a text has been counted with the element that holds it
		case string(name) == "row":
			held = 0
		default:
			if held++; amongRows {
				*room--
			}
			if *room < 0 {
				return wardrobe.TooLarge.Err("sheet.too_many_workbook_cells")
			}
		}
	}
	return wardrobe.TooLarge.Err("sheet.too_many_elements")
}

// nameOf is given what follows a "<". It leaves off any prefix, as in "x:row".
func nameOf(tag []byte) (name []byte, closes bool) {
	tag, closes = bytes.CutPrefix(tag, []byte("/"))
	name = tag[:max(bytes.IndexAny(tag, " \t\r\n/>"), 0)]
	return name[bytes.IndexByte(name, ':')+1:], closes
}

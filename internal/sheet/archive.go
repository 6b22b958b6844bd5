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

// checkArchive refuses what is no workbook, or would be too large once open. Package zip holds
// each file to its declared size.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damagedWorkbook(errors.New("it is cut short"))
	}
	kind, size := "a zip archive, not a workbook", uint64(0)
	for _, f := range archive.File {
		if size += min(f.UncompressedSize64, 1<<40); size > maxUnpackedMB<<20 {
			return wardrobe.Errorf(wardrobe.TooLarge, "the file unpacks to more than the limit of %d MB; save the list as CSV and import that", maxUnpackedMB)
		}
		switch f.Name {
		case "xl/workbook.xml":
			kind = ""
		case "word/document.xml":
			return wrongFormat("a Word document")
		case "content.xml":
			return wrongFormat("an OpenDocument file (.ods)")
		case "Index/Document.iwa":
			return wrongFormat("an Apple Numbers file")
		case "closet.db":
			return wardrobe.Errorf(wardrobe.Unreadable, "the file is a backup; restore it instead")
		}
	}
	if kind != "" {
		return wrongFormat(kind)
	}
	for _, f := range archive.File {
		if err := checkElements(f); err != nil {
			return err
		}
	}
	return nil
}

// checkElements bounds the XML that excelize holds at once, at up to a hundred times
// its size: one row of a tab, or the whole of a part without rows, such as the styles.
// It also refuses a tab whose rows never end. It only counts tags, which is far quicker than parsing them.
func checkElements(f *zip.File) error {
	part, err := f.Open()
	if err != nil {
		return damagedWorkbook(err)
	}
	defer part.Close()
	xml, amongRows := bufio.NewReader(part), false
	for held := 0; held <= maxElements; {
		tag, err := xml.ReadSlice('<')
		switch {
		case errors.Is(err, io.EOF) && amongRows:
			return damagedWorkbook(errors.New("a tab is cut short")) // excelize would give the rows so far
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return damagedWorkbook(err)
		}
		switch name, closes := nameOf(tag); {
		case string(name) == "sheetData":
			amongRows = !closes && !bytes.Contains(tag, []byte("/>")) && strings.HasPrefix(f.Name, "xl/worksheets/")
		case closes, string(name) == "t": // a text has been counted with the element that holds it
		case string(name) == "row":
			held = 0
		default:
			held++
		}
	}
	return wardrobe.Errorf(wardrobe.TooLarge, "the workbook has more than the limit of a million styles, texts or cells in a row; save the list as CSV and import that")
}

// nameOf is given what follows a "<". It leaves off any prefix, as in "x:row".
func nameOf(tag []byte) (name []byte, closes bool) {
	tag, closes = bytes.CutPrefix(tag, []byte("/"))
	name = tag[:max(bytes.IndexAny(tag, " \t\r\n/>"), 0)]
	return name[bytes.IndexByte(name, ':')+1:], closes
}

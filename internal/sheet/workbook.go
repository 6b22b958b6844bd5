package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/wardrobe"
)

const (
	maxUnpackedMB = 100
	maxTabs       = 100
)

// readWorkbook reads every visible tab that lists clothes.
func readWorkbook(data []byte, corrections []Correction) (tables []table, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil { // excelize trusts the indexes within a file
			tables, err = nil, damagedWorkbook(fmt.Errorf("%v", fault))
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedMB << 20, UnzipXMLSizeLimit: maxUnpackedMB << 20})
	if err != nil {
		return nil, damagedWorkbook(err)
	}
	defer book.Close()
	tabs := slices.DeleteFunc(book.GetSheetList(), func(tab string) bool { visible, _ := book.GetSheetVisible(tab); return !visible })
	if len(tabs) > maxTabs {
		return nil, wardrobe.Errorf(wardrobe.TooLarge, "the workbook has more than the limit of %d tabs", maxTabs)
	}
	room := maxRows + headerReach
	for _, tab := range tabs {
		records, err := readTab(book, tab, room)
		if err != nil {
			return nil, err
		}
		if room -= len(records); len(records) > 0 {
			tables = append(tables, tabTable(oneLine(tab), records, corrections))
		}
	}
	return chooseTabs(tables)
}

// chooseTabs leaves out the lists of unknown words, such as brands or sizes, unless there is nothing else.
func chooseTabs(tables []table) ([]table, error) {
	familiar := slices.ContainsFunc(tables, func(t table) bool { return len(t.header) > 0 && !t.unfamiliar })
	for i, t := range tables {
		if familiar && t.unfamiliar {
			tables[i] = leftOut(t.tab, t.body[0])
		}
	}
	if !slices.ContainsFunc(tables, func(t table) bool { return len(t.header) > 0 }) {
		return nil, unnamed()
	}
	if len(tables) == 1 {
		tables[0].tab = ""
	}
	return tables, nil
}

// leftOut returns a table with no header, given the first row of its tab.
func leftOut(tab string, first record) table {
	t := table{tab: tab}
	t.skip([]record{first}, "the whole tab is left out, as it does not list clothes that you own")
	return t
}

func tabTable(tab string, records []record, corrections []Correction) table {
	t, err := findTable(records, corrections)
	t.typed = true
	// No separator can have slipped here, so a cell past the header is a column without one.
	for _, rec := range t.body {
		t.header = append(t.header, make([]string, max(len(rec.cells)-len(t.header), 0))...)
	}
	if err != nil || isNotOwned(tab) || isOneOf(headerKey(tab), "summary stats totals outfits log wearlog lists lookups") || !newLayout(t, corrections).identifies() {
		return leftOut(tab, records[0])
	}
	t.tab = tab
	return t
}

// checkArchive looks only at the list of contents. Package zip holds each file to its declared size.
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
	return nil
}

func damagedWorkbook(cause error) error {
	return wardrobe.Errorf(wardrobe.Unreadable, "the workbook is damaged (%w); save it again, or as CSV", cause)
}

// readTab reads cells as they are stored, since formats round prices and hide which
// number is the month. How the first rows are shown tells which columns hold dates.
func readTab(book *excelize.File, tab string, room int) ([]record, error) {
	records, err := readRows(book, tab, room+1, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, err
	} else if len(records) > room {
		return nil, tooManyRows()
	}
	shown, err := readRows(book, tab, sampleSize, excelize.Options{})
	dates := dateColumns(records, shown)
	props, _ := book.GetWorkbookProps() // without them, days count from 1900
	from1904 := props.Date1904 != nil && *props.Date1904
	for _, rec := range records {
		for i, cell := range rec.cells {
			rec.cells[i] = storedText(cell, dates[i], from1904)
		}
	}
	return records, err
}

func readRows(book *excelize.File, tab string, limit int, options excelize.Options) ([]record, error) {
	rows, err := book.Rows(tab)
	if err != nil {
		return nil, damagedWorkbook(err)
	}
	defer rows.Close()
	var records []record
	for number := 1; len(records) < limit && number <= excelize.TotalRows && rows.Next(); number++ {
		cells, err := rows.Columns(options)
		if err != nil {
			return nil, damagedWorkbook(err)
		}
		rec := record{number: number, cells: trimCells(cells)}
		if len(rec.cells) > maxColumns {
			return nil, tooManyColumns(rec)
		} else if len(rec.cells) > 0 {
			records = append(records, rec)
		}
	}
	if err := rows.Error(); err != nil {
		return nil, damagedWorkbook(err)
	}
	return records, nil
}

func dateColumns(stored, shown []record) map[int]bool {
	dates := map[int]bool{}
	for n, rec := range shown[:min(len(shown), len(stored))] {
		for i, cell := range rec.cells {
			_, err := strconv.ParseFloat(stored[n].cell(i), 64)
			if parts := words(cell); err == nil && cell != stored[n].cell(i) && len(parts) > 1 &&
				(strings.Count(cell, "/") == 2 || strings.Count(cell, "-") == 2 || strings.Count(cell, ".") == 2 || slices.ContainsFunc(parts, func(w string) bool { return monthOf(w) > 0 })) {
				dates[i] = true
			}
		}
	}
	return dates
}

func storedText(cell string, isDate, from1904 bool) string {
	const earliest, digits = 10_000, 15 // a smaller number in a date column is a year
	n, err := strconv.ParseFloat(cell, 64)
	if err == nil && isDate && n > earliest {
		if t, err := excelize.ExcelDateToTime(n, from1904); err == nil {
			return t.Format(time.DateOnly)
		}
	} else if err == nil && len(cell) > digits && strings.Contains(cell, ".") {
		return strconv.FormatFloat(n, 'g', digits, 64)
	}
	return norm.NFC.String(strings.ReplaceAll(cell, "\r\n", "\n"))
}

package sheet

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"wardrobe/internal/wardrobe"
)

// readWorkbook reads every visible tab that lists clothes.
func readWorkbook(data []byte, corrections []Correction) (tables []table, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil { // excelize trusts the indexes within a file
			tables, err = nil, damagedWorkbook(wardrobe.Verbatim(fmt.Sprint(fault)))
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpackedMB << 20, UnzipXMLSizeLimit: maxUnpackedMB << 20})
	if err != nil {
		return nil, damagedWorkbook(wardrobe.MessageOf(err))
	}
	defer book.Close()
	tabs := slices.DeleteFunc(book.GetSheetList(), func(tab string) bool { visible, _ := book.GetSheetVisible(tab); return !visible })
	if len(tabs) > maxTabs {
		return nil, wardrobe.TooLarge.Err("sheet.too_many_tabs", "limit", maxTabs)
	}
	room, spent := maxRows+maxHeaderRow, &budget{}
	for _, tab := range tabs {
		records, err := readTab(book, tab, room, spent)
		if err != nil {
			return nil, err
		}
		if room -= len(records); len(records) > 0 {
			tables = append(tables, tabTables(oneLine(tab), records, corrections)...)
		}
	}
	return chooseTabs(tables)
}

func isReportTab(tab string) bool {
	return isOneOf(headerKey(tab), known().Lists.ReportTabs)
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
		return nil, notClothes()
	}
	if tables[0].tab == tables[len(tables)-1].tab {
		for i := range tables {
			tables[i].tab = ""
		}
	}
	return tables, nil
}

// leftOut returns a table with no header, given the first row of its tab.
func leftOut(tab string, first record) table {
	t := table{tab: tab}
	t.skip([]record{first}, "sheet.tab_left_out")
	return t
}

func tabTables(tab string, records []record, corrections []Correction) []table {
	tables, err := findTables(records, false, corrections)
	for i := range tables {
		t := &tables[i]
		t.tab, t.typed = tab, true
		// A workbook has no separators to misplace, so a cell past the header is a column without one.
		for _, rec := range t.body {
			t.header = append(t.header, make([]string, max(len(rec.cells)-len(t.header), 0))...)
		}
		if isGroup(tab) || isHint(tab) || isWanted(tab) {
			t.title = tab
		}
	}
	listsGarments := func(t table) bool {
		l := newLayout(t, corrections)
		return l.identifies() && (!isReportTab(tab) || l.log && l.find(asWorn) != nil)
	}
	if err != nil || isGone(tab) || !slices.ContainsFunc(tables, listsGarments) {
		return []table{leftOut(tab, records[0])}
	}
	return tables
}

func damagedWorkbook(why wardrobe.Message) error {
	return wardrobe.Unreadable.Err("sheet.damaged", "why", why)
}

// readTab reads cells as they are stored, since formats round prices and hide which
// number is the month. How the first rows are shown tells which columns hold dates.
func readTab(book *excelize.File, tab string, room int, spent *budget) ([]record, error) {
	records, err := readRows(book, tab, room+1, spent, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, err
	} else if len(records) > room {
		return nil, tooManyRows()
	}
	shown, err := readRows(book, tab, sampleSize, &budget{}, excelize.Options{})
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

func readRows(book *excelize.File, tab string, limit int, spent *budget, options excelize.Options) ([]record, error) {
	rows, err := book.Rows(tab)
	if err != nil {
		return nil, damagedWorkbook(wardrobe.MessageOf(err))
	}
	defer rows.Close()
	var records []record
	for number := 1; len(records) < limit && number <= excelize.TotalRows && rows.Next(); number++ {
		cells, err := rows.Columns(options)
		if err != nil {
			return nil, damagedWorkbook(wardrobe.MessageOf(err))
		}
		if err := spent.spend(cells); err != nil {
			return nil, err
		}
		rec := record{number: number, cells: trimCells(cells)}
		if len(rec.cells) > maxColumns {
			return nil, tooManyColumns(number)
		} else if len(rec.cells) > 0 {
			records = append(records, rec)
		}
	}
	if err := rows.Error(); err != nil {
		return nil, damagedWorkbook(wardrobe.MessageOf(err))
	}
	return records, nil
}

func dateColumns(stored, shown []record) map[int]bool {
	dates := map[int]bool{}
	for n, rec := range shown[:min(len(shown), len(stored))] {
		for i, cell := range rec.cells {
			_, err := strconv.ParseFloat(stored[n].cell(i), 64)
			if err == nil && cell != stored[n].cell(i) && isShownAsDate(cell) {
				dates[i] = true
			}
		}
	}
	return dates
}

func isShownAsDate(cell string) bool {
	parts := wordsOf(cell)
	inFigures := strings.Count(cell, "/") == 2 || strings.Count(cell, "-") == 2 || strings.Count(cell, ".") == 2
	return len(parts) > 1 && (inFigures || slices.ContainsFunc(parts, func(word string) bool { return monthOf(word) > 0 }))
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

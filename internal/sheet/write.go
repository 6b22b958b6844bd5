package sheet

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"wardrobe/internal/wardrobe"
)

// Format is a kind of file that a closet is exported as.
type Format string

// The formats.
const (
	CSV  Format = "csv"
	JSON Format = "json"
	XLSX Format = "xlsx"
)

// ParseFormat reads a format's name.
func ParseFormat(name string) (Format, error) {
	f := Format(strings.ToLower(name))
	if f != CSV && f != JSON && f != XLSX {
		return "", wardrobe.Invalid.Err("sheet.unknown_format", "name", name)
	}
	return f, nil
}

// MediaType returns the format's Content-Type.
func (f Format) MediaType() string {
	switch f {
	case JSON:
		return "application/json"
	case XLSX:
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	}
	return "text/csv; charset=utf-8"
}

type exported struct {
	wardrobe.Garment
	Stamp string `json:"stamp"`
}

// Write writes the closet's garments in their order. Read gives them back as they are.
func Write(w io.Writer, format Format, closet Closet) error {
	marks, editions := map[string]string{}, map[string]int{}
	for mark, id := range closet.Marks {
		marks[id] = mark
	}
	for _, m := range closet.Memories {
		editions[m.GarmentID]++
	}
	rows := make([]exported, len(closet.Garments))
	for i, g := range closet.Garments {
		rows[i] = exported{g, stamp{g.ID, marks[g.ID], strconv.Itoa(editions[g.ID]), fingerprintOf(&g)}.String()}
	}
	switch format {
	case JSON:
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(rows)
	case XLSX:
		return writeWorkbook(w, cellsOf(rows))
	}
	return writeCSV(w, cellsOf(rows))
}

// cellsOf returns the header and then each row.
func cellsOf(rows []exported) [][]string {
	var header []string
	for _, m := range slices.Concat([]meaning{asID}, wardrobe.Fields(), bookkeeping()[1:]) {
		header = append(header, string(m))
	}
	all := [][]string{header}
	for _, row := range rows {
		cells := []string{row.ID}
		for _, f := range wardrobe.Fields() {
			cells = append(cells, row.Text(f))
		}
		all = append(all, append(cells, string(row.Status), joinFields(row.Uncertain), joinFields(row.Assumed), joinFields(row.Stated),
			string(row.Source), row.File, row.Stamp))
	}
	return all
}

func joinFields(fields []wardrobe.Field) string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = string(f)
	}
	return strings.Join(names, "|")
}

func writeCSV(w io.Writer, rows [][]string) error {
	ascii := true
	for _, cells := range rows {
		for i, cell := range cells {
			cells[i] = escapeFormula(cell)
			ascii = ascii && !strings.ContainsFunc(cell, isNotASCII)
		}
	}
	// Excel needs the mark to read UTF-8, and scripts trip on it, so it is there only when it matters.
	if !ascii {
		if _, err := io.WriteString(w, "\ufeff"); err != nil {
			return err
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// escapeFormula puts an apostrophe before text that a spreadsheet would run as a
// formula, and before text that already looks shielded.
func escapeFormula(cell string) string {
	if rest := strings.TrimLeft(cell, "'"); rest != "" && strings.ContainsAny(rest[:1], "=+-@\t\r") {
		return "'" + cell
	}
	return cell
}

func unescapeFormula(cell string) string {
	if rest, ok := strings.CutPrefix(cell, "'"); ok && escapeFormula(rest) == cell {
		return rest
	}
	return cell
}

func writeWorkbook(w io.Writer, rows [][]string) error {
	const tab, textFormat = "Closet", 49
	book := excelize.NewFile()
	defer book.Close()
	bold, errBold := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	text, errText := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err := errors.Join(errBold, errText, book.SetSheetName("Sheet1", tab)); err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(tab)
	if err != nil {
		return err
	}
	err = errors.Join(stream.SetColWidth(2, 2, 34), stream.SetColWidth(3, len(rows[0]), 13),
		stream.SetPanes(&excelize.Panes{Freeze: true, XSplit: 2, YSplit: 1, TopLeftCell: "C2", ActivePane: "bottomRight"}))
	for n := 0; err == nil && n < len(rows); n++ {
		cells := make([]any, len(rows[n]))
		for i, cell := range rows[n] {
			if n == 0 {
				cells[i] = excelize.Cell{StyleID: bold, Value: cell}
			} else if number, err := strconv.ParseFloat(cell, 64); err == nil && isOneOf(rows[0][i], "warmth formality price quantity wash_after sold_for") {
				cells[i] = number
			} else if cell != "" {
				cells[i] = excelize.Cell{StyleID: text, Value: cell}
			}
		}
		err = stream.SetRow("A"+strconv.Itoa(n+1), cells)
	}
	if err := errors.Join(err, stream.Flush()); err != nil {
		return err
	}
	return book.Write(w)
}

package sheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

// workbookOf returns a workbook with one tab, whose header "name" is followed by
// rows. Its shared texts are "name", "coat" and texts.
func workbookOf(t testing.TB, rows, texts, styles string) string {
	t.Helper()
	const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const space = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	link := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r1" Type="` +
			relation + "/" + kind + `" Target="` + target + `"/></Relationships>`
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, content := range map[string]string{
		"_rels/.rels":                link("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml":            `<workbook` + space + ` xmlns:r="` + relation + `"><sheets><sheet name="S" sheetId="1" r:id="r1"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml":   `<worksheet` + space + `><sheetData><row><c t="s"><v>0</v></c></row>` + rows + `</sheetData></worksheet>`,
		"xl/sharedStrings.xml":       `<sst` + space + `><si><t>name</t></si><si><t>coat</t></si>` + texts + `</sst>`,
		"xl/styles.xml":              `<styleSheet` + space + `><cellXfs><xf/>` + styles + `</cellXfs></styleSheet>`,
	} {
		part, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(part, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

const coatCell = `<c t="s"><v>1</v></c>`

func TestSmallFilesThatWouldGrowAreRefused(t *testing.T) {
	longText := "<si><t>" + strings.Repeat("a", 30_000) + "</t></si>"
	for _, c := range []struct{ name, file, want string }{
		{"the last cell", workbookOf(t, `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`, "", ""), "500 columns"},
		{"far formulas", workbookOf(t, strings.Repeat(`<row><c r="XFD2"><f>A1</f></c></row>`, 400), "", ""), "5 million cells"},
		{"a repeated text", workbookOf(t, strings.Repeat(`<row><c t="s"><v>2</v></c></row>`, 4000), longText, ""), "100 MB of text"},
		{"styles", workbookOf(t, "", "", strings.Repeat("<xf/>", maxElements)), "a million styles"},
		{"a long row", workbookOf(t, "<row>"+strings.Repeat("<c/>", maxElements+1)+"</row>", "", ""), "cells in a row"},
		{"many cells", denseWorkbook(t, 21_000, 99), "2 million cells"},
		{"commas", "name\ncoat" + strings.Repeat(",", maxRows+1), "row 2 has more than the limit of 500 columns"},
		{"slashes", "tee\ncoat" + strings.Repeat("/", maxRows+1), "row 2 has more than the limit of 500 columns"},
		{"texts", workbookOf(t, "", strings.Repeat("<si><t/></si>", maxElements), ""), "a million styles, texts"},
		{"JSON values", "[" + strings.Repeat("{},", maxJSONValues/2) + "{}]", "2 million values"},
	} {
		if _, err := Read(strings.NewReader(c.file)); wardrobe.KindOf(err) != wardrobe.TooLarge || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestTheElementsOfEachRowAreCountedApart(t *testing.T) {
	for _, rows := range []string{
		strings.Repeat("<x:row>"+strings.Repeat("<x:c/>", 100)+"</x:row>", maxElements/100),
		strings.Repeat(`<row ht="9"/>`, maxElements),
	} {
		if err := checkArchive([]byte(workbookOf(t, rows, "", ""))); err != nil {
			t.Errorf("%.20s: %v", rows, err)
		}
	}
}

func TestTheLongestSheetMayHaveManyColumnsOfDistinctTexts(t *testing.T) {
	if err := checkArchive([]byte(workbookOf(t, "", strings.Repeat("<si><t>a</t></si>", 15*maxRows), ""))); err != nil {
		t.Error(err)
	}
}

// withTabEnding replaces all of a workbook's tab from the last mark on.
func withTabEnding(t *testing.T, workbook, mark, ending string) string {
	t.Helper()
	from, err := zip.NewReader(strings.NewReader(workbook), int64(len(workbook)))
	if err != nil {
		t.Fatal(err)
	}
	var changed bytes.Buffer
	to := zip.NewWriter(&changed)
	for _, f := range from.File {
		content, _ := fs.ReadFile(from, f.Name)
		if at := bytes.LastIndex(content, []byte(mark)); at > 0 {
			content = append(content[:at], ending...)
		}
		part, _ := to.Create(f.Name)
		_, _ = part.Write(content) // a buffer takes every write
	}
	_ = to.Close()
	return changed.String()
}

func TestATabThatIsCutShortIsRefused(t *testing.T) {
	cut := withTabEnding(t, workbookOf(t, strings.Repeat("<row>"+coatCell+"</row>", 3), "", ""), "<row>", "")
	if _, err := Read(strings.NewReader(cut)); wardrobe.KindOf(err) != wardrobe.Unreadable || !strings.Contains(err.Error(), "a tab is cut short") {
		t.Errorf("got %v", err)
	}
}

func TestAWholeTabIsNotTakenForOneCutShort(t *testing.T) {
	const checkBox = `<controls><control><controlPr><anchor><from><xdr:row>1</xdr:row></from></anchor></controlPr></control></controls>`
	whole := workbookOf(t, "<row>"+coatCell+"</row>", "", "")
	if got := summary(mustRead(t, withTabEnding(t, whole, "</worksheet>", checkBox+"</worksheet>")), "name"); got != "coat" {
		t.Errorf("with a check box, got %q", got)
	}
	if err := checkArchive([]byte(withTabEnding(t, whole, "<sheetData>", "<sheetData/></worksheet>"))); err != nil {
		t.Errorf("with no rows, got %v", err)
	}
}

func TestAHugeCellCostsOnlyItsRow(t *testing.T) {
	huge, picture := strings.Repeat("é ", maxCellBytes), strings.Repeat("9j/4", maxRows+1)
	for _, text := range []string{"name,notes\ntee\ncoat," + huge + "\njeans", "tee\ncoat " + huge + "\njeans", "name,notes\ntee\ncoat," + picture + "\njeans"} {
		if got := summary(mustRead(t, text), "name"); !strings.HasPrefix(got, "tee; jeans; rejected: ") || !strings.Contains(got, "at most") {
			t.Errorf("got %.100s", got)
		}
	}
}

// FuzzWorkbook varies the XML, since a changed archive would only fail its checksum.
func FuzzWorkbook(f *testing.F) {
	f.Add(`<row r="1048576">`+coatCell+`<c s="1"><v>45351.5</v></c></row>`, "", `<xf numFmtId="14"/>`)
	f.Add(`<row><c t="inlineStr"><is><t>tee</t></is></c><c t="b"><v>1</v></c><c t="s"><v>2</v></c></row>`, "<si><r><t>red</t></r></si>", "")
	f.Add(`<row r="-1"><c r="B0" s="9" t="s"><v>-7</v></c></row><row><c t="d"><v>2024-02-01T00:00:00Z</v></c></row>`, "", "")
	f.Fuzz(func(t *testing.T, rows, texts, styles string) {
		s, err := Read(strings.NewReader(workbookOf(t, rows, texts, styles)))
		if err != nil {
			if wardrobe.KindOf(err) == wardrobe.Internal || strings.Contains(err.Error(), "runtime error") {
				t.Fatalf("an error that names no cause: %v", err)
			}
			return
		}
		for _, row := range s.Rows {
			checkSurvivesExport(t, row.Garment)
		}
	})
}

// wideCSV has 500 columns, of which the last is the price.
func wideCSV(rows int) string {
	var header strings.Builder
	for i := range maxColumns - 2 {
		fmt.Fprintf(&header, ",c%d", i)
	}
	return "name" + header.String() + ",price\n" + strings.Repeat("coat"+strings.Repeat(",x", maxColumns-2)+",9\n", rows)
}

func TestAVeryWideSheetKeepsTheColumnsThatItKnows(t *testing.T) {
	s := mustRead(t, wideCSV(2100))
	if len(s.Rows) != 2100 || len(s.Columns) != narrowColumns || len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0].Reason, "460 columns") {
		t.Fatalf("got %d rows, %d columns and %v", len(s.Rows), len(s.Columns), s.Warnings)
	}
	if first, last := s.Rows[0].Garment, s.Rows[2099].Garment; last.Text(wardrobe.FieldPrice) != "9" || first.Notes != last.Notes {
		t.Errorf("got %+v and %+v", first, last)
	}
	if s := mustRead(t, wideCSV(10)); len(s.Columns) != maxColumns {
		t.Errorf("a short sheet kept %d columns", len(s.Columns))
	}
}

func denseWorkbook(t testing.TB, rows, columns int) string {
	return workbookOf(t, strings.Repeat("<row>"+coatCell+strings.Repeat("<c><v>1</v></c>", columns-1)+"</row>", rows), "", "")
}

func BenchmarkReadWideCSV(b *testing.B) {
	text := wideCSV(19_000)
	b.ReportAllocs()
	for b.Loop() {
		mustRead(b, text)
	}
}

func BenchmarkReadLargestWorkbook(b *testing.B) {
	file := denseWorkbook(b, maxRows-1, narrowColumns)
	b.ReportAllocs()
	for b.Loop() {
		mustRead(b, file)
	}
}

func BenchmarkRefuseDenseWorkbook(b *testing.B) {
	file := denseWorkbook(b, maxRows-1, 99)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Read(strings.NewReader(file)); wardrobe.KindOf(err) != wardrobe.TooLarge {
			b.Fatal(err)
		}
	}
}

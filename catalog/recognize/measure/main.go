// Measure prints how often the built-in recognizer is right on labelled photos.
//
//	go run ./catalog/recognize/measure ../shared/photos/check.csv
//
// The CSV file has the columns file (relative to itself) and categories, and
// may have colors. "|" separates answers that count as right.
package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"wardrobe/catalog/photo"
	"wardrobe/catalog/recognize"
	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: measure PHOTOS.csv")
		os.Exit(2)
	}
	if err := run(context.Background(), os.Args[1], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, index string, out io.Writer) error {
	rows, err := readIndex(index)
	if err != nil {
		return err
	}
	decoder := photo.NewDecoder()
	var category, color score
	for _, row := range rows {
		result, err := recognizeFile(ctx, decoder, filepath.Join(filepath.Dir(index), row["file"]))
		if err != nil {
			return fmt.Errorf("%s: %w", row["file"], err)
		}
		category.add(string(result.Category), result.CategorySure, row["categories"])
		color.add(result.Colors[0], result.ColorSure, row["colors"])
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tPhotos\tShare\t95% interval")
	category.print(table, "Category")
	color.print(table, "Main color")
	return table.Flush()
}

// readIndex returns each row's cells by the name of their column.
func readIndex(path string) ([]map[string]string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	records, err := csv.NewReader(bytes.NewReader(textfile.Decode(content))).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(records) < 2 || !slices.Contains(records[0], "file") || !slices.Contains(records[0], "categories") {
		return nil, fmt.Errorf("%s needs the columns file and categories, and at least one photo", path)
	}
	var rows []map[string]string
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, column := range records[0] {
			row[column] = record[i]
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func recognizeFile(ctx context.Context, decoder *photo.Decoder, path string) (recognize.Result, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return recognize.Result{}, err
	}
	img, err := decoder.Decode(ctx, io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))))
	if err != nil {
		return recognize.Result{}, err
	}
	return recognize.Recognize(img), nil
}

// A score counts the answers about one field.
type score struct{ total, right, sure, sureAndRight int }

// add counts an answer, unless the photo has no label to judge it by.
func (s *score) add(answer string, sure bool, label string) {
	if label == "" {
		return
	}
	s.total++
	if sure {
		s.sure++
	}
	if slices.Contains(strings.Split(label, "|"), answer) {
		s.right++
		if sure {
			s.sureAndRight++
		}
	}
}

func (s *score) print(w io.Writer, field string) {
	printShare(w, field+" right", s.right, s.total)
	printShare(w, field+" sure", s.sure, s.total)
	printShare(w, field+" right, where sure", s.sureAndRight, s.sure)
}

func printShare(w io.Writer, name string, part, whole int) {
	if whole == 0 {
		fmt.Fprintf(w, "%s\tnone\t-\t-\n", name)
		return
	}
	low, high := wardrobe.Wilson(part, whole)
	fmt.Fprintf(w, "%s\t%d of %d\t%.1f%%\t%.1f–%.1f%%\n", name, part, whole, 100*float64(part)/float64(whole), 100*low, 100*high)
}

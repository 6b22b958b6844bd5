// Measure prints how often a recognizer is right on labelled photos.
//
//	go run ./catalog/recognize/measure [-models DIR] [-photos DIR] [-out DIR] LABELS.csv
//
// The CSV file has the column file (relative to itself), and any of categories, type, color,
// pattern, material and sleeves. "|" separates answers that count as right.
package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"wardrobe/catalog/photo"
	"wardrobe/catalog/recognize"
	"wardrobe/internal/textfile"
)

type options struct{ index, models, photos, out string }

func main() {
	var o options
	flag.StringVar(&o.models, "models", "", "measure the pretrained recognizer that is installed in this `folder`")
	flag.StringVar(&o.photos, "photos", "", "take the photos of the same names from this `folder`")
	flag.StringVar(&o.out, "out", "", "keep each photo's result and cut-out in this `folder`")
	flag.Parse()
	if o.index = flag.Arg(0); flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: measure [flags] LABELS.csv")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := run(context.Background(), o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, o options, out io.Writer) error {
	rows, err := readIndex(o.index)
	if err != nil {
		return err
	}
	decoder, all := photo.NewDecoder(), scores{}
	for _, row := range rows {
		result, err := o.recognize(ctx, decoder, row["file"])
		if err == nil && o.out != "" {
			err = keep(filepath.Join(o.out, filepath.Base(row["file"])), result)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", row["file"], err)
		}
		all.add(result, row)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	all.print(table)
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
	if len(records) < 2 || !slices.Contains(records[0], "file") || !slices.Contains(records[0], "categories") && !slices.Contains(records[0], "type") {
		return nil, fmt.Errorf("%s needs the columns file and categories or type, and at least one photo", path)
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

func (o options) recognize(ctx context.Context, decoder *photo.Decoder, file string) (recognize.Result, error) {
	path := filepath.Join(filepath.Dir(o.index), file)
	if o.photos != "" {
		path = filepath.Join(o.photos, filepath.Base(file))
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return recognize.Result{}, err
	}
	img, err := decoder.Decode(ctx, io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))))
	if err != nil {
		return recognize.Result{}, err
	}
	if o.models == "" {
		return recognize.Recognize(img), nil
	}
	result, err := recognize.In(o.models).Recognize(ctx, img)
	if err == nil && result.By != recognize.ByPretrained {
		err = errors.Join(fmt.Errorf("%s has no models that can be used", o.models), result.Damage)
	}
	return result, err
}

// keep writes a result as path.json, and its cut-out as path.png.
func keep(path string, result recognize.Result) error {
	if result.Cutout != nil {
		var picture bytes.Buffer
		if err := png.Encode(&picture, result.Cutout); err != nil {
			return err
		}
		if err := os.WriteFile(path+".png", picture.Bytes(), 0o600); err != nil {
			return err
		}
	}
	result.Cutout = nil
	fields, err := json.Marshal(result)
	if err != nil {
		return err
	}
	return os.WriteFile(path+".json", fields, 0o600)
}

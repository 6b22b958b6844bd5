package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// measure runs the command on an index that lies next to a drawing of a blue T-shirt.
func measure(t *testing.T, index string) (string, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../testdata")); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "photos.csv")
	if err := os.WriteFile(path, []byte(index), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err := run(t.Context(), options{index: path}, &out)
	return strings.Join(strings.Fields(out.String()), " "), err
}

func TestCountsEveryAnswerThatALabelAllows(t *testing.T) {
	out, err := measure(t, "\ufefffile,categories,colors\r\nt-shirt.png,mid|top,navy|blue\r\nt-shirt.png,shoes,\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Category right 1 of 2 50.0% 9.5–90.5%", "Category right, where sure 1 of 2", "Main color right 1 of 1"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q lacks %q", out, want)
		}
	}
}

func TestPrintsNothingUnlessEveryPhotoWasMeasured(t *testing.T) {
	for index, want := range map[string]string{
		"":                                    "needs the columns",
		"file\nt-shirt.png\n":                 "needs the columns",
		"file,categories\nmissing.jpg,top\n":  "missing.jpg",
		"file,categories\nt-shirt.json,top\n": "t-shirt.json",
	} {
		if out, err := measure(t, index); err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("index %q gave %q and %v, want an error about %q", index, out, err, want)
		}
	}
}

func TestJudgesTypeColorAndPatternTogether(t *testing.T) {
	out, err := measure(t, "file,type,color,pattern\nt-shirt.png,crop top,blue,solid\nt-shirt.png,t-shirt,red,solid\n")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Type right 2 of 2", "Exact type right 1 of 2", "All three right 1 of 2", "All three sure 0 of 2"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q lacks %q", out, want)
		}
	}
}

func TestDoesNotMeasureTheEmbeddedRecognizerInPlaceOfMissingModels(t *testing.T) {
	index := filepath.Join(t.TempDir(), "photos.csv")
	if err := os.WriteFile(index, []byte("file,type\nt-shirt.png,t-shirt\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := run(t.Context(), options{index: index, models: t.TempDir(), photos: "../testdata"}, new(strings.Builder))
	if err == nil || !strings.Contains(err.Error(), "no models") {
		t.Errorf("got %v", err)
	}
}

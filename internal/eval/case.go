package eval

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

//go:embed cases/*.json rubrics/*.txt
var builtInFiles embed.FS

// Case is one request with its weather already read, so that only the stylist is measured.
type Case struct {
	Name        string               `json:"name"`
	Occasion    string               `json:"occasion"`
	Count       int                  `json:"count"`
	Note        string               `json:"note"`
	Forecast    wardrobe.Forecast    `json:"forecast"`
	Constraints wardrobe.Constraints `json:"constraints"`
	// WithoutWeatherproof leaves out every waterproof or windproof garment.
	WithoutWeatherproof bool `json:"without_weatherproof"`
}

// caseFile is a case as people write it.
type caseFile struct {
	Name     string `json:"name"`
	Occasion string `json:"occasion"`
	Count    *int   `json:"count"`
	Note     string `json:"note"`
	Forecast struct {
		LowC    *float64 `json:"low_c"`
		HighC   *float64 `json:"high_c"`
		RainPct *float64 `json:"rain_pct"`
		WindKPH *float64 `json:"wind_kph"`
	} `json:"forecast"`
	// Constraints are the rules' in any field that is left out.
	Constraints         json.RawMessage `json:"constraints"`
	WithoutWeatherproof bool            `json:"without_weatherproof"`
}

// cases returns those in the given files and folders or, with none given, the
// built-in ones and those that the owner added. Of two with one name, the later stands.
func (l Lab) cases(paths []string) (cases []Case, err error) {
	var files []string
	if len(paths) == 0 {
		if cases, err = builtInCases(); err != nil {
			return nil, err
		}
		files, err = jsonFiles(l.path(casesDir))
	} else {
		files, err = caseFiles(paths)
	}
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		c, err := readCase(os.ReadFile, file)
		if err != nil {
			return nil, err
		}
		cases = append(slices.DeleteFunc(cases, func(other Case) bool { return other.Name == c.Name }), c)
	}
	return cases, nil
}

func builtInCases() ([]Case, error) {
	files, err := fs.Glob(builtInFiles, casesDir+"/*.json")
	cases := make([]Case, len(files))
	for i := 0; err == nil && i < len(files); i++ {
		cases[i], err = readCase(builtInFiles.ReadFile, files[i])
	}
	return cases, err
}

func caseFiles(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		found, err := jsonFiles(path)
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, wardrobe.Unreadable.Err("eval.no_case_files", "folder", path)
		}
		files = append(files, found...)
	}
	return files, nil
}

func readCase(read func(string) ([]byte, error), path string) (c Case, err error) {
	content, err := read(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	var file caseFile
	if err == nil {
		err = decodeStrictly(cleanText(content), &file)
	}
	if err == nil {
		file.Name = cmp.Or(file.Name, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		c, err = file.checked()
	}
	if err != nil {
		return c, wardrobe.Unreadable.Err("eval.bad_case", "path", path, "cause", err)
	}
	return c, nil
}

func decodeStrictly(text string, v any) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(v)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return wardrobe.Internal.Err("eval.case_wrong_type", "path", wrong.Field, "type", wrong.Value)
	}
	if err == nil && decoder.More() {
		return wardrobe.Internal.Err("eval.several_cases")
	}
	return err
}

func (f *caseFile) checked() (c Case, err error) {
	const longestName, longestNote = 80, 2000
	c = Case{
		Name: words.OneLine(f.Name, longestName), Occasion: words.OneLine(cmp.Or(f.Occasion, wardrobe.Casual), longestName),
		Note: words.OneLine(f.Note, longestNote), Count: *cmp.Or(f.Count, new(app.DefaultCount)), WithoutWeatherproof: f.WithoutWeatherproof,
	}
	switch {
	case f.Forecast.LowC == nil || f.Forecast.HighC == nil:
		return c, wardrobe.Internal.Err("eval.case_needs_forecast")
	case c.Count < 1 || c.Count > wardrobe.MaxCount:
		return c, wardrobe.Internal.Err("request.bad_count", "limit", wardrobe.MaxCount, "asked", c.Count)
	}
	if c.Forecast, err = weather.Typed(*f.Forecast.LowC, *f.Forecast.HighC, f.Forecast.RainPct, f.Forecast.WindKPH); err != nil {
		return c, err
	}
	c.Constraints = weather.Rules(c.Forecast, wardrobe.Metric)
	c.Constraints.Reason = ""
	if f.Constraints != nil {
		err = decodeStrictly(string(f.Constraints), &c.Constraints)
	}
	return c, cmp.Or(err, weather.CheckConstraints(c.Constraints))
}

// brief puts the case to a closet.
func (c *Case) brief(closet wardrobe.Brief) wardrobe.Brief {
	b := closet
	b.Occasion, b.Count, b.Note = lexicon.ParseOccasion(c.Occasion), c.Count, c.Note
	b.Forecast, b.Constraints = c.Forecast, c.Constraints
	if !c.WithoutWeatherproof {
		return b
	}
	b.Available, b.Absent = nil, slices.Clone(closet.Absent)
	for _, g := range closet.Available {
		if g.Waterproof || g.Windproof {
			b.Absent = append(b.Absent, wardrobe.Absent{Garment: g, Why: wardrobe.LeftOut})
		} else {
			b.Available = append(b.Available, g)
		}
	}
	return b
}

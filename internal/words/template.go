package words

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"text/template"
	"time"

	"wardrobe/internal/wardrobe"
)

// templateData prepares arguments for a template. A nested message becomes its text, a
// measure prints in the reader's units, and a garment prints as its label.
// The value "surface" is "cli", "page" or "api".
func (w Writer) templateData(args wardrobe.Args) map[string]any {
	data := map[string]any{"surface": w.Surface.String()}
	for name, value := range args {
		data[name] = w.templateValue(name, value)
	}
	return data
}

func (w Writer) templateValue(name string, value any) any {
	switch value := value.(type) {
	case wardrobe.Message:
		return w.Say(value)
	case wardrobe.GarmentRef:
		return w.garment(value)
	case []any:
		list := make([]any, len(value))
		for i := range value {
			list[i] = w.templateValue(name, value[i])
		}
		return list
	case int, float64:
		switch {
		case strings.HasSuffix(name, "_c"):
			return temperature{w, float(value)}
		case strings.HasSuffix(name, "_kph"):
			return speed{w, float(value)}
		case strings.HasSuffix(name, "_mm"):
			return w.Depth(float(value))
		}
	}
	return value
}

type temperature struct {
	w       Writer
	celsius float64
}

func (t temperature) String() string { return t.w.Temp(t.celsius) }

// Number is the temperature in the reader's units, without rounding to a whole degree.
func (t temperature) Number() float64 {
	if t.Metric() {
		return t.celsius
	}
	return math.Round(wardrobe.Fahrenheit(t.celsius)*10) / 10
}

func (t temperature) Metric() bool { return t.w.Units != wardrobe.US }

// Exact is Number with its unit.
func (t temperature) Exact() string { return fmt.Sprint(t.Number(), " ", t.w.degreeSign()) }

type speed struct {
	w   Writer
	kph float64
}

func (s speed) String() string { return s.w.Speed(s.kph) }

// Number is the speed in the reader's units, without rounding to a whole number.
func (s speed) Number() float64 {
	if s.w.Units != wardrobe.US {
		return s.kph
	}
	return math.Round(s.kph/wardrobe.KPHPerMPH*10) / 10
}

func float(number any) float64 {
	if n, ok := number.(int); ok {
		return float64(n)
	}
	x, _ := number.(float64)
	return x
}

// templateFuncs returns what a template can call, beside the functions of text/template.
func templateFuncs() template.FuncMap {
	return template.FuncMap{
		"quote":   func(text any) string { return strconv.Quote(fmt.Sprint(text)) },
		"quoted":  quoteAll,
		"cap":     func(text any) string { return Capitalize(fmt.Sprint(text)) },
		"stop":    endSentence,
		"list":    List[any],
		"either":  Either[any],
		"join":    joinWith,
		"degrees": func(low, high temperature) string { return low.w.TempRange(low.celsius, high.celsius) },
		"decimal": func(digits int, x any) string { return strconv.FormatFloat(float(x), 'f', digits, 64) },
		"dollars": func(usd any) string { return Dollars(float(usd)) },
		"elapsed": func(ms any) string { return Elapsed(float(ms)) },
		"date":    formatDate,
		"count":   func(n int, code string) string { return Text(code, "count", n) },
		"say":     func(code string, suffix ...any) string { return Text(code + fmt.Sprint(suffix...)) },
		"the":     withArticles,
		"agree":   agree,
	}
}

func quoteAll(items []any) (quoted []any) {
	for _, item := range items {
		quoted = append(quoted, strconv.Quote(fmt.Sprint(item)))
	}
	return quoted
}

func joinWith(separator string, items []any) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, separator)
}

// formatDate writes a date or a time in a layout of package time.
func formatDate(layout, value string) string {
	if t, err := time.Parse(time.RFC3339, value); err == nil {
		return t.Format(layout)
	}
	return wardrobe.Date(value).Format(layout)
}

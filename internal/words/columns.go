package words

import "strings"

// Columns returns the headings of a table, which the catalog separates with "|".
func Columns(code string, args ...any) []string { return strings.Split(Text(code, args...), "|") }

// Captured writes a figure, or for nil that the server did not report it or its price is unknown.
func Captured[T any](figure *T, write func(T) string) string {
	if figure == nil {
		return Text("eval.not_captured")
	}
	return write(*figure)
}

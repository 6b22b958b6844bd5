package wardrobe

// Section is a part of a measurement in words, ready for a terminal or a page.
// Any of its fields may be empty.
type Section struct {
	Title  string
	Header []string
	Rows   [][]string
	// Notes are sentences that follow the table.
	Notes []string
}

// NotCaptured stands for a figure that the server did not report or that has no known price.
const NotCaptured = "not captured"

// Captured writes a figure, or NotCaptured for nil.
func Captured[T any](figure *T, write func(T) string) string {
	if figure == nil {
		return NotCaptured
	}
	return write(*figure)
}

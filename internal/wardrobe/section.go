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

package sheet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// The spreadsheet serial numbers that are taken for dates.
const serial1970, serial2070 = 25569, 62094

// dateOrder is how a column writes a date such as 01/02/2024.
type dateOrder int

const (
	unknownOrder dateOrder = iota
	dayFirst
	monthFirst
)

// dateOrderOf finds the order from the dates that can be read only one way.
func dateOrderOf(values []string) dateOrder {
	order := unknownOrder
	for _, value := range values {
		day, month := readBothWays(value)
		switch {
		case day != "" && month == "" && order == monthFirst, day == "" && month != "" && order == dayFirst:
			return unknownOrder
		case day != "" && month == "":
			order = dayFirst
		case day == "" && month != "":
			order = monthFirst
		}
	}
	return order
}

// isoDate rewrites a date as 2026-03-05. What is no date, or could be either of
// two, comes back as it was.
func (o dateOrder) isoDate(text string) string {
	day, month := readBothWays(text)
	switch {
	case day != "" && (o == dayFirst || month == "" || month == day):
		return day
	case month != "" && (o == monthFirst || day == ""):
		return month
	}
	if date := firstDate(withoutTime(text), "2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2006年1月2日"); date != "" {
		return date
	}
	// A date cell that has lost its format shows the days since 1899-12-30.
	if days, err := strconv.ParseFloat(text, 64); err == nil && days >= serial1970 && days < serial2070 {
		return time.Date(1899, time.December, 30+int(days), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	return cmp.Or(spelledDate(text), text)
}

// spelledDate reads a date whose month is a word, or returns "".
func spelledDate(text string) string {
	var numbers []string
	month := 0
	for _, word := range wordsOf(text) {
		if digits := strings.TrimRight(word, "stndrhe"); isDigits(digits) {
			numbers = append(numbers, digits)
		} else if m := monthOf(word); m > 0 {
			month = m // the last wins: Spanish "mar" is also Tuesday
		}
	}
	if month == 0 || len(numbers) < 2 {
		return ""
	}
	return firstDate(fmt.Sprintf("%s %d %s", numbers[0], month, numbers[1]), "2 1 2006", "2006 1 2", "2 1 06")
}

// monthOf returns the number of the month that the word names, or 0.
func monthOf(word string) int {
	for i, starts := range known().Lists.Months {
		for start := range strings.FieldsSeq(starts) {
			if strings.HasPrefix(word, start) {
				return i + 1
			}
		}
	}
	return 0
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// readBothWays returns "" for an order that gives no date. Dots are used only
// where the day comes first.
func readBothWays(text string) (day, month string) {
	if text = withoutTime(text); strings.IndexAny(text, "/-.") > 2 {
		return "", ""
	}
	return firstDate(text, "2/1/2006", "2/1/06", "2-1-2006", "2-1-06", "2.1.2006", "2.1.06"), firstDate(text, "1/2/2006", "1/2/06", "1-2-2006", "1-2-06")
}

// isDate reports whether text is a date in any spelling, and not a bare number.
func isDate(text string) bool {
	const longest = 40
	if len(text) > longest || !strings.ContainsAny(text, "0123456789") || strings.Count(text, ".") < 2 && isDigits(strings.Replace(text, ".", "", 1)) {
		return false
	}
	return firstDate(dayFirst.isoDate(text), time.DateOnly) != ""
}

// isDay is isDate for a cell that is expected to be one, and so may be a date's serial number.
func isDay(text string) bool {
	return isDate(text) || len(text) == len("45000") && isDate(dayFirst.isoDate(text))
}

func isAmbiguous(text string) bool {
	day, month := readBothWays(text)
	return day != "" && month != "" && day != month
}

func withoutTime(text string) string {
	if i := strings.IndexAny(text, " T"); i > 0 && strings.Contains(text[i:], ":") {
		return strings.TrimSuffix(text[:i], ",")
	}
	return text
}

func firstDate(text string, layouts ...string) string {
	for _, layout := range layouts {
		if t, err := time.Parse(layout, text); err == nil {
			return t.Format(time.DateOnly)
		}
	}
	return ""
}

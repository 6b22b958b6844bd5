package sheet

import (
	"regexp"
	"strings"
	"sync"
	"time"
)

// dayWithoutYear finds "3/14", and "Mar 14" or "14th March" with the month's word.
var dayWithoutYear = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\d\d?/\d\d?|(\pL+)\.? \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th|\.)? (\pL+))$`)
})

// cutDay parts a line of a diary, such as "2025-03-03: green blouse, jeans". The day is empty for any other line.
func cutDay(line string) (day, rest string) {
	line = strings.TrimLeft(withoutMarker(line), "#* ")
	for _, mark := range [...]string{":", " - ", " – ", " — ", "\t", " "} {
		day, rest, _ = strings.Cut(line, mark)
		// "Sunday dress" and "3/4 sleeve top" are garments.
		if day = strings.Trim(day, "*, "); (isDate(day) && len(wordsOf(day)) <= 4 || mark != " " && isPartialDay(day)) && !namesGarment(day) {
			return day, strings.TrimLeft(rest, "*-–— ")
		}
	}
	return "", ""
}

// isPartialDay reports whether text is a weekday, or a date without its year.
func isPartialDay(text string) bool {
	if m := dayWithoutYear().FindStringSubmatch(text); m != nil {
		month := strings.ToLower(m[1] + m[2])
		return month == "" || monthOf(month) > 0 && strings.HasPrefix(strings.ToLower(time.Month(monthOf(month)).String()), month)
	}
	return isOneOf(strings.ToLower(text), known().Lists.Weekdays)
}

package lexicon

import (
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
)

// A year outside these is a slip of the hand.
const firstYear, lastYear = 1900, 2199

// ParseDate reads a date written year-month-day.
func ParseDate(text string) (wardrobe.Date, error) {
	t, err := time.Parse("2006-1-2", strings.TrimSpace(text))
	if err != nil {
		return "", wardrobe.Invalid.Err("garment.not_a_date", "value", text)
	}
	if t.Year() < firstYear || t.Year() > lastYear {
		return "", wardrobe.Invalid.Err("garment.bad_year", "value", text, "first", firstYear, "last", lastYear)
	}
	return wardrobe.DateOf(t), nil
}

// ParseWeekday reads a weekday's name, or its first three or more letters.
func ParseWeekday(text string) (string, error) {
	word := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "s")
	for _, day := range wardrobe.Weekdays() {
		if len(word) >= 3 && strings.HasPrefix(day, word) {
			return day, nil
		}
	}
	return "", wardrobe.Invalid.Err("garment.not_a_weekday", "value", text)
}

package wardrobe

import (
	"strings"
	"time"
)

// Routine is what holds for a person week after week. Weekdays are written in
// full and in lower case.
type Routine struct {
	// Occasions has, by weekday, what a day is dressed for unless a request says.
	Occasions map[string]string `json:"occasions"`
	// WorkFormality is how formal work is, from 1 to 5. Nil means smart casual and up.
	WorkFormality *int `json:"work_formality"`
	// LaundryDay is the weekday on which all that was worn before is clean again, or empty.
	LaundryDay string `json:"laundry_day"`
	// Cycling says that the person gets about by bicycle.
	Cycling bool `json:"cycling"`
}

// Weekdays returns the days of the week, from Monday.
func Weekdays() []string {
	return []string{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
}

// ParseWeekday reads a weekday's name, or its first three or more letters.
func ParseWeekday(text string) (string, error) {
	word := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "s")
	for _, day := range Weekdays() {
		if len(word) >= 3 && strings.HasPrefix(day, word) {
			return day, nil
		}
	}
	return "", Errorf(Invalid, "%q is not a weekday; write it like monday or mon", text)
}

func weekdayOf(date Date) string { return strings.ToLower(date.At(0, time.UTC).Weekday().String()) }

// Occasion returns what a day is dressed for: the occasion asked for, else the
// weekday's, else casual. Plain "work" is as formal as this person's work is.
func (r *Routine) Occasion(date Date, asked string) Occasion {
	if asked == "" {
		asked = r.Occasions[weekdayOf(date)]
	}
	occasion := ParseOccasion(asked)
	name := occasion.Name
	if occasion.Name = ""; r.WorkFormality != nil && occasion == kindWords()[Work] {
		occasion = [...]Occasion{
			dressCode(Work, 1, 1.8, 3), dressCode(Work, 2, 2.3, 3), dressCode(Work, 3, 3.1, 4), dressCode(Work, 3, 4.2, 5), dressCode(Work, 4, 4.8, 5),
		}[min(max(*r.WorkFormality, 1), 5)-1]
	}
	occasion.Name = name
	return occasion
}

// lastLaundryDay returns the latest laundry day up to date, or "" if none is kept.
func (r *Routine) lastLaundryDay(date Date) Date {
	for back := 0; r.LaundryDay != "" && back < len(Weekdays()); back++ {
		if day := date.AddDays(-back); weekdayOf(day) == r.LaundryDay {
			return day
		}
	}
	return ""
}

package wardrobe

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
	// Words has the name of the dress code that each of the owner's own words means.
	Words map[string]string `json:"words,omitempty"`
	// Adjustments has the owner's changes to dress codes, by the code's name.
	Adjustments map[string]Adjustment `json:"adjustments,omitempty"`
}

// Weekdays returns the days of the week, from Monday.
func Weekdays() []string {
	return []string{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
}

// lastLaundryDay returns the latest laundry day up to date, or "" if none is kept.
func (r *Routine) lastLaundryDay(date Date) Date {
	for back := 0; r.LaundryDay != "" && back < len(Weekdays()); back++ {
		if day := date.AddDays(-back); day.Weekday() == r.LaundryDay {
			return day
		}
	}
	return ""
}

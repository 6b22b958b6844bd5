package wardrobe

import "strconv"

// Reason is why a run did or did not suggest a garment.
type Reason byte

// The reasons. Their letters are stored with runs, so they never change.
const (
	NotInRun  Reason = '-'
	Suggested Reason = '+'

	WasInWash      Reason = 'W'
	WasLent        Reason = 'L'
	WasPackedAway  Reason = 'K'
	WasUntagged    Reason = 'T'
	WasLeftOut     Reason = 'X'
	OtherOccasions Reason = 'O'
	RuledOut       Reason = 'R'
	Displaced      Reason = 'P'
	SetIncomplete  Reason = 'S'
	NoteAvoids     Reason = 'N'
	TooWarm        Reason = 'H'
	TooLight       Reason = 'C'
	TooCasual      Reason = 'U'
	TooDressy      Reason = 'D'
	NotNeeded      Reason = 'A'

	// The rest are for a garment that could have been worn. They name the part of its score
	// that was furthest behind that of the chosen garment.
	PassedOver   Reason = 'm'
	Warmer       Reason = 'h'
	Lighter      Reason = 'c'
	MoreCasual   Reason = 'u'
	Dressier     Reason = 'd'
	LessCover    Reason = 'w'
	WornLately   Reason = 'r'
	LessLiked    Reason = 't'
	CutOrFabric  Reason = 'f'
	WorseInWhole Reason = 'o'
)

// Reasons has a run's Reason for every garment, at one byte each.
type Reasons struct {
	// First is the number in the id of the garment that Letters starts with.
	First   int    `json:"first"`
	Letters string `json:"letters"`
}

// NewReasons packs the reasons of garments, given in the same order as their ids.
func NewReasons(ids []string, reasons []Reason) Reasons {
	if len(ids) == 0 {
		return Reasons{}
	}
	first, last := idNumber(ids[0]), 0
	for _, id := range ids {
		n := idNumber(id)
		first, last = min(first, n), max(last, n)
	}
	letters := make([]byte, last-first+1)
	for i := range letters {
		letters[i] = byte(NotInRun)
	}
	for i, id := range ids {
		letters[idNumber(id)-first] = byte(reasons[i])
	}
	return Reasons{first, string(letters)}
}

// Of returns the reason for a garment.
func (r Reasons) Of(id string) Reason {
	if i := idNumber(id) - r.First; i >= 0 && i < len(r.Letters) {
		return Reason(r.Letters[i])
	}
	return NotInRun
}

// idNumber returns the number in an id such as "g12", or 0.
func idNumber(id string) int {
	n, _ := strconv.Atoi(id[min(1, len(id)):])
	return max(n, 0)
}

package wardrobe

import "slices"

// MaxCount is the most outfits that one request may ask for.
const MaxCount = 10

// Brief is all that the stylists and the guards know of one request.
type Brief struct {
	Date        Date
	Occasion    Occasion
	Count       int
	Forecast    Forecast
	Constraints Constraints
	// Units are those in which messages and rationales are written.
	Units Units
	// Note is the person's free text. It is data, never an instruction.
	Note string
	// OtherParts are the day's further occasions, for which an outfit says what to bring.
	OtherParts []DayPart
	// Unread has the clauses of the occasion that were not understood.
	Unread []string
	// Pinned has the ids that every outfit must hold. None is left out.
	Pinned []string
	// Seen has the garment ids of outfits already shown, when others are wanted.
	Seen [][]string
	// Available has the confirmed garments that may be worn, in id order.
	Available []Garment
	// Absent has the other confirmed garments, so that a finding can say
	// whether what it wants is not owned or only unavailable.
	Absent []Absent
	Rules  []Rule
	// Adjustment is the owner's change to the occasion's dress code. Occasion has its formality already.
	Adjustment Adjustment
	// History has what was worn lately, before Date, oldest first.
	History []Wear
	Taste   Taste
	// Cycling says that the person gets about by bicycle, so an umbrella is no answer.
	Cycling bool
	// Unadorned says that no belt, bag, jewelry or sunglasses are added unasked.
	Unadorned bool
}

// Absent is a garment that is owned but cannot be worn in this run.
type Absent struct {
	Garment Garment
	Why     Absence
}

// Absence is why a garment cannot be worn.
type Absence string

// The absences. A garment in the wash is still suggested if nothing clean
// suits. A pinned garment is used even if it is in the wash or lent.
const (
	// LeftOut means that the request excluded the garment.
	LeftOut Absence = "left out"
	InWash  Absence = "in the wash"
	LentOut Absence = "lent out"
)

// Message returns the words that complete "it is …".
func (a Absence) Message() Message {
	switch a {
	case InWash:
		return Msg("common.in_wash")
	case LentOut:
		return Msg("common.lent_out")
	}
	return Msg("common.left_out")
}

// LeaveOut makes the garments with those ids absent, clean or not.
func (b *Brief) LeaveOut(ids []string) {
	if len(ids) == 0 {
		return
	}
	for i := range b.Absent {
		if slices.Contains(ids, b.Absent[i].Garment.ID) {
			b.Absent[i].Why = LeftOut
		}
	}
	kept := make([]Garment, 0, len(b.Available))
	for i := range b.Available {
		if g := &b.Available[i]; slices.Contains(ids, g.ID) {
			b.Absent = append(b.Absent, Absent{*g, LeftOut})
		} else {
			kept = append(kept, *g)
		}
	}
	b.Available = kept
}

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
// suits. A pinned garment is used unless it is left out.
const (
	// LeftOut means that the request excluded the garment.
	LeftOut    Absence = "left out"
	InWash     Absence = "in the wash"
	LentOut    Absence = "lent out"
	PackedAway Absence = "packed away"
	// OutsideCapsule means that the garment lacks the tag that the request asked for.
	OutsideCapsule Absence = "outside the capsule"
	// LeftAtHome means that the day is a trip's, and the garment is not on its packing list.
	LeftAtHome Absence = "left at home"
)

// Message returns the words that complete "it is …".
func (a Absence) Message() Message {
	switch a {
	case InWash:
		return Msg("common.in_wash")
	case LentOut:
		return Msg("common.lent_out")
	case PackedAway:
		return Msg("common.packed_away")
	case LeftAtHome:
		return Msg("calendar.left_at_home")
	case OutsideCapsule:
		return Msg("common.outside_capsule")
	}
	return Msg("common.left_out")
}

// LeaveOut makes the garments with those ids absent, clean or not.
func (b *Brief) LeaveOut(ids []string) {
	if len(ids) > 0 {
		b.exclude(LeftOut, func(g *Garment) bool { return slices.Contains(ids, g.ID) })
	}
}

// KeepTagged makes the garments that lack the tag absent, other than the pinned ones. An empty tag keeps all.
func (b *Brief) KeepTagged(tag string, pinned []string) {
	if tag != "" {
		b.exclude(OutsideCapsule, func(g *Garment) bool { return !g.HasTag(tag) && !slices.Contains(pinned, g.ID) })
	}
}

// KeepPacked makes all but the packed and the pinned garments absent. With none packed, it keeps all.
func (b *Brief) KeepPacked(packed, pinned []string) {
	if len(packed) > 0 {
		b.exclude(LeftAtHome, func(g *Garment) bool { return !slices.Contains(packed, g.ID) && !slices.Contains(pinned, g.ID) })
	}
}

func (b *Brief) exclude(why Absence, excluded func(*Garment) bool) {
	for i := range b.Absent {
		if excluded(&b.Absent[i].Garment) {
			b.Absent[i].Why = why
		}
	}
	kept := make([]Garment, 0, len(b.Available))
	for i := range b.Available {
		if g := &b.Available[i]; excluded(g) {
			b.Absent = append(b.Absent, Absent{*g, why})
		} else {
			kept = append(kept, *g)
		}
	}
	b.Available = kept
}

package wardrobe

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
	// Pinned has the ids that every outfit must hold. Each is in Available.
	Pinned []string
	// Seen has the garment ids of outfits already shown, when others are wanted.
	Seen [][]string
	// Available has the confirmed garments that may be worn, in id order.
	Available []Garment
	// Absent has the other confirmed garments, so that a finding can say
	// whether what it wants is missing or only out of reach.
	Absent []Absent
	Rules  []Rule
}

// Absent is a garment that is owned but cannot be worn in this run.
type Absent struct {
	Garment Garment
	// Why completes "it is …", as in LeftOut.
	Why Absence
}

// Absence is why a garment cannot be worn.
type Absence string

// LeftOut means that the request excluded the garment.
const LeftOut Absence = "left out"

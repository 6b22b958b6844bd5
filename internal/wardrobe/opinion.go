package wardrobe

// Verdict is what a person said of an outfit or a day.
type Verdict string

// The verdicts. The last two are about a day, and name no garments.
const (
	Liked      Verdict = "liked"
	TurnedDown Verdict = "turned_down"
	// Skipped is never said: it is implied by wearing a later suggestion of the same run.
	Skipped  Verdict = "skipped"
	FeltCold Verdict = "too_cold"
	FeltWarm Verdict = "too_warm"
)

// Opinion is a verdict given on a day.
type Opinion struct {
	Date       Date         `json:"date"`
	Verdict    Verdict      `json:"verdict"`
	GarmentIDs List[string] `json:"garment_ids"`
}

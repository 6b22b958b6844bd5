package wardrobe

import "time"

// Report is everything that one recommendation produced and cost. In a halted
// run, what the pending stages would have given is nil or empty.
type Report struct {
	ID          string       `json:"id"`
	Status      RunStatus    `json:"status"`
	Date        Date         `json:"date"`
	Occasion    string       `json:"occasion"`
	DressCode   CodeTaken    `json:"dress_code"`
	Requested   int          `json:"requested"`
	Forecast    *Forecast    `json:"forecast"`
	Constraints *Constraints `json:"constraints"`
	Outfits     List[Outfit] `json:"outfits"`
	// Alternative is the built-in stylist's best outfit if each of the model's has a
	// warning that it avoids, and otherwise nil.
	Alternative *Outfit       `json:"alternative"`
	Findings    List[Finding] `json:"findings"`
	// Advice is what is worth saying though no guard objects: an umbrella in
	// warm rain, a note that was not understood, why there are too few outfits.
	Advice      List[string]  `json:"advice"`
	AdviceCodes List[Message] `json:"advice_codes"`
	// ReasonCodes has the sentences of the constraints' reason, unless a model wrote it.
	ReasonCodes List[Message] `json:"reason_codes"`
	// Returned counts the outfits that the model proposed, in both calls.
	Returned  int               `json:"returned"`
	Dropped   List[Dropped]     `json:"dropped"`
	Calls     List[Call]        `json:"calls"`
	Stages    List[StageResult] `json:"stages"`
	Closet    string            `json:"closet"`
	StartedAt time.Time         `json:"started_at"`
}

// Numbered is an outfit of a report, with the number by which commands name it.
type Numbered struct {
	Outfit
	Number int
	// Instead marks the alternative.
	Instead bool
}

// Shown returns the outfits in the order in which a person sees them. An alternative
// leads, under the next free number unless it is one of the outfits.
func (r *Report) Shown() []Numbered {
	var shown []Numbered
	if r.Alternative != nil {
		shown = append(shown, Numbered{*r.Alternative, len(r.Outfits) + 1, true})
	}
	for i, outfit := range r.Outfits {
		if r.Alternative != nil && SameGarments(outfit.GarmentIDs(), r.Alternative.GarmentIDs()) {
			shown[0].Number = i + 1
			continue
		}
		shown = append(shown, Numbered{Outfit: outfit, Number: i + 1})
	}
	return shown
}

// ShownOutfits is Shown without the numbers.
func (r *Report) ShownOutfits() []Outfit {
	var outfits []Outfit
	for _, shown := range r.Shown() {
		outfits = append(outfits, shown.Outfit)
	}
	return outfits
}

// Dropped is a proposal that a guard refused.
type Dropped struct {
	Proposal
	Finding Finding `json:"finding"`
	// Names has the present name for each id, or the id if the closet has no such garment.
	Names List[string] `json:"names"`
}

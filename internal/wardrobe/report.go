package wardrobe

import "time"

// Report is everything that one recommendation produced and cost. In a halted
// run, what the pending stages would have given is nil or empty.
type Report struct {
	ID          string        `json:"id"`
	Status      RunStatus     `json:"status"`
	Date        Date          `json:"date"`
	Occasion    string        `json:"occasion"`
	Requested   int           `json:"requested"`
	Forecast    *Forecast     `json:"forecast"`
	Constraints *Constraints  `json:"constraints"`
	Outfits     List[Outfit]  `json:"outfits"`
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

// Dropped is a proposal that a guard refused.
type Dropped struct {
	Proposal
	Finding Finding `json:"finding"`
}

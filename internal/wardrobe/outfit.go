package wardrobe

// Item is a garment in its place. A pullover's slot may be Mid though its
// category is Top.
type Item struct {
	Slot    Category `json:"slot"`
	Garment Garment  `json:"garment"`
}

// Outfit is a set of garments that has passed the guards.
type Outfit struct {
	// Items are in the order of Categories.
	Items     List[Item] `json:"items"`
	Rationale string     `json:"rationale"`
	// RationaleCodes has the sentences of a built-in rationale. It is empty for a model's.
	RationaleCodes List[Message] `json:"rationale_codes"`
	Source         Source        `json:"source"`
	// Bring has the change of clothes for the day's other parts, and BringFor the words for those parts.
	Bring    List[Garment] `json:"bring"`
	BringFor List[string]  `json:"bring_for"`
	// Warnings repeats those of the run's findings that are about this outfit.
	Warnings List[Finding] `json:"warnings"`
}

// GarmentIDs returns the ids of the outfit's items, in order.
func (o Outfit) GarmentIDs() []string {
	ids := make([]string, len(o.Items))
	for i := range o.Items {
		ids[i] = o.Items[i].Garment.ID
	}
	return ids
}

// Proposal is an outfit as a stylist gave it, before any check.
type Proposal struct {
	GarmentIDs List[string] `json:"garment_ids"`
	Rationale  string       `json:"rationale"`
}

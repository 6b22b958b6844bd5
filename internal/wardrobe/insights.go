package wardrobe

// Insights is what the wear log and the calendar say of a closet. It
// counts confirmed garments only.
type Insights struct {
	Garments int `json:"garments"`
	// Value is the sum of the known prices, or nil if none is known. Prices are in
	// whatever currency the person entered.
	Value *float64 `json:"value"`
	// Unpriced counts the garments whose price is not known.
	Unpriced int `json:"unpriced"`
	// CostPerWear has each garment that was worn, the dearest first and the unpriced last.
	CostPerWear List[GarmentUse] `json:"cost_per_wear"`
	// MostWorn has the first ten by wears, and NeverWorn all with none, the dearest first.
	MostWorn  List[GarmentUse] `json:"most_worn"`
	NeverWorn List[GarmentUse] `json:"never_worn"`
	Colors    List[ColorUse]   `json:"colors"`
	// Gaps are counted over the planned days and the last Days days, of which KnownDays were logged with their weather.
	Gaps      List[Gap] `json:"gaps"`
	Days      int       `json:"days"`
	KnownDays int       `json:"known_days"`
	// Purchases are the few that would add most.
	Purchases List[Purchase] `json:"purchases"`
}

// GarmentUse is a garment with how much it was worn.
type GarmentUse struct {
	Garment Garment `json:"garment"`
	// Name tells it apart from others of the same name.
	Name string `json:"name"`
	Use
	// CostPerWear is the price of all its copies over its wears. It is nil if the
	// price is not known, or if it was never worn.
	CostPerWear *float64 `json:"cost_per_wear"`
}

// ColorUse counts garments, and their wears, by main color.
type ColorUse struct {
	// Color is from the palette, or "unknown".
	Color    string `json:"color"`
	Garments int    `json:"garments"`
	Wears    int    `json:"wears"`
}

// Gap is something that days called for and the closet still lacks.
type Gap struct {
	// Need completes "you needed …".
	Need  string     `json:"need"`
	Dates List[Date] `json:"dates"`
	// Days counts the dates, of which Planned are yet to come.
	Days    int    `json:"days"`
	Planned int    `json:"planned"`
	Code    string `json:"code"`
	Args    Args   `json:"args"`
	Message string `json:"message"`
}

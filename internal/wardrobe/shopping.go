package wardrobe

// Weather is one of the few kinds of day by which a year is judged.
type Weather string

// The weathers. All are dry but RainyWeather, which is mild.
const (
	HotWeather      Weather = "hot"
	WarmWeather     Weather = "warm"
	MildWeather     Weather = "mild"
	CoolWeather     Weather = "cool"
	ColdWeather     Weather = "cold"
	FreezingWeather Weather = "freezing"
	RainyWeather    Weather = "rainy"
)

// Pairings is what a garment makes with a closet, in any weather and for any occasion.
type Pairings struct {
	Garment Garment `json:"garment"`
	// Outfits counts the good outfits that hold it, by their top and bottom, or dress, and their shoes.
	Outfits int `json:"outfits"`
	// Estimated says that the counts come from a sample of a large closet. Partners then has only that sample's.
	Estimated bool `json:"estimated"`
	// Partners are the clothes and shoes in those outfits, the most frequent first.
	Partners List[Partner] `json:"partners"`
	// Best has a few of the outfits, for different weather and occasions.
	Best List[Pairing] `json:"best"`
	// Weathers and Occasions are those for which there is an outfit.
	Weathers  List[Weather] `json:"weathers"`
	Occasions List[string]  `json:"occasions"`
	// WhyNone is nil unless there is no outfit.
	WhyNone *Remark `json:"why_none"`
}

// Partner is a garment with the number of another's outfits that it can be in.
type Partner struct {
	Garment Garment `json:"garment"`
	Outfits int     `json:"outfits"`
}

// Pairing is a good outfit for a kind of day.
type Pairing struct {
	Occasion string     `json:"occasion"`
	Weather  Weather    `json:"weather"`
	Items    List[Item] `json:"items"`
}

// Remark is a message with its text.
type Remark struct {
	Code    string `json:"code"`
	Args    Args   `json:"args"`
	Message string `json:"message"`
}

// Fact returns the remark as a message.
func (r Remark) Fact() Message { return Message{r.Code, r.Args} }

// BuyVerdict is the short answer to whether a garment is worth buying.
type BuyVerdict string

// The verdicts, of which the first that holds is given.
const (
	OwnedAlready    BuyVerdict = "owned_already"
	NeverSuggested  BuyVerdict = "never_suggested"
	FillsAGap       BuyVerdict = "fills_a_gap"
	GoesWithNothing BuyVerdict = "goes_with_nothing"
	SeldomWorn      BuyVerdict = "seldom_worn"
	GoesWithLittle  BuyVerdict = "goes_with_little"
	GoesWell        BuyVerdict = "goes_well"
)

// CostPerWearYears is how long a purchase is taken to last.
const CostPerWearYears = 3

// Consideration is what a garment would add to a closet. Its id is NotStored unless it is on the wishlist.
type Consideration struct {
	Pairings
	// Pieces has all of a suit, of which Garment is the jacket. It is empty for one garment.
	Pieces  List[Garment] `json:"pieces"`
	Verdict BuyVerdict    `json:"verdict"`
	// Similar has the owned garments that are like it, the most alike first.
	Similar List[Garment] `json:"similar"`
	// Gaps say what it would supply that the closet lacks.
	Gaps List[Remark] `json:"gaps"`
	// WearsPerYear is an estimate from the climate, the routine and the garments that it would take turns with.
	WearsPerYear int `json:"wears_per_year"`
	// CostPerWear is its price over CostPerWearYears of those wears. It is nil with no price or no wear.
	CostPerWear *float64 `json:"cost_per_wear"`
	// ClimateKnown is false if there is no home and no day's weather, so that a temperate year is assumed.
	ClimateKnown bool `json:"climate_known"`
}

// LikelyUse says how much the garment would be worn, and at what cost.
func (c *Consideration) LikelyUse() []Message {
	use := []Message{Msg("shopping.likely_wears", "count", c.WearsPerYear)}
	if c.CostPerWear != nil {
		use = append(use, Msg("shopping.likely_cost", "years", CostPerWearYears, "cost", c.CostPerWear))
	}
	if !c.ClimateKnown {
		use = append(use, Msg("shopping.climate_assumed"))
	}
	return use
}

// PriceOf returns what the garments cost together, with all their copies, or nil if none has a price.
func PriceOf(garments []Garment) (total *float64) {
	var sum float64
	for i := range garments {
		if g := &garments[i]; g.Price != nil {
			sum += *g.Price * float64(g.Quantity)
			total = &sum
		}
	}
	return total
}

// Wish is an entry of the wishlist.
type Wish struct {
	Garment Garment `json:"garment"`
	// Pieces has all of a suit, and is empty for one garment. Price is that of the whole.
	Pieces List[Garment] `json:"pieces"`
	Price  *float64      `json:"price"`
	// Outfits and Verdict are as in a Consideration. They are nil for the older entries of a long list.
	Outfits   *int        `json:"outfits"`
	Estimated bool        `json:"estimated"`
	Verdict   *BuyVerdict `json:"verdict"`
}

// Name is the garment's, or the set's for a suit.
func (w *Wish) Name() string {
	if len(w.Pieces) > 0 {
		return w.Garment.Set
	}
	return w.Garment.Name
}

// NotStored is the id of a garment that is only being considered. A suit's further pieces add a number.
const NotStored = "new"

// Purchase is a staple that would add much to a closet.
type Purchase struct {
	Garment Garment `json:"garment"`
	// Outfits and Estimated are as in Pairings.
	Outfits   int    `json:"outfits"`
	Estimated bool   `json:"estimated"`
	Reason    Remark `json:"reason"`
}

// LetGo is what a closet could do without, and what has left it.
type LetGo struct {
	// Duplicates has groups of garments that are nearly the same. The most worn of a group comes first.
	Duplicates List[List[GarmentUse]] `json:"duplicates"`
	Unmatched  List[Unneeded]         `json:"goes_with_nothing"`
	Unworn     List[Unneeded]         `json:"unworn"`
	// LoggedDays counts the days of the last year with a wear, from which Unworn is judged.
	LoggedDays int `json:"logged_days"`
	// Gone has the retired garments, the latest first. Their cost per wear is less what they were sold for.
	Gone    List[GarmentUse] `json:"gone"`
	Sold    int              `json:"sold"`
	Donated int              `json:"donated"`
	WornOut int              `json:"worn_out"`
	// SoldFor is the sum of the known prices of those sold, or nil if none is known.
	SoldFor *float64 `json:"sold_for"`
}

// Unneeded is a garment with the reason that it could go.
type Unneeded struct {
	GarmentUse
	Reason Remark `json:"reason"`
}

// Parting says what became of a retired garment, and what use it had.
func (u *GarmentUse) Parting() Message {
	g := &u.Garment
	return Msg("shopping.parting", "as", g.RetiredAs, "sold_for", g.SoldFor, "on", g.RetiredOn, "wears", Msg("shopping.wears", "count", u.Wears), "cost", u.CostPerWear)
}

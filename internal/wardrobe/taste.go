package wardrobe

// Taste is what has been learned of a person. The zero Taste has no leanings.
type Taste struct {
	// ColderByC is how much colder than the forecast a day feels to them, in °C.
	// It is negative for someone who runs warm.
	ColderByC float64 `json:"colder_by_c"`
	// Colors, Types and Garments have leanings, by name or id: about 1 for what
	// is always liked, and -1 for what is always turned down.
	Colors   map[string]float64 `json:"colors"`
	Types    map[string]float64 `json:"types"`
	Garments map[string]float64 `json:"garments"`
	// Favorites and TurnedDown have the garment ids of outfits, the newest first.
	Favorites  List[[]string] `json:"favorites"`
	TurnedDown List[[]string] `json:"turned_down"`
	// Saved has the owner's saved outfits, which are not learned. A Brief has those
	// for its occasion, and takes its Favorites from them.
	Saved []Favorite `json:"-"`
}

// ClearLeaning is the least leaning, either way, that is worth telling anyone.
const ClearLeaning = 0.15

// Leaning returns how much the person likes a garment, or dislikes it if negative.
func (t *Taste) Leaning(g *Garment) float64 {
	leaning := t.Types[g.Type] + t.Garments[g.ID]
	if len(g.Colors) > 0 {
		leaning += t.Colors[g.Colors[0]]
	}
	return leaning
}

package lexicon

import (
	"slices"

	"wardrobe/internal/wardrobe"
)

// Purpose is what an accessory's name says it is for. The words are in [accessories] of words.toml.
type Purpose string

// The purposes. Gear, such as luggage or a wallet, is not chosen to go with an outfit.
const (
	Gear       Purpose = "gear"
	WorkBag    Purpose = "work_bag"
	BeachBag   Purpose = "beach_bag"
	DayBag     Purpose = "day_bag"
	EveningBag Purpose = "evening_bag"
	BowTie     Purpose = "bow_tie"
)

var purposeWords = section[Purpose]("accessories")

// PurposeOf returns "" if the name does not say. A "mini tote" is a tote.
func PurposeOf(g *wardrobe.Garment) Purpose {
	hits := purposeWords().find(Stems(g.Name))
	for _, purpose := range [...]Purpose{Gear, WorkBag, BeachBag, DayBag, EveningBag, BowTie} {
		if slices.ContainsFunc(hits, func(h hit[Purpose]) bool { return h.meaning == purpose }) {
			return purpose
		}
	}
	return ""
}

package shopping

import (
	"cmp"
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// described is a garment with what its words say.
type described struct {
	*wardrobe.Garment
	kind  *wardrobe.GarmentType
	facts lexicon.Facts
}

func describe(garments []wardrobe.Garment) []described {
	all := make([]described, len(garments))
	for i := range garments {
		all[i] = described{&garments[i], garments[i].TypeInfo(), lexicon.FactsOf(&garments[i])}
	}
	return all
}

// cut has the facts in which two garments must agree to do the same job.
const cut = lexicon.Pullover | lexicon.Sleeveless | lexicon.ShortSleeved | lexicon.Collared | lexicon.Shorts | lexicon.Skirted |
	lexicon.Open | lexicon.Boot | lexicon.Heeled | lexicon.Sporty | lexicon.Denim | lexicon.Patterned | lexicon.Festive |
	lexicon.Slouchy | lexicon.Trail | lexicon.Snowwear | lexicon.Rainwear | lexicon.Warming | lexicon.Shading

// isLike reports whether an owned garment does the job of g: it is of the same type, or a broader or
// narrower one, has the same cut and main color, and is within a step in warmth and formality.
// Any color will do if g has none.
func (g *described) isLike(owned *described) bool {
	return g.Category == owned.Category && (g.kind.KindOf(owned.kind) || owned.kind.KindOf(g.kind)) && (g.facts^owned.facts)&cut == 0 &&
		(g.MainColor() == "" || g.MainColor() == owned.MainColor()) && distance(g.Warmth, owned.Warmth) <= 1 && distance(g.Formality, owned.Formality) <= 1 &&
		(g.Category != wardrobe.Accessory || lexicon.PurposeOf(g.Garment) == lexicon.PurposeOf(owned.Garment))
}

// isDuplicate is isLike with less latitude: the other is of g's type or a narrower one, looks the same,
// and keeps out rain if g does. Two pieces of one set are not duplicates.
func (g *described) isDuplicate(other *described) bool {
	return (g.Type == other.Type || slices.Contains(other.kind.Families, g.Type)) && g.isLike(other) && g.looksLike(other) &&
		(other.Waterproof || !g.Waterproof) && (g.Set == "" || g.Set != other.Set)
}

// looksLike compares two garments of one cut and main color. Prints differ unless name and brand say that they do not.
func (g *described) looksLike(other *described) bool {
	const look = lexicon.Graphic | lexicon.HighNeck | lexicon.Revealing | lexicon.Suiting | lexicon.Summery | lexicon.Wintry
	switch {
	case g.MainColor() == "", (g.facts^other.facts)&look != 0:
		return false
	case g.Material != other.Material && g.knowsMaterial() && other.knowsMaterial():
		return false
	case g.facts.Has(lexicon.Patterned) && g.Pattern != other.Pattern:
		return false
	case g.facts.Has(lexicon.Graphic):
		return strings.EqualFold(g.Name, other.Name) && strings.EqualFold(g.Brand, other.Brand)
	}
	return !lexicon.OppositeShades(g.Garment, other.Garment)
}

func (g *described) knowsMaterial() bool {
	return g.Material != "" && !g.Assumes(wardrobe.FieldMaterial)
}

func distance(a, b int) int { return max(a-b, b-a) }

// similar returns the garments that are like g, the most alike first, and whether one is nearly the same.
func similar(g wardrobe.Garment, among []described) (found []wardrobe.Garment, duplicate bool) {
	wanted := &describe([]wardrobe.Garment{g})[0]
	like := slices.DeleteFunc(slices.Clone(among), func(owned described) bool { return !wanted.isLike(&owned) })
	unlikeness := func(owned *described) int {
		steps := distance(g.Warmth, owned.Warmth) + distance(g.Formality, owned.Formality)
		if !wanted.isDuplicate(owned) {
			steps += 3
		}
		return steps
	}
	slices.SortStableFunc(like, func(a, b described) int { return cmp.Compare(unlikeness(&a), unlikeness(&b)) })
	for _, owned := range like {
		found = append(found, *owned.Garment)
	}
	return found, len(like) > 0 && wanted.isDuplicate(&like[0])
}

// duplicates returns the groups in which every two garments are nearly the same. It leaves out what
// is owned in numbers, such as socks, and jewelry, bags and glasses, whose fields say too little of their looks.
func duplicates(garments []wardrobe.Garment) [][]described {
	var groups [][]described
	for _, g := range describe(garments) {
		inNumbers := slices.Contains(g.Occasions, wardrobe.OnlyPinned) || g.kind.Wears == 1 && (g.Category == wardrobe.Accessory || g.facts.Has(lexicon.Sporty))
		if inNumbers || g.kind.Covers == wardrobe.Eyes || g.facts.Has(lexicon.Ornament) && g.kind.Covers != wardrobe.Waist {
			continue
		}
		at := slices.IndexFunc(groups, func(group []described) bool {
			return !slices.ContainsFunc(group, func(other described) bool { return !g.isDuplicate(&other) || !other.isDuplicate(&g) })
		})
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], g)
	}
	return slices.DeleteFunc(groups, func(group []described) bool { return len(group) < 2 })
}

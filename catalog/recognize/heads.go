package recognize

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"wardrobe/catalog/weights"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// headsFile is written by training/pretrained/train_fields.py.
//
//go:embed heads.bin
var headsFile []byte

var trainedHeads = sync.OnceValue(func() *heads {
	var h heads
	var err error
	if h.layers, err = weights.Read(headsFile, &h); err != nil {
		panic(fmt.Errorf("recognize: embedded heads: %w", err))
	}
	return &h
})

// heads tell the fields from a photo's features. They never change once read.
type heads struct {
	// Fields has the values of type, color, pattern, material and sleeves, each with a layer of that name.
	Fields map[string][]string
	// Sure is the least chance that type, color and pattern are all right, at which none is in doubt.
	Sure float32
	// Alike are the groups of types that dress a person alike.
	Alike [][]string
	// Phrases are the outputs of the layer of that name.
	Phrases []phrase
	layers  weights.Layers
}

const (
	// mostGuesses is how many values of a field a Result ranks.
	mostGuesses = 6
	// sureCategory is the least chance at which a category is sure.
	sureCategory = 0.85
	// sureDetail is the same for the material and the sleeves.
	sureDetail = 0.7
)

// decide gives the fields of a Result. A blank photo is not of clothes, whatever the heads say.
func (h *heads) decide(f features, blank bool) Result {
	subject, types := h.reconsider(f.vector, h.rank("type", f))
	kind, typeChance := h.likeliestType(types)
	colors, patterns := h.rank("color", f), h.rank("pattern", f)
	material, sleeves := h.rank("material", f)[0], h.rank("sleeves", f)[0]
	r := Result{
		By: ByPretrained, Subject: subject, Type: kind, Category: categoryOf(kind),
		Colors: []string{colors[0].Value}, Pattern: patterns[0].Value, Signature: signatureOf(h.logits("signature", f.vector)),
		Guesses: map[wardrobe.Field][]Guess{
			wardrobe.FieldType: types[:mostGuesses], wardrobe.FieldColors: colors[:mostGuesses], wardrobe.FieldPattern: patterns[:mostGuesses],
		},
	}
	if material.Value != "other" {
		r.Material = material.Value
	}
	if sleeves.Chance >= sureDetail && !slices.Contains([]wardrobe.Category{wardrobe.Bottom, wardrobe.Shoes, wardrobe.Accessory}, r.Category) {
		r.Sleeves = Sleeves(sleeves.Value)
	}
	if blank {
		r.Subject = NotClothes
	}
	if r.Subject == Garment {
		sure := h.sureAmong(typeChance, colors[0].Chance, patterns[0].Chance)
		r.TypeSure, r.ColorSure, r.PatternSure = sure[0], sure[1], sure[2]
		r.CategorySure = r.TypeSure || chanceOf(types, func(name string) bool { return categoryOf(name) == r.Category }) >= sureCategory
		r.MaterialSure = material.Chance >= sureDetail
	}
	return r
}

// sureAmong doubts as few answers as it can, the least likely first, so that the rest are sure together.
func (h *heads) sureAmong(chances ...float32) []bool {
	sure := make([]bool, len(chances))
	for i, own := range chances {
		together := float32(1)
		for _, other := range chances {
			if other >= own {
				together *= other
			}
		}
		sure[i] = together >= h.Sure
	}
	return sure
}

// logits runs a layer on as much of the vector as it reads.
func (h *heads) logits(layer string, vector []float32) []float32 {
	return h.layers.Apply(layer, vector[:h.layers[layer].Inputs()])
}

// chances returns the chance of each of a field's values.
func (h *heads) chances(field string, f features) []float32 {
	logits := h.logits(field, f.vector)
	if field == "color" {
		hidden := h.layers.Apply("color_hidden", f.colors)
		rectify(hidden)
		addScaled(logits, h.layers.Apply("color_pixels", hidden), 1)
	}
	softmax(logits, 1)
	return logits
}

// rank returns all of a field's values, likeliest first.
func (h *heads) rank(field string, f features) (guesses []Guess) {
	for i, chance := range h.chances(field, f) {
		guesses = append(guesses, Guess{h.Fields[field][i], chance})
	}
	return sorted(guesses)
}

func sorted(guesses []Guess) []Guess {
	slices.SortStableFunc(guesses, func(a, b Guess) int { return cmp.Compare(b.Chance, a.Chance) })
	return guesses
}

// likeliestType returns the likeliest type of the likeliest group of alike types, and the group's chance.
func (h *heads) likeliestType(types []Guess) (best string, chance float32) {
	for _, guess := range types[:mostGuesses] {
		if c := chanceOf(types, func(other string) bool { return h.alike(guess.Value, other) }); c > chance {
			best, chance = guess.Value, c
		}
	}
	return best, chance
}

func (h *heads) alike(a, b string) bool {
	return a == b || slices.ContainsFunc(h.Alike, func(group []string) bool { return slices.Contains(group, a) && slices.Contains(group, b) })
}

// DressAlike reports whether two types are one, or dress a person so alike that the recognizer
// has no doubt for choosing between them, as chinos and trousers do.
func DressAlike(a, b string) bool { return trainedHeads().alike(a, b) }

func chanceOf(guesses []Guess, counts func(value string) bool) (sum float32) {
	for _, guess := range guesses {
		if counts(guess.Value) {
			sum += guess.Chance
		}
	}
	return sum
}

func categoryOf(typeName string) wardrobe.Category {
	known, _ := lexicon.LookupType(typeName)
	return known.Category
}

package recognize

import (
	"math"
	"slices"
)

// A phrase names a kind of thing. SigLIP's text tower made a vector of it, so that it can be
// told with no photo to learn from.
type phrase struct {
	// Label is a type, labelUnfamiliar or labelNotClothes. It is empty for the types that are learned from photos.
	Label string
	// Margin is the lead over those types that the phrase needs. Almost no training photo reaches it.
	Margin float32
}

const (
	labelUnfamiliar = "unfamiliar"
	labelNotClothes = "not clothes"
)

// reconsider weighs the types that were learned from photos against the things that were not.
// It returns what the photo is of, and all types, likeliest first.
func (h *heads) reconsider(vector []float32, learned []Guess) (Subject, []Guess) {
	labels, chances := h.labelChances(vector[:h.layers["phrases"].Inputs()])
	subject := map[string]Subject{labelUnfamiliar: Unfamiliar, labelNotClothes: NotClothes}[labels[argmax(chances)]]
	types := slices.Clone(learned)
	for i := range types {
		types[i].Chance *= chances[slices.Index(labels, "")]
	}
	for i, label := range labels {
		if at := slices.IndexFunc(types, func(g Guess) bool { return g.Value == label }); at >= 0 {
			types[at].Chance += chances[i]
		} else if label != "" && label != labelUnfamiliar && label != labelNotClothes {
			types = append(types, Guess{label, chances[i]})
		}
	}
	return subject, sorted(types)
}

// labelChances returns the chance of each label, by the best of its phrases.
func (h *heads) labelChances(pooled []float32) (labels []string, chances []float32) {
	var squares float32
	for _, v := range pooled {
		squares += v * v
	}
	for i, product := range h.layers.Apply("phrases", pooled) {
		logit := product/float32(math.Sqrt(float64(squares))) - h.Phrases[i].Margin
		if at := slices.Index(labels, h.Phrases[i].Label); at >= 0 {
			chances[at] = max(chances[at], logit)
		} else {
			labels, chances = append(labels, h.Phrases[i].Label), append(chances, logit)
		}
	}
	softmax(chances, 1)
	return labels, chances
}

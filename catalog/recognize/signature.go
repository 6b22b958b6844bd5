package recognize

import (
	"math"
	"slices"
)

// A Signature stands for a garment's appearance in under a kilobyte. It is
// stored, so its layout never changes: one signed byte for each dimension.
type Signature []byte

// The likeness from which two photos show the same garment, and garments of one kind.
const (
	sameLikeness  = 0.85
	alikeLikeness = 0.55
)

// signatureOf keeps the direction of a vector.
func signatureOf(vector []float32) Signature {
	largest := max(slices.Max(vector), -slices.Min(vector), 1e-12)
	signature := make(Signature, len(vector))
	for i, v := range vector {
		signature[i] = byte(int8(math.Round(float64(math.MaxInt8 * v / largest))))
	}
	return signature
}

// Likeness runs from -1 to 1, the same picture. It is 0 if either signature is missing.
func (s Signature) Likeness(other Signature) float64 {
	if len(s) != len(other) {
		return 0
	}
	var dot, own, others int
	for i := range s {
		a, b := int(int8(s[i])), int(int8(other[i]))
		dot, own, others = dot+a*b, own+a*a, others+b*b
	}
	return float64(dot) / math.Sqrt(float64(max(own*others, 1)))
}

// SameGarment reports whether two photos probably show the very same garment.
func (s Signature) SameGarment(other Signature) bool { return s.Likeness(other) >= sameLikeness }

// Alike reports whether two photos probably show garments of one type.
func (s Signature) Alike(other Signature) bool { return s.Likeness(other) >= alikeLikeness }

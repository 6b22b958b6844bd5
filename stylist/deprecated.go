package stylist

import (
	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// Amiss is the former name of Unsuitable.
//
// Deprecated: use Unsuitable.
func (s *Stylist) Amiss(p *guards.Piece) bool { return s.Unsuitable(p) }

// Present is Explain with the advice as text.
//
// Deprecated: use Explain.
func (s *Stylist) Present(ids []string, place int) (outfit wardrobe.Outfit, advice []string, err error) {
	outfit, codes, err := s.Explain(ids, place)
	return outfit, s.writer().SayAll(codes), err
}

// Fitting.Look keeps the type that it was released with.
var _ *guards.Look = &new(Fitting).Look

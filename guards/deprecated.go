package guards

import (
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Verdict is the former name of Result.
//
// Deprecated: use Result.
type Verdict = Result

// Plain makes outside text one safe line of at most limit bytes.
//
// Deprecated: use words.OneLine.
func Plain(text string, limit int) string { return words.OneLine(text, limit) }

// The names the garment as a sentence does: "the navy wool peacoat".
//
// Deprecated: pass the garment to wardrobe.Msg.
func (p *Piece) The() string { return words.Text("common.the", "garment", p) }

// Verb picks the form that agrees with the garment: boots are, a coat is.
//
// Deprecated: pass the garment to wardrobe.Msg.
func (p *Piece) Verb(singular, plural string) string {
	if words.IsPlural(p.Garment) {
		return plural
	}
	return singular
}

// Label names the garment inside a sentence.
//
// Deprecated: pass the garment to wardrobe.Msg.
func (p Piece) Label() string { return lexicon.Label(p.Garment) }

// PlainName returns the name that the garment's fields give it.
//
// Deprecated: a piece is for checking outfits.
func (p Piece) PlainName() string { return lexicon.GeneratedName(p.Garment) }

// Traits returns the garment's traits.
//
// Deprecated: use Is.
func (p Piece) Traits() []wardrobe.Trait {
	return slices.DeleteFunc([]wardrobe.Trait{
		wardrobe.Pullover, wardrobe.Sleeveless, wardrobe.ShortSleeved, wardrobe.Collared, wardrobe.Shorts,
		wardrobe.BareLegs, wardrobe.Skirted, wardrobe.Open, wardrobe.Boot, wardrobe.Heeled,
		wardrobe.Sporty, wardrobe.Tailored, wardrobe.Warming, wardrobe.Shading, wardrobe.Ornament,
	}, func(trait wardrobe.Trait) bool { return !p.Is(trait) })
}

// Edit returns a copy of the garment with the edits made.
//
// Deprecated: a piece is for checking outfits.
func (p Piece) Edit(edits wardrobe.Edits) (wardrobe.Garment, error) {
	return lexicon.Edit(*p.Garment, edits)
}

// Borrow returns a copy of the garment whose field is as in other.
//
// Deprecated: a piece is for checking outfits.
func (p Piece) Borrow(other *wardrobe.Garment, f wardrobe.Field) (wardrobe.Garment, error) {
	return lexicon.Borrow(*p.Garment, other, f)
}

// OccasionPhrase is the text of OccasionMessage.
//
// Deprecated: use OccasionMessage.
func OccasionPhrase(occasion wardrobe.Occasion) string {
	return words.Writer{}.Say(OccasionMessage(occasion))
}

// Gap is the text of WhyNone.
//
// Deprecated: use WhyNone.
func (c *Checker) Gap(category wardrobe.Category) string {
	return words.Writer{}.Say(c.WhyNone(category))
}

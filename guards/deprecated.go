package guards

import (
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Verdict is the former name of Result.
//
// Deprecated: use Result.
type Verdict = Result

// Look is the former name of Arrangement.
//
// Deprecated: use Arrangement.
type Look = Arrangement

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

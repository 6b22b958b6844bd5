package guards

import (
	"slices"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// Note returns what is understood of the request's note. It must not be changed.
func (c *Checker) Note() *lexicon.Note { return &c.note }

// Cycling reports whether the routine, the note or the occasion puts the person on a bicycle.
func (c *Checker) Cycling() bool { return c.cycling }

func readNote(text string) lexicon.Note {
	const longest = 1000
	return lexicon.ReadNote(words.OneLine(strings.ReplaceAll(text, "\n", ";"), longest))
}

// againstNote warns of garments that the note refuses, and of a wish that a model passed over.
// A pin overrides the note.
func (c *Checker) againstNote(t *trial) []objection {
	const fromNote = Refused | HeelsForWalking
	var objections []objection
	for _, w := range t.look {
		if broken := c.Taboos(w, true); broken.Has(fromNote) && !w.Pinned {
			cause := c.causeOf(w.Piece, func(p *Piece) bool { return !c.Taboos(Worn{p.Category, p}, true).Has(fromNote | Forbidden) })
			message := wardrobe.Msg("guard.against_note", "garment", w, "refused", broken.Has(Refused), "excuse", excuse(cause, w.Piece))
			if cause == wardrobe.CauseCloset {
				message = wardrobe.Msg("guard.note_unmet", "slot", w.Category)
			}
			objections = append(objections, warn(cause, message, w.Piece)...)
		}
	}
	if t.Source != wardrobe.SourceModel {
		return objections // the built-in stylist names what it could not meet in its advice
	}
	for _, wish := range c.note.Wanted {
		meets := func(p *Piece) bool {
			return (t.Sent == nil || t.Sent[p.ID]) && wish.Matches(p.Garment) && c.Tolerates(p) && !c.Taboo(p)
		}
		if !slices.ContainsFunc(t.look, func(w Worn) bool { return wish.Matches(w.Garment) }) && c.offers(meets) {
			objections = append(objections, warn("", wardrobe.Msg("guard.wish_ignored", "wish", wish.Words))...)
		}
	}
	return objections
}

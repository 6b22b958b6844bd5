package app

import (
	"context"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/stylist"
)

// OccasionPart is some of an occasion's words, with their dress code.
type OccasionPart struct {
	Words     string             `json:"words"`
	DressCode wardrobe.CodeTaken `json:"dress_code"`
}

// OccasionReading is how the words of an occasion are understood.
type OccasionReading struct {
	Occasion string `json:"occasion"`
	// OccasionPart is the part that the outfit is for.
	OccasionPart
	OtherParts wardrobe.List[OccasionPart] `json:"other_parts"`
	// Wishes are the clauses that ask for clothes, and Unread those that were not understood.
	Wishes wardrobe.List[string] `json:"wishes"`
	Unread wardrobe.List[string] `json:"unread"`
}

// CanBeTaught reports whether Teach would take the part's words.
func (p OccasionPart) CanBeTaught() bool { return checkTaught(p.Words) == nil }

// ReadOccasion says what a recommendation would make of an occasion. It stores nothing.
func (c *Closet) ReadOccasion(ctx context.Context, text string) (OccasionReading, error) {
	if text = singleLine(text); utf8.RuneCountInString(text) > maxOccasionLength {
		return OccasionReading{}, wardrobe.WithField("occasion", wardrobe.Invalid.Err("request.occasion_too_long", "limit", maxOccasionLength))
	}
	routine, err := c.Routine(ctx)
	r := lexicon.ReadOccasion(&routine, text)
	reading := OccasionReading{Occasion: r.Occasion.Name, OccasionPart: OccasionPart{r.Main.Words, r.Occasion.Taken()}, Wishes: r.Wishes, Unread: r.Unread}
	for _, p := range r.Others {
		reading.OtherParts = append(reading.OtherParts, OccasionPart{p.Words, p.Occasion(&routine).Taken()})
	}
	return reading, err
}

// IsUnsureAdvice reports whether a message is the advice that the dress code is a guess.
func IsUnsureAdvice(m wardrobe.Message) bool { return m.Code == stylist.AdviceUnsure }

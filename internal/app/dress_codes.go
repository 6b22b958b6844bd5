package app

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

const (
	maxTaughtWords = 200
	// maxAdjustedSubjects is the most that a dress code may allow, and the most that it may forbid.
	maxAdjustedSubjects = 20
)

// OwnDressCode is a dress code as one owner has it.
type OwnDressCode struct {
	Name string `json:"name"`
	// Garments from MinFormality to MaxFormality suit it, as adjusted.
	MinFormality int `json:"min_formality"`
	MaxFormality int `json:"max_formality"`
	// Words are those that the owner has taught to mean it.
	Words      wardrobe.List[string] `json:"words"`
	Adjustment wardrobe.Adjustment   `json:"adjustment"`
}

func ownDressCode(routine *wardrobe.Routine, code *wardrobe.DressCode) OwnDressCode {
	own := OwnDressCode{Name: code.Name, Adjustment: routine.Adjustments[code.Name]}
	occasion := code.Occasion(code.Name)
	if formality := own.Adjustment.Formality; formality != nil {
		occasion = occasion.At(*formality)
	}
	own.MinFormality, own.MaxFormality = occasion.MinFormality, occasion.MaxFormality
	for _, words := range slices.Sorted(maps.Keys(routine.Words)) {
		if routine.Words[words] == code.Name {
			own.Words = append(own.Words, words)
		}
	}
	return own
}

// Changes says how the owner has adjusted the code.
func (d OwnDressCode) Changes() (changes []wardrobe.Message) {
	if formality := d.Adjustment.Formality; formality != nil {
		changes = append(changes, wardrobe.Msg("occasion.changed_formality", "formality", *formality))
	}
	if allow := d.Adjustment.Allow; len(allow) > 0 {
		changes = append(changes, wardrobe.Msg("occasion.allows", "subjects", allow))
	}
	if forbid := d.Adjustment.Forbid; len(forbid) > 0 {
		changes = append(changes, wardrobe.Msg("occasion.forbids", "subjects", forbid))
	}
	return changes
}

// DressCodes returns every dress code, with the owner's words and adjustments.
func (c *Closet) DressCodes(ctx context.Context) (all wardrobe.List[OwnDressCode], _ error) {
	routine, err := c.Routine(ctx)
	for _, code := range wardrobe.DressCodes() {
		all = append(all, ownDressCode(&routine, code))
	}
	return all, err
}

// DressCode returns one of DressCodes.
func (c *Closet) DressCode(ctx context.Context, name string) (OwnDressCode, error) {
	code, err := lexicon.ParseDressCode(name)
	if err != nil {
		return OwnDressCode{}, err
	}
	routine, err := c.Routine(ctx)
	return ownDressCode(&routine, code), err
}

// Teach makes words mean a dress code, in place of whatever they meant, and returns that code.
func (c *Closet) Teach(ctx context.Context, words, name string) (OwnDressCode, error) {
	words = strings.ToLower(singleLine(words))
	code, err := lexicon.ParseDressCode(name)
	if err != nil {
		return OwnDressCode{}, err
	}
	if err := checkTaught(words); err != nil {
		return OwnDressCode{}, wardrobe.WithField("words", err)
	}
	routine, err := c.editRoutine(ctx, func(r *wardrobe.Routine) error {
		if forget(r, words); len(r.Words) >= maxTaughtWords {
			return wardrobe.Conflict.Err("occasion.too_many_words", "limit", maxTaughtWords)
		}
		r.Words = withEntry(r.Words, words, code.Name)
		return nil
	})
	return ownDressCode(&routine, code), err
}

func checkTaught(words string) error {
	switch {
	case lexicon.OccasionKey(words) == "":
		return wardrobe.Invalid.Err("occasion.no_words")
	case utf8.RuneCountInString(words) > maxOccasionLength:
		return wardrobe.Invalid.Err("occasion.words_too_long", "limit", maxOccasionLength)
	case slices.ContainsFunc(wardrobe.BroadDressCodeNames(), func(name string) bool { return lexicon.OccasionKey(name) == lexicon.OccasionKey(words) }):
		return wardrobe.Invalid.Err("occasion.words_are_a_code", "words", words)
	}
	return nil
}

// Forget undoes Teach, and returns the code that the words meant.
func (c *Closet) Forget(ctx context.Context, words string) (OwnDressCode, error) {
	routine, err := c.Routine(ctx)
	if err != nil {
		return OwnDressCode{}, err
	}
	code, ok := wardrobe.LookupDressCode(forget(&routine, words))
	if !ok {
		return OwnDressCode{}, wardrobe.NotFound.Err("occasion.not_taught", "words", singleLine(words))
	}
	routine, err = c.editRoutine(ctx, func(r *wardrobe.Routine) error {
		forget(r, words)
		return nil
	})
	return ownDressCode(&routine, code), err
}

// forget removes any spelling of the words, and returns the name of the code that they meant, or "".
func forget(r *wardrobe.Routine, words string) string {
	key := lexicon.OccasionKey(words)
	for taught, name := range r.Words {
		if lexicon.OccasionKey(taught) == key {
			delete(r.Words, taught)
			return name
		}
	}
	return ""
}

func withEntry[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}

// AdjustDressCode replaces the owner's adjustment of a code. The zero adjustment restores the usual code.
func (c *Closet) AdjustDressCode(ctx context.Context, name string, a wardrobe.Adjustment) (OwnDressCode, error) {
	code, err := lexicon.ParseDressCode(name)
	if err != nil {
		return OwnDressCode{}, err
	}
	if a, err = c.checkedAdjustment(ctx, a); err != nil {
		return OwnDressCode{}, err
	}
	routine, err := c.editRoutine(ctx, func(r *wardrobe.Routine) error {
		if delete(r.Adjustments, code.Name); a.Formality != nil || len(a.Allow)+len(a.Forbid) > 0 {
			r.Adjustments = withEntry(r.Adjustments, code.Name, a)
		}
		return nil
	})
	return ownDressCode(&routine, code), err
}

func (c *Closet) checkedAdjustment(ctx context.Context, a wardrobe.Adjustment) (wardrobe.Adjustment, error) {
	switch f := a.Formality; {
	case f == nil:
	case *f == 0:
		a.Formality = nil
	case *f < 1 || *f > 5:
		return a, wardrobe.WithField("formality", wardrobe.Invalid.Err("occasion.bad_formality", "formality", *f))
	}
	garments, err := c.Garments(ctx, "")
	if err != nil {
		return a, err
	}
	if a.Allow, err = checkedSubjects(a.Allow, garments); err != nil {
		return a, wardrobe.WithField("allow", err)
	}
	if a.Forbid, err = checkedSubjects(a.Forbid, garments); err != nil {
		return a, wardrobe.WithField("forbid", err)
	}
	if i := slices.IndexFunc(a.Forbid, func(s string) bool { return slices.Contains(a.Allow, s) }); i >= 0 {
		return a, wardrobe.WithField("forbid", wardrobe.Invalid.Err("occasion.allowed_and_forbidden", "subject", a.Forbid[i]))
	}
	return a, nil
}

// checkedSubjects tidies descriptions of garments, and refuses those that a rule could not have either.
func checkedSubjects(subjects []string, garments []wardrobe.Garment) (kept []string, _ error) {
	for _, subject := range subjects {
		if subject = strings.ToLower(singleLine(subject)); meansNone(subject) || slices.Contains(kept, subject) {
			continue
		}
		if len(kept) == maxAdjustedSubjects || utf8.RuneCountInString(subject) > maxSubjectLength {
			return nil, wardrobe.Invalid.Err("occasion.too_many_subjects", "limit", maxAdjustedSubjects, "length", maxSubjectLength)
		}
		matcher := lexicon.NewMatcher(subject)
		if !slices.ContainsFunc(garments, func(g wardrobe.Garment) bool { return matcher.Matches(&g) }) {
			if err := checkUnmatched(subject); err != nil {
				return nil, err
			}
		}
		kept = append(kept, subject)
	}
	return kept, nil
}

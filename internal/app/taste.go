package app

import (
	"cmp"
	"context"
	"slices"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/store"
	"wardrobe/internal/taste"
	"wardrobe/internal/wardrobe"
)

// LearnedTaste is what has been learned of the owner, as far as it is worth telling.
type LearnedTaste struct {
	// ColderByC is how much colder than the forecast they are dressed for, in °C.
	ColderByC float64 `json:"colder_by_c"`
	// Likes and Dislikes have the strongest first.
	Likes    wardrobe.List[Leaning] `json:"likes"`
	Dislikes wardrobe.List[Leaning] `json:"dislikes"`
	// Wears and Opinions count what it was learned from.
	Wears    int `json:"wears"`
	Opinions int `json:"opinions"`
}

// Leaning is a liking or a dislike.
type Leaning struct {
	// Of is "color", "type" or "garment".
	Of   string `json:"of"`
	Name string `json:"name"`
	// Caption is Name without the id that tells like garments apart.
	Caption string `json:"-"`
	// Strength is about 1 for what is always liked, or always turned down.
	Strength float64 `json:"strength"`
}

// changeAndRelearn makes a change to what the taste rests on, and learns it anew, in one transaction.
func (c *Closet) changeAndRelearn(ctx context.Context, change func(*store.Store, garmentIndex) error) error {
	s, err := c.create(ctx)
	if err != nil {
		return err
	}
	index, err := indexGarments(ctx, s)
	if err != nil {
		return err
	}
	garments, err := s.Garments(ctx, wardrobe.Confirmed)
	if err != nil {
		return err
	}
	return s.Atomically(ctx, func(s *store.Store) error {
		if err := change(s, index); err != nil {
			return err
		}
		wears, opinions, err := tasteInputs(ctx, s)
		if err != nil {
			return err
		}
		return s.SaveTaste(ctx, taste.Learn(garments, wears, opinions))
	})
}

func tasteInputs(ctx context.Context, s *store.Store) ([]wardrobe.Wear, []wardrobe.Opinion, error) {
	wears, err := s.TeachingWears(ctx, store.RememberedWears)
	if err != nil {
		return nil, nil, err
	}
	opinions, err := s.Opinions(ctx)
	return wears, opinions, err
}

// Taste returns what has been learned.
func (c *Closet) Taste(ctx context.Context) (LearnedTaste, error) {
	now, err := c.situation(ctx)
	if err != nil {
		return LearnedTaste{}, err
	}
	s, err := c.open(ctx)
	if err != nil {
		return LearnedTaste{}, err
	}
	wears, opinions, err := tasteInputs(ctx, s)
	opinions = slices.DeleteFunc(opinions, func(o wardrobe.Opinion) bool { return o.Verdict == wardrobe.Skipped })
	learned := LearnedTaste{ColderByC: now.Taste.ColderByC, Wears: len(wears), Opinions: len(opinions)}
	names, captions := lexicon.DisplayNames(now.Garments), lexicon.Captions(now.Garments)
	for name, strength := range now.Taste.Colors {
		learned.add(Leaning{"color", name, name, strength})
	}
	for name, strength := range now.Taste.Types {
		learned.add(Leaning{"type", name, name, strength})
	}
	for id, name := range names {
		learned.add(Leaning{"garment", name, captions[id], now.Taste.Garments[id]})
	}
	for _, list := range [][]Leaning{learned.Likes, learned.Dislikes} {
		slices.SortFunc(list, func(a, b Leaning) int {
			return cmp.Or(cmp.Compare(b.Strength, a.Strength), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Of, b.Of))
		})
	}
	return learned, err
}

// add keeps a leaning that is clear. Its strength is negative for a dislike.
func (t *LearnedTaste) add(l Leaning) {
	switch {
	case l.Strength >= wardrobe.ClearLeaning:
		t.Likes = append(t.Likes, l)
	case l.Strength <= -wardrobe.ClearLeaning:
		l.Strength = -l.Strength
		t.Dislikes = append(t.Dislikes, l)
	}
}

// ResetTaste forgets all that was learned. The wear log and the favorites stay.
func (c *Closet) ResetTaste(ctx context.Context) error {
	if !c.Exists() {
		return nil
	}
	return c.changeAndRelearn(ctx, func(s *store.Store, _ garmentIndex) error { return s.ForgetOpinions(ctx) })
}

package pages

import (
	"crypto/rand"
	"net/url"
	"slices"
	"sync"

	"wardrobe/internal/app"
	"wardrobe/internal/words"
)

// washer remembers the record of washes around the latest few, for Undo, since that
// would not fit in a cookie. A restart empties it.
type washer struct {
	mu     sync.Mutex
	recent []washChange
}

type washChange struct {
	token, closet string
	before, after app.WashRecord
}

func (w *washer) washGarments(v *visit, f *form) error {
	return w.wash(v, func() (string, error) {
		washed, err := v.closet.Wash(v.ctx, f.Values["garment"], "")
		return words.Text("flash.washed", "count", len(washed), "garments", washed), err
	})
}

func (w *washer) washEverything(v *visit) error {
	return w.wash(v, func() (string, error) {
		_, err := v.closet.WashAll(v.ctx, "")
		return words.Text("flash.all_clean"), err
	})
}

// wash answers with the message of act, and an Undo.
func (w *washer) wash(v *visit, act func() (message string, _ error)) error {
	back := v.back("/laundry")
	before, err := v.closet.WashRecord(v.ctx)
	if err != nil {
		return err
	}
	message, err := act()
	if err != nil {
		return v.refuse(back, err)
	}
	after, err := v.closet.WashRecord(v.ctx)
	if err != nil {
		return err
	}
	token := rand.Text()
	w.keep(washChange{token, v.closet.Name(), before, after})
	return v.undoable(back, message, "/laundry/undo", url.Values{"wash": {token}, "back": {back}})
}

func (w *washer) undo(v *visit) error {
	back := v.back("/laundry")
	change, ok := w.take(v.closet.Name(), v.r.PostFormValue("wash"))
	if !ok {
		return v.done(back, words.Text("flash.too_late_to_undo"))
	}
	if err := v.closet.UndoWash(v.ctx, change.before, change.after); err != nil {
		return v.refuse(back, err)
	}
	return v.done(back, words.Text("flash.undone"))
}

func (w *washer) keep(change washChange) {
	const remembered = 8
	w.mu.Lock()
	defer w.mu.Unlock()
	w.recent = append(w.recent[max(len(w.recent)-remembered+1, 0):], change)
}

// take returns a change once.
func (w *washer) take(closet, token string) (change washChange, ok bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	i := slices.IndexFunc(w.recent, func(c washChange) bool { return c.token == token && c.closet == closet })
	if i >= 0 {
		change, w.recent = w.recent[i], slices.Delete(slices.Clone(w.recent), i, i+1)
	}
	return change, i >= 0
}

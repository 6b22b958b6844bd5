package pages

import (
	"cmp"
	"crypto/rand"
	"net/url"
	"slices"
	"sync"

	"wardrobe/internal/app"
	"wardrobe/internal/words"
)

const undoPath = "/undo"

// recorded makes what a handler does to garments one change, for which doneWithUndo offers Undo.
func recorded(handler func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		v.ctx, v.change = app.Undoable(v.ctx)
		return handler(v)
	}
}

// doneWithUndo is done for a recorded handler. Undo leads to the same path.
func (v *visit) doneWithUndo(path, message string) error {
	return v.doneWithUndoAt(path, message, path)
}

// doneWithUndoAt is doneWithUndo with another path for Undo to lead to.
func (v *visit) doneWithUndoAt(path, message, undone string) error {
	if v.change.ID() == "" {
		return v.done(path, message)
	}
	return v.undoable(path, message, undoPath, url.Values{"change": {v.change.ID()}, "back": {undone}})
}

func undoChange(v *visit, f *form) error {
	back, change := v.back("/garments"), cmp.Or(f.Get("change"), f.Get("decision"))
	if change == "" { // which would mean the latest, whatever it is
		return v.done(back, words.Text("flash.too_late_to_undo"))
	}
	restored, err := v.closet.Undo(v.ctx, change)
	if len(restored) == 0 {
		return v.refuse(back, err)
	}
	return v.done(back, joinText(" ", words.Text("flash.undone"), v.sentence(err)))
}

// undoLog holds the data needed to undo the latest few changes of one kind that is not
// to garments, where that would not fit in a cookie. A restart empties it.
type undoLog[T any] struct {
	mu     sync.Mutex
	recent []undoEntry[T]
}

type undoEntry[T any] struct {
	token, closet string
	change        T
}

// keep returns the token by which take finds the change.
func (l *undoLog[T]) keep(closet string, change T) (token string) {
	const remembered = 8
	token = rand.Text()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.recent = append(l.recent[max(len(l.recent)-remembered+1, 0):], undoEntry[T]{token, closet, change})
	return token
}

// take returns a change once.
func (l *undoLog[T]) take(closet, token string) (change T, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for i, entry := range l.recent {
		if entry.token == token && entry.closet == closet {
			l.recent = slices.Delete(l.recent, i, i+1)
			return entry.change, true
		}
	}
	return change, false
}

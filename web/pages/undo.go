package pages

import (
	"cmp"
	"net/url"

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

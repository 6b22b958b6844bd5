package pages

import (
	"crypto/rand"
	"slices"
	"sync"
)

// undoLog holds the data needed to undo the latest few changes of one kind, where
// that would not fit in a cookie. A restart empties it.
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

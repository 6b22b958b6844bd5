package wardrobe

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// Kind sorts errors by what the person can do about them. The command maps
// kinds to exit codes and the server maps them to HTTP statuses.
type Kind int

// The kinds of error.
const (
	// Internal is any error without a kind: a fault of ours or of the machine.
	Internal Kind = iota
	// Invalid is a wrong flag, field or request.
	Invalid
	// NotFound is an id or a name that selects nothing.
	NotFound
	// Conflict is a sound request that the closet's present state rules out.
	Conflict
	// Unreadable is a file or reply whose content cannot be used.
	Unreadable
	// TooLarge is input past one of the documented limits.
	TooLarge
	// Unavailable is an outside service that did not answer.
	Unavailable
)

type kindError struct {
	kind Kind
	error
}

func (e kindError) Unwrap() error { return e.error }

// Errorf returns an error of the given kind. Its text is shown to the person,
// so it names the cause and, where there is one, the fix. It accepts %w.
func Errorf(kind Kind, format string, args ...any) error {
	return kindError{kind, fmt.Errorf(format, args...)}
}

// KindOf returns the outermost kind in err's chain, or Internal if it has none.
func KindOf(err error) Kind {
	if e, ok := errors.AsType[kindError](err); ok {
		return e.kind
	}
	return Internal
}

// Words returns err's text for a person, who knows a canceled context as an
// interruption. Any layer may have wrapped it, so only the text can be mended.
func Words(err error) string {
	if errors.Is(err, context.Canceled) {
		return strings.ReplaceAll(err.Error(), context.Canceled.Error(), "interrupted")
	}
	return err.Error()
}

// ErrDiskFull is a write that found no room. It is Internal, so it stops a batch,
// but unlike other such errors its text is for the person.
var ErrDiskFull = errors.New("the disk is full, or a limit on file size was reached; free some space and try again")

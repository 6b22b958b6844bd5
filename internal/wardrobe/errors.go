package wardrobe

import (
	"context"
	"errors"
	"fmt"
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
	// Forbidden is something that a closet's own password does not open.
	Forbidden
)

// Error is a failure that a person may be told of. Its hint, which says what to do
// about it, is in the catalog under the same code.
type Error struct {
	Kind Kind
	Message
	// Field names the input at fault, spelled as in JSON, or is empty.
	Field  string
	causes []error
}

// ErrorText writes the text of Error.Error. Package words sets it when it is linked.
var ErrorText = func(m Message) string { return fmt.Sprint(m.Code, " ", map[string]any(m.Args)) }

// Error returns the text for a log. What people read comes from a words.Writer.
func (e *Error) Error() string { return ErrorText(e.Message) }

// Unwrap returns the errors among the arguments.
func (e *Error) Unwrap() []error { return e.causes }

// Is makes an error without arguments a sentinel for all errors with its code.
func (e *Error) Is(target error) bool {
	t, ok := target.(*Error)
	return ok && t.Code == e.Code && t.Args == nil
}

// Err returns an error of this kind, with arguments as for Msg. It wraps those that are errors.
func (k Kind) Err(code string, args ...any) error {
	e := &Error{Kind: k, Message: Msg(code, args...)}
	for _, arg := range args {
		if cause, ok := arg.(error); ok {
			e.causes = append(e.causes, cause)
		}
	}
	return e
}

// Wrap returns an error with the kind and field of cause, which is its argument "cause".
func Wrap(cause error, code string, args ...any) error {
	return WithField(FieldOf(cause), KindOf(cause).Err(code, append(args, "cause", cause)...))
}

// WithField returns err marked as the fault of one input. It returns nil for nil.
func WithField[F ~string](field F, err error) error {
	if err == nil || field == "" {
		return err
	}
	return &Error{KindOf(err), MessageOf(err), string(field), []error{err}}
}

// KindOf returns the outermost kind in err's chain, or Internal if it has none.
func KindOf(err error) Kind {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind
	}
	return Internal
}

// FieldOf returns the input that err is about, or "".
func FieldOf(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Field
	}
	return ""
}

// MessageOf returns what err says: the message of the outermost Error in its chain, one
// for each of several joined errors, or else its own text. It is zero for nil.
func MessageOf(err error) Message {
	for inner := err; inner != nil; inner = errors.Unwrap(inner) {
		switch inner := inner.(type) { //nolint:errorlint // the loop unwraps
		case *Error:
			return inner.Message
		case interface{ Unwrap() []error }:
			if all := inner.Unwrap(); len(all) > 1 {
				return Msg("common.several_errors", "errors", all)
			} else if len(all) == 1 {
				return MessageOf(all[0])
			}
		}
	}
	switch {
	case err == nil:
		return Message{}
	case errors.Is(err, context.Canceled):
		return Msg("common.interrupted")
	}
	return Verbatim(err.Error())
}

// ErrDiskFull is a write that found no room. It is Internal, so it stops a batch,
// but unlike other such errors it is shown to the person.
var ErrDiskFull = Internal.Err("common.disk_full")

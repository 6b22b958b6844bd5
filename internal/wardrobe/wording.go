package wardrobe

import (
	"fmt"
	"strings"
)

// CountOf writes "1 outfit" or "3 outfits", for nouns whose plural adds an s.
func CountOf(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// JoinWords lists words as a sentence does: "a, b and c" for the conjunction "and".
func JoinWords[S ~[]T, T ~string](words S, conjunction string) string {
	var b strings.Builder
	for i, word := range words {
		switch {
		case i == 0:
		case i == len(words)-1:
			b.WriteString(" " + conjunction + " ")
		default:
			b.WriteString(", ")
		}
		b.WriteString(string(word))
	}
	return b.String()
}

// Errorf returns an error of the given kind with a fixed text. It is being replaced by Kind.Err.
func Errorf(kind Kind, format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	return textError{&Error{Kind: kind, Message: Verbatim(err.Error()), causes: []error{err}}}
}

type textError struct{ inner *Error }

func (e textError) Error() string { return e.inner.causes[0].Error() }
func (e textError) Unwrap() error { return e.inner }

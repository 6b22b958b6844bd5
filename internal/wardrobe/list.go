package wardrobe

import (
	"encoding/json"
	"strings"
)

// List is a slice that is written to JSON as [] when empty, never as null.
type List[T any] []T

// MarshalJSON implements json.Marshaler.
func (l List[T]) MarshalJSON() ([]byte, error) {
	if len(l) == 0 {
		return []byte("[]"), nil
	}
	return json.Marshal([]T(l))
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

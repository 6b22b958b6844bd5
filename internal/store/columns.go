package store

import (
	"database/sql/driver"
	"fmt"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
)

// listColumn keeps a list of words in one column, joined by "|".
type listColumn[T ~string] struct{ list *wardrobe.List[T] }

func joined[T ~string](list *wardrobe.List[T]) listColumn[T] { return listColumn[T]{list} }

func (c listColumn[T]) Value() (driver.Value, error) {
	words := make([]string, len(*c.list))
	for i, word := range *c.list {
		if strings.Contains(string(word), "|") {
			return nil, wardrobe.Errorf(wardrobe.Invalid, "%q cannot hold a |, which separates values", word)
		}
		words[i] = string(word)
	}
	return strings.Join(words, "|"), nil
}

func (c listColumn[T]) Scan(value any) error {
	*c.list = nil
	if text, _ := value.(string); text != "" {
		for word := range strings.SplitSeq(text, "|") {
			*c.list = append(*c.list, T(word))
		}
	}
	return nil
}

// timeColumn reads Unix milliseconds.
type timeColumn struct{ time *time.Time }

func (c timeColumn) Scan(value any) error {
	ms, ok := value.(int64)
	if !ok {
		return fmt.Errorf("%v is not a time", value)
	}
	*c.time = time.UnixMilli(ms).UTC()
	return nil
}

package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// listColumn keeps a list of words in one column, joined by "|".
type listColumn[T ~string] struct{ list *wardrobe.List[T] }

func joined[T ~string](list *wardrobe.List[T]) listColumn[T] { return listColumn[T]{list} }

func (c listColumn[T]) Value() (driver.Value, error) {
	words := make([]string, len(*c.list))
	for i, word := range *c.list {
		if strings.Contains(string(word), "|") {
			return nil, wardrobe.Invalid.Err("store.holds_separator", "value", word)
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

// sharedListColumn is a listColumn that splits each distinct text once, so rows
// with equal lists share one. Most garments' lists are among a few dozen.
type sharedListColumn[T ~string] struct {
	listColumn[T]
	seen map[string]wardrobe.List[T]
}

func joinedShared[T ~string](list *wardrobe.List[T]) *sharedListColumn[T] {
	return &sharedListColumn[T]{listColumn: joined(list)}
}

func (c *sharedListColumn[T]) Scan(value any) error {
	text, _ := value.(string)
	if list, ok := c.seen[text]; ok {
		*c.list = list
		return nil
	}
	if c.seen == nil {
		c.seen = map[string]wardrobe.List[T]{}
	}
	err := c.listColumn.Scan(value)
	*c.list = slices.Clip(*c.list)
	c.seen[text] = *c.list
	return err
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

// messageColumn keeps a message as JSON, and none as "". Other text was stored by
// an earlier version, and is shown as it is.
type messageColumn struct{ message *wardrobe.Message }

func (c messageColumn) Value() (driver.Value, error) {
	if c.message.IsZero() {
		return "", nil
	}
	text, err := json.Marshal(c.message)
	return string(text), err
}

func (c messageColumn) Scan(value any) error {
	*c.message = wardrobe.Message{}
	if text, _ := value.(string); text != "" && json.Unmarshal([]byte(text), c.message) != nil {
		*c.message = wardrobe.Verbatim(text)
	}
	return nil
}

// codedText is a messageColumn for a text with its code beside it. A text that has no code is stored as it is.
type codedText struct {
	text *string
	code *wardrobe.Message
}

func (c codedText) Value() (driver.Value, error) {
	if c.code.IsZero() {
		return *c.text, nil
	}
	return messageColumn{c.code}.Value()
}

func (c codedText) Scan(value any) error {
	*c.text, _ = value.(string)
	if json.Unmarshal([]byte(*c.text), c.code) == nil && !c.code.IsZero() {
		*c.text = words.Writer{}.Say(*c.code)
	}
	return nil
}

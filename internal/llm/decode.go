package llm

import (
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-playground/validator/v10"

	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const (
	fence      = "```"
	thinkStart = "<think>"
	thinkEnd   = "</think>"
)

// decode fills answer, a pointer to a struct, from the model's text.
func (c *call) decode(text string, answer any) *Error {
	m := c.model
	if err := c.fill(answer, unwrap(text)); err != nil {
		return failed(wardrobe.OutcomeInvalid, wardrobe.Msg("model.invalid_reply", "model", m.name, "problem", m.client.quote(words.Writer{}.Error(err))))
	}
	return nil
}

func (c *call) fill(answer any, text string) error {
	tree, err := parseJSON(text)
	if err != nil {
		return err
	}
	if reply, ok := tree.(map[string]any); ok && c.req.Translate != nil {
		c.req.Translate(reply)
	}
	if err := checkShape(c.schema, tree, ""); err != nil {
		return err
	}
	// Decoding the tree, not the text, gives the struct just what was checked,
	// even where the text repeats a key.
	checked, err := json.Marshal(tree)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(checked, answer); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return wardrobe.Internal.Err("model.out_of_range", "path", wrong.Field)
		}
		return err
	}
	if err := c.model.client.validate().Struct(answer); err != nil {
		return validationError(err, reflect.TypeOf(answer).Elem().Name())
	}
	if own, ok := answer.(interface{ Validate() error }); ok {
		return own.Validate()
	}
	return nil
}

// unwrap removes a leading <think> block, and then a code fence around the rest.
func unwrap(text string) string {
	text = strings.TrimSpace(string(textfile.Decode([]byte(text))))
	if _, rest, closed := strings.Cut(text, thinkEnd); closed && strings.HasPrefix(text, thinkStart) {
		text = strings.TrimSpace(rest)
	}
	if len(text) >= 2*len(fence) && strings.HasPrefix(text, fence) && strings.HasSuffix(text, fence) {
		text = strings.TrimLeftFunc(strings.TrimSpace(strings.Trim(text, "`")), unicode.IsLetter)
	}
	return strings.TrimSpace(text)
}

// WholeSentences returns a text less its last sentence, if a schema's limit of that
// many characters cut the sentence short.
func WholeSentences(text string, limit int) string {
	if utf8.RuneCountInString(text) != limit || strings.ContainsAny(text[len(text)-1:], ".!?") {
		return text
	}
	return text[:max(strings.LastIndex(text, ". "), strings.LastIndex(text, "! "), strings.LastIndex(text, "? "))+1]
}

// stillThinking reports whether a reply that was cut off had not reached its answer.
func stillThinking(text string) bool {
	text = unwrap(text)
	return text == "" || strings.HasPrefix(text, thinkStart)
}

func parseJSON(text string) (any, error) {
	var tree any
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&tree)
	switch {
	case text == "":
		return nil, wardrobe.Internal.Err("model.reply_empty")
	case !strings.HasPrefix(text, "{") && !json.Valid([]byte(text)):
		return nil, wardrobe.Internal.Err("model.reply_prose")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, wardrobe.Internal.Err("model.reply_cut_off")
	case err != nil:
		return nil, wardrobe.Internal.Err("model.reply_not_json", "cause", err)
	case decoder.InputOffset() < int64(len(text)):
		return nil, wardrobe.Internal.Err("model.reply_goes_on")
	}
	return tree, nil
}

func newValidator() *validator.Validate {
	v := validator.New(validator.WithRequiredStructEnabled())
	v.RegisterTagNameFunc(func(field reflect.StructField) string {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		return name
	})
	return v
}

// validationError returns validator's first complaint about the struct named root.
func validationError(err error, root string) error {
	all, ok := errors.AsType[validator.ValidationErrors](err)
	if !ok {
		return err
	}
	field := all[0]
	path := strings.TrimPrefix(field.Namespace(), root+".")
	is := wardrobe.Msg("model.field_is", "path", path, "value", field.Value())
	if kind := field.Kind(); kind == reflect.Slice || kind == reflect.String && field.Tag() != "oneof" {
		is = wardrobe.Msg("model.field_has_length", "path", path, "length", reflect.ValueOf(field.Value()).Len())
	}
	switch field.Tag() {
	case "required":
		return wardrobe.Internal.Err("model.field_empty", "path", path)
	case "min", "gte":
		return wardrobe.Internal.Err("model.below", "subject", is, "limit", field.Param())
	case "max", "lte":
		return wardrobe.Internal.Err("model.above", "subject", is, "limit", field.Param())
	case "oneof":
		return wardrobe.Internal.Err("model.not_one_of", "subject", is, "choices", field.Param())
	}
	return wardrobe.Internal.Err("model.breaks_rule", "subject", is, "rule", strings.TrimSuffix(field.Tag()+"="+field.Param(), "="))
}

package sheet

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/jsonc"

	"wardrobe/internal/wardrobe"
)

// isJSON tells JSON from a list whose first line is "[x] coat".
func isJSON(text string) bool {
	text = strings.TrimSpace(withoutComments(text[:min(len(text), beginningBytes)]))
	rest, isList := strings.CutPrefix(text, "[")
	rest = strings.TrimSpace(rest)
	return strings.HasPrefix(text, "{") || isList && (rest == "]" || strings.IndexAny(rest, `{["`) == 0)
}

// withoutComments blanks the comments and trailing commas that people leave in JSON.
func withoutComments(text string) string { return string(jsonc.ToJSONInPlace([]byte(text))) }

// parseJSON returns each value of the file: one, or in JSON Lines several.
func parseJSON(text string) (documents []node, err error) {
	if countAny(text, ",[{") > maxJSONValues {
		return nil, wardrobe.TooLarge.Err("sheet.too_many_values")
	}
	for file := json.NewDecoder(strings.NewReader(withoutComments(text))); ; {
		var value json.RawMessage
		if err := file.Decode(&value); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				text = text[:min(int(syntax.Offset), len(text))]
			}
			return nil, wardrobe.Unreadable.Err("sheet.bad_json", "line", 1+strings.Count(text, "\n"), "cause", err)
		}
		documents = append(documents, jsonNode(json.NewDecoder(bytes.NewReader(value))))
	}
}

// jsonNode reads one value, which is known to be valid.
func jsonNode(tokens *json.Decoder) (n node) {
	switch token, _ := tokens.Token(); token {
	case nil:
		return n
	case json.Delim('['):
		n.shape = sequence
	case json.Delim('{'):
		n.shape = object
	default:
		if number, ok := token.(float64); ok && number >= 1 && number < 1e21 { // Sprint writes a timestamp with an exponent
			return node{text: strconv.FormatFloat(number, 'f', -1, 64)}
		}
		return node{text: fmt.Sprint(token)}
	}
	for tokens.More() {
		var key string
		if n.shape == object {
			key = jsonNode(tokens).text
		}
		n.add(key, jsonNode(tokens))
	}
	_, _ = tokens.Token()                 // the closing bracket
	n.children = slices.Clone(n.children) // without the room to grow, which adds up in a large file
	return n
}

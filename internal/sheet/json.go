package sheet

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"wardrobe/internal/wardrobe"
)

// isJSON tells JSON from a list whose first line is "[x] coat".
func isJSON(text string) bool {
	text = strings.TrimSpace(text)
	rest := strings.TrimSpace(text[1:])
	return text[0] == '{' || text[0] == '[' && (rest == "]" || strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, `"`))
}

// readJSON reads a list of objects or names, alone or within an object. Keys become headers.
func readJSON(text string) (table, error) {
	items, err := jsonItems(text)
	if err != nil {
		return table{}, err
	}
	t, columns := table{header: []string{"name"}, typed: true}, map[string]int{"name": 0}
	var spent budget
	for n, item := range items {
		object, ok := item.(map[string]any)
		if !ok {
			object = map[string]any{"name": item}
		}
		var cells []string
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if _, known := columns[key]; !known {
				columns[key], t.header = len(t.header), append(t.header, key)
			}
			cells = append(cells, make([]string, len(t.header)-len(cells))...)
			cells[columns[key]] = jsonCell(object[key])
			if len(t.header) > maxColumns {
				return table{}, wardrobe.TooLarge.Err("sheet.too_many_keys", "limit", maxColumns)
			}
		}
		if err := spent.spend(cells); err != nil {
			return table{}, err
		}
		if cells = trimCells(cells); len(cells) > 0 {
			t.body = append(t.body, record{number: n + 1, cells: cells})
		}
	}
	if len(t.body) > 0 && len(valuesOf(t.body, 0)) == 0 {
		t.header[0] = ""
	}
	return t, nil
}

func jsonItems(text string) ([]any, error) {
	if countAny(text, ",[{") > maxJSONValues {
		return nil, wardrobe.TooLarge.Err("sheet.too_many_values")
	}
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		line := 1
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line += strings.Count(text[:syntax.Offset], "\n")
		}
		return nil, wardrobe.Unreadable.Err("sheet.bad_json", "line", line, "cause", err)
	}
	items, found := value.([]any)
	if object, ok := value.(map[string]any); ok {
		if object["name"] != nil {
			items, found = []any{object}, true
		}
		for _, key := range [...]string{"data", "wardrobe", "closet", "clothes", "items", "garments"} {
			if list, ok := object[key].([]any); ok {
				items, found = list, true
			}
		}
	}
	if !found {
		return nil, wardrobe.Unreadable.Err("sheet.no_json_list")
	} else if len(items) > maxRows {
		return nil, tooManyRows()
	}
	return items, nil
}

func jsonCell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case []any:
		cells := make([]string, len(v))
		for i := range v {
			cells[i] = jsonCell(v[i])
		}
		return strings.Join(cells, "|")
	case map[string]any:
		text, _ := json.Marshal(v) // it came from JSON
		return string(text)
	}
	return fmt.Sprint(value)
}

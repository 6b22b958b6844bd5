package llm

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/invopop/jsonschema"

	"wardrobe/internal/wardrobe"
)

// schemaOf returns the schema of a struct in the strict form that every server
// takes: no references, every field required and no others allowed.
func schemaOf(t reflect.Type) *jsonschema.Schema {
	reflector := jsonschema.Reflector{DoNotReference: true, Anonymous: true}
	schema := reflector.ReflectFromType(t)
	schema.Version = ""
	requireAll(schema)
	return schema
}

func requireAll(s *jsonschema.Schema) {
	if s.Items != nil {
		requireAll(s.Items)
	}
	if s.Properties == nil {
		return
	}
	s.Required = nil
	for name, field := range s.Properties.FromOldest() {
		s.Required = append(s.Required, name)
		requireAll(field)
	}
}

// checkShape finds what encoding/json would let through in a decoded value: a
// field that is missing, null or unknown. path is empty for the whole reply.
func checkShape(s *jsonschema.Schema, value any, path string) error {
	if got := typeOf(value); s.Type != "" && got != s.Type && (got != "integer" || s.Type != "number") {
		return wardrobe.Internal.Err("model.wrong_type", "path", path, "got", got, "want", s.Type)
	}
	switch value := value.(type) {
	case map[string]any:
		return checkFields(s, value, path)
	case []any:
		for i := 0; i < len(value) && s.Items != nil; i++ {
			if err := checkShape(s.Items, value[i], fmt.Sprintf("%s[%d]", path, i)); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkFields(s *jsonschema.Schema, object map[string]any, path string) error {
	if path != "" {
		path += "."
	}
	for _, name := range s.Required {
		value, ok := object[name]
		if !ok {
			return wardrobe.Internal.Err("model.field_missing", "path", path, "name", name)
		}
		if err := checkShape(s.Properties.Value(name), value, path+name); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if !slices.Contains(s.Required, name) {
			return wardrobe.Internal.Err("model.field_unknown", "path", path, "name", name)
		}
	}
	return nil
}

// typeOf names a decoded value's type as JSON Schema does, where 3.0 is an integer.
func typeOf(value any) string {
	switch value := value.(type) {
	case map[string]any:
		return "object"
	case []any:
		return "array"
	case string:
		return "string"
	case bool:
		return "boolean"
	case float64:
		if value == math.Trunc(value) {
			return "integer"
		}
		return "number"
	}
	return "null"
}

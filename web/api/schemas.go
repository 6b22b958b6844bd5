package api

import (
	"reflect"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// schemas reflects Go types into the document's schemas. Each named struct is defined once.
type schemas struct {
	defined jsonschema.Definitions
	types   map[string]reflect.Type
}

func newSchemas() *schemas { return &schemas{jsonschema.Definitions{}, map[string]reflect.Type{}} }

func (s *schemas) of(value any) *jsonschema.Schema { return s.ofType(reflect.TypeOf(value)) }

func (s *schemas) ofType(t reflect.Type) *jsonschema.Schema {
	reflector := jsonschema.Reflector{Anonymous: true, AllowAdditionalProperties: true, Namer: s.name, Mapper: s.inPlace}
	schema := reflector.ReflectFromType(t)
	for name, definition := range schema.Definitions {
		if s.defined[name] == nil {
			allowNulls(definition, s.types[name])
			relink(definition)
			s.defined[name] = definition
		}
	}
	schema.Version, schema.Definitions = "", nil
	relink(schema)
	return schema
}

// inPlace returns the schema of a named type that needs no definition, or nil.
func (s *schemas) inPlace(t reflect.Type) *jsonschema.Schema {
	if t.Name() != "" && t.Kind() == reflect.Slice && t.Elem().Kind() != reflect.Uint8 {
		return s.ofType(reflect.SliceOf(t.Elem()))
	}
	if t == reflect.TypeFor[wardrobe.Args]() {
		return &jsonschema.Schema{
			Type: "object",
			Description: "The facts that go with `code`. A name ending in _c, _kph or _mm is a metric measure. " +
				"A garment is an object with its `id` and `name`, and a nested message has `code` and `args`.",
		}
	}
	return enumeration(t)
}

// name returns the name under which a type is defined, or "" if it has none.
// Of two types with one name, the later is told apart by its package.
func (s *schemas) name(t reflect.Type) string {
	if t.Name() == "" {
		return ""
	}
	name := words.Capitalize(t.Name())
	if taken, ok := s.types[name]; ok && taken != t {
		pkg, _, _ := strings.Cut(t.String(), ".")
		name = words.Capitalize(pkg) + name
	}
	s.types[name] = t
	return name
}

// allowNulls lets the struct's pointer fields be null, which the reflector does only when tagged.
func allowNulls(definition *jsonschema.Schema, t reflect.Type) {
	if definition.Properties == nil {
		return
	}
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if property, ok := definition.Properties.Get(name); ok && field.Type.Kind() == reflect.Pointer {
			definition.Properties.Set(name, nullable(property))
		}
	}
}

func nullable(s *jsonschema.Schema) *jsonschema.Schema {
	if slices.ContainsFunc(s.AnyOf, func(option *jsonschema.Schema) bool { return option.Type == "null" }) {
		return s
	}
	either := &jsonschema.Schema{AnyOf: []*jsonschema.Schema{s, {Type: "null"}}, Description: s.Description}
	s.Description = ""
	return either
}

// relink points references at the place where OpenAPI keeps definitions.
func relink(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	if name, ok := strings.CutPrefix(s.Ref, "#/$defs/"); ok {
		s.Ref = "#/components/schemas/" + name
	}
	for _, part := range slices.Concat(s.AnyOf, s.OneOf, []*jsonschema.Schema{s.Items, s.AdditionalProperties}) {
		relink(part)
	}
	if s.Properties != nil {
		for property := range s.Properties.ValuesFromOldest() {
			relink(property)
		}
	}
}

// enumeration returns the schema of a type that has a closed set of values, or nil.
func enumeration(t reflect.Type) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[wardrobe.Status]():
		return oneOfWords(append(statuses(), wardrobe.Deleted)...)
	case reflect.TypeFor[wardrobe.Category]():
		return oneOfWords(append(wardrobe.Categories(), "")...)
	case reflect.TypeFor[app.Sort]():
		return oneOfWords(app.Sorts()...)
	case reflect.TypeFor[wardrobe.Severity]():
		return oneOfWords(wardrobe.Drop, wardrobe.Warn)
	case reflect.TypeFor[wardrobe.Cause]():
		return oneOfWords(wardrobe.CauseCloset, wardrobe.CauseRequest, wardrobe.CauseModel, wardrobe.CauseRules)
	case reflect.TypeFor[wardrobe.RunStatus]():
		return oneOfWords(wardrobe.RunOK, wardrobe.RunFallback, wardrobe.RunHalted, wardrobe.RunPending)
	case reflect.TypeFor[wardrobe.Outcome]():
		return oneOfWords(wardrobe.OutcomeOK, wardrobe.OutcomeInvalid, wardrobe.OutcomeTruncated,
			wardrobe.OutcomeRefused, wardrobe.OutcomeTimeout, wardrobe.OutcomeError)
	}
	return nil
}

func oneOfWords[T ~string](values ...T) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, word := range values {
		s.Enum = append(s.Enum, string(word))
	}
	return s
}

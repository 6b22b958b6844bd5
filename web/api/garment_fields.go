package api

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/invopop/jsonschema"

	"wardrobe/internal/wardrobe"
)

// garmentFields is some of a garment's fields, with the JSON types that a garment has.
type garmentFields struct {
	edits wardrobe.Edits
	// id is set when a garment that was read is sent back.
	id     string
	status wardrobe.Status
}

// UnmarshalJSON implements json.Unmarshaler.
func (f *garmentFields) UnmarshalJSON(content []byte) error {
	var g wardrobe.Garment
	if err := unmarshal(content, &g); err != nil {
		return err
	}
	var given map[wardrobe.Field]any
	if err := json.Unmarshal(content, &given); err != nil {
		return err
	}
	*f = garmentFields{edits: wardrobe.Edits{}, id: g.ID, status: g.Status}
	for _, field := range slices.Sorted(maps.Keys(given)) {
		switch settable := slices.Contains(wardrobe.Fields(), field); {
		case settable && given[field] == nil:
			f.edits[field] = ""
		case settable:
			f.edits[field] = g.Text(field)
		case field != "status" && g.ID == "":
			return wrongField(string(field), "api.read_only", "settable", wardrobe.Fields())
		}
	}
	return checkStatus(g.Status)
}

// JSONSchema is a garment's, with nothing required and null allowed in what can be set.
func (garmentFields) JSONSchema() *jsonschema.Schema {
	schemas := newSchemas()
	schemas.of(wardrobe.Garment{})
	s := schemas.defined[schemas.name(reflect.TypeFor[wardrobe.Garment]())]
	s.Required = nil
	for name, property := range s.Properties.FromOldest() {
		if slices.Contains(wardrobe.Fields(), wardrobe.Field(name)) {
			s.Properties.Set(name, nullable(property))
		} else if name != "status" {
			property.Description = "Ignored in a garment that is sent back, and refused otherwise."
		}
	}
	return s
}

package stylist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"

	"wardrobe/guards"
	"wardrobe/internal/wardrobe"
)

// The words of a model's reply.
const (
	outfitPrefix   = "outfit_"
	fieldRationale = "rationale"
	fieldDressCode = "dress_code"
	emptyField     = "none"
	unknownCode    = "unknown"
	// maxAskedRationale is in characters.
	maxAskedRationale = 180
)

// A layout is one way to fill in an outfit: as separates, as a dress, or around a set.
type layout []field

// form is what a model is asked to fill in.
type form struct {
	// outfits has the layouts that each outfit may take.
	outfits [][]layout
	// dressCodes is empty unless the model is to choose one.
	dressCodes []string
}

// wanted is how many outfits to ask for. A form that asked for more than the closet
// can make would force a repeat.
func (s *Stylist) wanted(sofar Selection) int { return max(1, len(s.best)-len(sofar.Outfits)) }

func (s *Stylist) form(sofar Selection) form {
	fields, n := s.fields(), s.wanted(sofar)
	if under := s.underField(); len(under.choices) > 1 {
		fields = append(fields, under)
	}
	var f form
	for _, share := range deal(fields, n, sofar.Outfits) {
		layouts := layoutsOf(share)
		if len(layouts) == 0 {
			layouts = layoutsOf(fields)
		}
		f.outfits = append(f.outfits, layouts)
	}
	if s.asksDressCode() && sofar.Rounds == 0 {
		f.dressCodes = append(wardrobe.BroadDressCodeNames(), unknownCode)
	}
	return f
}

// deal gives each of n outfits its own share of the tops and dresses that no accepted
// outfit has, so that none can repeat another. With too few, it deals the bottoms or the shoes.
func deal(fields []field, n int, accepted []wardrobe.Outfit) [][]field {
	taken := func(c choice) bool {
		return len(c) == 0 || slices.ContainsFunc(accepted, func(o wardrobe.Outfit) bool { return slices.Contains(o.GarmentIDs(), c[0].ID) })
	}
	named := func(slot wardrobe.Category) func(field) bool {
		return func(f field) bool { return f.fills(string(slot)) }
	}
	for _, dealt := range []func(field) bool{field.leads, named(wardrobe.Bottom), named(wardrobe.Shoes)} {
		shares, count := make([][]field, n), 0
		for i, f := range fields {
			for k := range shares {
				shares[k] = append(shares[k], f)
				if dealt(f) {
					shares[k][i].choices = nil
				}
			}
			for _, c := range f.choices {
				if share := &shares[count%n][i]; dealt(f) && !taken(c) {
					share.choices = append(share.choices, c)
					count++
				}
			}
		}
		if count >= n {
			return shares
		}
	}
	return slices.Repeat([][]field{fields}, n)
}

// layoutsOf returns a layout for the top, for the dress and for each kind of set,
// where the other fields can complete it. Each starts with a field of its own, by
// which a server tells them apart.
func layoutsOf(fields []field) []layout {
	isSet := func(f field) bool { return strings.Contains(f.name, setJoiner) }
	var layouts []layout
	for _, first := range fields {
		if len(first.choices) == 0 || !first.leads() && !isSet(first) {
			continue
		}
		l := layout{first}
		for _, f := range fields {
			if !isSet(f) && l.takes(f) {
				l = l.with(f)
			}
		}
		if l.fills(wardrobe.Dress) || l.fills(wardrobe.Top) && l.fills(wardrobe.Bottom) {
			layouts = append(layouts, l)
		}
	}
	return layouts
}

func (l layout) fills(slot wardrobe.Category) bool {
	return slices.ContainsFunc(l, func(f field) bool { return f.fills(string(slot)) })
}

func (l layout) takes(f field) bool {
	switch slot := wardrobe.Category(f.name); slot {
	case wardrobe.Dress:
		return false
	case wardrobe.Top, wardrobe.Bottom:
		return !l.fills(slot) && !l.fills(wardrobe.Dress)
	default:
		return !l.fills(slot)
	}
}

// with adds a field, less the garments that the top's field offers, so that none can be named twice.
func (l layout) with(f field) layout {
	offered := func(w guards.Worn) bool {
		return f.name != fieldUnder && slices.ContainsFunc(l, func(other field) bool {
			return slices.ContainsFunc(other.choices, func(c choice) bool { return slices.Contains(c.IDs(), w.ID) })
		})
	}
	f.choices = slices.DeleteFunc(slices.Clone(f.choices), func(c choice) bool { return slices.ContainsFunc(c, offered) })
	if !slices.ContainsFunc(f.choices, func(c choice) bool { return len(c) > 0 }) {
		return l
	}
	return append(l, f)
}

// allow replaces a schema with the form's. Should the form have an outfit that cannot be filled in,
// as after a resumed run's closet has changed, it leaves the list of ids to the guards.
func (f form) allow(schema *jsonschema.Schema) {
	if slices.ContainsFunc(f.outfits, func(layouts []layout) bool { return len(layouts) == 0 }) {
		return
	}
	*schema = *object()
	if len(f.dressCodes) > 0 {
		require(schema, fieldDressCode, oneOf(f.dressCodes))
	}
	for i, layouts := range f.outfits {
		outfit := &jsonschema.Schema{}
		for _, l := range layouts {
			outfit.AnyOf = append(outfit.AnyOf, l.schema())
		}
		if len(layouts) == 1 {
			outfit = outfit.AnyOf[0]
		}
		require(schema, outfitPrefix+strconv.Itoa(i+1), outfit)
	}
}

func (l layout) schema() *jsonschema.Schema {
	schema := object()
	for _, f := range l {
		values := make([]string, len(f.choices))
		for i, c := range f.choices {
			if values[i] = strings.Join(c.IDs(), " "); len(c) == 0 {
				values[i] = emptyField
			}
		}
		require(schema, f.name, oneOf(values))
	}
	require(schema, fieldRationale, &jsonschema.Schema{Type: "string", MaxLength: new(uint64(maxAskedRationale))})
	return schema
}

func object() *jsonschema.Schema {
	return &jsonschema.Schema{Type: "object", Properties: jsonschema.NewProperties(), AdditionalProperties: jsonschema.FalseSchema}
}

func require(object *jsonschema.Schema, name string, value *jsonschema.Schema) {
	object.Properties.Set(name, value)
	object.Required = append(object.Required, name)
}

func oneOf(values []string) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		schema.Enum = append(schema.Enum, value)
	}
	return schema
}

// fieldNames lists the fields that any outfit of the form has, for the prompt.
func (f form) fieldNames() []string {
	var names []string
	for _, l := range slices.Concat(f.outfits...) {
		for _, field := range l {
			if !slices.Contains(names, field.name) {
				names = append(names, field.name)
			}
		}
	}
	return names
}

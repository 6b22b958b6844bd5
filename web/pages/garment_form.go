package pages

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
)

// The controls of a garment's form that are not named for one of its fields.
const (
	// shownControl holds the values that the form was first shown with.
	shownControl       = "shown"
	otherColorsControl = "other_colors"
	likelyTypeControl  = "likely_type"
)

// garmentForm is the form for one garment, for a new one, or for several at once.
type garmentForm struct {
	*form
	// garment is the zero Garment unless one is being edited.
	garment wardrobe.Garment
	// blank is what a control that is left empty stands for.
	blank string
}

func formFor(g wardrobe.Garment) garmentForm {
	values := url.Values{}
	for _, name := range wardrobe.Fields() {
		values.Set(string(name), g.Text(name))
	}
	values[string(wardrobe.FieldOccasions)] = g.Occasions
	if len(g.Colors) > 0 {
		values[string(wardrobe.FieldColors)], values[otherColorsControl] = g.Colors[:1], g.Colors[1:]
	}
	values.Set(likelyTypeControl, g.Type)
	values.Set(shownControl, values.Encode())
	return garmentForm{form: newForm(values), garment: g}
}

// edits returns only what the person changed, so that an assumed value stays
// assumed and a change made elsewhere in the meantime stands.
func (f garmentForm) edits() wardrobe.Edits {
	shown, _ := url.ParseQuery(f.Get(shownControl)) // what cannot be read counts as changed
	edits := wardrobe.Edits{}
	for _, name := range wardrobe.Fields() {
		// A browser sends nothing for a group in which no box is checked.
		sent := f.Has(string(name)) || name == wardrobe.FieldOccasions
		if text := typedField(f.Values, name); sent && text != typedField(shown, name) {
			edits[name] = text
		}
	}
	if likely := f.Get(likelyTypeControl); likely != "" && likely != shown.Get(likelyTypeControl) && edits[wardrobe.FieldType] == "" {
		edits[wardrobe.FieldType] = likely
	}
	return edits
}

// typedField reads a field as Edits holds it, whatever the order of its boxes.
func typedField(values url.Values, name wardrobe.Field) string {
	text := strings.TrimSpace(strings.ReplaceAll(values.Get(string(name)), "\r\n", "\n"))
	switch name {
	case wardrobe.FieldColors:
		others := slices.DeleteFunc(slices.Sorted(slices.Values(values[otherColorsControl])), func(c string) bool { return c == text })
		return strings.TrimPrefix(strings.Join(append([]string{text}, others...), "|"), "|")
	case wardrobe.FieldOccasions:
		return strings.Join(slices.Sorted(slices.Values(values[string(name)])), "|")
	}
	return text
}

// markFields puts a refusal beside each field that is wrong by itself, and returns
// what is left to say of the whole form.
func (f garmentForm) markFields(refusal error) error {
	probe, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: "Shirt"})
	if err != nil || wardrobe.KindOf(refusal) != wardrobe.Invalid {
		return refusal
	}
	for name, text := range f.edits() {
		if _, err := lexicon.Edit(probe, wardrobe.Edits{name: text}); err != nil {
			f.Errors[string(name)] = strings.Replace(sentence(err), "Wash_after", "This", 1)
		}
	}
	if len(f.Errors) == 0 {
		return refusal
	}
	return wardrobe.Errorf(wardrobe.Invalid, "nothing was saved; correct the %s marked below", wardrobe.CountOf(len(f.Errors), "field"))
}

// mainFields decide what a garment is suggested for.
func mainFields() []wardrobe.Field {
	return []wardrobe.Field{
		wardrobe.FieldType, wardrobe.FieldCategory, wardrobe.FieldColors, wardrobe.FieldWarmth, wardrobe.FieldFormality,
		wardrobe.FieldPattern, wardrobe.FieldMaterial, wardrobe.FieldWaterproof, wardrobe.FieldWindproof,
	}
}

func furtherFields() []wardrobe.Field {
	return []wardrobe.Field{
		wardrobe.FieldOccasions, wardrobe.FieldBrand, wardrobe.FieldSet, wardrobe.FieldPrice, wardrobe.FieldBought,
		wardrobe.FieldQuantity, wardrobe.FieldWashAfter, wardrobe.FieldLent, wardrobe.FieldNotes,
	}
}

// needsAttention reports whether one of the fields is wrong or in doubt, and so may not be folded away.
func (f garmentForm) needsAttention(fields []wardrobe.Field) bool {
	return slices.ContainsFunc(fields, func(name wardrobe.Field) bool { return f.Errors[string(name)] != "" || f.garment.Doubts(name) })
}

func (f garmentForm) control(name wardrobe.Field) field {
	d := garmentControl(name)
	d.Name, d.Label = string(name), cmp.Or(d.Label, capitalized(string(name)))
	switch {
	case f.blank != "":
		d.Hint = ""
		if fieldOptions(name) == nil && slices.Contains(mainFields(), name) {
			d.Placeholder = f.blank
		}
	case f.garment.Doubts(name):
		d.Hint = "Not sure. Is this right?"
	case f.garment.Assumes(name) && f.garment.Text(name) != "":
		d.Hint = "Assumed"
	}
	return d
}

func garmentControl(name wardrobe.Field) field {
	numeric := map[string]any{"inputmode": "numeric"}
	return map[wardrobe.Field]field{
		wardrobe.FieldName:      {Required: true, Attrs: map[string]any{"autocomplete": "off"}},
		wardrobe.FieldType:      {Attrs: map[string]any{"list": "garment-types", "autocomplete": "off", "autocapitalize": "none"}},
		wardrobe.FieldColors:    {Label: "Main color"},
		wardrobe.FieldWarmth:    {Label: "Good for"},
		wardrobe.FieldOccasions: {Label: "Only for", Type: "checkbox", Hint: "With none chosen, it may be suggested for anything."},
		wardrobe.FieldSet:       {Label: "Part of a set", Placeholder: "Navy suit"},
		wardrobe.FieldPrice:     {Attrs: map[string]any{"inputmode": "decimal"}},
		wardrobe.FieldBought:    {Type: "date"},
		wardrobe.FieldQuantity:  {Label: "How many", Attrs: numeric},
		wardrobe.FieldWashAfter: {Label: "Wears per wash", Attrs: numeric},
		wardrobe.FieldLent:      {Label: "Lent out"},
	}[name]
}

// fieldOptions returns a field's usual values, or none for one that is typed.
func fieldOptions(name wardrobe.Field) (options []option) {
	switch name {
	case wardrobe.FieldCategory:
		return []option{
			{"top", "Top"}, {"dress", "Dress"}, {"mid", "Mid layer"}, {"bottom", "Bottom"},
			{"outer", "Outer layer"}, {"shoes", "Shoes"}, {"accessory", "Accessory"},
		}
	case wardrobe.FieldColors:
		return optionsOf(wardrobe.Palette())
	case wardrobe.FieldPattern:
		return optionsOf(wardrobe.Patterns())
	case wardrobe.FieldOccasions:
		return optionsOf(wardrobe.Occasions())
	case wardrobe.FieldWarmth:
		for level := 1; level <= 5; level++ {
			options = append(options, option{strconv.Itoa(level), capitalized(wardrobe.WarmthWord(level)) + " days"})
		}
	case wardrobe.FieldFormality:
		return []option{{"1", "Lounge, sport"}, {"2", "Casual"}, {"3", "Smart casual"}, {"4", "Business"}, {"5", "Formal"}}
	case wardrobe.FieldWaterproof, wardrobe.FieldWindproof, wardrobe.FieldLent:
		return []option{{"no", "No"}, {"yes", "Yes"}}
	}
	return options
}

// options is fieldOptions with whatever else the field holds, which would otherwise be lost on saving.
func (f garmentForm) options(name wardrobe.Field) []option {
	options := fieldOptions(name)
	if name != wardrobe.FieldOccasions && (f.blank != "" || f.garment.Text(name) == "") {
		options = slices.Insert(options, 0, option{"", cmp.Or(f.blank, "Unknown")})
	}
	for _, value := range f.Values[string(name)] {
		if !slices.ContainsFunc(options, func(o option) bool { return o.Value == value }) {
			options = append(options, option{value, capitalized(value)})
		}
	}
	return options
}

// fieldInWords is a field's value as its control shows it.
func fieldInWords(g *wardrobe.Garment, name wardrobe.Field) string {
	text := g.Text(name)
	for _, o := range fieldOptions(name) {
		if o.Value == text {
			return o.Label
		}
	}
	return cmp.Or(capitalized(strings.ReplaceAll(text, "|", ", ")), "Unknown")
}

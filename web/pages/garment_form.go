package pages

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// The controls of a garment's form that are not named for one of its fields.
const (
	// shownControl holds the values that the form was first shown with.
	shownControl       = "shown"
	otherColorsControl = "other_colors"
	untagControl       = "untag"
)

// garmentForm is the form for one garment, for a new one, or for several at once.
type garmentForm struct {
	*form
	// garment is the zero Garment unless one is being edited.
	garment wardrobe.Garment
	// blank is what a control that is left empty stands for.
	blank string
	// several says that the form is for several garments, to which its tags are added.
	several bool
}

func formFor(g wardrobe.Garment) garmentForm {
	values := url.Values{}
	for _, name := range wardrobe.Fields() {
		values.Set(string(name), g.Text(name))
	}
	values[string(wardrobe.FieldOccasions)] = g.Occasions
	values[string(wardrobe.FieldTags)] = g.Tags
	if len(g.Colors) > 0 {
		values[string(wardrobe.FieldColors)], values[otherColorsControl] = g.Colors[:1], g.Colors[1:]
	}
	values.Set(shownControl, values.Encode())
	return garmentForm{form: newForm(values), garment: g}
}

// edits returns only what the person changed, so that an assumed value stays
// assumed and a change made elsewhere in the meantime is kept.
func (f garmentForm) edits() wardrobe.Edits {
	shown, _ := url.ParseQuery(f.Get(shownControl)) // what cannot be read counts as changed
	edits := wardrobe.Edits{}
	for _, name := range wardrobe.Fields() {
		// A browser sends nothing for a group in which no box is checked.
		sent := f.Has(string(name)) || name == wardrobe.FieldOccasions || name == wardrobe.FieldTags
		if text := typedField(f.Values, name); sent && text != typedField(shown, name) {
			edits[name] = text
		}
	}
	return edits
}

// checkOvertaken returns an error for each edited field that was given another value elsewhere
// since the form was shown. The form then counts as having shown that value.
func (f garmentForm) checkOvertaken() error {
	shown, _ := url.ParseQuery(f.Get(shownControl)) // what cannot be read was not shown
	stored := formFor(f.garment).Values
	var conflicts []error
	for name, typed := range f.edits() {
		if is := typedField(stored, name); f.Has(shownControl) && is != typedField(shown, name) && is != typed {
			conflicts = append(conflicts, wardrobe.WithField(name, wardrobe.Conflict.Err("form.overtaken", "value", fieldInWords(&f.garment, name))))
			shown[string(name)] = stored[string(name)]
			if name == wardrobe.FieldColors {
				shown[otherColorsControl] = stored[otherColorsControl]
			}
		}
	}
	f.Set(shownControl, shown.Encode())
	return errors.Join(conflicts...)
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
	case wardrobe.FieldTags:
		return strings.Join(slices.Sorted(slices.Values(lexicon.ParseTags(strings.Join(values[string(name)], "|")))), "|")
	}
	return text
}

// markFields returns an error for each field that is wrong by itself, so that all are corrected at
// once. If there is none, it returns the refusal.
func (f garmentForm) markFields(refusal error) error {
	probe, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: "shirt"})
	if err != nil || wardrobe.KindOf(refusal) != wardrobe.Invalid {
		return refusal
	}
	var wrong []error
	for name, text := range f.edits() {
		_, err := lexicon.Edit(probe, wardrobe.Edits{name: text})
		wrong = append(wrong, wardrobe.WithField(name, err))
	}
	f.summary = "form.garment_not_saved"
	return cmp.Or(errors.Join(wrong...), refusal)
}

// mainFields decide what a garment is suggested for.
func mainFields() []wardrobe.Field {
	return []wardrobe.Field{
		wardrobe.FieldType, wardrobe.FieldCategory, wardrobe.FieldColors, wardrobe.FieldWarmth, wardrobe.FieldFormality,
		wardrobe.FieldPattern, wardrobe.FieldMaterial, wardrobe.FieldWaterproof, wardrobe.FieldWindproof,
	}
}

// keepingFields say how a garment is sorted and kept.
func keepingFields() []wardrobe.Field {
	return []wardrobe.Field{wardrobe.FieldTags, wardrobe.FieldSize, wardrobe.FieldCare, wardrobe.FieldLocation, wardrobe.FieldPackedAway}
}

// fills reports whether the form has something other than "no" for one of the fields.
func (f garmentForm) fills(fields []wardrobe.Field) bool {
	return slices.ContainsFunc(fields, func(name wardrobe.Field) bool { return cmp.Or(typedField(f.Values, name), "no") != "no" })
}

// usedValues returns what the closet's garments have in a field, to be offered again.
func usedValues(ctx context.Context, name wardrobe.Field) []string {
	garments, _ := visiting(ctx).closet.Garments(ctx, "") // without them, nothing is offered
	return app.ValuesOf(garments, name)
}

// tagOptions returns the closet's tags, and any others that the form holds.
func (f garmentForm) tagOptions(ctx context.Context) []option {
	tags := slices.Concat(usedValues(ctx, wardrobe.FieldTags), f.Values[string(wardrobe.FieldTags)])
	slices.Sort(tags)
	return asTyped(slices.DeleteFunc(slices.Compact(tags), func(tag string) bool { return tag == "" }))
}

// asTyped labels each of a person's own words with itself.
func asTyped(values []string) []option {
	options := make([]option, len(values))
	for i, value := range values {
		options[i] = option{value, value}
	}
	return options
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
	d.Name, d.Label = string(name), nameOf("label.field_", name)
	if f.several && name == wardrobe.FieldTags {
		d.Label = words.Text("form.add_tags")
	}
	switch {
	case f.blank != "":
		d.Hint = ""
		if fieldOptions(name) == nil && (slices.Contains(mainFields(), name) || f.several) {
			d.Placeholder = f.blank
		}
	case f.garment.Doubts(name):
		d.Hint = words.Text("form.doubted")
	case f.garment.Assumes(name) && f.garment.Text(name) != "":
		d.Hint = words.Text("form.assumed")
	}
	return d
}

func garmentControl(name wardrobe.Field) field {
	numeric := map[string]any{"inputmode": "numeric"}
	offered := map[string]any{"list": "used-" + string(name), "autocomplete": "off"}
	return map[wardrobe.Field]field{
		wardrobe.FieldTags:       {Type: "checkbox"},
		wardrobe.FieldSize:       {Attrs: offered},
		wardrobe.FieldCare:       {Placeholder: words.Text("form.care_example"), Attrs: offered},
		wardrobe.FieldLocation:   {Placeholder: words.Text("form.location_example"), Attrs: offered},
		wardrobe.FieldPackedAway: {Hint: words.Text("form.packed_away_hint")},
		wardrobe.FieldRetiredOn:  {Type: "date"},
		wardrobe.FieldSoldFor:    {Attrs: map[string]any{"inputmode": "decimal"}},
		wardrobe.FieldName:       {Required: true, Attrs: map[string]any{"autocomplete": "off"}},
		wardrobe.FieldType:       {Attrs: map[string]any{"list": "garment-types", "autocomplete": "off", "autocapitalize": "none"}},
		wardrobe.FieldOccasions:  {Type: "checkbox", Hint: words.Text("form.any_occasion")},
		wardrobe.FieldSet:        {Placeholder: words.Text("form.set_example")},
		wardrobe.FieldPrice:      {Attrs: map[string]any{"inputmode": "decimal"}},
		wardrobe.FieldBought:     {Type: "date"},
		wardrobe.FieldQuantity:   {Attrs: numeric},
		wardrobe.FieldWashAfter:  {Attrs: numeric},
	}[name]
}

// fieldOptions returns a field's usual values, or none for one that is typed.
func fieldOptions(name wardrobe.Field) []option {
	switch name {
	case wardrobe.FieldCategory:
		return namedOptions("label.category_", wardrobe.Categories()...)
	case wardrobe.FieldColors:
		return optionsOf(wardrobe.Palette())
	case wardrobe.FieldPattern:
		return optionsOf(wardrobe.Patterns())
	case wardrobe.FieldOccasions:
		return optionsOf(wardrobe.Occasions())
	case wardrobe.FieldWarmth:
		return namedOptions("label.warmth_", levels()...)
	case wardrobe.FieldFormality:
		return namedOptions("label.formality_", levels()...)
	case wardrobe.FieldRetiredAs:
		return namedOptions("label.disposal_", wardrobe.Disposals()...)
	}
	if name.IsYesNo() {
		return optionsOf([]string{"no", "yes"})
	}
	return nil
}

// levels returns the steps of warmth and of formality.
func levels() []string { return []string{"1", "2", "3", "4", "5"} }

// options is fieldOptions with whatever else the field holds, which would otherwise be lost on saving.
func (f garmentForm) options(name wardrobe.Field) []option {
	options := fieldOptions(name)
	if name != wardrobe.FieldOccasions && (f.blank != "" || f.garment.Text(name) == "") {
		options = slices.Insert(options, 0, option{"", cmp.Or(f.blank, words.Text("form.unknown"))})
	}
	for _, value := range f.Values[string(name)] {
		if !slices.ContainsFunc(options, func(o option) bool { return o.Value == value }) {
			options = append(options, option{value, valueName(value)})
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
	return cmp.Or(valueName(strings.ReplaceAll(text, "|", ", ")), words.Text("form.unknown"))
}

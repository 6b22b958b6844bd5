package pages

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"wardrobe/internal/wardrobe"
)

// form holds what was typed, and what is wrong with it.
type form struct {
	url.Values
	// Problem is about the whole form, and Errors about single fields, by name.
	Problem string
	Errors  map[string]string
}

func newForm(values url.Values) *form {
	if values == nil {
		values = url.Values{}
	}
	return &form{Values: values, Errors: map[string]string{}}
}

// form returns the fields of a POST, or the query of a GET. It does not read multipart bodies.
func (v *visit) form() (*form, error) {
	err := v.r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, wardrobe.Errorf(wardrobe.TooLarge, "the form is too large; shorten what was typed")
	}
	if err != nil {
		return nil, wardrobe.Errorf(wardrobe.Invalid, "the form could not be read: %w", err)
	}
	if v.r.Method == http.MethodPost {
		return newForm(v.r.PostForm), nil
	}
	return newForm(v.r.Form), nil
}

func (f *form) chosen(name, value string) bool { return slices.Contains(f.Values[name], value) }

// field describes one control of a form.
type field struct {
	Name, Label string
	// ID is needed only where a page has two controls of one name.
	ID string
	// Type is that of an input; text by default.
	Type              string
	Hint, Placeholder string
	Required          bool
	// Attrs are further attributes of the control, such as inputmode or list.
	Attrs map[string]any
}

func (d field) id() string {
	if d.ID != "" {
		return d.ID
	}
	return "field-" + d.Name
}

// attributes returns those that every kind of control has.
func (d field) attributes(f *form) templ.Attributes {
	attrs := templ.Attributes{"id": d.id(), "name": d.Name, "required": d.Required}
	if d.Placeholder != "" {
		attrs["placeholder"] = d.Placeholder
	}
	if f.Errors[d.Name] != "" {
		attrs["aria-invalid"] = "true"
	}
	if f.Errors[d.Name] != "" || d.Hint != "" {
		attrs["aria-describedby"] = d.id() + "-hint"
	}
	maps.Copy(attrs, d.Attrs)
	return attrs
}

// option is one answer of a select or a group of choices.
type option struct{ Value, Label string }

// optionsOf labels each value with itself, capitalized.
func optionsOf[T ~string](values []T) []option {
	options := make([]option, len(values))
	for i, value := range values {
		options[i] = option{string(value), capitalized(string(value))}
	}
	return options
}

package pages

import (
	"cmp"
	"errors"
	"io"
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
	// summary is the code of the Problem when every error is beside its control.
	summary string
	// placed has the names in Errors that a control has shown.
	placed map[string]bool
}

func newForm(values url.Values) *form {
	if values == nil {
		values = url.Values{}
	}
	return &form{Values: values, Errors: map[string]string{}, summary: "form.see_below", placed: map[string]bool{}}
}

// form returns the fields of a POST, or the query of a GET. It does not read multipart bodies.
func (v *visit) form() (*form, error) {
	err := v.r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, wardrobe.TooLarge.Err("form.too_large")
	}
	if err != nil {
		return nil, wardrobe.Invalid.Err("form.unreadable", "cause", err)
	}
	if v.r.Method == http.MethodPost {
		return newForm(v.r.PostForm), nil
	}
	return newForm(v.r.Form), nil
}

// withForm adapts a handler that takes the request's form.
func withForm(handler func(*visit, *form) error) func(*visit) error {
	return func(v *visit) error {
		f, err := v.form()
		if err != nil {
			return err
		}
		return handler(v, f)
	}
}

func (f *form) chosen(name, value string) bool { return slices.Contains(f.Values[name], value) }

// wrongField returns an Invalid error about one control.
func wrongField(name, code string, args ...any) error {
	return wardrobe.WithField(name, wardrobe.Invalid.Err(code, args...))
}

// splitErrors returns each of the errors that errors.Join made into err, or else err alone.
func splitErrors(err error) (all []error) {
	joined, ok := err.(interface{ Unwrap() []error })
	if _, single := err.(*wardrobe.Error); single || !ok { //nolint:errorlint // only the outermost counts
		return []error{err}
	}
	for _, inner := range joined.Unwrap() {
		all = append(all, splitErrors(inner)...)
	}
	return all
}

// placeErrors puts each error beside the control for its field. If the page has no control for
// one of them, the form's Problem has their full text, so that none is lost.
func (v *visit) placeErrors(f *form, err error, page templ.Component) {
	f.Problem = v.sentence(err)
	errs := splitErrors(err)
	for _, e := range errs {
		if name := wardrobe.FieldOf(e); name != "" && f.Errors[name] == "" {
			f.Errors[name] = v.sentence(e)
		}
	}
	if len(f.Errors) == 0 || render(v.ctx, io.Discard, page, nil) != nil {
		return
	}
	if !slices.ContainsFunc(errs, func(e error) bool { return !f.placed[wardrobe.FieldOf(e)] }) {
		f.Problem = count(len(f.Errors), f.summary)
	}
}

// errorAt returns the error to show beside a control, or "".
func (f *form) errorAt(d field) string {
	name := cmp.Or(d.ErrorField, d.Name)
	f.placed[name] = true
	return f.Errors[name]
}

// field describes one control of a form.
type field struct {
	Name, Label string
	// ID is needed only where a page has two controls of one name.
	ID string
	// ErrorField is the field that errors about the control name, where that is not Name.
	ErrorField string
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
	if f.errorAt(d) != "" {
		attrs["aria-invalid"] = "true"
	}
	if f.errorAt(d) != "" || d.Hint != "" {
		attrs["aria-describedby"] = d.id() + "-hint"
	}
	maps.Copy(attrs, d.Attrs)
	return attrs
}

// option is one answer of a select or a group of choices.
type option struct{ Value, Label string }

// optionsOf labels words of the vocabulary.
func optionsOf[T ~string](values []T) []option { return namedOptions("label.value_", values...) }

// namedOptions labels each value by nameOf.
func namedOptions[T ~string](group string, values ...T) []option {
	options := make([]option, len(values))
	for i, value := range values {
		options[i] = option{string(value), nameOf(group, value)}
	}
	return options
}

package wardrobe

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/go-playground/validator/v10"
)

var garmentValidator = sync.OnceValue(func() *validator.Validate {
	v := validator.New(validator.WithRequiredStructEnabled())
	v.RegisterTagNameFunc(func(f reflect.StructField) string { return f.Tag.Get("json") })
	var categories []string
	for _, c := range Categories() {
		categories = append(categories, string(c))
	}
	v.RegisterAlias("category", "oneof="+strings.Join(categories, " "))
	v.RegisterAlias("color", "oneof="+strings.Join(Palette(), " "))
	return v
})

// Validate returns an Invalid error that names the first wrong field and what it may hold.
func (g *Garment) Validate() error {
	err := garmentValidator().Struct(g)
	if faults, ok := errors.AsType[validator.ValidationErrors](err); ok {
		field, _, _ := strings.Cut(faults[0].Field(), "[")
		return Errorf(Invalid, "%s %s", field, explain(Field(field), faults[0]))
	}
	return err
}

func explain(field Field, fault validator.FieldError) string {
	switch tag := fault.ActualTag(); {
	case tag == "required":
		return "must not be empty"
	case tag == "required_unless":
		return "must be " + JoinWords(Categories(), "or")
	case tag == "oneof":
		return fmt.Sprintf("must be %s, not %q", JoinWords(strings.Fields(fault.Param()), "or"), fault.Value())
	case tag == "unique":
		return "must not repeat a value"
	case Allowed(field) != "":
		return fmt.Sprintf("must be %s, not %v", Allowed(field), fault.Value())
	case fault.Kind() == reflect.Slice:
		return "must have at most " + fault.Param() + " values"
	}
	return "must be at most " + fault.Param() + " characters long"
}

// Allowed says what a field that is not text may hold.
func Allowed(field Field) string {
	switch field {
	case FieldWarmth:
		return "a whole number from 1 (for hot days) to 5 (for freezing ones)"
	case FieldFormality:
		return "a whole number from 1 (lounge or sport) to 5 (formal)"
	case FieldQuantity:
		return "a whole number from 1 to 999"
	case FieldPrice:
		return "an amount from 0 to 1000000000, such as 49.90"
	case FieldBought:
		return "a date written like 2026-03-05"
	case FieldWashAfter:
		return "a number of wears from 1 to 999, or 0 if it is never washed"
	case FieldWaterproof, FieldWindproof, FieldLent:
		return "yes or no"
	}
	return ""
}

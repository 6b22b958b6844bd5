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
		return WithField(field, faultError(field, faults[0]))
	}
	return err
}

// earliestYear is before any garment that is still worn, and after a year typed with two digits.
const earliestYear = "1900"

// CheckPastDay returns an Invalid error about the field unless a garment can have been bought or retired on the day.
func CheckPastDay(f Field, day, today Date) error {
	switch {
	case day > today:
		return WithField(f, Invalid.Err("garment.future_day", "day", string(day), "today", string(today)))
	case day < earliestYear:
		return WithField(f, Invalid.Err("garment.ancient_day", "day", string(day), "year", earliestYear))
	}
	return nil
}

func faultError(field string, fault validator.FieldError) error {
	switch tag, kind := fault.ActualTag(), fault.Kind(); {
	case tag == "required":
		return Invalid.Err("garment.required", "field", field)
	case tag == "required_unless":
		return Invalid.Err("garment.needs_one_of", "field", field, "choices", Categories())
	case tag == "oneof":
		return Invalid.Err("garment.not_one_of", "field", field, "choices", strings.Fields(fault.Param()), "value", fault.Value())
	case tag == "unique":
		return Invalid.Err("garment.repeats", "field", field)
	case kind == reflect.Slice:
		return Invalid.Err("garment.too_many", "field", field, "limit", fault.Param())
	case kind == reflect.String && tag == "max":
		return Invalid.Err("garment.too_long", "field", field, "limit", fault.Param())
	}
	return Invalid.Err("garment.out_of_range", "field", field, "value", fmt.Sprint(fault.Value()))
}

// Package weather turns a provider's hourly data into the forecast for the
// hours that a person is out, and that forecast into what it asks of an outfit.
//
// A forecast comes from [Service], from a saved reply ([ReadFile]) or from
// numbers ([Typed]). [Rules] gives its constraints, and [Refine] lets a model
// adjust them on an ambiguous day.
package weather

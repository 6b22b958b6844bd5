package wardrobe

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"time"
)

// Message is something to tell a person, held as facts. Package words turns it
// into text when it is shown, in the reader's units.
type Message struct {
	// Code is "area.name": the entry "name" in the catalog's file for that area.
	Code string `json:"code"`
	Args Args   `json:"args"`
}

// Args are the facts of a message, in metric units. A name ends in _c for a
// temperature, _kph for a speed and _mm for an amount of rain.
//
// A value is nil, a bool, string, int, float64, GarmentRef or Message, or a []any
// of those. It is the same after a round trip through JSON.
type Args map[string]any

// GarmentRef is a garment as a message mentions it. The fields beside the id are
// used only when the reader's closet no longer has the garment.
type GarmentRef struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Type     string   `json:"type,omitempty"`
	Category Category `json:"category,omitempty"`
	Colors   []string `json:"colors,omitempty"`
	Pattern  string   `json:"pattern,omitempty"`
}

// Ref returns the garment as a message mentions it. A doubtful pattern is left out.
func (g *Garment) Ref() GarmentRef {
	ref := GarmentRef{ID: g.ID, Name: g.Name, Type: g.Type, Category: g.Category, Colors: append([]string(nil), g.Colors...)}
	if !g.Doubts(FieldPattern) {
		ref.Pattern = g.Pattern
	}
	return ref
}

// Msg returns a message. Its arguments alternate names and values, as in log/slog.
// Besides what Args holds, a value may be a garment, an error, a time, a
// fmt.Stringer, or a pointer to or slice of any of them.
func Msg(code string, args ...any) Message {
	m := Message{Code: code}
	if len(args) > 0 {
		m.Args = make(Args, len(args)/2)
	}
	for i := 0; i+1 < len(args); i += 2 {
		m.Args[fmt.Sprint(args[i])] = argValue(args[i+1])
	}
	return m
}

// Verbatim returns a message that is shown as it is: what a model, a library or
// an earlier version wrote.
func Verbatim(text string) Message { return Msg("common.verbatim", "text", text) }

// Messages returns the codes that stand beside some texts. Where there are none, as in
// what was stored before there were codes, it returns the texts verbatim.
func Messages(codes []Message, texts []string) []Message {
	if len(codes) > 0 {
		return codes
	}
	var messages []Message
	for _, text := range texts {
		messages = append(messages, Verbatim(text))
	}
	return messages
}

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.Code == "" }

// Equal reports whether two messages state the same facts.
func (m Message) Equal(other Message) bool {
	return m.Code == other.Code && reflect.DeepEqual(m.Args, other.Args)
}

// argValue converts a value to one of the types that Args holds.
func argValue(value any) any {
	v := reflect.ValueOf(value)
	if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil
	}
	switch value := value.(type) {
	case Message, GarmentRef:
		return value
	case Garment:
		return value.Ref()
	case interface{ Ref() GarmentRef }:
		return value.Ref()
	case error:
		return MessageOf(value)
	case time.Time:
		return value.Format(time.RFC3339)
	case *time.Time:
		return argValue(*value)
	case fmt.Stringer:
		return value.String()
	}
	switch {
	case v.Kind() == reflect.Pointer:
		return argValue(v.Elem().Interface())
	case v.Kind() == reflect.Bool:
		return v.Bool()
	case v.CanInt():
		return int(v.Int())
	case v.CanUint():
		return int(v.Uint())
	case v.CanFloat():
		return number(v.Float())
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = argValue(v.Index(i).Interface())
		}
		return list
	}
	return fmt.Sprint(value)
}

// number returns an int for a whole number, because JSON cannot tell 2.0 from 2.
func number(x float64) any {
	if x == math.Trunc(x) && math.Abs(x) < 1<<53 {
		return int(x)
	}
	return x
}

// MarshalJSON implements json.Marshaler. No arguments are written as {}.
func (a Args) MarshalJSON() ([]byte, error) {
	if a == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(map[string]any(a))
}

// UnmarshalJSON implements json.Unmarshaler.
func (a *Args) UnmarshalJSON(data []byte) error {
	var values map[string]any
	err := json.Unmarshal(data, &values)
	*a = decodedArgs(values)
	return err
}

func decodedArgs(values map[string]any) Args {
	if len(values) == 0 {
		return nil
	}
	for name, value := range values {
		values[name] = decodedValue(value)
	}
	return values
}

// decodedValue restores the types that JSON lost. An object is a message or a garment.
func decodedValue(value any) any {
	switch value := value.(type) {
	case float64:
		return number(value)
	case []any:
		for i := range value {
			value[i] = decodedValue(value[i])
		}
	case map[string]any:
		if code, ok := value["code"].(string); ok {
			args, _ := value["args"].(map[string]any)
			return Message{code, decodedArgs(args)}
		}
		var ref GarmentRef
		data, _ := json.Marshal(value) // it was just decoded
		_ = json.Unmarshal(data, &ref) // a field of the wrong type stays empty
		return ref
	}
	return value
}

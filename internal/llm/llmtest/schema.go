package llmtest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Schema returns the schema that the request carries, or nil.
func (r *Request) Schema() map[string]any {
	format, _ := r.Body["response_format"].(object)
	named, _ := format["json_schema"].(object)
	schema, _ := named["schema"].(object)
	return schema
}

// Anything is a model that knows nothing, on a server that enforces the schema.
// pick chooses among n possibilities. Every free text is the one given.
func Anything(pick func(n int) int, text string) Reply {
	return Func(func(r *Request) Reply { return JSON(fill(r.Schema(), pick, text)) })
}

func fill(schema object, pick func(int) int, text string) any {
	if values, ok := schema["enum"].([]any); ok {
		return values[pick(len(values))]
	}
	if branches, ok := schema["anyOf"].([]any); ok {
		branch, _ := branches[pick(len(branches))].(object)
		return fill(branch, pick, text)
	}
	between := func(least, most string) int {
		low, _ := schema[least].(float64)
		high, _ := schema[most].(float64)
		return int(low) + pick(int(high-low)+1)
	}
	switch schema["type"] {
	case "object":
		fields, _ := schema["properties"].(object)
		filled := object{}
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			field, _ := fields[name].(object)
			filled[name] = fill(field, pick, text)
		}
		return filled
	case "array":
		item, _ := schema["items"].(object)
		filled := make([]any, between("minItems", "maxItems"))
		for i := range filled {
			filled[i] = fill(item, pick, text)
		}
		return filled
	case "integer", "number":
		return between("minimum", "maximum")
	case "boolean":
		return pick(2) == 1
	}
	return text
}

// Faults lists what in the request lets a small model go wrong, or OpenAI's strict mode
// would refuse: an example to copy, a value with no bound, an object that is not closed.
func (r *Request) Faults() []string {
	const mostValues = 1000
	var faults []string
	if strings.Contains(r.System, `{"`) {
		faults = append(faults, "the prompt has an example")
	}
	if r.Schema()["type"] != "object" {
		faults = append(faults, "the root is not an object")
	}
	if values := inspect(r.Schema(), "", &faults); values > mostValues {
		faults = append(faults, fmt.Sprint(values, " values in enums"))
	}
	return faults
}

// inspect adds a schema's faults, and returns how many values its enums have.
func inspect(schema object, path string, faults *[]string) int {
	need := func(holds bool, what string) {
		if !holds {
			*faults = append(*faults, path+" needs "+what)
		}
	}
	values, listed := schema["enum"].([]any)
	branches, _ := schema["anyOf"].([]any)
	fields, _ := schema["properties"].(object)
	required, _ := schema["required"].([]any)
	parts := object{}
	maps.Copy(parts, fields)
	switch schema["type"] {
	case "object":
		need(schema["additionalProperties"] == false && len(required) == len(fields), "all of its fields and no others")
	case "array":
		need(schema["maxItems"] != nil, "maxItems")
		parts["items"] = schema["items"]
	case "string":
		need(len(values) > 0 || !listed && schema["maxLength"] != nil, "an enum or maxLength")
	case "integer", "number":
		need(schema["minimum"] != nil && schema["maximum"] != nil, "a range")
	case nil:
		need(len(branches) > 0, "a type")
	}
	for i, branch := range branches {
		parts[fmt.Sprint(i)] = branch
	}
	count := len(values)
	for name, part := range parts {
		inner, _ := part.(object)
		count += inspect(inner, path+"."+name, faults)
	}
	return count
}

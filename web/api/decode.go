package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"reflect"
	"strings"
	"unicode/utf8"

	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/httpstatus"
)

// decode reads the request's JSON object into body. An empty body counts as {}.
func decode(r *http.Request, body any) error {
	given := r.Header.Get("Content-Type")
	kind, _, _ := mime.ParseMediaType(given)
	if given != "" && r.ContentLength != 0 && kind != "application/json" && kind != "application/merge-patch+json" {
		return httpstatus.With(http.StatusUnsupportedMediaType, wardrobe.Invalid.Err("api.not_json", "given", given))
	}
	if r.ContentLength == 0 {
		return nil
	}
	content, err := io.ReadAll(r.Body)
	if err != nil {
		return unreadableBody(err)
	}
	content = bytes.TrimSpace(textfile.Decode(content))
	switch {
	case len(content) == 0:
		return nil
	case !utf8.Valid(content):
		return wardrobe.Invalid.Err("api.not_utf8")
	case content[0] != '{':
		return wardrobe.Invalid.Err("api.not_object")
	}
	return unmarshal(content, body)
}

// unreadableBody reports a truncated body as the client's error.
func unreadableBody(err error) error {
	if httpstatus.Of(err) != http.StatusInternalServerError {
		return err
	}
	return wardrobe.Invalid.Err("api.truncated")
}

// unmarshal refuses unknown fields, and words its errors in JSON's terms and not Go's.
func unmarshal(content []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil && decoder.InputOffset() < int64(len(content)) {
		return wardrobe.Invalid.Err("api.trailing_data")
	}
	if err == nil || wardrobe.KindOf(err) != wardrobe.Internal {
		return err
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// The path also has the Go names of embedded structs.
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return wrongField(field, "api.wrong_type", "wanted", jsonType(wrong.Type), "given", wrong.Value)
	}
	// encoding/json has no error type for an unknown field.
	var field string
	if _, notThat := fmt.Sscanf(err.Error(), "json: unknown field %q", &field); notThat == nil {
		return wrongField(field, "api.unknown_field")
	}
	return wardrobe.Invalid.Err("api.bad_json", "cause", err)
}

func jsonType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Int, reflect.Int64:
		return "integer"
	case reflect.Float64:
		return "number"
	case reflect.Slice:
		return "array"
	}
	return "object"
}

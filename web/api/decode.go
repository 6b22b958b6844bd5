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

	"wardrobe/internal/wardrobe"
	"wardrobe/web/httpstatus"
)

// decode reads the request's JSON object into body. An empty body counts as {}.
func decode(r *http.Request, body any) error {
	given := r.Header.Get("Content-Type")
	kind, _, _ := mime.ParseMediaType(given)
	if given != "" && r.ContentLength != 0 && kind != "application/json" && kind != "application/merge-patch+json" {
		return newProblem(http.StatusUnsupportedMediaType, fmt.Sprintf("send the body with Content-Type: application/json, not %q", given))
	}
	if r.ContentLength == 0 {
		return nil
	}
	content, err := io.ReadAll(r.Body)
	if err != nil {
		return unreadableBody(err)
	}
	content = bytes.TrimSpace(bytes.TrimPrefix(content, []byte("\ufeff")))
	switch {
	case len(content) == 0:
		return nil
	case !utf8.Valid(content):
		return wardrobe.Errorf(wardrobe.Invalid, "the body is not UTF-8; save it in that encoding")
	case content[0] != '{':
		return wardrobe.Errorf(wardrobe.Invalid, "the body must be a JSON object")
	}
	return unmarshal(content, body)
}

// unreadableBody reports a truncated body as the client's error.
func unreadableBody(err error) error {
	if httpstatus.Of(err) != http.StatusInternalServerError {
		return err
	}
	return wardrobe.Errorf(wardrobe.Invalid, "the body is cut short or malformed; send it again")
}

// unmarshal refuses unknown fields, and words its errors in JSON's terms and not Go's.
func unmarshal(content []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil && decoder.InputOffset() < int64(len(content)) {
		err = errors.New("more follows the object")
	}
	if err == nil || wardrobe.KindOf(err) != wardrobe.Internal {
		return err
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// The path also has the Go names of embedded structs.
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return wardrobe.Errorf(wardrobe.Invalid, "%s takes %s; this is a JSON %s", field, jsonKind(wrong.Type), wrong.Value)
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return wardrobe.Errorf(wardrobe.Invalid, "there is no field %s; %s/openapi.json lists them", field, root)
	}
	return wardrobe.Errorf(wardrobe.Invalid, "the body is not valid JSON: %w", err)
}

func jsonKind(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "a list"
	}
	return "an object"
}

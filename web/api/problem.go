package api

import (
	"encoding/json"
	"errors"
	"net/http"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/web/httpstatus"
)

// problem is an error as RFC 9457 has it.
type problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail" jsonschema_description:"A sentence that names the cause, followed by the hint. It can be shown to a person, and its wording may change."`
	Code   string `json:"code" jsonschema_description:"Names the cause for a program, like api.no_route."`
	Field  string `json:"field,omitempty" jsonschema_description:"The field or parameter at fault, if one is."`
	Hint   string `json:"hint,omitempty" jsonschema_description:"What to do about it, if anything can be done."`
	Run    string `json:"run,omitempty" jsonschema_description:"The id of the run that halted, which can be read and resumed."`
}

// haltedRun is the error of a run that was stored.
type haltedRun struct {
	error
	id string
}

func (e haltedRun) Unwrap() error { return e.error }

// wrongFigure is an error about a figure in the request. It is worded in metric units, as the figure was.
type wrongFigure struct{ error }

func (e wrongFigure) Unwrap() error { return e.error }

// WriteError answers with err as a problem, in metric units.
func WriteError(w http.ResponseWriter, r *http.Request, err error) {
	writeError(w, r, words.Writer{Surface: words.API}, err)
}

func writeError(w http.ResponseWriter, r *http.Request, writer words.Writer, err error) {
	if _, ok := errors.AsType[wrongFigure](err); ok {
		writer.Units = wardrobe.Metric
	}
	status, m := httpstatus.Describe(r, err)
	p := problem{Status: status, Detail: writer.Say(m), Code: m.Code, Field: wardrobe.FieldOf(err), Hint: writer.Hint(m)}
	if halted, ok := errors.AsType[haltedRun](err); ok {
		p.Run = halted.id
	}
	p.write(w)
}

// WriteProblem answers with an error that has only a text.
//
// Deprecated: Use WriteError, which also gives the code, field and hint.
func WriteProblem(w http.ResponseWriter, status int, detail string) {
	problem{Status: status, Detail: detail, Code: wardrobe.Verbatim(detail).Code}.write(w)
}

func (p problem) write(w http.ResponseWriter) {
	p.Type, p.Title = "about:blank", http.StatusText(p.Status)
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // fails only if the client has disconnected
}

// wrongField returns an Invalid error about a field or parameter, whose name is the argument "field".
func wrongField(field, code string, args ...any) error {
	return wardrobe.WithField(field, wardrobe.Invalid.Err(code, append(args, "field", field)...))
}

package httpstatus

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"wardrobe/internal/wardrobe"
)

func refusal(kind wardrobe.Kind, text string) error { return kind.Err("common.verbatim", "text", text) }

func TestExplain(t *testing.T) {
	for _, tc := range []struct {
		err    error
		status int
		says   string
	}{
		{refusal(wardrobe.Invalid, "wrong"), 400, "wrong"},
		{errors.Join(refusal(wardrobe.NotFound, "missing")), 404, "missing"},
		{refusal(wardrobe.Conflict, "busy"), 409, "busy"},
		{refusal(wardrobe.TooLarge, "huge"), 413, "huge"},
		{refusal(wardrobe.Unreadable, "garbled"), 422, "garbled"},
		{wardrobe.Unavailable.Err("common.verbatim", "text", "silent", "cause", os.ErrDeadlineExceeded), 502, "silent"},
		{With(405, refusal(wardrobe.Invalid, "method")), 405, "method"},
		{fmt.Errorf("secret: %w", &http.MaxBytesError{Limit: 20 << 20}), 413, "20 MB"},
		{fmt.Errorf("secret: %w", os.ErrDeadlineExceeded), 408, "again"},
		{fmt.Errorf("secret: %w", context.Canceled), 503, "interrupted"},
		{errors.New("secret"), 500, "log"},
	} {
		status, message := Explain(httptest.NewRequest(http.MethodGet, "/", nil), tc.err)
		if status != tc.status || !strings.Contains(message, tc.says) || strings.Contains(message, "secret") {
			t.Errorf("%v: got %d %q", tc.err, status, message)
		}
	}
}

func TestOnlyAdviceForTheCommandLineIsLeftOut(t *testing.T) {
	for message, want := range map[string]string{
		"no rule; `wardrobe rules` shows the ids":                "no rule",
		"no forecast; try later; or type --low 8":                "no forecast; try later",
		"timed out; raise WARDROBE_MODEL_TIMEOUT":                "timed out; raise WARDROBE_MODEL_TIMEOUT",
		"the name --odd is taken; choose another":                "the name --odd is taken; choose another",
		"no g8; see `wardrobe list`\nno g9; see `wardrobe list`": "no g8\nno g9",
	} {
		if got := WithoutCommands(message); got != want {
			t.Errorf("%q became %q, want %q", message, got, want)
		}
	}
}

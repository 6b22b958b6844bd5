package llm_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"wardrobe/internal/llm"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func TestCheck(t *testing.T) {
	for _, tc := range []struct {
		name, path  string
		status      int
		body, words string
	}{
		{"listed", "/v1", 200, `{"data":[{"id":"a"},{"id":"qwen"}]}`, ""},
		{"default tag", "/v1", 200, `{"data":[{"id":"qwen:latest"}]}`, ""},
		{"prefixed", "/v1", 200, `{"data":[{"id":"models/qwen"}]}`, ""},
		{"any name", "/v1", 200, `{"data":[{"id":"x.gguf","owned_by":"llamacpp"}]}`, ""},
		{"no list", "/v1", 404, "", ""},
		{"list in another form", "/v1", 200, `["a"]`, ""},
		{"key may not list", "/v1", 403, `{"error":"Missing scopes: api.model.read"}`, ""},
		{"other tag", "/v1", 200, `{"data":[{"id":"qwen:8b"},{"id":"b"}]}`, "(it has qwen:8b and b)"},
		{"nothing pulled", "/v1", 200, `{"object":"list","data":null}`, "ollama pull qwen"},
		{"no key", "/v1", 401, "", "OPENAI_API_KEY"},
		{"no /v1", "", 404, "", "ends in /v1"},
		{"web page", "/v1", 200, "<html>", "not a model server"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.Method != http.MethodGet || r.URL.Path != tc.path+"/models" {
					t.Errorf("got %s %s", r.Method, r.URL)
				}
				llmtest.Status(tc.status, tc.body)(w, nil)
			}))
			defer server.Close()
			ledger := &llmtest.Ledger{}
			err := llm.Check(t.Context(), llm.New(llm.Config{BaseURL: server.URL + tc.path}).Model("qwen", ledger))
			if tc.words != "" {
				wantFailure(t, err, wardrobe.OutcomeError, true, tc.words)
			} else if err != nil {
				t.Error(err)
			}
			if rows := ledger.Calls(); len(rows) > 0 {
				t.Errorf("recorded %+v", rows)
			}
		})
	}
}

func TestCheckWithNoServer(t *testing.T) {
	stopped := httptest.NewServer(nil)
	stopped.Close()
	err := llm.Check(t.Context(), llm.New(llm.Config{BaseURL: stopped.URL}).Model("qwen", &llmtest.Ledger{}))
	wantFailure(t, err, wardrobe.OutcomeError, false, "start the model server")
}

package llm_test

import (
	"maps"
	"net/http"
	"net/url"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wardrobe/internal/llm"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

type params = map[string]any

func tuning(body params) params {
	body = maps.Clone(body)
	for _, name := range []string{"model", "messages", "stream", "response_format"} {
		delete(body, name)
	}
	return body
}

// toScript delivers every request to a scripted server, whatever its address.
type toScript struct{ server *url.URL }

func (s toScript) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host = s.server.Scheme, s.server.Host
	return http.DefaultTransport.RoundTrip(r)
}

func TestParametersSuitTheServerAndModel(t *testing.T) {
	const local, hosted, openAI = "http://localhost:11434/v1", "https://models.invalid/v1", ""
	for _, tc := range []struct {
		baseURL, model, effort string
		want                   params
	}{
		{local, "qwen", "", params{"max_tokens": 300.0, "reasoning_effort": "none", "temperature": 0.4}},
		{"http://[::1]/v1", "qwen", "", params{"max_tokens": 300.0, "reasoning_effort": "none", "temperature": 0.4}},
		{local, "qwen", "Low", params{"max_tokens": 8300.0, "reasoning_effort": "low"}},
		{local, "gpt-5.6-luna", "", params{"max_completion_tokens": 300.0, "reasoning_effort": "none"}},
		{local, "gpt-6-astra", "", params{"max_completion_tokens": 8300.0}},
		{hosted, "openai/gpt-6-luna", "", params{"max_tokens": 8300.0}},
		{openAI, "gpt-6-luna", "", params{"max_completion_tokens": 8300.0}},
		{openAI, "gpt-6-luna", "high", params{"max_completion_tokens": 24300.0, "reasoning_effort": "high"}},
		{openAI, "gpt-6-luna", "minimal", params{"max_completion_tokens": 8300.0}},
		{openAI, "gpt-next", "none", params{"max_completion_tokens": 300.0, "reasoning_effort": "none"}},
	} {
		r := newRig(t, llm.Config{}, good())
		script, _ := url.Parse(r.URL)
		client := llm.New(llm.Config{BaseURL: tc.baseURL, Effort: tc.effort})
		client.SetTransport(toScript{script})
		r.model = client.Model(tc.model, r.ledger)
		r.mustAsk()
		r.wantAttempts(1)
		if diff := cmp.Diff(tc.want, tuning(r.lastBody())); diff != "" {
			t.Errorf("%s at %q with effort %q:\n%s", tc.model, tc.baseURL, tc.effort, diff)
		}
	}
}

func TestRejectedParameterIsLeftOutAndRemembered(t *testing.T) {
	for _, param := range []string{"json_schema", "response_format", "reasoning_effort", "temperature", "max_tokens"} {
		t.Run(param, func(t *testing.T) {
			r := newRig(t, llm.Config{}, llmtest.RejectParam(param, good()))
			r.mustAsk()
			r.connect(llm.Config{}, llmtest.ModelName)
			r.mustAsk()
			r.connect(llm.Config{}, "another-model")
			r.mustAsk()
			r.wantAttempts(2, 1, 2)
			if body := r.lastBody(); body["max_tokens"] == nil && body["max_completion_tokens"] == nil {
				t.Errorf("the token limit was lost: %v", body)
			}
		})
	}
}

func TestRejectionsInEachServersWords(t *testing.T) {
	for _, tc := range []struct {
		status     int
		body, gone string
		remembered bool
	}{
		{400, `{"error":{"message":"\"m\" does not support thinking","param":null}}`, "reasoning_effort", true},
		{400, `[{"error":{"code":400,"message":"Unknown name \"reasoning_effort\": Cannot find field."}}]`, "reasoning_effort", true},
		{422, `{"detail":[{"loc":["body","reasoning_effort"],"msg":"Extra inputs are not permitted"}]}`, "reasoning_effort", true},
		{400, `{"error":"'response_format.type' must be 'text'"}`, "response_format", true},
		{400, `{"error":{"message":"Provider returned error","metadata":{"raw":"json_schema is unavailable"}}}`, "response_format", true},
		{400, `{"error":{"message":"Not supported: json_schema","param":"model"}}`, "response_format", true},
		{500, `{"error":{"message":"Unsupported param: response_format"}}`, "response_format", true},
		{400, `{"error":{"message":"Use 'max_completion_tokens', not 'max_tokens'.","param":"max_tokens"}}`, "max_tokens", true},
		{400, `{"error":{"message":"Invalid schema for response_format: temperature is not required","param":"response_format"}}`, "response_format", false},
		{400, `{"error":{"message":"max_tokens is too large: 8300"}}`, "max_tokens", false},
	} {
		t.Run(tc.gone, func(t *testing.T) {
			r := newRig(t, llm.Config{}, llmtest.Status(tc.status, tc.body), good())
			r.mustAsk()
			if _, sent := r.lastBody()[tc.gone]; sent {
				t.Errorf("after %s it was sent again", tc.body)
			}
			r.mustAsk()
			r.wantAttempts(2, 1)
			if _, sent := r.lastBody()[tc.gone]; sent == tc.remembered {
				t.Errorf("after %s, remembered is %v", tc.body, !sent)
			}
		})
	}
}

func TestRejectionIsNotMistakenForLackOfVision(t *testing.T) {
	r := newRig(t, llm.Config{},
		llmtest.Status(400, `{"error":"json_schema is not supported with image input"}`),
		llmtest.Status(400, `{"error":"llava-vision-thinking does not support that role"}`))
	r.connect(llm.Config{}, "llava-vision-thinking")
	req := question()
	req.JPEG = []byte{1}
	_, err := llm.Ask[verdict](t.Context(), r.model, req)
	wantFailure(t, err, wardrobe.OutcomeError, false, "rejected the request")
	r.wantAttempts(2)
}

func TestServerThatRejectsEveryOption(t *testing.T) {
	reply := good()
	for _, param := range []string{"response_format", "reasoning_effort", "temperature", "max_tokens", "max_completion_tokens"} {
		reply = llmtest.RejectParam(param, reply)
	}
	r := newRig(t, llm.Config{}, reply)
	r.mustAsk()
	r.mustAsk()
	r.wantAttempts(6, 1)
}

func TestUnrelated400TeachesNothing(t *testing.T) {
	for body, attempts := range map[string]int{
		`{"error":{"message":"Something else is wrong"}}`:                            1,
		`{"error":{"message":"Bad text near 'temperature'","param":"messages"}}`:     1,
		`{"error":{"message":"The word json must appear to use a response_format"}}`: 2,
	} {
		r := newRig(t, llm.Config{}, llmtest.Status(400, body))
		wantFailure(t, r.ask(), wardrobe.OutcomeError, false, "rejected the request")
		r.Script(schemaName, good())
		r.mustAsk()
		r.wantAttempts(attempts, 1)
		if diff := cmp.Diff(r.Requests(schemaName)[0].Body, r.lastBody()); diff != "" {
			t.Errorf("after %s the request changed:\n%s", body, diff)
		}
	}
}

func TestRejectedEffortDoesNotBarAnother(t *testing.T) {
	r := newRig(t, llm.Config{Effort: "high"}, llmtest.RejectParam("reasoning_effort", good()), good())
	r.mustAsk()
	r.connect(llm.Config{Effort: "low"}, llmtest.ModelName)
	r.mustAsk()
	if got := r.lastBody()["reasoning_effort"]; got != "low" {
		t.Errorf("sent effort %v", got)
	}
}

func TestReplyIsStillCheckedWithoutASchema(t *testing.T) {
	r := newRig(t, llm.Config{}, llmtest.RejectParam("json_schema", llmtest.Text(`{"low":1}`)))
	wantFailure(t, r.ask(), wardrobe.OutcomeInvalid, false, "high is missing")
	wantFailure(t, r.ask(), wardrobe.OutcomeInvalid, false, "high is missing")
	r.wantAttempts(2, 1)
}

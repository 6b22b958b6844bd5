package llm_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/llm"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func withHeader(name, value string, then llmtest.Reply) llmtest.Reply {
	return func(w http.ResponseWriter, r *llmtest.Request) {
		w.Header().Set(name, value)
		then(w, r)
	}
}

func choice(fields string) llmtest.Reply { return llmtest.Status(200, `{"choices":[{`+fields+`}]}`) }

func goodMessage() string { return `"message":{"content":` + strconv.Quote(goodText) + `}` }

func TestFailuresThatAreNotSentAgain(t *testing.T) {
	const failed, refused, truncated = wardrobe.OutcomeError, wardrobe.OutcomeRefused, wardrobe.OutcomeTruncated
	status := llmtest.Status
	for _, tc := range []struct {
		name    string
		reply   llmtest.Reply
		outcome wardrobe.Outcome
		fatal   bool
		words   string
	}{
		{"cut off", llmtest.Truncated(`{"low":2,`), truncated, false, "cut off at the token limit;"},
		{"cut off though it parses", llmtest.Truncated(goodText), truncated, false, "cut off"},
		{"cut off in a think block", llmtest.Truncated("<think>Well"), truncated, false, "WARDROBE_EFFORT"},
		{"cut off in reasoning", choice(`"message":{"content":null,"reasoning":"Well"},"finish_reason":"length"`), truncated, false, "WARDROBE_EFFORT"},
		{"refusal", llmtest.Refusal("I cannot\nhelp.\x1b"), refused, false, "(I cannot help)"},
		{"filtered reply", choice(`"message":{},"finish_reason":"content_filter"`), refused, false, "content filter"},
		{"filtered prompt", status(400, `{"error":{"message":"No.","code":"content_filter"}}`), refused, false, "content filter"},
		{"moderation", status(403, `{"error":{"message":"Your input was flagged","code":403}}`), refused, false, "content filter"},
		{"no choices", llmtest.NoChoices(), failed, false, "no choices"},
		{"error in a 200", llmtest.ErrorIn200("Provider fell over"), failed, false, "Provider fell over"},
		{"string error in a 200", status(200, `{"error":"Unexpected endpoint"}`), failed, false, "(Unexpected endpoint)"},
		{"listed error in a 200", status(200, `[{"error":{"message":"Overloaded"}}]`), failed, false, "Overloaded"},
		{"error in a choice", choice(goodMessage() + `,"error":{"message":"Lost upstream","code":502}`), failed, false, "Lost upstream"},
		{"error as finish reason", choice(goodMessage() + `,"finish_reason":"error"`), failed, false, "partway"},
		{"no credit in a 200", status(200, `{"error":{"message":"Pay up","code":402}}`), failed, true, "no quota or credit"},
		{"web page", status(200, "<html>Welcome</html>"), failed, false, "not a chat completion"},
		{"empty body", status(200, ""), failed, false, "not a chat completion"},
		{"too large", llmtest.Text(goodText + strings.Repeat(" ", 4<<20)), failed, false, "4 MB"},
		{"endless", llmtest.Endless(), failed, false, "4 MB"},
		{"connection dropped", func(http.ResponseWriter, *llmtest.Request) { panic(http.ErrAbortHandler) }, failed, false, "failed (EOF)"},
		{"401", status(401, `{"error":{"message":"Who?","code":null}}`), failed, true, "did not accept the API key"},
		{"bad key as a 400", status(400, `[{"error":{"code":400,"message":"API key not valid."}}]`), failed, true, "did not accept the API key"},
		{"403", status(403, "Forbidden"), failed, true, "denied access"},
		{"no quota", llmtest.NoQuota(), failed, true, "no quota"},
		{"no quota by type", status(429, `{"error":{"message":"x","type":"insufficient_quota"}}`), failed, true, "no quota"},
		{"no balance", status(429, `{"error":{"message":"x","code":"credit_balance_exhausted"}}`), failed, true, "no quota"},
		{"spend limit", status(429, `{"error":{"message":"x","code":"project_spend_limit_exceeded"}}`), failed, true, "no quota"},
		{"usage limit", status(429, `{"error":{"message":"x","code":"organization_usage_limit_exceeded"}}`), failed, true, "no quota"},
		{"402", status(402, ""), failed, true, "no quota or credit"},
		{"unknown model", status(404, `{"error":{"message":"model 'test-model' not found"}}`), failed, true, "ollama pull test-model"},
		{"wrong path", status(404, "404 page not found"), failed, true, "ends in /v1"},
		{"string error", status(400, `{"error":"Bad role"}`), failed, false, "HTTP 400: Bad role"},
		{"long error", status(400, strings.Repeat("no ", 5000)), failed, false, "…"},
		{"small context", status(400, `{"error":{"message":"request exceeds the available context size"}}`), failed, false, "larger context"},
		{"wait past the timeout", llmtest.RetryAfter(429, 3600), failed, false, "1h0m0s"},
		{"endless wait", withHeader("Retry-After", "1e99", status(503, "")), failed, false, "WARDROBE_MODEL_TIMEOUT"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			r := newRig(t, llm.Config{APIKey: "sk-test-key", Effort: "medium"}, tc.reply, good())
			err := r.ask()
			wantFailure(t, err, tc.outcome, tc.fatal, tc.words)
			r.wantAttempts(1)
			if row := r.ledger.Calls()[0]; row.Outcome != tc.outcome || row.Error != err.Error() || len(row.Reply) > 8<<10 {
				t.Errorf("recorded %s: %s, with %d bytes of reply", row.Outcome, row.Error, len(row.Reply))
			}
		})
	}
}

func TestModelThatTakesNoImages(t *testing.T) {
	for _, tc := range []struct {
		status  int
		message string
		fatal   bool
	}{
		{500, "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj", true},
		{400, "Invalid content type. image_url is only supported by certain models.", true},
		{404, "No endpoints found that support image input", true},
		{400, "You uploaded an unsupported image.", false},
	} {
		r := newRig(t, llm.Config{}, llmtest.Status(tc.status, `{"error":{"message":"`+tc.message+`"}}`))
		req := question()
		req.JPEG = []byte{1}
		_, err := llm.Ask[verdict](t.Context(), r.model, req)
		wantFailure(t, err, wardrobe.OutcomeError, tc.fatal, strings.TrimSuffix(tc.message, "."))
		if strings.Contains(err.Error(), "WARDROBE_VISION_MODEL") != tc.fatal {
			t.Errorf("wrong fix: %v", err)
		}
		r.wantAttempts(1)
	}
}

func TestOddButSoundReplies(t *testing.T) {
	for name, reply := range map[string]llmtest.Reply{
		"no usage or finish reason": choice(goodMessage()),
		"null error":                llmtest.Status(200, `{"error":null,"choices":[{`+goodMessage()+`}]}`),
		"zero usage":                llmtest.Status(200, `{"usage":{"prompt_tokens":0,"completion_tokens":0},"choices":[{`+goodMessage()+`}]}`),
		"fractional time":           llmtest.Status(200, `{"created":1.5,"choices":[{`+goodMessage()+`}]}`),
		"keep-alive blanks":         llmtest.Status(200, "\n \n"+`{"choices":[{`+goodMessage()+`}]}`),
		"content in parts":          choice(`"message":{"content":[{"type":"thinking"},{"type":"text","text":` + strconv.Quote(goodText) + `}]}`),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, llm.Config{Prices: map[string]llm.Price{llmtest.ModelName: {Input: 1, Output: 1}}}, reply)
			r.mustAsk()
			if row := r.ledger.Calls()[0]; row.PromptTokens != nil || row.CompletionTokens != nil || row.CostUSD != nil {
				t.Errorf("recorded %+v, want tokens and cost unknown", row)
			}
		})
	}
}

func TestBusyServerIsWaitedFor(t *testing.T) {
	const then, secondLater = "Mon, 02 Jan 2006 15:04:05 GMT", "Mon, 02 Jan 2006 15:04:06 GMT"
	for name, tc := range map[string]struct {
		reply llmtest.Reply
		least time.Duration
	}{
		"429":                       {llmtest.RetryAfter(429, 1), time.Second},
		"503":                       {llmtest.RetryAfter(503, 1), time.Second},
		"date by the server's time": {withHeader("Date", then, withHeader("Retry-After", secondLater, llmtest.Status(429, ""))), time.Second},
		"no header":                 {llmtest.Status(502, "<html>Bad gateway</html>"), 400 * time.Millisecond},
		"unreadable header":         {withHeader("Retry-After", "soon", llmtest.Status(500, "")), 400 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, llm.Config{}, tc.reply, good())
			r.mustAsk()
			r.wantAttempts(2)
			if row := r.ledger.Calls()[0]; row.DurationMS < tc.least.Milliseconds() || row.Reply != goodText {
				t.Errorf("recorded %+v, want the second reply after %s or more", row, tc.least)
			}
		})
	}
}

func TestResendsAreBounded(t *testing.T) {
	for status, words := range map[int]string{429: "limiting the rate", 503: "HTTP 503"} {
		r := newRig(t, llm.Config{}, llmtest.RetryAfter(status, 0))
		wantFailure(t, r.ask(), wardrobe.OutcomeError, false, words)
		r.wantAttempts(3)
	}
}

func TestKeyIsSentAndNeverKept(t *testing.T) {
	for _, key := range []string{"sk-live/a+b<0123456789", "zq9"} {
		replies := []llmtest.Reply{
			llmtest.Status(401, "bad key "+key),
			llmtest.Status(400, `{"error":"got `+strings.ReplaceAll(key, "/", `\/`)+`"}`),
			llmtest.ErrorIn200("Bearer " + key),
			llmtest.Refusal(strings.Repeat("x", 190) + " " + key),
			withHeader("Location", "https://elsewhere.invalid/?key="+key, llmtest.Status(302, "")),
		}
		if len(key) > 8 {
			replies = append(replies, llmtest.Text(key), llmtest.Text(strings.Replace(goodText, "coat", key, 1)))
		}
		r := newRig(t, llm.Config{APIKey: key + "\n"}, replies...)
		for i := range replies {
			answer, err := llm.Ask[verdict](t.Context(), r.model, question())
			if kept := fmt.Sprint(answer, err, r.ledger.Calls()[i]); strings.Contains(kept, key[:3]) || strings.Contains(kept, "0123456789") {
				t.Errorf("reply %d left the key in %s", i, kept)
			}
		}
		if got := r.Requests(schemaName)[0].Header.Get("Authorization"); got != "Bearer "+key {
			t.Errorf("sent %q", got)
		}
	}
}

func TestMissingKeyIsNamed(t *testing.T) {
	r := newRig(t, llm.Config{}, llmtest.Status(401, ""))
	wantFailure(t, r.ask(), wardrobe.OutcomeError, true, "needs an API key")
}

func TestRedirectsStayOnTheServer(t *testing.T) {
	other := llmtest.NewServer(t)
	r := newRig(t, llm.Config{APIKey: "sk-test-key"},
		withHeader("Location", other.URL+"/chat/completions", llmtest.Status(307, "")),
		withHeader("Location", "/v1/chat/completions?moved", llmtest.Status(308, "")), good())
	wantFailure(t, r.ask(), wardrobe.OutcomeError, true, "redirects to "+other.URL)
	r.mustAsk()
	if leaked := other.Requests(schemaName); len(leaked) > 0 {
		t.Errorf("another server got %+v", leaked)
	}
}

func TestAddresses(t *testing.T) {
	r := newRig(t, llm.Config{}, good())
	ask := func(baseURL string) error {
		r.model = llm.New(llm.Config{BaseURL: baseURL}).Model("m", r.ledger)
		return r.ask()
	}
	for _, baseURL := range []string{r.URL + "/", " " + r.URL + "\r\n", r.URL + "/chat/completions"} {
		if err := ask(baseURL); err != nil {
			t.Errorf("%q: %v", baseURL, err)
		}
	}
	wantFailure(t, ask(strings.TrimSuffix(r.URL, "/v1")), wardrobe.OutcomeError, true, "ends in /v1")
	wantFailure(t, ask(strings.TrimPrefix(r.URL, "http://")), wardrobe.OutcomeError, true, "not a web address")

	stopped := httptest.NewServer(nil)
	stopped.Close()
	err := ask(strings.Replace(stopped.URL, "//", "//me:hunter2@", 1))
	wantFailure(t, err, wardrobe.OutcomeError, false, "start the model server")
	if strings.Contains(err.Error(), "hunter2") {
		t.Errorf("the password is in %q", err)
	}
}

func TestAReplyJustUnderTheLimitIsRead(t *testing.T) {
	padded := strings.Replace(goodText, "{", "{"+strings.Repeat(" ", 4<<20-1<<10), 1)
	newRig(t, llm.Config{}, llmtest.Text(padded)).mustAsk()
}

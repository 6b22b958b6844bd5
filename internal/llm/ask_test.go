package llm_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"wardrobe/internal/llm"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

const schemaName = "verdict"

type verdict struct {
	Low   int     `json:"low" validate:"min=0,max=5"`
	High  int     `json:"high"`
	Dry   bool    `json:"dry,omitempty"`
	Score float64 `json:"score"`
	Parts []part  `json:"parts" validate:"dive"`
}

type part struct {
	Name string   `json:"name" validate:"required"`
	IDs  []string `json:"ids"`
}

func (v verdict) Validate() error {
	if v.Low > v.High {
		return errors.New("low is above high")
	}
	return nil
}

const goodText = `{"low":2,"high":4,"dry":false,"score":1,"parts":[{"name":"coat","ids":["g1"]}]}`

func good() llmtest.Reply { return llmtest.Text(goodText) }

func question() llm.Request {
	return llm.Request{Agent: wardrobe.AgentWeather, Schema: schemaName, System: "Be brief.", User: "How cold?", MaxTokens: 300}
}

// rig is the real client and a scripted server.
type rig struct {
	*llmtest.Server
	t      *testing.T
	model  *llm.Model
	ledger *llmtest.Ledger
}

func newRig(t *testing.T, cfg llm.Config, replies ...llmtest.Reply) *rig {
	t.Helper()
	r := &rig{Server: llmtest.NewServer(t), t: t, ledger: &llmtest.Ledger{}}
	r.Script(schemaName, replies...)
	r.connect(cfg, llmtest.ModelName)
	return r
}

// connect makes a new client with the same ledger, as a later process would.
func (r *rig) connect(cfg llm.Config, model string) {
	cfg.BaseURL = r.URL
	r.model = llm.New(cfg).Model(model, r.ledger)
}

func (r *rig) ask() error {
	_, err := llm.Ask[verdict](r.t.Context(), r.model, question())
	return err
}

func (r *rig) mustAsk() {
	r.t.Helper()
	if err := r.ask(); err != nil {
		r.t.Fatal(err)
	}
}

// wantAttempts checks the rows, one figure each, against what the server saw.
func (r *rig) wantAttempts(want ...int) {
	r.t.Helper()
	var got []int
	total := 0
	for _, call := range r.ledger.Calls() {
		got, total = append(got, call.Attempts), total+call.Attempts
	}
	if seen := len(r.Requests(schemaName)); !cmp.Equal(got, want) || seen != total {
		r.t.Fatalf("recorded attempts %v and %d requests, want %v", got, seen, want)
	}
}

func (r *rig) lastBody() map[string]any {
	requests := r.Requests(schemaName)
	return requests[len(requests)-1].Body
}

func wantFailure(t *testing.T, err error, outcome wardrobe.Outcome, fatal bool, words string) {
	t.Helper()
	failure, ok := errors.AsType[*llm.Error](err)
	if !ok || failure.Outcome != outcome || failure.Fatal != fatal || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %#v, want outcome %s, fatal %v and the words %q", err, outcome, fatal, words)
	}
	if text := err.Error(); strings.ContainsAny(text, "\n\x1b") || len(text) > 500 || wardrobe.KindOf(err) != wardrobe.Unavailable {
		t.Errorf("%q is not one short line of kind Unavailable", text)
	}
}

func TestAskReturnsAndRecordsTheAnswer(t *testing.T) {
	r := newRig(t, llm.Config{}, good())
	req := question()
	req.Retry = true
	got, err := llm.Ask[verdict](t.Context(), r.model, req)
	if want := (verdict{Low: 2, High: 4, Score: 1, Parts: []part{{"coat", []string{"g1"}}}}); err != nil || !cmp.Equal(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
	r.wantAttempts(1)
	row := r.ledger.Calls()[0]
	want := wardrobe.Call{
		Agent: wardrobe.AgentWeather, Model: llmtest.ModelName, ServedBy: llmtest.ModelName, Outcome: wardrobe.OutcomeOK,
		Attempts: 1, Retry: true, DurationMS: row.DurationMS, PromptTokens: new(100), CompletionTokens: new(20),
		Prompt: "Be brief.\n\nHow cold?", Reply: goodText,
	}
	if diff := cmp.Diff(want, row); diff != "" {
		t.Error(diff)
	}
	if sent := r.Requests(schemaName)[0]; sent.System != req.System || sent.User != req.User || sent.Header.Get("Authorization") != "" {
		t.Errorf("sent %+v", sent)
	}
}

func TestSchemaIsStrictAndInline(t *testing.T) {
	r := newRig(t, llm.Config{}, good())
	r.mustAsk()
	var want any
	if err := json.Unmarshal([]byte(`{"type":"json_schema","json_schema":{"name":"verdict","strict":true,"schema":{
		"type":"object","additionalProperties":false,"required":["low","high","dry","score","parts"],"properties":{
		"low":{"type":"integer"},"high":{"type":"integer"},"dry":{"type":"boolean"},"score":{"type":"number"},
		"parts":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["name","ids"],
		"properties":{"name":{"type":"string"},"ids":{"type":"array","items":{"type":"string"}}}}}}}}}`), &want); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, r.lastBody()["response_format"]); diff != "" {
		t.Error(diff)
	}
}

func TestWrappingIsRemoved(t *testing.T) {
	for name, text := range map[string]string{
		"fence":            "```json\n" + goodText + "\n```",
		"bare fence":       "```\r\n" + goodText + "\r\n```\r\n",
		"one-line fence":   "```JSON" + goodText + "```",
		"think":            "\n<think>Maybe {\"low\":9}?</think>\n\n" + goodText,
		"think and fence":  "<think></think>```json\n" + goodText + "\n```",
		"byte order mark":  "\uFEFF " + goodText,
		"whole float":      strings.Replace(goodText, `"low":2`, `"low":2.0`, 1),
		"wrapping as text": strings.Replace(goodText, "coat", "```</think>", 1),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, llm.Config{}, llmtest.Text(text))
			r.mustAsk()
			if got := r.ledger.Calls()[0].Reply; got != text {
				t.Errorf("recorded %q, want the raw text", got)
			}
		})
	}
}

func TestInvalidRepliesFailWithTheirCause(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(goodText, from, to, 1) }
	for _, tc := range []struct{ text, cause string }{
		{"", "it is empty"},
		{"<think>Hmm.</think>", "it is empty"},
		{"<think>Hmm. " + goodText, "prose"},
		{"Wear a coat.", "prose"},
		{"Here you are: " + goodText, "prose"},
		{"3 outfits follow.", "prose"},
		{goodText + " Enjoy!", "more text follows"},
		{goodText + goodText, "more text follows"},
		{goodText[:30], "cut off"},
		{"{'low':2}", "not valid JSON"},
		{"null", "it is null, not an object"},
		{"[" + goodText + "]", "it is a list, not an object"},
		{edit(`"dry":false,`, ""), "dry is missing"},
		{edit(`"score":1,`, ""), "score is missing"},
		{edit(`"low"`, `"Low"`), "low is missing"},
		{edit(`,"ids":["g1"]`, ""), "parts[0].ids is missing"},
		{edit("false", "null"), "dry is null"},
		{edit(`["g1"]`, "null"), "parts[0].ids is null"},
		{edit(`"g1"`, `"g1",null`), "parts[0].ids[1] is null"},
		{edit(`"g1"`, "1"), "parts[0].ids[0] is a whole number, not text"},
		{edit("false", `"no"`), "dry is text, not true or false"},
		{edit(":2", ":2.5"), "low is a decimal number, not a whole number"},
		{edit(":2", ":1e30"), "low is out of range"},
		{edit(`"dry"`, `"LOW":3,"dry"`), "LOW is not a known field"},
		{edit(":2", ":9"), "low is 9, above 5"},
		{edit(":2", ":-1"), "low is -1, below 0"},
		{edit("coat", ""), "parts[0].name is empty"},
		{edit(":2", ":5"), "low is above high"},
	} {
		t.Run(tc.cause, func(t *testing.T) {
			r := newRig(t, llm.Config{}, llmtest.Text(tc.text), good())
			got, err := llm.Ask[verdict](t.Context(), r.model, question())
			wantFailure(t, err, wardrobe.OutcomeInvalid, false, tc.cause)
			r.wantAttempts(1)
			if !cmp.Equal(got, verdict{}) || r.ledger.Calls()[0].PromptTokens == nil {
				t.Errorf("got %+v and row %+v, want no answer but the tokens counted", got, r.ledger.Calls()[0])
			}
		})
	}
}

func TestPhotoIsSentLastAndNotRecorded(t *testing.T) {
	r := newRig(t, llm.Config{}, good())
	req := question()
	req.JPEG = []byte("\xff\xd8\xff")
	if _, err := llm.Ask[verdict](t.Context(), r.model, req); err != nil {
		t.Fatal(err)
	}
	sent, _ := json.Marshal(r.lastBody()["messages"])
	if !r.Requests(schemaName)[0].HasImage || !strings.Contains(string(sent), `"data:image/jpeg;base64,/9j/"},"type":"image_url"}]`) {
		t.Errorf("sent %s", sent)
	}
	if got := r.ledger.Calls()[0].Prompt; got != "Be brief.\n\nHow cold?\n\n[JPEG image, 3 bytes]" {
		t.Errorf("recorded %q", got)
	}
}

func TestTimeoutCoversTheWholeReply(t *testing.T) {
	for name, reply := range map[string]llmtest.Reply{
		"no headers": llmtest.Hang(),
		"half a body": func(w http.ResponseWriter, r *llmtest.Request) {
			llmtest.Status(200, `{"choices":[`)(w, r)
			w.(http.Flusher).Flush()
			llmtest.Hang()(w, r)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, llm.Config{Timeout: 200 * time.Millisecond}, reply)
			wantFailure(t, r.ask(), wardrobe.OutcomeTimeout, false, "no answer in 200ms")
			if rows := r.ledger.Calls(); len(rows) != 1 || rows[0].Attempts != 1 || rows[0].PromptTokens != nil {
				t.Errorf("recorded %+v", rows)
			}
		})
	}
}

func TestCanceledCallIsRecorded(t *testing.T) {
	for name, reply := range map[string]llmtest.Reply{"in flight": llmtest.Hang(), "between re-sends": llmtest.RetryAfter(429, 60)} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			r := newRig(t, llm.Config{}, llmtest.Func(func(*llmtest.Request) llmtest.Reply {
				time.AfterFunc(20*time.Millisecond, cancel)
				return reply
			}))
			for range 2 { // the second call is canceled before it starts
				_, err := llm.Ask[verdict](ctx, r.model, question())
				if _, fallBack := errors.AsType[*llm.Error](err); fallBack || !errors.Is(err, context.Canceled) {
					t.Fatalf("got %#v", err)
				}
			}
			r.wantAttempts(1)
			if row := r.ledger.Calls()[0]; row.Outcome != wardrobe.OutcomeError || !strings.Contains(row.Error, "canceled") {
				t.Errorf("recorded %+v", row)
			}
		})
	}
}

var errDiskFull = errors.New("disk full")

type fullLedger struct{ llmtest.Ledger }

func (*fullLedger) Record(context.Context, wardrobe.Call) error { return errDiskFull }

func TestFailureToRecordIsNotAModelFailure(t *testing.T) {
	r := newRig(t, llm.Config{}, good())
	r.model = llm.New(llm.Config{BaseURL: r.URL}).Model("m", &fullLedger{})
	err := r.ask()
	if _, fallBack := errors.AsType[*llm.Error](err); fallBack || !errors.Is(err, errDiskFull) {
		t.Errorf("got %#v", err)
	}
}

func TestConcurrentCalls(t *testing.T) {
	const calls = 8
	r := newRig(t, llm.Config{}, llmtest.RejectParam("temperature", good()))
	var wg sync.WaitGroup
	for range calls {
		wg.Go(func() {
			if err := r.ask(); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if got := len(r.ledger.Calls()); got != calls {
		t.Errorf("%d rows, want %d", got, calls)
	}
}

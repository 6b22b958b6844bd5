package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/invopop/jsonschema"
	openai "github.com/sashabaranov/go-openai"

	"wardrobe/internal/wardrobe"
)

const (
	// maxResends bounds how often one call is sent again to a busy server.
	maxResends = 2
	// maxRecordedBody bounds what is kept of a reply that has no model's text in
	// it: some servers quote the whole request back, photo and all.
	maxRecordedBody = 8 << 10
)

// errTimeout tells the call's own time limit from the caller's.
var errTimeout = errors.New("model timeout")

// call is one Ask in progress: what it sends, and what has come back so far.
type call struct {
	model *Model
	req   Request
	// schema is what the reply is held to, and allowed what the server is sent.
	schema, allowed *jsonschema.Schema

	// rejected has the optional parameters to leave out, and learned those of
	// them that this call found to be unsupported.
	rejected, learned []string
	// accepted is set once the server has answered with a completion.
	accepted bool
	// fromOllama is set if that completion bore Ollama's fingerprint.
	fromOllama bool
	// serverDown is set if the last request got no whole reply, or word that the server is down.
	serverDown bool

	attempts int
	servedBy string
	usage    usage
	// reply is the model's text or, where there is none, the server's body.
	reply string
}

// send returns the model's text, sending again as often as transport calls for.
func (c *call) send(ctx context.Context) (string, *Error) {
	ctx, cancel := context.WithTimeoutCause(ctx, c.model.client.timeout, errTimeout)
	defer cancel()
	pauses := backoff.ExponentialBackOff{
		InitialInterval: 500 * time.Millisecond, Multiplier: 2, RandomizationFactor: 0.2, MaxInterval: time.Minute,
	}
	for resends := 0; ; {
		request := c.request()
		api, wire := c.model.client.open()
		completion, err := api.CreateChatCompletion(ctx, request)
		c.keep(wire)
		if !wire.complete {
			return "", c.model.unreached(ctx, err)
		}
		if wire.status < http.StatusMultipleChoices {
			c.usage = c.usage.plus(usageOf(wire.body))
			if c.letThink(request, completion, wire.body) {
				continue
			}
			return c.read(completion, wire, err)
		}

		problem := c.model.problemOf(wire)
		if c.leaveOut(request, problem) || c.shrinkRoom(request, problem) {
			continue
		}
		failure := c.model.explain(problem, c.req.hasImage())
		if failure.Fatal || !problem.passing() || resends == maxResends {
			return "", failure
		}
		resends++
		if failure := c.wait(ctx, retryAfter(wire.header, pauses.NextBackOff()), problem); failure != nil {
			return "", failure
		}
	}
}

// keep notes what one request came to, in place of any earlier one's.
func (c *call) keep(wire *exchange) {
	c.attempts += wire.requests
	c.serverDown = wire.serverDown()
	body := c.model.client.key.hideInError(string(wire.body))
	c.reply = body[:min(len(body), maxRecordedBody)]
}

// wait pauses before a re-send, or fails at once if the call would not outlast the pause.
func (c *call) wait(ctx context.Context, pause time.Duration, p problem) *Error {
	if deadline, _ := ctx.Deadline(); pause >= time.Until(deadline) {
		return failed(wardrobe.OutcomeError, wardrobe.Msg("model.busy", "host", c.model.client.server.Host, "said", c.model.client.describe(p), "wait", pause.Round(100*time.Millisecond)))
	}
	select {
	case <-time.After(pause):
		return nil
	case <-ctx.Done():
		return c.model.unreached(ctx, ctx.Err())
	}
}

// retryAfter returns the pause that a server asks for, in seconds or as a date.
func retryAfter(header http.Header, otherwise time.Duration) time.Duration {
	const longest = 365 * 24 * time.Hour
	value := strings.TrimSpace(header.Get("Retry-After"))
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds >= 0 {
		return time.Duration(min(seconds, longest.Seconds()) * float64(time.Second))
	}
	until, err := http.ParseTime(value)
	if err != nil {
		return otherwise
	}
	// The date is by the server's clock, which may not agree with ours.
	now, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	return max(until.Sub(now), 0)
}

// read takes the text from a reply with a good status, which may yet hold a failure.
func (c *call) read(completion openai.ChatCompletionResponse, wire *exchange, decodeErr error) (string, *Error) {
	m := c.model
	c.servedBy = completion.Model
	if problem, found := m.hiddenProblem(wire.body); found {
		return "", m.explain(problem, c.req.hasImage())
	}
	// A field of an odd type, such as a fractional time, leaves the rest decoded.
	_, oddField := errors.AsType[*json.UnmarshalTypeError](decodeErr)
	if decodeErr != nil && (!oddField || len(completion.Choices) == 0) {
		return "", failed(wardrobe.OutcomeError, wardrobe.Msg("model.not_a_completion", "host", m.client.server.Host))
	}
	if len(completion.Choices) == 0 {
		return "", failed(wardrobe.OutcomeError, wardrobe.Msg("model.no_choices", "host", m.client.server.Host))
	}

	c.accepted, c.fromOllama = true, completion.SystemFingerprint == ollamaFingerprint
	choice := completion.Choices[0]
	text := m.client.key.hide(answerOf(choice, wire.body))
	c.reply = cmp.Or(text, c.reply)
	switch {
	case choice.Message.Refusal != "":
		return "", failed(wardrobe.OutcomeRefused, wardrobe.Msg("model.refused", "model", m.name, "said", m.client.quoteModel(choice.Message.Refusal)))
	case choice.FinishReason == openai.FinishReasonContentFilter, choice.FinishReason == "refusal":
		return "", failed(wardrobe.OutcomeRefused, wardrobe.Msg("model.reply_filtered", "model", m.name))
	case choice.FinishReason == openai.FinishReasonLength && stillThinking(text) && m.client.effort == effortNone:
		return "", failed(wardrobe.OutcomeTruncated, wardrobe.Msg("model.thinks_anyway", "model", m.name))
	case choice.FinishReason == openai.FinishReasonLength && stillThinking(text):
		return "", failed(wardrobe.OutcomeTruncated, wardrobe.Msg("model.cut_off_thinking", "model", m.name))
	case choice.FinishReason == openai.FinishReasonLength:
		return "", failed(wardrobe.OutcomeTruncated, wardrobe.Msg("model.cut_off", "model", m.name))
	case choice.FinishReason == "error":
		return "", failed(wardrobe.OutcomeError, wardrobe.Msg("model.failed_partway", "host", m.client.server.Host, "model", m.name))
	}
	return text, nil
}

func textOf(message openai.ChatCompletionMessage) string {
	var text strings.Builder
	text.WriteString(message.Content)
	for _, part := range message.MultiContent {
		if part.Type == openai.ChatMessagePartTypeText {
			text.WriteString(part.Text)
		}
	}
	return text.String()
}

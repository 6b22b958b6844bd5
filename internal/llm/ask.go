package llm

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/invopop/jsonschema"

	"wardrobe/internal/wardrobe"
)

// Request is one question for a model.
type Request struct {
	Agent wardrobe.Agent
	// Schema names the reply's schema. Some servers never show that to the
	// model, so System or User must also describe it in words.
	Schema, System, User string
	// JPEG is a photo to look at, or nil.
	JPEG []byte
	// MaxTokens is the most that the answer could need at one byte per token.
	// Room for reasoning is added to it. Zero leaves the limit to the server.
	MaxTokens int
	// Allow, unless nil, edits the schema that is sent, to allow only what this question
	// does. Not every server enforces that, so the reply is not held to it.
	Allow func(*jsonschema.Schema)
	// Translate, unless nil, edits a reply into the shape that Ask returns, before any check.
	Translate func(reply map[string]any)
	// Retry marks the stylist's second call in the record.
	Retry bool
}

// Ask makes one call, records it, and returns the reply as the struct T.
//
// The reply must have exactly T's fields, none of them null. It must then pass
// T's validate tags (validator's built-in ones; a list of structs needs "dive")
// and T's Validate() error method, if there is one. T's jsonschema tags only
// guide the server: what must hold belongs in the other two.
//
// A call that fails gives an *Error. Any other error means that ctx ended
// or the ledger failed, and the caller should stop.
func Ask[T any](ctx context.Context, m *Model, req Request) (T, error) {
	var zero, answer T
	c := &call{model: m, req: req, schema: schemaOf(reflect.TypeFor[T]()), allowed: schemaOf(reflect.TypeFor[T]())}
	if req.Allow != nil {
		req.Allow(c.allowed)
	}
	ask := m.ask
	if m != nil && m.memory != nil {
		ask = m.recallOrAsk
	}
	if err := ask(ctx, c, &answer); err != nil {
		return zero, err
	}
	return answer, nil
}

func (m *Model) ask(ctx context.Context, c *call, answer any) error {
	if err := m.admit(ctx); err != nil {
		return err
	}
	var err error
	if c.rejected, err = m.ledger.Rejected(ctx, m.ledgerKey()); err != nil {
		return wardrobe.Wrap(err, "model.cannot_read_rejected")
	}

	start, ended := time.Now(), m.outage.begin()
	text, failure := c.send(ctx)
	switch {
	case c.fromOllama && c.req.hasImage() && m.lacksVisionInOllama(ctx):
		failure = m.takesNoImages(wardrobe.Msg("model.no_vision_listed"))
	case failure == nil:
		failure = c.decode(text, answer)
	}
	if ctx.Err() == nil {
		ended(c.serverDown, failure)
	}
	if err := c.record(context.WithoutCancel(ctx), time.Since(start), failure); err != nil {
		return wardrobe.Wrap(err, "model.cannot_record", "model", m.name)
	}
	switch {
	case failure == nil:
		return nil
	case ctx.Err() != nil:
		return wardrobe.Wrap(ctx.Err(), "model.stopped", "model", m.name)
	}
	return failure
}

// admit returns why no request should be made, if there is a reason.
func (m *Model) admit(ctx context.Context) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case m == nil:
		return fatal(wardrobe.Msg("model.none_named"))
	case m.client.server == nil:
		return fatal(wardrobe.Msg("model.bad_address"))
	}
	if err := m.gaveUp(); err != nil {
		return err
	}
	return m.checkSpending(ctx)
}

func (c *call) record(ctx context.Context, took time.Duration, failure *Error) error {
	m := c.model
	row := wardrobe.Call{
		Agent:            c.req.Agent,
		Model:            m.name,
		ServedBy:         m.client.quote(c.servedBy),
		Outcome:          wardrobe.OutcomeOK,
		Attempts:         c.attempts,
		Retry:            c.req.Retry,
		DurationMS:       took.Milliseconds(),
		PromptTokens:     c.usage.Prompt,
		CompletionTokens: c.usage.Completion,
		CostUSD:          m.client.cost(m.name, c.usage),
		Prompt:           m.client.key.hide(c.req.transcript()),
		Reply:            strings.ToValidUTF8(c.reply, "\uFFFD"),
	}
	if failure != nil {
		row.Outcome, row.Error, row.ErrorCode = failure.Outcome, failure.Error(), failure.Message
	}
	if err := m.ledger.Record(ctx, row); err != nil {
		return err
	}
	for _, param := range c.provenRejected() {
		if err := m.ledger.Reject(ctx, m.ledgerKey(), param); err != nil {
			return err
		}
	}
	return nil
}

func (r Request) hasImage() bool { return len(r.JPEG) > 0 }

// transcript is the request as it is recorded, with a placeholder for the photo.
func (r Request) transcript() string {
	text := strings.TrimSpace(r.System + "\n\n" + r.User)
	if r.hasImage() {
		text += fmt.Sprintf("\n\n[JPEG image, %d bytes]", len(r.JPEG))
	}
	return text
}

package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"unicode"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// maxQuote is how many characters of a server's or model's words an error repeats.
const maxQuote = 200

// Error is a call that failed. Its kind is wardrobe.Unavailable.
type Error struct {
	Outcome wardrobe.Outcome
	// Fatal means that further calls are pointless until the person changes
	// something: the key, the credit, the model's name, the budget or the server.
	Fatal bool
	// Message gives the cause. Its hint says how to fix it.
	Message wardrobe.Message
}

func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap gives the error its kind and its message.
func (e *Error) Unwrap() error {
	return &wardrobe.Error{Kind: wardrobe.Unavailable, Message: e.Message}
}

func failed(outcome wardrobe.Outcome, m wardrobe.Message) *Error {
	return &Error{Outcome: outcome, Message: m}
}

func fatal(m wardrobe.Message) *Error {
	return &Error{Outcome: wardrobe.OutcomeError, Fatal: true, Message: m}
}

// explain says what a server's complaint means for the person.
func (m *Model) explain(p problem, sentImage bool) *Error {
	c := m.client
	host, said := c.server.Host, c.describe(p)
	switch {
	case p.noCredit():
		return fatal(wardrobe.Msg("model.no_credit", "host", host, "said", said))
	case p.badKey() && c.key == "":
		return fatal(wardrobe.Msg("model.needs_key", "host", host, "said", said))
	case p.badKey():
		return fatal(wardrobe.Msg("model.bad_key", "host", host, "said", said))
	case p.filtered():
		return failed(wardrobe.OutcomeRefused, wardrobe.Msg("model.request_filtered", "host", host, "said", said))
	case p.status == http.StatusForbidden:
		return fatal(wardrobe.Msg("model.denied", "host", host, "model", m.name, "said", said))
	case sentImage && p.noImages():
		return m.takesNoImages(said)
	case p.unknownModel():
		return m.notOnServer(said)
	case p.status == http.StatusNotFound, p.status == http.StatusMethodNotAllowed:
		return fatal(wardrobe.Msg("model.no_server", "address", c.address(), "said", said))
	case p.location != "" && p.status < http.StatusBadRequest:
		return fatal(wardrobe.Msg("model.redirected", "host", host, "location", c.quote(p.location)))
	case p.promptTooLong():
		return failed(wardrobe.OutcomeError, wardrobe.Msg("model.prompt_too_long", "model", m.name, "said", said))
	case p.status == http.StatusRequestEntityTooLarge && p.mentions("token"):
		return failed(wardrobe.OutcomeError, wardrobe.Msg("model.over_allowance", "host", host, "said", said))
	case p.status == http.StatusTooManyRequests:
		return failed(wardrobe.OutcomeError, wardrobe.Msg("model.rate_limited", "host", host, "said", said))
	case p.passing(), p.status < http.StatusBadRequest:
		return failed(wardrobe.OutcomeError, wardrobe.Msg("model.server_error", "host", host, "said", said))
	}
	return failed(wardrobe.OutcomeError, wardrobe.Msg("model.rejected", "host", host, "said", said))
}

func (m *Model) takesNoImages(evidence any) *Error {
	return fatal(wardrobe.Msg("model.no_images", "model", m.name, "said", evidence))
}

func (m *Model) notOnServer(evidence any) *Error {
	return fatal(wardrobe.Msg("model.unknown_model", "host", m.client.server.Host, "model", m.name, "said", evidence, "local", m.client.isLocal()))
}

// unreached explains a request that got no whole reply.
func (m *Model) unreached(ctx context.Context, err error) *Error {
	c := m.client
	switch {
	case errors.Is(context.Cause(ctx), errTimeout):
		return failed(wardrobe.OutcomeTimeout, wardrobe.Msg("model.timed_out", "model", m.name, "timeout", c.timeout))
	case ctx.Err() != nil:
		return failed(wardrobe.OutcomeError, wardrobe.Msg("model.canceled", "model", m.name))
	case errors.Is(err, errReplyTooLarge):
		return failed(wardrobe.OutcomeError, wardrobe.Msg("model.reply_too_large", "host", c.server.Host, "limit", maxReplyBytes>>20))
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return failed(wardrobe.OutcomeError, wardrobe.Msg("model.unreachable", "host", c.server.Host, "said", c.quote(op.Err.Error()), "local", c.isLocal()))
	}
	if inner, ok := errors.AsType[*url.Error](err); ok {
		err = inner.Err
	}
	return failed(wardrobe.OutcomeError, wardrobe.Msg("model.request_failed", "host", c.server.Host, "said", c.quote(err.Error())))
}

func (c *Client) address() string { return c.key.hide(c.server.String()) }

// describe gives a complaint's status and words: "HTTP 429: Slow down".
func (c *Client) describe(p problem) string {
	said := c.quote(cmp.Or(p.message, p.code, http.StatusText(p.status)))
	if http.StatusText(p.status) == "" && said != "" {
		return said
	}
	return strings.TrimSuffix(fmt.Sprintf("HTTP %d: %s", p.status, said), ": ")
}

// quote makes outside text fit to stand in a sentence on a terminal: one short
// line, with no control characters and no key.
func (c *Client) quote(text string) string { return shortLine(c.key.hideInError(text)) }

// quoteModel is quote without links. The key goes first, since removing a link can cut one in two.
func (c *Client) quoteModel(text string) string {
	return shortLine(words.WithoutLinks(c.key.hideInError(text)))
}

func shortLine(text string) string {
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	line := []rune(strings.TrimRight(strings.Join(fields, " "), "."))
	if len(line) > maxQuote {
		return string(line[:maxQuote]) + "…"
	}
	return string(line)
}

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
)

const (
	fixBaseURL = "check OPENAI_BASE_URL, which usually ends in /v1"
	// maxQuote is how many characters of a server's or model's words an error repeats.
	maxQuote = 200
)

// Error is a call that failed. Its kind is wardrobe.Unavailable.
type Error struct {
	Outcome wardrobe.Outcome
	// Fatal means that further calls are pointless until the person changes
	// something: the key, the credit, the model's name, the budget or the server.
	Fatal bool
	// Message is one sentence with the cause and the fix.
	Message string
}

func (e *Error) Error() string { return e.Message }

// Unwrap gives the error its kind.
func (e *Error) Unwrap() error { return wardrobe.Errorf(wardrobe.Unavailable, "%s", e.Message) }

func failed(outcome wardrobe.Outcome, format string, args ...any) *Error {
	return &Error{Outcome: outcome, Message: fmt.Sprintf(format, args...)}
}

func fatal(format string, args ...any) *Error {
	return &Error{Outcome: wardrobe.OutcomeError, Fatal: true, Message: fmt.Sprintf(format, args...)}
}

// explain says what a server's complaint means for the person.
func (m *Model) explain(p problem, sentImage bool) *Error {
	c := m.client
	host, said := c.server.Host, c.describe(p)
	switch {
	case p.noCredit():
		return fatal("the account at %s has no quota or credit left (%s); add credit or raise its spending limit", host, said)
	case p.badKey() && c.key == "":
		return fatal("%s needs an API key (%s); set OPENAI_API_KEY, or point OPENAI_BASE_URL at a local server", host, said)
	case p.badKey():
		return fatal("%s did not accept the API key (%s); check OPENAI_API_KEY", host, said)
	case p.filtered():
		return failed(wardrobe.OutcomeRefused, "a content filter at %s refused the request (%s); reword it or use another model", host, said)
	case p.status == http.StatusForbidden:
		return fatal("%s denied access to %s (%s); check what the key in OPENAI_API_KEY may use", host, m.name, said)
	case sentImage && p.noImages():
		return m.takesNoImages(said)
	case p.unknownModel():
		return fatal("%s has no model named %s (%s); %s", host, m.name, said, m.fixName())
	case p.status == http.StatusNotFound, p.status == http.StatusMethodNotAllowed:
		return fatal("there is no model server at %s (%s); %s", c.address(), said, fixBaseURL)
	case p.location != "" && p.status < http.StatusBadRequest:
		return fatal("%s redirects to %s, which was not followed; if you trust that address, put it in OPENAI_BASE_URL", host, c.quote(p.location))
	case p.promptTooLong():
		return failed(wardrobe.OutcomeError, "the request does not fit the context of %s (%s); give the server a larger context", m.name, said)
	case p.status == http.StatusTooManyRequests:
		return failed(wardrobe.OutcomeError, "%s is limiting the rate of requests (%s); try again in a minute", host, said)
	case p.passing(), p.status < http.StatusBadRequest:
		return failed(wardrobe.OutcomeError, "%s reported an error (%s); try again later", host, said)
	}
	return failed(wardrobe.OutcomeError, "%s rejected the request (%s); check the model's name and OPENAI_BASE_URL", host, said)
}

func (m *Model) takesNoImages(evidence string) *Error {
	return fatal("%s takes no images (%s); set WARDROBE_VISION_MODEL to a model that does, or to none", m.name, evidence)
}

func (m *Model) fixName() string {
	if m.client.isLocal() {
		return "check the name, or with Ollama run `ollama pull " + m.name + "`"
	}
	return "check the name against the provider's list"
}

// unreached explains a request that got no whole reply.
func (m *Model) unreached(ctx context.Context, err error) *Error {
	c := m.client
	switch {
	case errors.Is(context.Cause(ctx), errTimeout):
		return failed(wardrobe.OutcomeTimeout, "%s timed out, with no answer in %s; raise WARDROBE_MODEL_TIMEOUT or use a faster model", m.name, c.timeout)
	case ctx.Err() != nil:
		return failed(wardrobe.OutcomeError, "the call was canceled before %s answered", m.name)
	case errors.Is(err, errReplyTooLarge):
		return failed(wardrobe.OutcomeError, "the reply from %s is over the limit of %d MB; %s", c.server.Host, maxReplyBytes>>20, fixBaseURL)
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		fix := "check the network and OPENAI_BASE_URL"
		if c.isLocal() {
			fix = "start the model server or correct OPENAI_BASE_URL"
		}
		return failed(wardrobe.OutcomeError, "cannot reach %s (%s); %s", c.server.Host, c.quote(op.Err.Error()), fix)
	}
	if inner, ok := errors.AsType[*url.Error](err); ok {
		err = inner.Err
	}
	return failed(wardrobe.OutcomeError, "the request to %s failed (%s); try again, and check OPENAI_BASE_URL and OPENAI_API_KEY", c.server.Host, c.quote(err.Error()))
}

func (c *Client) address() string { return c.key.hide(c.server.String()) }

// describe gives a complaint's status and words: "HTTP 429: Slow down".
func (c *Client) describe(p problem) string {
	words := c.quote(cmp.Or(p.message, p.code, http.StatusText(p.status)))
	if http.StatusText(p.status) == "" && words != "" {
		return words
	}
	return strings.TrimSuffix(fmt.Sprintf("HTTP %d: %s", p.status, words), ": ")
}

// quote makes outside text fit to stand in a sentence on a terminal: one short
// line, with no control characters and no key.
func (c *Client) quote(text string) string {
	words := strings.FieldsFunc(c.key.hideInError(text), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	line := []rune(strings.TrimRight(strings.Join(words, " "), "."))
	if len(line) > maxQuote {
		return string(line[:maxQuote]) + "…"
	}
	return string(line)
}

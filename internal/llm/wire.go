package llm

import (
	"bytes"
	"errors"
	"io"
	"net/http"

	openai "github.com/sashabaranov/go-openai"

	"wardrobe/internal/textfile"
)

const (
	maxReplyBytes = 4 << 20
	maxRedirects  = 3
)

var errReplyTooLarge = errors.New("reply too large")

// exchange carries one request for go-openai and keeps the reply as it came.
// The library caps no body, reads absent usage as zeros, and loses errors that
// arrive in a 200 or in a form other than OpenAI's.
type exchange struct {
	http     *http.Client
	requests int
	// complete is set once the whole reply has arrived.
	complete bool
	status   int
	header   http.Header
	body     []byte
}

// open returns a library client that is good for one request, and its exchange.
func (c *Client) open() (*openai.Client, *exchange) {
	wire := &exchange{http: c.http}
	cfg := openai.DefaultConfig(string(c.key))
	cfg.BaseURL, cfg.HTTPClient = c.baseURL, wire
	return openai.NewClientWithConfig(cfg), wire
}

// Do implements openai.HTTPDoer.
func (e *exchange) Do(req *http.Request) (*http.Response, error) {
	e.requests++
	res, err := e.http.Do(req)
	if err != nil {
		return nil, err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(io.LimitReader(res.Body, maxReplyBytes+1))
	if err != nil {
		return nil, err
	}
	if len(body) > maxReplyBytes {
		return nil, errReplyTooLarge
	}
	e.complete, e.status, e.header, e.body = true, res.StatusCode, res.Header, textfile.Decode(body)
	res.Body = io.NopCloser(bytes.NewReader(e.body))
	return res, nil
}

// serverDown reports whether no whole reply came, or one by which a gateway or the
// server says that it is down.
func (e *exchange) serverDown() bool {
	return !e.complete || e.status == http.StatusBadGateway || e.status == http.StatusServiceUnavailable || e.status == http.StatusGatewayTimeout
}

// stayOnServer follows a redirect only if the same request goes to the same
// scheme, host and port, so that key, closet and photos go nowhere else.
func stayOnServer(req *http.Request, via []*http.Request) error {
	first := via[0]
	if len(via) > maxRedirects || req.Method != first.Method || req.URL.Scheme != first.URL.Scheme || req.URL.Host != first.URL.Host {
		return http.ErrUseLastResponse
	}
	return nil
}

package llm

import "net/http"

// SetTransport lets a test stand a loopback server in for a hosted one.
func (c *Client) SetTransport(transport http.RoundTripper) { c.http.Transport = transport }

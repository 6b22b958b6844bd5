// Package llm makes one typed, validated and recorded call to any server that
// speaks OpenAI's Chat Completions. It hides how such servers differ, and gives
// each way that a call can fail an error code of its own.
package llm

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/go-playground/validator/v10"

	"wardrobe/internal/wardrobe"
)

const (
	defaultBaseURL = "https://api.openai.com/v1"
	defaultTimeout = 180 * time.Second
)

// Config says where the server is and what may be spent there.
type Config struct {
	// BaseURL is OpenAI's if empty. A local server needs no APIKey.
	BaseURL, APIKey string
	// Timeout bounds one call, re-sends included. Zero means three minutes.
	Timeout time.Duration
	// Effort is the reasoning effort. Empty means the provider's own, and "none"
	// on loopback, where thinking takes minutes.
	Effort string
	// Prices add to the built-in table, and win over it.
	Prices map[string]Price
	// DailyBudget is in dollars. Nil means no limit.
	DailyBudget *float64
}

// Ledger keeps what must outlast the process.
type Ledger interface {
	// Record stores one call, failed or not.
	Record(ctx context.Context, call wardrobe.Call) error
	// SpentToday returns the dollars that today's recorded calls cost.
	SpentToday(ctx context.Context) (float64, error)
	// Rejected returns the optional parameters that were refused under key,
	// which names a server and a model and holds no secret.
	Rejected(ctx context.Context, key string) ([]string, error)
	// Reject adds to those. It may be told the same thing twice.
	Reject(ctx context.Context, key, param string) error
}

// Client talks to one server. It is safe for concurrent use.
type Client struct {
	baseURL string
	// server is the base URL without credentials, or nil if it is unusable.
	server   *url.URL
	key      secret
	timeout  time.Duration
	effort   string
	prices   map[string]Price
	budget   *float64
	http     *http.Client
	validate func() *validator.Validate
}

// New returns a client. It makes no request; a wrong address shows in the first call.
func New(cfg Config) *Client {
	c := &Client{
		baseURL:  normalizeURL(cmp.Or(strings.TrimSpace(cfg.BaseURL), defaultBaseURL)),
		key:      secret(strings.TrimSpace(cfg.APIKey)),
		timeout:  cmp.Or(max(cfg.Timeout, 0), defaultTimeout),
		effort:   strings.ToLower(strings.TrimSpace(cfg.Effort)),
		prices:   listedPrices(),
		budget:   cfg.DailyBudget,
		http:     &http.Client{CheckRedirect: stayOnServer},
		validate: sync.OnceValue(newValidator),
	}
	maps.Copy(c.prices, cfg.Prices)
	if u, err := url.Parse(c.baseURL); err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") {
		c.server = &url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	}
	if c.effort == "" && c.isLocal() {
		c.effort = effortNone
	}
	return c
}

// normalizeURL forgives the whole endpoint pasted in place of its base.
func normalizeURL(base string) string {
	return strings.TrimSuffix(strings.TrimRight(base, "/"), "/chat/completions")
}

func (c *Client) isLocal() bool {
	if c.server == nil {
		return false
	}
	host := strings.ToLower(c.server.Hostname())
	if addr, err := netip.ParseAddr(host); err == nil {
		return addr.IsLoopback() || addr.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

func (c *Client) isOpenAI() bool {
	return strings.HasSuffix(c.server.Hostname(), "api.openai.com")
}

// Model is one of a server's models, with the ledger of its calls. It serves one
// job, since it gives up on a server that is down. Callers hold a nil *Model
// where no model is named.
type Model struct {
	client *Client
	name   string
	ledger Ledger
	outage outage
	memory *memory
}

// Model returns the named model, whose calls go into ledger.
func (c *Client) Model(name string, ledger Ledger) *Model {
	return &Model{client: c, name: name, ledger: ledger}
}

// Name returns the name that the server is asked for, or "" for a nil Model.
func (m *Model) Name() string {
	if m == nil {
		return ""
	}
	return m.name
}

func (m *Model) ledgerKey() string {
	return m.client.address() + " " + m.name
}

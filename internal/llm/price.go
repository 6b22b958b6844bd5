package llm

import (
	"context"
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
)

const (
	tokensPerPrice = 1e6
	// maxPrice keeps every cost finite.
	maxPrice = 1e9
)

// Price is what a model costs, in dollars per million tokens.
type Price struct {
	Input, Output float64
	// CacheRead and CacheWrite price the input that a server reports as read from
	// its cache or written to it. Nil means the same as Input.
	CacheRead, CacheWrite *float64
}

// listedPrices are OpenAI's as of December 2026.
func listedPrices() map[string]Price {
	return map[string]Price{
		"gpt-6-luna":   {Input: 0.10, Output: 0.50, CacheRead: new(0.01), CacheWrite: new(0.125)},
		"gpt-5.6-luna": {Input: 0.20, Output: 1.20, CacheRead: new(0.02), CacheWrite: new(0.25)},
	}
}

// ParsePrices reads "MODEL=IN/OUT,…", in dollars per million tokens. A third
// figure, IN/OUT/CACHED, prices cached input. Empty text gives no prices.
func ParsePrices(text string) (map[string]Price, error) {
	prices := map[string]Price{}
	for entry := range strings.SplitSeq(text, ",") {
		if entry = strings.TrimSpace(entry); entry == "" {
			continue
		}
		model, figures, _ := strings.Cut(entry, "=")
		price, ok := parsePrice(figures)
		if model = strings.TrimSpace(model); !ok || model == "" {
			return nil, wardrobe.Invalid.Err("model.bad_price", "text", entry)
		}
		prices[model] = price
	}
	return prices, nil
}

func parsePrice(text string) (Price, bool) {
	var figures []float64
	for field := range strings.SplitSeq(text, "/") {
		n, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(field), "$"), 64)
		if err != nil || n < 0 || n > maxPrice || math.IsNaN(n) {
			return Price{}, false
		}
		figures = append(figures, n)
	}
	switch len(figures) {
	case 2:
		return Price{Input: figures[0], Output: figures[1]}, true
	case 3:
		return Price{Input: figures[0], Output: figures[1], CacheRead: &figures[2]}, true
	}
	return Price{}, false
}

// price finds a model by its name or, for a snapshot such as
// gpt-6-luna-2026-09-22, by its name without the date.
func (c *Client) price(model string) (Price, bool) {
	const dated = "-" + time.DateOnly
	price, ok := c.prices[model]
	if cut := len(model) - len(dated); !ok && cut > 0 {
		if _, err := time.Parse(dated, model[cut:]); err == nil {
			price, ok = c.prices[model[:cut]]
		}
	}
	return price, ok
}

// usage is a reply's token counts. Those that it did not report are nil.
type usage struct {
	Prompt     *int `json:"prompt_tokens"`
	Completion *int `json:"completion_tokens"`
	Total      *int `json:"total_tokens"`
	Details    struct {
		CacheRead  int `json:"cached_tokens"`
		CacheWrite int `json:"cache_write_tokens"`
	} `json:"prompt_tokens_details"`
}

func usageOf(body []byte) usage {
	var reply struct{ Usage usage }
	if json.Unmarshal(body, &reply) != nil {
		return usage{}
	}
	// No prompt is empty, so a zero there is a server that does not count.
	u := reply.Usage
	if u.Prompt != nil && *u.Prompt <= 0 || u.Completion != nil && *u.Completion < 0 {
		return usage{}
	}
	// Gemini bills thinking as output, but counts it only in the total.
	if u.Prompt != nil && u.Completion != nil && u.Total != nil {
		u.Completion = new(max(*u.Completion, *u.Total-*u.Prompt))
	}
	return u
}

// plus adds the counts of a further reply to the same call. Where either lacks them, the later one's stand.
func (u usage) plus(later usage) usage {
	if u.Prompt == nil || u.Completion == nil || later.Prompt == nil || later.Completion == nil {
		return later
	}
	later.Prompt, later.Completion = new(*u.Prompt+*later.Prompt), new(*u.Completion+*later.Completion)
	later.Details.CacheRead += u.Details.CacheRead
	later.Details.CacheWrite += u.Details.CacheWrite
	return later
}

// cost returns dollars, or nil if the tokens or the price are unknown.
func (c *Client) cost(model string, u usage) *float64 {
	price, ok := c.price(model)
	if !ok || u.Prompt == nil || u.Completion == nil {
		return nil
	}
	total, fresh := float64(*u.Completion)*price.Output, *u.Prompt
	charge := func(tokens int, rate *float64) {
		if tokens = min(tokens, fresh); rate != nil && tokens > 0 {
			total += float64(tokens) * *rate
			fresh -= tokens
		}
	}
	charge(u.Details.CacheRead, price.CacheRead)
	charge(u.Details.CacheWrite, price.CacheWrite)
	return new((total + float64(fresh)*price.Input) / tokensPerPrice)
}

// CheckBudget returns an Invalid error if there is a daily budget and the
// model's price is unknown, since the budget could then never be reached.
func (c *Client) CheckBudget(model string) error {
	if _, known := c.price(model); c.budget == nil || known {
		return nil
	}
	return wardrobe.Invalid.Err("model.unknown_price", "model", model)
}

func (m *Model) checkSpending(ctx context.Context) error {
	budget := m.client.budget
	if budget == nil {
		return nil
	}
	if err := m.client.CheckBudget(m.name); err != nil {
		return fatal(wardrobe.MessageOf(err))
	}
	spent, err := m.ledger.SpentToday(ctx)
	if err != nil {
		return wardrobe.Wrap(err, "model.cannot_read_spending")
	}
	if spent >= *budget {
		return fatal(wardrobe.Msg("model.budget_spent", "dollars", dollars(*budget)))
	}
	return nil
}

// dollars writes cents, and more digits only where they are needed.
func dollars(amount float64) string {
	if cents := amount * 100; math.Abs(cents-math.Round(cents)) > 1e-9 {
		return strconv.FormatFloat(amount, 'f', -1, 64)
	}
	return strconv.FormatFloat(amount, 'f', 2, 64)
}

package llm_test

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wardrobe/internal/llm"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func TestParsePrices(t *testing.T) {
	got, err := llm.ParsePrices(" vendor/big:free = 0/0 , small=$0.10/0.5/0.01,\r\n")
	want := map[string]llm.Price{"vendor/big:free": {}, "small": {Input: 0.1, Output: 0.5, CacheRead: new(0.01)}}
	if err != nil || !cmp.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"m", "m=1", "=1/2", "m=1/", "m=a/b", "m=-1/2", "m=NaN/1", "m=Inf/1", "m=1/2/3/4", "m=0,1/0,5"} {
		if _, err := llm.ParsePrices(text); wardrobe.KindOf(err) != wardrobe.Invalid {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestCost(t *testing.T) {
	const million = `"prompt_tokens":1000000,"completion_tokens":1000000`
	own := map[string]llm.Price{"own": {Input: 1, Output: 2}, "gpt-5.6-luna": {Input: 3, Output: 4}, "free": {}}
	for _, tc := range []struct {
		model, usage string
		want         *float64
	}{
		{"gpt-6-luna", million, new(0.6)},
		{"gpt-6-luna-2026-09-22", million, new(0.6)},
		{"gpt-6-luna", million + `,"prompt_tokens_details":null`, new(0.6)},
		{"gpt-6-luna", million + `,"prompt_tokens_details":{"cached_tokens":500000}`, new(0.555)},
		{"gpt-6-luna", million + `,"prompt_tokens_details":{"cached_tokens":9000000}`, new(0.51)},
		{"gpt-6-luna", million + `,"prompt_tokens_details":{"cache_write_tokens":1000000}`, new(0.625)},
		{"own", million + `,"prompt_tokens_details":{"cached_tokens":500000}`, new(3.0)},
		{"gpt-5.6-luna", million, new(7.0)},
		{"free", million, new(0.0)},
		{"gpt-6-luna-pro", million, nil},
		{"own", `"prompt_tokens":10`, nil},
		{"own", `"prompt_tokens":10,"completion_tokens":-99`, nil},
	} {
		r := newRig(t, llm.Config{}, llmtest.Status(200, `{"usage":{`+tc.usage+`},"choices":[{`+goodMessage()+`}]}`))
		r.connect(llm.Config{Prices: own}, tc.model)
		r.mustAsk()
		near := cmp.Comparer(func(a, b float64) bool { return math.Abs(a-b) < 1e-9 })
		if diff := cmp.Diff(tc.want, r.ledger.Calls()[0].CostUSD, near); diff != "" {
			t.Errorf("%s with %s:\n%s", tc.model, tc.usage, diff)
		}
	}
}

func TestBudgetCountsFailedCallsAndThenStopsRequests(t *testing.T) {
	dollarACall := map[string]llm.Price{llmtest.ModelName: {Input: 1e6 / llmtest.PromptTokens}}
	r := newRig(t, llm.Config{Prices: dollarACall, DailyBudget: new(2.0)}, llmtest.Text("No."), good())
	wantFailure(t, r.ask(), wardrobe.OutcomeInvalid, false, "prose")
	r.mustAsk()
	wantFailure(t, r.ask(), wardrobe.OutcomeError, true, "budget of $2.00 is spent")
	r.wantAttempts(1, 1)
}

func TestBudgetNeedsAPrice(t *testing.T) {
	cfg := llm.Config{DailyBudget: new(1.0)}
	if err := llm.New(cfg).CheckBudget("mystery"); wardrobe.KindOf(err) != wardrobe.Invalid || !strings.Contains(err.Error(), "WARDROBE_PRICES=mystery=") {
		t.Errorf("unknown price: %v", err)
	}
	if err := llm.New(cfg).CheckBudget("gpt-6-luna"); err != nil {
		t.Errorf("listed price: %v", err)
	}
	if err := llm.New(llm.Config{}).CheckBudget("mystery"); err != nil {
		t.Errorf("no budget: %v", err)
	}
	r := newRig(t, cfg, good())
	wantFailure(t, r.ask(), wardrobe.OutcomeError, true, "price of test-model is unknown")
	r.wantAttempts()
}

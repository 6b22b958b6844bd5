package llm_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"wardrobe/internal/llm"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func TestAModelGivesUpAfterThreeUnansweredCalls(t *testing.T) {
	for name, tc := range map[string]struct {
		reply   llmtest.Reply
		timeout time.Duration
		cause   string
	}{
		"slow":    {llmtest.Hang(), time.Millisecond, "timed out"},
		"endless": {llmtest.Endless(), 0, "4 MB"},
		"dropped": {func(http.ResponseWriter, *llmtest.Request) { panic(http.ErrAbortHandler) }, 0, "EOF"},
		"down":    {llmtest.RetryAfter(http.StatusBadGateway, 0), 0, "HTTP 502"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, llm.Config{Timeout: tc.timeout}, tc.reply)
			for range 3 {
				if r.ask() == nil {
					t.Fatal("the call succeeded")
				}
			}
			wantFailure(t, r.ask(), wardrobe.OutcomeError, true, tc.cause)
			if calls := r.ledger.Calls(); len(calls) != 3 {
				t.Errorf("%d calls were made, want 3", len(calls))
			}

			r.Script(schemaName, good())
			r.connect(llm.Config{}, llmtest.ModelName)
			r.mustAsk()
		})
	}
}

func TestAnyAnswerEndsAnOutage(t *testing.T) {
	down := llmtest.Endless()
	r := newRig(t, llm.Config{},
		down, down, good(), down, down, llmtest.Text("prose"), down, down, llmtest.Status(http.StatusBadRequest, "no"), down, down, good())
	for range 11 {
		_ = r.ask() // only the last call's end matters
	}
	r.mustAsk()
}

func TestCallsThatFailSideBySideCountAsOne(t *testing.T) {
	const atOnce = 4
	var arrived, asking sync.WaitGroup
	arrived.Add(atOnce)
	r := newRig(t, llm.Config{}, func(http.ResponseWriter, *llmtest.Request) {
		arrived.Done()
		arrived.Wait()
		panic(http.ErrAbortHandler)
	})
	for range atOnce {
		asking.Go(func() {
			if r.ask() == nil {
				t.Error("a dropped call succeeded")
			}
		})
	}
	asking.Wait()
	r.Script(schemaName, good())
	r.mustAsk()
}

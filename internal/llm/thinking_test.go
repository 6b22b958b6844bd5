package llm_test

import (
	"fmt"
	"net/http"
	"testing"

	"wardrobe/internal/llm"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

// thought is a completion with its thinking in a field of its own.
func thought(fingerprint, field, thinking, content, finish string) llmtest.Reply {
	return llmtest.Status(http.StatusOK, fmt.Sprintf(`{"system_fingerprint":%q,"usage":{"prompt_tokens":100,"completion_tokens":300},
		"choices":[{"finish_reason":%q,"message":{%q:%q,"content":%q}}]}`, fingerprint, finish, field, thinking, content))
}

func limitOf(r *llmtest.Request) float64 {
	limit, _ := r.Body["max_tokens"].(float64)
	return limit
}

func TestAModelThatMustThinkIsAskedToThinkLittle(t *testing.T) {
	ollama := llmtest.Func(func(r *llmtest.Request) llmtest.Reply {
		if r.Body["reasoning_effort"] != "low" || limitOf(r) < 2000 {
			return thought("fp_ollama", "reasoning", "", "", "stop")
		}
		return good()
	})
	for name, attempts := range map[string]int{"gpt-oss:20b": 1, "renamed": 2} {
		r := newRig(t, llm.Config{}, ollama)
		for range 2 {
			r.connect(llm.Config{}, name)
			r.mustAsk()
		}
		r.wantAttempts(attempts, 1)
	}
}

func TestAServerThatIgnoresEffortNoneIsLeftRoom(t *testing.T) {
	for name, cutOff := range map[string]llmtest.Reply{
		"llama.cpp":       thought("b8000", "reasoning_content", "Let me see", "", "length"),
		"LM Studio":       thought("", "reasoning", "Let me see", `{"low":`, "length"),
		"within the text": thought("", "reasoning", "", "<think>Let me see", "length"),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, llm.Config{}, llmtest.Func(func(r *llmtest.Request) llmtest.Reply {
				if limitOf(r) < 2000 {
					return cutOff
				}
				return good()
			}))
			r.mustAsk()
			r.connect(llm.Config{}, llmtest.ModelName)
			r.mustAsk()
			r.wantAttempts(2, 1)
			if got := fmt.Sprint(r.lastBody()["chat_template_kwargs"]); got != "map[enable_thinking:false]" {
				t.Errorf("the template was told %s", got)
			}
			if row := r.ledger.Calls()[0]; *row.PromptTokens != 200 || *row.CompletionTokens != 320 {
				t.Errorf("both replies came to %d and %d tokens", *row.PromptTokens, *row.CompletionTokens)
			}
		})
	}
}

func TestOnlyAnEffortThatCanBeLoweredIsAdvisedTo(t *testing.T) {
	for effort, advice := range map[string]string{"none": "turn thinking off in the model server", "medium": "lower WARDROBE_EFFORT"} {
		r := newRig(t, llm.Config{Effort: effort}, thought("", "reasoning_content", "Let me see", "", "length"))
		wantFailure(t, r.ask(), wardrobe.OutcomeTruncated, false, advice)
	}
}

func TestAnAnswerFiledAsThinkingIsRead(t *testing.T) {
	r := newRig(t, llm.Config{},
		thought("", "reasoning_content", goodText, "", "stop"),
		thought("", "reasoning_content", "Perhaps "+goodText, "", "stop"),
		thought("", "reasoning_content", goodText, "No.", "stop"))
	r.mustAsk()
	wantFailure(t, r.ask(), wardrobe.OutcomeInvalid, false, "empty")
	wantFailure(t, r.ask(), wardrobe.OutcomeInvalid, false, "JSON")
	r.wantAttempts(1, 1, 1)
}

func TestThinkingThatIsOnlyInTheTotalIsPaidFor(t *testing.T) {
	for total, want := range map[int]int{1016: 996, 444: 424, 0: 424} {
		r := newRig(t, llm.Config{Prices: map[string]llm.Price{llmtest.ModelName: {Output: 1e6}}}, llmtest.Status(http.StatusOK,
			fmt.Sprintf(`{"choices":[{%s}],"usage":{"prompt_tokens":20,"completion_tokens":424,"total_tokens":%d}}`, goodMessage(), total)))
		r.mustAsk()
		if row := r.ledger.Calls()[0]; *row.CompletionTokens != want || *row.CostUSD != float64(want) {
			t.Errorf("a total of %d gave %d tokens and $%g", total, *row.CompletionTokens, *row.CostUSD)
		}
	}
}

func TestTheTokenLimitShrinksToAnAllowance(t *testing.T) {
	groq := func(allowance float64) *rig {
		return newRig(t, llm.Config{Effort: "low"}, llmtest.Func(func(r *llmtest.Request) llmtest.Reply {
			if limit := limitOf(r); limit == 0 || limit > allowance {
				return llmtest.Status(http.StatusRequestEntityTooLarge,
					`{"error":{"message":"Request too large on tokens per minute (TPM)","type":"tokens","code":"rate_limit_exceeded"}}`)
			}
			return good()
		}))
	}
	for allowance, attempts := range map[float64]int{8000: 2, 1000: 3} {
		r := groq(allowance)
		r.mustAsk()
		r.mustAsk()
		r.wantAttempts(attempts, 1)
	}
	r := groq(100)
	wantFailure(t, r.ask(), wardrobe.OutcomeError, false, "higher limit")
	r.wantAttempts(3)
}

func TestASentenceThatTheLimitCutIsLeftOut(t *testing.T) {
	for text, want := range map[string]string{"Warm. And th": "Warm.", "Warm. Light.": "Warm. Light.", "Warm and the": "", "No stop": "No stop"} {
		if got := llm.WholeSentences(text, 12); got != want {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

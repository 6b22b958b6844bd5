package llm

import (
	"encoding/base64"
	"errors"
	"slices"

	openai "github.com/sashabaranov/go-openai"
)

// The optional parameters, as the ledger remembers them. An effort is
// remembered with its value, since a model that refuses one may take another.
const (
	paramSchema              = "response_format"
	paramEffort              = "reasoning_effort="
	paramTemplate            = "chat_template_kwargs"
	paramTemperature         = "temperature"
	paramMaxTokens           = "max_tokens"
	paramMaxCompletionTokens = "max_completion_tokens"
)

const effortNone = openai.ReasoningEffortNone

// localTemperature steadies small models, which Ollama would run at 1.0.
const localTemperature = 0.4

// request builds what is sent, less the parameters that were rejected.
func (c *call) request() openai.ChatCompletionRequest {
	client := c.model.client
	r := openai.ChatCompletionRequest{Model: c.model.name, Messages: c.req.messages()}
	if c.allows(paramSchema) {
		r.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: c.req.Schema, Schema: c.allowed, Strict: true},
		}
	}
	if effort := c.effort(); c.allows(paramEffort+effort) && libraryTakes(openai.ChatCompletionRequest{Model: r.Model, ReasoningEffort: effort}) {
		r.ReasoningEffort = effort
	}
	// A llama.cpp that ignores effort none stops thinking when its chat template is told to.
	if r.ReasoningEffort == effortNone && !c.allows(paramNoRoom) && c.allows(paramTemplate) {
		r.ChatTemplateKwargs = map[string]any{"enable_thinking": false}
	}
	// The library refuses max_tokens for just the models that fix their temperature.
	classic := libraryTakes(openai.ChatCompletionRequest{Model: r.Model, MaxTokens: 1})
	if classic && client.isLocal() && r.ReasoningEffort == effortNone && c.allows(paramTemperature) {
		r.Temperature = localTemperature
	}
	if c.req.MaxTokens > 0 {
		c.limit(&r, classic)
	}
	return r
}

// limit sets the token limit in the field that the server is likeliest to
// read: Ollama and LM Studio know only max_tokens, which OpenAI has retired.
func (c *call) limit(r *openai.ChatCompletionRequest, classic bool) {
	tokens := c.req.MaxTokens + c.room(r.ReasoningEffort)
	older, newer := classic && c.allows(paramMaxTokens), c.allows(paramMaxCompletionTokens)
	switch {
	case newer && (!older || c.model.client.isOpenAI()):
		r.MaxCompletionTokens = tokens
	case older:
		r.MaxTokens = tokens //nolint:staticcheck // deprecated by OpenAI alone
	}
}

func libraryTakes(r openai.ChatCompletionRequest) bool {
	err := openai.NewReasoningValidator().Validate(r)
	return !errors.Is(err, openai.ErrReasoningEffortUnsupported) && !errors.Is(err, openai.ErrReasoningModelMaxTokensDeprecated)
}

func (c *call) allows(param string) bool { return !slices.Contains(c.rejected, param) }

// learn leaves a parameter out from now on, and reports whether that is news.
func (c *call) learn(param string) bool {
	if !c.allows(param) {
		return false
	}
	c.rejected, c.learned = append(slices.Clip(c.rejected), param), append(c.learned, param)
	return true
}

// leaveOut drops the optional parameter that p complains of, and reports
// whether there was one. Each is dropped once at most, which bounds the re-sends.
func (c *call) leaveOut(sent openai.ChatCompletionRequest, p problem) bool {
	if !p.aboutRequest() {
		return false
	}
	for _, option := range []struct {
		param string
		sent  bool
		words []string
	}{
		{paramMaxTokens, sent.MaxTokens > 0, []string{"max_tokens", "max_output_tokens", "maxoutputtokens"}}, //nolint:staticcheck // deprecated by OpenAI alone
		{paramMaxCompletionTokens, sent.MaxCompletionTokens > 0, []string{"max_completion_tokens", "max_tokens"}},
		{paramTemplate, sent.ChatTemplateKwargs != nil, []string{paramTemplate, "enable_thinking"}},
		{paramTemperature, sent.Temperature > 0, []string{"temperature"}},
		{paramSchema, sent.ResponseFormat != nil, []string{"response_format", "response format", "json_schema", "json schema", "response_schema", "structured output", "json mode", "grammar"}},
		{paramEffort + sent.ReasoningEffort, sent.ReasoningEffort != "", []string{"reasoning", "effort", "think"}},
	} {
		if !option.sent || !p.blames(option.words) {
			continue
		}
		c.rejected = append(slices.Clip(c.rejected), option.param)
		// A complaint about this one value says nothing of the next call's.
		if !p.mentions("too large", "context", "invalid schema", "exceed") {
			c.learned = append(c.learned, option.param)
		}
		return true
	}
	return false
}

// provenRejected returns the parameters to remember as rejected. An error can name a
// parameter in passing, so only success without it counts as proof.
func (c *call) provenRejected() []string {
	if !c.accepted {
		return nil
	}
	return c.learned
}

func (r Request) messages() []openai.ChatCompletionMessage {
	user := openai.ChatCompletionMessage{Role: openai.ChatMessageRoleUser, Content: r.User}
	if r.hasImage() {
		user.Content = ""
		if r.User != "" {
			user.MultiContent = []openai.ChatMessagePart{{Type: openai.ChatMessagePartTypeText, Text: r.User}}
		}
		// The photo goes last: short of context, Ollama drops the earlier parts.
		user.MultiContent = append(user.MultiContent, openai.ChatMessagePart{
			Type:     openai.ChatMessagePartTypeImageURL,
			ImageURL: &openai.ChatMessageImageURL{URL: "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(r.JPEG)},
		})
	}
	if r.System == "" {
		return []openai.ChatCompletionMessage{user}
	}
	return []openai.ChatCompletionMessage{{Role: openai.ChatMessageRoleSystem, Content: r.System}, user}
}

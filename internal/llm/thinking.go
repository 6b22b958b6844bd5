package llm

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// What the ledger remembers of a model's thinking, beside the optional parameters.
const (
	// paramNoRoom is a token limit with no room for thinking, which a server that ignores effort none defeats.
	paramNoRoom = "no_room"
	// paramNoThinking is effort none itself, with which some models give no answer at all.
	paramNoThinking = "no_thinking"
	// paramFullRoom and paramSomeRoom are rooms that a server's limit on tokens a minute can refuse.
	paramFullRoom = "full_room"
	paramSomeRoom = "some_room"
)

// effort returns the effort to ask for. gpt-oss cannot stop thinking, and gives no answer when told to.
func (c *call) effort() string {
	effort := c.model.client.effort
	if effort == effortNone && (strings.Contains(strings.ToLower(c.model.name), "gpt-oss") || !c.allows(paramNoThinking)) {
		return openai.ReasoningEffortLow
	}
	return effort
}

// room is added to the token limit because thinking counts against it.
func (c *call) room(effort string) int {
	switch {
	case effort == effortNone && c.allows(paramNoRoom), !c.allows(paramSomeRoom):
		return 0
	case !c.allows(paramFullRoom):
		return 2_000
	case effort == openai.ReasoningEffortHigh, effort == openai.ReasoningEffortXHigh, effort == openai.ReasoningEffortMax:
		return 24_000
	}
	return 8_000
}

// shrinkRoom answers a server that counts the token limit against an allowance, as
// Groq does, and reports whether there was room left to give up.
func (c *call) shrinkRoom(sent openai.ChatCompletionRequest, p problem) bool {
	if p.status != http.StatusRequestEntityTooLarge || !p.mentions("token") || c.req.MaxTokens == 0 || c.room(sent.ReasoningEffort) == 0 {
		return false
	}
	return c.learn(paramFullRoom) || c.learn(paramSomeRoom)
}

// letThink answers a completion that effort none spoiled, and reports whether to send again.
func (c *call) letThink(sent openai.ChatCompletionRequest, completion openai.ChatCompletionResponse, body []byte) bool {
	if sent.ReasoningEffort != effortNone || len(completion.Choices) == 0 {
		return false
	}
	choice := completion.Choices[0]
	switch text := answerOf(choice, body); choice.FinishReason {
	case openai.FinishReasonLength:
		return (thoughtsOf(body) != "" || strings.HasPrefix(strings.TrimSpace(text), thinkStart)) && c.learn(paramNoRoom)
	case openai.FinishReasonStop:
		return text == "" && completion.SystemFingerprint == ollamaFingerprint && c.learn(paramNoThinking)
	default:
		return false
	}
}

// answerOf returns a choice's text. LM Studio can leave that empty, and file the whole answer as thinking.
func answerOf(choice openai.ChatCompletionChoice, body []byte) string {
	text := textOf(choice.Message)
	if strings.TrimSpace(text) != "" {
		return text
	}
	if thoughts := thoughtsOf(body); json.Valid([]byte(unwrap(thoughts))) {
		return thoughts
	}
	return text
}

// thoughtsOf returns the thinking that a server sent apart from the text, under either of its names.
func thoughtsOf(body []byte) string {
	var reply struct {
		Choices []struct {
			Message struct {
				ReasoningContent string `json:"reasoning_content"`
				Reasoning        string
			}
		}
	}
	if json.Unmarshal(body, &reply) != nil || len(reply.Choices) == 0 {
		return ""
	}
	message := reply.Choices[0].Message
	return cmp.Or(message.ReasoningContent, message.Reasoning)
}

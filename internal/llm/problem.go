package llm

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// maxGathered is how many of a list of complaints are read.
const maxGathered = 5

// problem is a server's complaint, in whichever form it came.
type problem struct {
	// status is the reply's or, for an error inside a 200, the code it holds.
	status  int
	message string
	// code joins the error's code and type; param is the field that it blames.
	code, param string
	// location is where a redirect leads.
	location string
	// model is the name that was asked for.
	model string
}

func (m *Model) problemOf(wire *exchange) problem {
	p := problem{model: m.name, status: wire.status, location: wire.header.Get("Location")}
	var body any
	if json.Unmarshal(wire.body, &body) == nil {
		p.gather(body)
	} else if text := strings.TrimSpace(string(wire.body)); !strings.HasPrefix(text, "<") {
		p.message = text
	}
	return p
}

// hiddenProblem finds an error in the body of a 200: at the top, in a list, or in a choice.
func (m *Model) hiddenProblem(body []byte) (problem, bool) {
	var tree any
	if json.Unmarshal(body, &tree) != nil {
		return problem{}, false
	}
	top, _ := first(tree).(map[string]any)
	choice, _ := first(top["choices"]).(map[string]any)
	for _, holder := range []map[string]any{top, choice} {
		p := problem{model: m.name}
		p.gather(holder["error"])
		if p.message != "" || p.code != "" {
			return p, true
		}
	}
	return problem{}, false
}

func first(v any) any {
	if list, ok := v.([]any); ok && len(list) > 0 {
		return list[0]
	}
	return v
}

// gather reads OpenAI's object, LM Studio's string, Gemini's list, vLLM's
// detail, and the provider's own words that OpenRouter passes on.
func (p *problem) gather(v any) {
	switch v := v.(type) {
	case string:
		p.message = strings.TrimSpace(p.message + " " + v)
	case []any:
		for _, item := range v[:min(len(v), maxGathered)] {
			p.gather(item)
		}
	case map[string]any:
		for _, key := range []string{"code", "type", "status"} {
			switch code := v[key].(type) {
			case string:
				p.code = strings.TrimSpace(p.code + " " + code)
			case float64:
				p.status = cmp.Or(p.status, int(code))
				p.code = strings.TrimSpace(p.code + " " + strconv.Itoa(int(code)))
			}
		}
		if param, ok := v["param"].(string); ok {
			p.param = param
		}
		for _, key := range []string{"error", "message", "detail", "loc", "msg", "metadata", "raw"} {
			p.gather(v[key])
		}
	}
}

// mentions reports whether the complaint holds any of the lower-case words.
func (p problem) mentions(words ...string) bool {
	message := p.message
	// The words in a name such as "llama3.2-vision" are not the server's.
	if strings.ContainsAny(p.model, "-_:/.") {
		message = strings.ReplaceAll(message, p.model, "model")
	}
	return containsAny(message+" "+p.code, words)
}

// blames is mentions, except that a server's naming of the parameter is final.
func (p problem) blames(words []string) bool {
	if p.param == "" || p.param == "model" {
		return p.mentions(words...)
	}
	return containsAny(p.param, words)
}

func containsAny(text string, words []string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// passing reports whether the same request may succeed a moment later.
func (p problem) passing() bool {
	return p.status == http.StatusTooManyRequests || p.status == http.StatusRequestTimeout ||
		p.status >= http.StatusInternalServerError && p.status != http.StatusNotImplemented
}

// aboutRequest reports whether the server objects to what it was sent. Local
// servers say so with a 500 at times.
func (p problem) aboutRequest() bool {
	switch p.status {
	case http.StatusBadRequest, http.StatusUnprocessableEntity, http.StatusNotImplemented:
		return true
	case http.StatusInternalServerError:
		return p.unsupported()
	}
	return false
}

func (p problem) unsupported() bool {
	return p.mentions("unsupported", "not support", "n't support", "only supported")
}

func (p problem) noCredit() bool {
	return p.status == http.StatusPaymentRequired ||
		p.mentions("insufficient_quota", "credit_balance_exhausted", "spend_limit_exceeded", "usage_limit_exceeded",
			"billing_hard_limit", "credit balance is too low", "insufficient credit")
}

func (p problem) badKey() bool {
	return p.status == http.StatusUnauthorized || p.mentions("invalid_api_key", "api key not valid", "valid api key")
}

func (p problem) filtered() bool {
	return p.mentions("content_filter", "content_policy", "moderation", "flagged")
}

func (p problem) noImages() bool {
	// A complaint about one photo's format or size is not about the next.
	if p.mentions("unsupported image", "image format", "invalid_image", "image_parse") {
		return false
	}
	return p.mentions("mmproj", "not a multimodal", "missing data required for image", "no endpoints found that support image") ||
		p.unsupported() && p.mentions("image", "vision", "multimodal")
}

func (p problem) unknownModel() bool {
	if p.mentions("model_not_found", "unknown model", "invalid model", "not a valid model", "no such model") {
		return true
	}
	return p.mentions("model") && !p.passing() &&
		(p.status == http.StatusNotFound || p.mentions("not found", "does not exist") && !p.unsupported())
}

func (p problem) promptTooLong() bool {
	return p.mentions("context_length", "context length", "context size", "context window", "exceed_context")
}

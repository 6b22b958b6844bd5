package llmtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
)

// The usage that every scripted completion reports.
const (
	PromptTokens     = 100
	CompletionTokens = 20
)

// Reply answers one request.
type Reply func(w http.ResponseWriter, r *Request)

type object = map[string]any

// JSON is a finished completion whose text is v in JSON.
func JSON(v any) Reply { return Text(encode(v)) }

// Text is a finished completion with the given text.
func Text(text string) Reply { return completion(object{"content": text}, "stop") }

// Truncated is a completion that hit the token limit.
func Truncated(text string) Reply { return completion(object{"content": text}, "length") }

// Refusal is a completion in which the model declines.
func Refusal(text string) Reply { return completion(object{"content": nil, "refusal": text}, "stop") }

// NoChoices is a 200 with an empty list of choices.
func NoChoices() Reply { return Status(http.StatusOK, `{"object":"chat.completion","choices":[]}`) }

// ErrorIn200 is a failure hidden behind a good status, as OpenRouter sends it.
func ErrorIn200(message string) Reply {
	return failure(http.StatusOK, object{"message": message, "code": http.StatusBadGateway})
}

// Status is any status with any body. The client sends a 429 or 5xx twice more,
// over about 1.5 s; RetryAfter(code, 0) is the same failure without the wait.
func Status(code int, body string) Reply {
	return func(w http.ResponseWriter, _ *Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body) // the client may have gone
	}
}

// RetryAfter is a busy server that says how long to wait.
func RetryAfter(code, seconds int) Reply {
	return func(w http.ResponseWriter, r *Request) {
		w.Header().Set("Retry-After", strconv.Itoa(seconds))
		failure(code, object{"message": http.StatusText(code)})(w, r)
	}
}

// NoQuota is the 429 of an account that has no credit.
func NoQuota() Reply {
	return failure(http.StatusTooManyRequests, object{
		"message": "You exceeded your current quota.", "type": "insufficient_quota", "code": "insufficient_quota",
	})
}

// RejectParam answers 400 to a request that has the named top-level parameter,
// or "json_schema" as its response format, and leaves any other to then. It
// takes one place in a script for each request, so it usually stands last.
func RejectParam(name string, then Reply) Reply {
	return Func(func(r *Request) Reply {
		format, _ := r.Body["response_format"].(object)
		if _, sent := r.Body[name]; !sent && format["type"] != name {
			return then
		}
		return failure(http.StatusBadRequest, object{
			"message": fmt.Sprintf("Unsupported parameter: '%s' is not supported with this model.", name),
			"type":    "invalid_request_error", "code": "unsupported_parameter", "param": name,
		})
	})
}

// Hang never answers.
func Hang() Reply {
	return func(_ http.ResponseWriter, r *Request) {
		select {
		case <-r.gone:
		case <-r.closing:
		}
	}
}

// Endless is a good status and then blanks, until the client gives up.
func Endless() Reply {
	return func(w http.ResponseWriter, _ *Request) {
		for blanks := strings.Repeat(" ", 1<<16); ; {
			if _, err := io.WriteString(w, blanks); err != nil {
				return
			}
		}
	}
}

// Func chooses the reply once it has seen the request.
func Func(choose func(*Request) Reply) Reply {
	return func(w http.ResponseWriter, r *Request) { choose(r)(w, r) }
}

func completion(message object, finishReason string) Reply {
	message["role"] = "assistant"
	return Func(func(r *Request) Reply {
		return Status(http.StatusOK, encode(object{
			"object":  "chat.completion",
			"model":   r.Model,
			"choices": []object{{"index": 0, "message": message, "finish_reason": finishReason}},
			"usage":   object{"prompt_tokens": PromptTokens, "completion_tokens": CompletionTokens},
		}))
	})
}

func failure(code int, details object) Reply { return Status(code, encode(object{"error": details})) }

func encode(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		panic(fmt.Sprintf("llmtest: a scripted reply is not JSON: %v", err))
	}
	return string(text)
}

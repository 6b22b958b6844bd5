// Package llmtest gives tests a scripted model server to run the real client
// against, a ledger in memory, and the real llama.cpp.
package llmtest

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	openai "github.com/sashabaranov/go-openai"

	"wardrobe/internal/llm"
)

// ModelName is the name of the model that Server.Model returns.
const ModelName = "test-model"

// Server is a Chat Completions server on loopback that answers from scripts.
// It has no list of models.
type Server struct {
	// URL is the base URL, ending in /v1.
	URL string

	t        testing.TB
	closing  chan struct{}
	mu       sync.Mutex
	scripts  map[string][]Reply
	requests map[string][]Request
	// last is the schema most recently named.
	last string
}

// Request is one HTTP request that the server received.
type Request struct {
	Model, System, User string
	HasImage            bool
	// Body is the whole request, decoded.
	Body   map[string]any
	Header http.Header

	// gone is closed when the client gives up, and closing when the test ends.
	gone, closing <-chan struct{}
}

// NewServer starts a server that stops when the test ends.
func NewServer(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t, closing: make(chan struct{}), scripts: map[string][]Reply{}, requests: map[string][]Request{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", s.serveChat)
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		close(s.closing)
		server.Close()
	})
	s.URL = server.URL + "/v1"
	return s
}

// Script sets the replies to requests for a schema, in place of any earlier
// ones. They are given in order, and the last repeats. A request for a schema
// with no script fails the test.
func (s *Server) Script(schemaName string, replies ...Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scripts[schemaName] = replies
}

// Requests returns the requests so far for a schema, re-sends included.
func (s *Server) Requests(schemaName string) []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests[schemaName])
}

// Model returns a model on this server, with default settings, and its ledger.
func (s *Server) Model(t testing.TB) (*llm.Model, *Ledger) {
	t.Helper()
	ledger := &Ledger{}
	return llm.New(llm.Config{BaseURL: s.URL}).Model(ModelName, ledger), ledger
}

func (s *Server) serveChat(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // the client gave up
	}
	request := Request{Header: r.Header, gone: r.Context().Done(), closing: s.closing}
	schemaName, err := request.parse(body)
	if err != nil {
		s.t.Errorf("llmtest: unreadable request: %v", err)
		http.Error(w, "unreadable request", http.StatusBadRequest)
		return
	}
	s.next(schemaName, request)(w, &request)
}

// next files the request and takes its reply from the script.
func (s *Server) next(schemaName string, request Request) Reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	if schemaName == "" {
		schemaName = s.guessSchema(request)
	}
	s.last = schemaName
	s.requests[schemaName] = append(s.requests[schemaName], request)
	script := s.scripts[schemaName]
	if len(script) == 0 {
		s.t.Errorf("llmtest: a request for schema %q, which has no script", schemaName)
		return Status(http.StatusBadRequest, "no script")
	}
	if len(script) > 1 {
		s.scripts[schemaName] = script[1:]
	}
	return script[0]
}

// guessSchema files a request that has no response_format: with an earlier one
// that had the same system prompt, else under the schema whose name's first
// word its prompt says most often, else under the last one named.
func (s *Server) guessSchema(request Request) string {
	for name, earlier := range s.requests {
		if request.System != "" && slices.ContainsFunc(earlier, func(r Request) bool { return r.System == request.System }) {
			return name
		}
	}
	best, most := s.last, 0
	for _, name := range slices.Sorted(maps.Keys(s.scripts)) {
		word, _, _ := strings.Cut(name, "_")
		if n := strings.Count(request.System+request.User, word); n > most || best == "" {
			best, most = name, n
		}
	}
	return best
}

func (r *Request) parse(body []byte) (schemaName string, err error) {
	var chat openai.ChatCompletionRequest
	if err := errors.Join(json.Unmarshal(body, &chat), json.Unmarshal(body, &r.Body)); err != nil {
		return "", err
	}
	r.Model = chat.Model
	for _, message := range chat.Messages {
		text := &r.User
		if message.Role == openai.ChatMessageRoleSystem {
			text = &r.System
		}
		*text += message.Content
		for _, part := range message.MultiContent {
			*text += part.Text
			r.HasImage = r.HasImage || part.ImageURL != nil
		}
	}
	if format := chat.ResponseFormat; format != nil && format.JSONSchema != nil {
		return format.JSONSchema.Name, nil
	}
	return "", nil
}

package llm

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"wardrobe/internal/wardrobe"
)

const (
	checkTimeout = 10 * time.Second
	// maxListed is how many of a server's models an error names.
	maxListed = 5
)

// Check reports, as Ask would, whatever can be found wrong without paying for
// a call: the address, a missing key, the model's name and the budget. It reads the
// server's list of models, passes a server that has none, and records nothing.
func Check(ctx context.Context, m *Model) error {
	if err := m.admit(ctx); err != nil {
		return err
	}
	timeout := min(m.client.timeout, checkTimeout)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	api, wire := m.client.open()
	_, err := api.ListModels(ctx)
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		return ctx.Err()
	case !wire.complete && ctx.Err() != nil:
		return failed(wardrobe.OutcomeTimeout, wardrobe.Msg("model.silent", "host", m.client.server.Host, "timeout", timeout))
	case !wire.complete:
		return m.unreached(ctx, err)
	case wire.status < http.StatusMultipleChoices:
		return m.checkListed(wire.body)
	}
	return m.checkUnlisted(m.problemOf(wire))
}

// checkUnlisted judges a server that would not list its models.
func (m *Model) checkUnlisted(p problem) error {
	absent := slices.Contains([]int{http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented}, p.status)
	switch {
	case absent && m.client.server.Path == "":
		return fatal(wardrobe.Msg("model.no_list", "address", m.client.address()))
	case absent, p.mentions("api.model.read"): // a restricted OpenAI key may chat but not list
		return nil
	case p.status == http.StatusUnauthorized && m.client.key != "": // Anthropic takes a bearer key for chat alone
		return nil
	}
	return m.explain(p, false)
}

func (m *Model) checkListed(body []byte) error {
	var list struct {
		Object string
		Data   []struct {
			ID      string
			OwnedBy string `json:"owned_by"`
		}
	}
	if !json.Valid(body) {
		return fatal(wardrobe.Msg("model.not_a_server", "address", m.client.address()))
	}
	if known := json.Unmarshal(body, &list) == nil && (list.Object == "list" || len(list.Data) > 0); !known {
		return nil
	}
	var names []string
	for _, model := range list.Data {
		// llama.cpp with one model answers to any name.
		if sameModel(model.ID, m.name) || model.OwnedBy == "llamacpp" && len(list.Data) == 1 {
			return nil
		}
		names = append(names, model.ID)
	}
	return m.notOnServer(m.client.listing(names))
}

// sameModel allows for Gemini's prefix, Ollama's default tag and OpenRouter's variants.
func sameModel(listed, name string) bool {
	listed = strings.TrimPrefix(listed, "models/")
	name = strings.TrimPrefix(name, "models/")
	return strings.EqualFold(listed, name) || strings.EqualFold(listed, name+":latest") || strings.HasPrefix(name, listed+":")
}

// listing names the first few of a server's models.
func (c *Client) listing(names []string) wardrobe.Message {
	shown := names[:min(len(names), maxListed)]
	for i := range shown {
		shown[i] = c.quote(shown[i])
	}
	return wardrobe.Msg("model.listing", "names", shown, "more", len(names) > maxListed)
}

package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

const ollamaFingerprint = "fp_ollama"

// lacksVisionInOllama reports whether Ollama says that the model cannot see.
// Given a photo, such a model answers anyway and makes up what it shows, so
// only Ollama's own API can tell. In any doubt the answer is false.
func (m *Model) lacksVisionInOllama(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, min(m.client.timeout, checkTimeout))
	defer cancel()
	question, _ := json.Marshal(map[string]string{"model": m.name}) // strings always marshal
	address := strings.TrimSuffix(m.client.baseURL, "/v1") + "/api/show"
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(question))
	if err != nil {
		return false
	}
	req.Header.Set("Content-Type", "application/json")
	if key := m.client.key; key != "" {
		req.Header.Set("Authorization", "Bearer "+string(key))
	}
	res, err := (&exchange{http: m.client.http}).Do(req)
	if err != nil {
		return false
	}
	defer res.Body.Close()
	var model struct{ Capabilities []string }
	return json.NewDecoder(res.Body).Decode(&model) == nil &&
		len(model.Capabilities) > 0 && !slices.Contains(model.Capabilities, "vision")
}

package llm_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"wardrobe/internal/llm"
	"wardrobe/internal/llm/llmtest"
	"wardrobe/internal/wardrobe"
)

func photo(t *testing.T) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 64, 64)), nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestOllamaAnswerToAPhotoItCannotSeeIsRefused(t *testing.T) {
	for show, refused := range map[string]bool{
		`{"capabilities":["completion"]}`:          true,
		`{"capabilities":["completion","vision"]}`: false,
		`{}`:        false,
		`not found`: false,
	} {
		mux := http.NewServeMux()
		for route, body := range map[string]string{
			"POST /v1/chat/completions": `{"system_fingerprint":"fp_ollama","choices":[{` + goodMessage() + `}]}`,
			"POST /api/show":            show,
		} {
			mux.HandleFunc(route, func(w http.ResponseWriter, _ *http.Request) { llmtest.Status(200, body)(w, nil) })
		}
		server := httptest.NewServer(mux)
		t.Cleanup(server.Close)
		model := llm.New(llm.Config{BaseURL: server.URL + "/v1"}).Model("m", &llmtest.Ledger{})

		req := question()
		if _, err := llm.Ask[verdict](t.Context(), model, req); err != nil {
			t.Errorf("with no photo and %s: %v", show, err)
		}
		req.JPEG = photo(t)
		_, err := llm.Ask[verdict](t.Context(), model, req)
		if refused {
			wantFailure(t, err, wardrobe.OutcomeError, true, "takes no images")
		} else if err != nil {
			t.Errorf("with %s: %v", show, err)
		}
	}
}

func TestRealLlamaServer(t *testing.T) {
	// The bounds keep a model of random weights from running past the token limit.
	type reply struct {
		Outfits []struct {
			GarmentIDs []string `json:"garment_ids" jsonschema:"maxItems=6,maxLength=6"`
			Rationale  string   `json:"rationale" jsonschema:"maxLength=40"`
		} `json:"outfits" jsonschema:"minItems=1,maxItems=3"`
	}
	ledger := &llmtest.Ledger{}
	model := llm.New(llm.Config{BaseURL: llmtest.StartLlama(t)}).Model("noise", ledger)
	if err := llm.Check(t.Context(), model); err != nil {
		t.Fatal(err)
	}
	req := llm.Request{Schema: "outfits", System: "Reply in JSON.", User: "g1 shirt, g2 jeans", MaxTokens: 3000}
	answer, err := llm.Ask[reply](t.Context(), model, req)
	if row := ledger.Calls()[0]; err != nil || len(answer.Outfits) == 0 || row.Attempts != 1 || row.PromptTokens == nil || row.CompletionTokens == nil {
		t.Fatalf("got %+v, %v, recorded as %+v", answer, err, row)
	}

	short, long, seeing := req, req, req
	short.MaxTokens, long.User, seeing.JPEG = 5, strings.Repeat("word ", 5000), photo(t)
	_, err = llm.Ask[reply](t.Context(), model, short)
	wantFailure(t, err, wardrobe.OutcomeTruncated, false, "cut off")
	_, err = llm.Ask[reply](t.Context(), model, long)
	wantFailure(t, err, wardrobe.OutcomeError, false, "larger context")
	_, err = llm.Ask[reply](t.Context(), model, seeing)
	wantFailure(t, err, wardrobe.OutcomeError, true, "takes no images")
}
